"""The names that go with a score: one for each player who made it."""

from pacman.engine.game import Game
from pacman.engine.match import Match
from pacman.ui.app import App
from pacman.ui.widgets.text_field import TextField

LONGEST_NAME = 10
_SETTINGS = "name", "second_name"


class Names:
    """They begin as those that were last entered, and are asked for one after another."""

    def __init__(self, app: App, game: Game) -> None:
        self._app = app
        winner = game.winner if isinstance(game, Match) else None
        self._seats = list(range(game.seats)) if winner is None else [winner]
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
        self._app.settings.change(**{_SETTINGS[seat]: name})
        self.field = self._new_field()

    def _stored(self, seat: int) -> str:
        return str(getattr(self._app.settings.current, _SETTINGS[seat]))

    def _new_field(self) -> TextField:
        return TextField(self._stored(self.asked_seat or 0), self._app.controls.held, LONGEST_NAME)
