"""How a player who was caught comes back while another flies on."""

from collections.abc import Callable
from typing import Any

from pacman.engine.rules import Rule
from pacman.engine.world import World
from pacman.model.body import Player
from pacman.model.clock import Timer, ticks
from pacman.observer.events import LifeLost, Revived

DOWN_TICKS = ticks(3)
SAFE_TICKS = ticks(2)


class Comeback(Rule[Any]):
    """The rule that brings one caught player back. When all are down, the game takes over."""

    def __init__(self, world: World, player_id: int, has_lives: Callable[[], bool]) -> None:
        super().__init__(world)
        self._player_id, self._has_lives = player_id, has_lives
        self._next_tick = Timer(world.clock, self._wait)
        self._safety = Timer(world.clock, self._end_safety)
        self.ticks_down = 0
        self._was_alone = False
        world.bus.subscribe(LifeLost, self._fall)

    @property
    def ticks_to_wait(self) -> int | None:
        """The ticks until the player is back at the start, or None if only a rescue will do."""
        return DOWN_TICKS - self.ticks_down if self._has_lives() else None

    @property
    def _player(self) -> Player:
        return self.world.players[self._player_id]

    def _fall(self, event: LifeLost) -> None:
        if event.player_id in (self._player_id, None):
            self.world.set_down(self._player, True)
            self.ticks_down, self._was_alone = 0, not self.world.is_touched(self._player)
            self._next_tick.start(1)

    def _wait(self) -> None:
        """Count one tick on the ground. She rises at the end, or when her partner arrives.

        One who was there already does not count, or two who fly as one could never both be down.
        """
        self.ticks_down += 1
        is_alone = not self.world.is_touched(self._player)
        if self._was_alone and not is_alone:
            self._rise(rescued=True)
        elif self.ticks_down >= DOWN_TICKS and self._has_lives():
            self._player.return_to_start()
            self._rise(rescued=False)
        else:
            self._was_alone = is_alone
            self._next_tick.start(1)

    def _rise(self, *, rescued: bool) -> None:
        player = self._player
        self.world.set_down(player, False)
        player.invincible = True
        self._safety.start(SAFE_TICKS)
        self.world.bus.publish(Revived(rescued=rescued, tile=player.tile, player_id=player.id))

    def _end_safety(self) -> None:
        self._player.invincible = False
