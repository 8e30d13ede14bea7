"""The ways to leave a game before its end: to save it, or to give it up."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pacman.files.reading import reason
from pacman.session import Session
from pacman.storage.replay_file import Unrecordable
from pacman.storage.saved_games import SavedGame
from pacman.ui.app import Scene
from pacman.ui.pages.question import Question
from pacman.ui.widgets.menu import Entry
from pacman.ui.wording import game_title, saved_game_text

ROOM = 3
"""With this many other games saved, the player is asked to let the oldest go."""

Leave = Callable[[], object]


class Saving:
    """In case of a kill, a resumed game keeps its file until it ends or is saved again."""

    def __init__(self, scene: Scene, session: Session) -> None:
        self._scene, self._app, self._session = scene, scene.app, session
        self._settled = False

    @property
    def is_possible(self) -> bool:
        return self._session.is_players_own and not (self._settled or self._session.game.over)

    @property
    def is_due(self) -> bool:
        """Whether there is anything to lose."""
        session = self._session
        return self.is_possible and bool(session.game.feat.score or any(map(any, session.inputs)))

    def save_and(self, leave: Leave) -> None:
        """Ask first if there is no room for it, and afterwards if it could not be saved."""
        others = [each for each in self._app.saved_games.all() if each.path != self._file]
        if len(others) < ROOM or self._file:
            self._save_and(leave)
            return
        text = f"{len(others)} games are saved already. The oldest: {saved_game_text(others[-1])}"
        replace = Entry("Replace the oldest", partial(self._save_and, leave, others[-1]))
        self._ask("Replace a saved game?", text, replace, self._without_saving(leave))

    def save_unasked(self) -> None:
        """There is no asking, as after a signal, so this replaces no other game."""
        if self.is_due and (fault := self._save()):
            self._app.notices.add(f"The game could not be saved: {fault}.")

    def give_up(self, label: str, leave: Leave) -> None:
        """Leave, but first say so if that loses a score or a saved game."""
        game, losses = self._session.game, []
        if game.feat.score and self._session.is_scored:
            losses.append(
                f"Only a finished game records a score. This one has {game.feat.score:,} points."
            )
        if self._file:
            losses.append("Its saved game will be deleted.")
        if losses and not game.over:
            answer = Entry(label, partial(self._drop_and, leave))
            self._ask("Give up this game?", " ".join(losses), answer)
        else:
            self._drop_and(leave)

    def drop(self) -> None:
        """There is nothing to come back to any more."""
        self._settled = True
        if self._file:
            self._app.saved_games.discard(self._file)

    @property
    def _file(self) -> Path | None:
        return self._session.saved and self._session.saved.path

    def _save(self) -> str | None:
        """Returns what went wrong."""
        session, app = self._session, self._app
        title = game_title(session.options, app)
        try:
            app.saved_games.save(session.replay(), session.circumstances(), title)
        except OSError as error:
            return reason(error)
        except Unrecordable as error:
            return str(error)
        self.drop()
        return None

    def _save_and(self, leave: Leave, replaced: SavedGame | None = None) -> None:
        if fault := self._save():
            text = f"It could not be written: {fault}."
            self._ask("The game is not saved", text, self._without_saving(leave))
            return
        if replaced:
            self._app.saved_games.discard(replaced.path)
        leave()

    def _drop_and(self, leave: Leave) -> None:
        self.drop()
        leave()

    def _without_saving(self, leave: Leave) -> Entry:
        def answer() -> None:
            self._settled = True
            leave()

        return Entry("Leave without saving", answer)

    def _ask(self, title: str, text: str, *answers: Entry) -> None:
        self._app.push(Question(self._scene, title, text, answers))
