"""The three goals that a level of a pack can have.

A goal's clock is the world's, which a lost life does not set back.
"""

from collections.abc import Sequence
from typing import Any, TypeVar

from pacman.engine.rules import EatEverything, Goal, Rule
from pacman.model.body import SpeedModifier
from pacman.model.cell import Cell, Pickup
from pacman.model.clock import ticks
from pacman.model.geometry import Tile
from pacman.model.layout import Layout
from pacman.modes.pack_levels import GoalName, PackLevel
from pacman.modes.visitors import VISITORS
from pacman.observer.events import (
    DOT_EVENTS,
    Event,
    GhostEaten,
    PowerPelletEaten,
    Regrown,
)

T = TypeVar("T")

FLOWER_REST_TICKS = ticks(3)
"""A moonflower grows back this long after its fright ends, so that nobody is safe for good."""
DEW_REST_TICKS = ticks(2)
"""How long a half must be left alone. Without it, one could shuttle across the middle."""
CHAIN_GAP_TICKS = ticks(0.75)
CHAIN_LENGTH, CHAIN_PERCENT, MOST_CHAINS = 10, 5, 5


class GardenGoal(Goal):
    level: PackLevel

    def companions(self, level: PackLevel) -> Sequence[Rule[Any]]:
        return [VISITORS[level.visitor](self.world)] if level.visitor else []


class Clear(GardenGoal, EatEverything):
    """The goal is to drink all the dew."""


class Catch(GardenGoal):
    """The goal is to bowl over so many hunters. Moonflowers grow back."""

    def start_level(self, level: PackLevel) -> None:
        super().start_level(level)
        self._caught = 0
        self.buds: tuple[tuple[int, Tile], ...] = ()
        """When each moonflower that was taken is back, soonest first."""

    @property
    def progress(self) -> tuple[int, int]:
        return min(self._caught, self.level.count), self.level.count

    @property
    def growing_ticks(self) -> int:
        return self.level.frightened_ticks + FLOWER_REST_TICKS

    def reached(self) -> bool:
        return self._caught >= self.level.count

    def on_event(self, event: Event) -> None:
        if isinstance(event, GhostEaten):
            self._caught += 1
        elif isinstance(event, PowerPelletEaten) and event.tile:
            self.buds += ((self.world.clock.now + self.growing_ticks, event.tile),)

    def before_move(self) -> None:
        world = self.world
        while self.buds and self.buds[0][0] <= world.clock.now:
            tile, self.buds = self.buds[0][1], self.buds[1:]
            world.pellets = world.pellets.with_cell(tile, Cell.POWER)
            world.light = world.light.without([tile])
            world.bus.publish(Regrown(kind=str(Cell.POWER), tile=tile))


class Rush(GardenGoal):
    """The goal is to last until time is up. Dew grows back, and chains of it speed a player up."""

    def start_level(self, level: PackLevel) -> None:
        super().start_level(level)
        self._visited_at: tuple[tuple[int, ...], ...] = ((0, 0),) * len(self.world.players)
        """The tick at which each player was last in each half."""

    def start_life(self) -> None:
        self.chains = self._drank_at = (0,) * len(self.world.players)
        """The dewdrops in each player's present chain."""

    @property
    def progress(self) -> tuple[int, int]:
        return self.world.clock.now, self.level.rush_ticks

    @property
    def ticks_left(self) -> int:
        return self.level.rush_ticks - self.world.clock.now

    def extra_percent(self, seat: int = 0) -> int:
        return min(self.chains[seat] // CHAIN_LENGTH, MOST_CHAINS) * CHAIN_PERCENT

    def reached(self) -> bool:
        return self.world.clock.now >= self.level.rush_ticks

    def on_event(self, event: Event) -> None:
        if isinstance(event, DOT_EVENTS) and (seat := event.player_id) is not None:
            self._drank_at = _with(self._drank_at, seat, self.world.clock.now)
            self._set_chain(seat, self.chains[seat] + 1)

    def before_move(self) -> None:
        world, now = self.world, self.world.clock.now
        for player in world.players:
            if self.chains[player.id] and now - self._drank_at[player.id] >= CHAIN_GAP_TICKS:
                self._set_chain(player.id, 0)
            visits = _with(self._visited_at[player.id], half_of(world.maze, player.tile), now)
            self._visited_at = _with(self._visited_at, player.id, visits)
            if now - DEW_REST_TICKS in visits:
                self._regrow(visits.index(now - DEW_REST_TICKS))

    def _set_chain(self, seat: int, length: int) -> None:
        self.chains = _with(self.chains, seat, length)
        modifier = SpeedModifier(100 + self.extra_percent(seat), 100)
        self.world.players[seat].modify_speed("chain", modifier)

    def _regrow(self, half: int) -> None:
        world, full = self.world, self.world.maze.pellets
        drunk = world.pellets.differences(full)
        dew = full.by_pickup[Pickup.PELLET]
        if tiles := [tile for tile in drunk if tile in dew and half_of(world.maze, tile) == half]:
            world.pellets = world.pellets.regrown(tiles, full)
            world.light = world.light.without(tiles)
            world.bus.publish(Regrown(kind=str(Cell.PELLET)))


def half_of(maze: Layout, tile: Tile) -> int:
    """A tile's half is 0 on the left and 1 on the right, or top and bottom in a tall maze."""
    return 2 * tile.x // maze.width if maze.width >= maze.height else 2 * tile.y // maze.height


def _with(values: tuple[T, ...], place: int, value: T) -> tuple[T, ...]:
    return *values[:place], value, *values[place + 1 :]


GOALS: dict[GoalName, type[GardenGoal]] = {"clear": Clear, "catch": Catch, "rush": Rush}
