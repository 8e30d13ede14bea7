"""The names that go with a score: one for each player who made it."""

from collections.abc import Sized

from pacman.engine.game import Game
from pacman.storage.settings import SettingsStore
from pacman.ui.widgets.text_field import TextField

LONGEST_NAME = 10
_SETTINGS = "name", "second_name"


class Names:
    """They begin as those that were last entered, and are asked for one after another."""

    def __init__(self, game: Game, settings: SettingsStore, held: Sized) -> None:
        self._settings, self._held = settings, held
        self._seats = list(range(game.seats)) if game.winner is None else [game.winner]
        self._to_ask = self._seats[:]
        self.field = self._new_field()

    @property
    def asked_seat(self) -> int | None:
        return next(iter(self._to_ask), None)

    def joined(self, *, as_typed: bool = False) -> str:
        return " & ".join(
            self.field.text if as_typed and seat == self.asked_seat else self._stored(seat)
            for seat in self._seats
        )

    def accept(self) -> None:
        """Remember the name that is being entered, and go on to the next."""
        seat = self._to_ask.pop(0)
        name = self.field.text.strip() or self._stored(seat)
        self._settings.change(**{_SETTINGS[seat]: name})
        self.field = self._new_field()

    def _stored(self, seat: int) -> str:
        return str(getattr(self._settings.current, _SETTINGS[seat]))

    def _new_field(self) -> TextField:
        return TextField(self._stored(self.asked_seat or 0), self._held, LONGEST_NAME)
