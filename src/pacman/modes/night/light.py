"""Light as a rule: hunters squint on lit paths, and a full lantern flashes."""

from collections.abc import Callable
from typing import Any

from pacman.engine.rules import Rule
from pacman.engine.world import World
from pacman.model.body import Player, SpeedModifier
from pacman.model.clock import ticks
from pacman.model.entity import Entity
from pacman.model.geometry import TILE
from pacman.modes.classic import ClassicLevel
from pacman.observer.events import Event, Flashed, LanternFilled, LifeLost, PelletEaten
from pacman.state.frightened import Frightened
from pacman.state.ghost import Ghost

RING_TILES = 3
DAZZLE_TICKS = ticks(2)
VISITOR_STUN_TICKS = ticks(3)
_LOOK_EVERY_TICKS = 4
"""A hunter is never more than a third of a tile further by then."""


class Squint(Rule[Any]):
    def __init__(self, world: World, percent: int) -> None:
        super().__init__(world)
        self.percent = percent
        self.exceptions: tuple[Callable[[Ghost, bool], bool], ...] = ()
        """Each in turn is told whether a hunter would squint, and says whether it does."""

    def start_life(self) -> None:
        self.squinting = (False,) * len(self.world.ghosts)

    def before_move(self) -> None:
        world = self.world
        if world.clock.now % _LOOK_EVERY_TICKS:
            return
        is_lit = world.light.at
        now = tuple([is_lit(ghost.tile) for ghost in world.ghosts])
        for exception in self.exceptions:
            now = tuple(map(exception, world.ghosts, now))
        if now != self.squinting:
            for ghost, squints, did in zip(world.ghosts, now, self.squinting, strict=True):
                if squints != did:
                    slower = SpeedModifier(self.percent, 100) if squints else None
                    ghost.modify_speed("light", slower)
            self.squinting = now


class Lantern(Rule[ClassicLevel]):
    """Dew fills the lantern, which flashes as a player is about to be caught. Two share one."""

    def __init__(self, world: World, drops: int, capacity: int) -> None:
        super().__init__(world)
        self.drops, self.capacity = drops, capacity
        self.flashes = 1
        """How many flashes the lantern can hold."""
        self.ring_tiles: float = RING_TILES
        self.dazzle_ticks = DAZZLE_TICKS

    @property
    def is_full(self) -> bool:
        return self.drops >= self.capacity

    @property
    def share(self) -> float:
        return min(self.drops / self.capacity, 1)

    def pour(self, drops: int) -> None:
        before = self.drops // self.capacity
        self.drops = min(max(self.drops + drops, 0), self.capacity * self.flashes)
        if self.drops // self.capacity > before:
            self.world.bus.publish(LanternFilled())

    def start_life(self) -> None:
        self.drops = min(self.drops, self.capacity * self.flashes)

    def on_event(self, event: Event) -> None:
        if isinstance(event, PelletEaten):
            self.pour(1)
        elif isinstance(event, LifeLost):
            self.drops = max(self.drops, self.capacity)

    def after_move(self) -> None:
        for player in self.world.flying:
            if self.is_full and self.world.is_about_to_be_caught(player):
                self._flash(player)

    def in_ring(self, player: Player, other: Entity) -> bool:
        (x, y), (other_x, other_y) = player.position, other.position
        return (x - other_x) ** 2 + (y - other_y) ** 2 <= (self.ring_tiles * TILE) ** 2

    def _flash(self, player: Player) -> None:
        world, dazzled = self.world, Frightened(self.level.frightened_speed, self.dazzle_ticks)
        self.drops -= self.capacity
        touching = world.touching(player)  # It may be across an edge, or in a log.
        for ghost in world.ghosts:
            if ghost.behaviour.dangerous and (ghost in touching or self.in_ring(player, ghost)):
                ghost.behaviour.on_fright(ghost, dazzled)
        for hazard in world.hazards:
            if player.tile in hazard.marked or self.in_ring(player, hazard):
                hazard.stun(VISITOR_STUN_TICKS)
        world.bus.publish(Flashed(tile=player.tile, player_id=player.id))
