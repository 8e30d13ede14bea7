"""The bonus that three charms of one family bring. Each has its family's name as its id."""

from pacman.model.clock import ticks
from pacman.model.geometry import Direction, Tile
from pacman.model.graph import Exits
from pacman.modes.night.charms.charm import Charm
from pacman.modes.night.charms.gardening import NightBloom
from pacman.observer.events import (
    BonusWorked,
    Event,
    Flashed,
    HuntersQuickened,
    LevelCleared,
    PelletEaten,
    WayOpened,
)
from pacman.state.frightened import Frightened
from pacman.state.ghost import Ghost


class Bonus(Charm):
    """A bonus is a charm that is never offered, and that has an event of its own."""

    def show(self, tile: Tile | None, points: int = 0, player_id: int | None = None) -> None:
        self._night.tally(self.id)
        event = BonusWorked(kind=self.id, tile=tile, points=points, player_id=player_id)
        self.world.bus.publish(event)


class Drawn(Frightened):
    """A drawn ghost is dazzled, and makes for the light like a moth."""

    def choose(self, ghost: Ghost, exits: Exits) -> Direction:
        light = ghost.prey.tile
        return min(exits, key=lambda way: light.distance_squared(exits[way]))


class Moths(Bonus):
    id = "hunter"
    LONGER_TICKS = ticks(1)

    def on_event(self, event: Event) -> None:
        if isinstance(event, Flashed):
            for ghost in self.world.ghosts:
                if ghost.behaviour.edible:
                    speed = self.level.frightened_speed
                    ghost.enter(Drawn(speed, ghost.fright_ticks + self.LONGER_TICKS))
            self.show(event.tile)


class Getaway(Bonus):
    id = "runner"
    WITHIN_TICKS, POINTS = ticks(10), 5000
    _until = -1

    def on_event(self, event: Event) -> None:
        now = self.world.clock.now
        if isinstance(event, WayOpened):
            self._until = now + self.WITHIN_TICKS
        elif isinstance(event, LevelCleared) and now <= self._until:
            first = next((it for it in self.world.flying if it.tile == self.hour.arch), None)
            player = first or self.player_of(event)
            self.fill(self.lantern.capacity)
            self.hour.lives_owed += 1
            self.show(player.tile, self.POINTS, player.id)


class Wildflowers(Bonus, NightBloom):
    id, family, flower = "gardener", "", "wildflower"
    _is_due = False

    def on_event(self, event: Event) -> None:
        """A flower that is due grows at the next dewdrop with a plain path behind it."""
        if isinstance(event, WayOpened | HuntersQuickened):
            self._is_due = True
        elif not isinstance(event, PelletEaten):
            super().on_event(event)
        elif self._is_due and event.tile:
            before = len(self.world.items)
            self.act(event.tile)
            self._is_due = len(self.world.items) == before


BONUSES: dict[str, type[Charm]] = {bonus.id: bonus for bonus in (Moths, Getaway, Wildflowers)}
