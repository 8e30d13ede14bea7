"""What a finished game has earned, and how that gets to the disk."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from pacman.model.problem import InvalidFile
from pacman.play.session import Session
from pacman.storage.progress import Record
from pacman.storage.replays.file import Unrecordable, encode_replay, save_last_replay
from pacman.storage.saved_games import Slot
from pacman.storage.scores import Outdone, Placing, table_for
from pacman.storage.user_data import UserData

Part = Callable[[], bool]
"""A part stores one piece of a result and says whether it is on disk. Twice does no harm."""


class Result:
    """A result is a game's score, medals and diary entry. It is owed until all are on disk.

    The finished game is saved before any part, and stays saved until the last. So after a kill, or
    a disk that stays full, a later window can still store the whole result.
    """

    def __init__(self, session: Session, user: UserData, slot: Slot, name: str, title: str) -> None:
        """`name` goes with a score, and `title` is what the game is called while it is owed."""
        self._session, self._user, self._slot = session, user, slot
        self._name, self._title = name, title
        self.replay = session.replay()
        self._recording: bytes | None = None
        with suppress(Unrecordable):  # The rest is kept without it.
            self._recording = encode_replay(self.replay)
        self.placing: Placing | None = None
        self.earlier: Record | None = None
        """What the player had won in this level before."""
        self._remark = session.why_uncounted or ""
        self._owed = self._parts()
        self._is_game_saved = bool(session.saved and session.saved.is_over)
        self.settle()
        self._keep_last_replay()

    @property
    def is_stored(self) -> bool:
        return not self._owed

    @property
    def is_at_risk(self) -> bool:
        return not (self.is_stored or self._is_game_saved)

    @property
    def remark(self) -> str:
        return self._remark if self.is_stored else "Not stored yet. The game will try again."

    def rename(self, name: str) -> None:
        """Put another name to its place in the top five."""
        self._name = name
        self._owed.append(self._store_name)
        self.settle()

    def settle(self) -> None:
        """Store what is still owed."""
        user = self._user
        if self.is_at_risk and self._session.is_players_own:
            with suppress(OSError, Unrecordable):
                self._slot.write(self.replay, self._session.metadata(), self._title)
                self._is_game_saved = True
        self._owed = [store for store in self._owed if not store()]
        if self.is_stored:
            self._slot.clear()
            if self in user.owed:
                user.owed.remove(self)
                user.notices.append(f"{self._title}: the result is stored now.")
        elif self not in user.owed:
            user.owed.append(self)

    def hand_on(self) -> None:
        self._slot.release()

    def _parts(self) -> list[Part]:
        session, game, place = self._session, self._session.game, self._session.options.place
        parts: list[Part] = [partial(session.keep_diary, self._user)]
        if session.is_scored:
            parts.append(self._store_score)
        elif session.counts and place:
            progress, level = self._user.progress, session.plan.tuning.level(game.level)
            self.earlier = progress.record(place.key, level)
            if game.medals:
                run = Record(frozenset(game.medals), game.level_ticks, game.score)
                add = partial(progress.add, by_points=level.by_points)
                parts.append(partial(add, place.key, run, self._recording))
        return parts

    def _store_score(self) -> bool:
        session, scores = self._session, self._user.scores
        entry, self._remark = session.game.score_entry, "Not in the top five."
        if not entry.score:
            return True
        try:
            table = table_for(session.plan)
            self.placing = scores.add(table, self._name, *entry, self._recording, game=session.id)
        except Outdone as earlier:
            self._remark = f"This game has ended before with {earlier.score:,}, and that stays."
            return True
        if self.placing:
            place = self.placing.place
            self._remark = f"Place {place} of the top five!" if place > 1 else "A new high score!"
        return not scores.failed

    def _store_name(self) -> bool:
        return self.placing is None or self._user.scores.rename(self.placing.id, self._name)

    def _keep_last_replay(self) -> None:
        try:
            save_last_replay(self._user.home, self.replay)
        except InvalidFile as failure:
            self._user.notices.append(f"The replay {failure.first_error.message}.")
