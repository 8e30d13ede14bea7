"""From presses and releases to one direction for each tick."""

from collections import deque
from collections.abc import Callable, Hashable, Sequence

from pacman.engine.game import Game, Phase
from pacman.model.clock import ticks
from pacman.model.geometry import Direction, Tile
from pacman.ui.input.actions import Press

TAP_TICKS = ticks(0.5)


class HeldSteering:
    """The newest key that is held steers. A turn let go before it could be made waits a moment."""

    def __init__(self, game: Game, seat: int, held: Callable[[], Sequence[Direction]]) -> None:
        """`held` gives that seat's keys, the oldest first."""
        self._game, self._seat, self._held = game, seat, held
        self.forget()

    def forget(self) -> None:
        self._newest: Press | None = None
        self._unread = False
        self._tap_ticks = 0
        self._turned_at: Tile | None = None

    def on_press(self, press: Press) -> None:
        self.forget()
        self._newest, self._unread = press, True

    def on_release(self, press: Press) -> None:
        if press is self._newest:
            self._tap_ticks = TAP_TICKS

    def steer(self) -> Direction | None:
        held = next(reversed(self._held()), None)
        if self._newest is None:
            return held
        wish, actor = self._newest.direction, self._game.actors[self._seat]
        if actor.direction is wish and self._turned_at is None:
            self._turned_at = actor.tile
        unread, self._unread = self._unread, False
        if not self._tap_ticks:
            return held
        self._tap_ticks -= 1
        if self._game.phase is Phase.DYING or (self._has_served(held) and not unread):
            self.forget()
            return held
        older_key_has_a_turn_to_make = held and actor.direction not in (held, wish)
        return held if older_key_has_a_turn_to_make and not unread else wish

    def _has_served(self, held: Direction | None) -> bool:
        """A tap lasts to the end of its turn's tile, or an older key would undo that turn."""
        actor = self._game.actors[self._seat]
        if self._turned_at is None:
            return False
        return actor.tile != self._turned_at or held in (None, actor.direction.opposite)


class ReleaseSteering:
    """Each release of a key is one step. None is lost, however many fall in one frame."""

    def __init__(self) -> None:
        self._pressed: set[Hashable] = set()
        self._steps: deque[Direction | None] = deque()

    def forget(self) -> None:
        """A key that went down elsewhere, as in a menu, is no step when it comes up here."""
        self._pressed.clear()

    def on_press(self, press: Press) -> None:
        self._pressed.add(press.source)

    def on_release(self, press: Press) -> None:
        if press.source in self._pressed:
            self._pressed.remove(press.source)
            self._steps.append(press.direction)

    def steer(self) -> Direction | None:
        return self._steps.popleft() if self._steps else None
