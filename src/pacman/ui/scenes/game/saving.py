"""Autosaves, saving a game to leave it, and giving it up."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from pacman.play.result import Result
from pacman.play.session import Session
from pacman.storage.replays.file import Unrecordable
from pacman.storage.replays.replay import Replay
from pacman.storage.saved_games import SavedGame, SaveMetadata, Slot
from pacman.storage.user_data import UserData
from pacman.system.reading import reason
from pacman.ui.app import Scene
from pacman.ui.scenes.pages.question import Question
from pacman.ui.widgets.menu import Entry
from pacman.ui.wording import game_title, saved_game_text

ROOM = 3
"""A player who has saved this many other games is asked to let the oldest go."""

Leave = Callable[[], object]


class GameSaving:
    def __init__(self, scene: Scene, session: Session, user: UserData) -> None:
        self._user, self._store = user, user.saved_games
        self._scene, self._app, self._session = scene, scene.app, session
        self._title = game_title(session.options, scene.app.art.theme)
        self._slot = session.slot or Slot(self._store, session.id)
        """An autosave changes it from the jobs' thread, so wait for that before using it."""
        self._autosave: Future[None] | None = None
        self._was_saved_by_player = bool(session.saved and session.saved.is_saved_by_player)
        self._settled = False
        """Whether the game has been saved for good, or let go. Then its file stays as it is."""
        self._has_result = False

    @property
    def is_possible(self) -> bool:
        return self._session.is_players_own and not (self._settled or self._session.game.over)

    @property
    def is_due(self) -> bool:
        """Whether there is anything to lose."""
        session = self._session
        return self.is_possible and bool(
            session.game.score_entry.score or any(map(any, session.inputs))
        )

    def autosave(self) -> None:
        """Save behind the frames. A game that the player has saved before stays theirs."""
        if self.is_due:
            how = self._metadata(automatic=not self._was_saved_by_player)
            work = partial(self._write_autosave, self._session.replay(), how)
            self._autosave = self._app.jobs.start(work)

    def save_and(self, leave: Leave) -> None:
        """Ask first if there is no room for it, and afterwards if it could not be saved."""
        self._wait_for_autosave()
        others = [each for each in self._store.all() if each.is_saved_by_player]
        if len(others) < ROOM or self._was_saved_by_player:
            self._save_and(leave)
            return
        text = f"{len(others)} games are saved already. The oldest: {saved_game_text(others[-1])}"
        replace = Entry("Replace the oldest", partial(self._save_and, leave, others[-1]))
        give_up = Entry("Leave without saving", partial(self._drop_and, leave))
        self._ask("Replace a saved game?", text, replace, give_up)

    def close(self) -> None:
        """There may be no asking, as after a signal, so this replaces no other game."""
        if self.is_due and (fault := self._save()):
            self._app.notices.add(f"The game could not be saved: {fault}.")
        self._wait_for_autosave()
        if not self._has_result:
            self._slot.release()

    def finish(self, name: str) -> Result:
        """The game is over. Its result holds its place among the saved games from now on."""
        self._wait_for_autosave()
        self._settled = self._has_result = True
        return Result(self._session, self._user, self._slot, name, self._title)

    def give_up(self, label: str, leave: Leave) -> None:
        """Leave, but first say so if that loses a score or a saved game."""
        game, losses = self._session.game, []
        if (points := game.score_entry.score) and self._session.is_scored:
            losses.append(f"Only a finished game records a score. This one has {points:,} points.")
        if self._session.saved:
            losses.append("Its saved game will be deleted.")
        if losses and not game.over:
            answer = Entry(label, partial(self._drop_and, leave))
            self._ask("Give up this game?", " ".join(losses), answer)
        else:
            self._drop_and(leave)

    def drop(self) -> None:
        """There is nothing to come back to any more."""
        self._wait_for_autosave()
        if not self._settled:
            self._slot.clear()
        self._settled = True

    def _metadata(self, *, automatic: bool) -> SaveMetadata:
        is_shared = len(self._session.options.people) > 1
        seats = self._app.controls.seating.describe() if is_shared else []
        how = self._session.metadata()
        return how.model_copy(update={"seats": seats, "automatic": automatic})

    def _write(self, replay: Replay, how: SaveMetadata) -> str | None:
        """Write the game, or say what went wrong. The earlier file is then still there."""
        try:
            self._slot.write(replay, how, self._title)
        except (OSError, Unrecordable) as error:
            return reason(error)
        return None

    def _write_autosave(self, replay: Replay, how: SaveMetadata) -> None:
        if fault := self._write(replay, how):
            self._store.tell(f"The game is not being saved: {fault}.")

    def _wait_for_autosave(self) -> None:
        if self._autosave:
            self._autosave.result()

    def _save(self) -> str | None:
        """Save the game for good, or say what went wrong."""
        self._wait_for_autosave()
        fault = self._write(self._session.replay(), self._metadata(automatic=False))
        self._settled = fault is None
        return fault

    def _save_and(self, leave: Leave, replaced: SavedGame | None = None) -> None:
        if fault := self._save():
            answer = Entry("Leave without saving", partial(self._settle_and, leave))
            self._ask("The game is not saved", f"It could not be written: {fault}.", answer)
            return
        if replaced:
            self._store.forget(replaced)
        leave()

    def _drop_and(self, leave: Leave) -> None:
        self.drop()
        leave()

    def _settle_and(self, leave: Leave) -> None:
        self._settled = True
        leave()

    def _ask(self, title: str, text: str, *answers: Entry) -> None:
        self._app.push(Question(self._scene, title, text, answers))
