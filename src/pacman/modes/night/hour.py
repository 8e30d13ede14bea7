"""The goal of an hour: drink until the arch opens, and then leave, or stay for more."""

from collections.abc import Callable, Sequence
from typing import Any

from pacman.engine.rules import Goal, Rule
from pacman.engine.world import World
from pacman.model.body import Player, SpeedModifier
from pacman.model.cell import DEALT_GHOSTS
from pacman.model.clock import Timer, ticks
from pacman.model.entity import Item
from pacman.model.geometry import Tile
from pacman.model.graph import distances
from pacman.model.layout import GhostStart
from pacman.modes.classic import ClassicLevel
from pacman.modes.night.light import Lantern, Squint
from pacman.observer.events import (
    DOT_EVENTS,
    Event,
    HuntersQuickened,
    LevelCleared,
    LifeLost,
    StageEnded,
    WayOpened,
)
from pacman.strategy.base import TargetStrategy

ARCH = "arch"
OPENS_AT_PERCENT = 70
QUICKEN_TICKS, QUICKEN_PERCENT, MOST_QUICKENINGS = ticks(10), 10, 6
ALL_DEW_POINTS = 1000
_FLIGHT_STEPS = 10
_HUNTER_ROOM = 3
"""The starts of two hunters are this many tiles apart."""


class Hour(Goal):
    level: ClassicLevel

    def __init__(
        self,
        world: World,
        *,
        hunters: int,
        lantern: Callable[[World], Lantern],
        squint_percent: int,
        others: Sequence[Callable[["Hour"], Rule[Any]]],
    ) -> None:
        """`others` make the charms, and any visitor."""
        super().__init__(world)
        self.lantern, self.squint = lantern(world), Squint(world, squint_percent)
        self.opens_at_percent, self.quicken_ticks = OPENS_AT_PERCENT, QUICKEN_TICKS
        self.arch: Tile | None = None
        self.quickenings = 0
        self.lives_lost = self._drinker = 0
        self._others, self._quicken = others, Timer(world.clock, self._quicken_hunters)
        while len(world.ghosts) < hunters:
            self.add_hunter()

    def companions(self, level: ClassicLevel) -> Sequence[Rule[Any]]:
        return self.lantern, self.squint, *(make(self) for make in self._others)

    def add_hunter(self, name: str = "", strategy: TargetStrategy | None = None) -> None:
        """Add a hunter as far from Pip's start as there is room."""
        world, maze = self.world, self.world.maze
        taken = [ghost.start for ghost in world.ghosts]
        far_first = [tile for tile in reversed(list(maze.reachable)) if tile not in maze.features]
        roomy = (it for it in far_first if all(it.manhattan(at) >= _HUNTER_ROOM for at in taken))
        name = name or DEALT_GHOSTS[len(taken) % len(DEALT_GHOSTS)]
        world.add_ghost(GhostStart(name, next(roomy, far_first[0])), strategy)

    @property
    def progress(self) -> tuple[int, int]:
        at_first = self.world.maze.pellets.left
        return at_first - self.world.pellets.left, at_first

    @property
    def drops_to_arch(self) -> int:
        drunk, at_first = self.progress
        return max(-(-at_first * self.opens_at_percent // 100) - drunk, 0)

    @property
    def share_until_quicker(self) -> float:
        """The share of the wait that is left before staying pays more, and the hunters quicken."""
        return (self._quicken.left or 0) / self.quicken_ticks

    @property
    def is_all_drunk(self) -> bool:
        return not self.world.pellets.left

    def reached(self) -> bool:
        if self.arch is not None:
            for player in self.world.flying:
                if player.tile == self.arch:
                    return True
        return not self.world.pellets.left

    def ending(self) -> StageEnded:
        if not self.is_all_drunk:
            return LevelCleared()
        points = ALL_DEW_POINTS * self.world.scoreboard.factor
        return LevelCleared(points=points, player_id=self._drinker)

    def start_life(self) -> None:
        if self.arch:
            self._show_arch(self.arch)
            self._press_on()

    def on_event(self, event: Event) -> None:
        if isinstance(event, LifeLost):
            self.lives_lost += 1
        elif isinstance(event, DOT_EVENTS):
            self._drinker = event.player_id or 0
            if not (self.arch or self.drops_to_arch):
                self._open_arch(self._place_for_arch(self.world.players[self._drinker]))

    def _open_arch(self, tile: Tile) -> None:
        self.arch = tile
        self._show_arch(tile)
        self._press_on()
        self.world.bus.publish(WayOpened(tile=tile))

    def _show_arch(self, tile: Tile) -> None:
        self.world.items += (Item(ARCH, tile, 0, ARCH, stays=True),)

    def _quicken_hunters(self) -> None:
        self.quickenings += 1
        self._press_on()
        self.world.bus.publish(HuntersQuickened())

    def _press_on(self) -> None:
        """The longer a player stays, the more it pays and the quicker the hunters are."""
        self.world.scoreboard.multiply("staying", 2 + self.quickenings)
        quicker = SpeedModifier(100 + QUICKEN_PERCENT * self.quickenings, 100)
        for ghost in self.world.ghosts:
            ghost.modify_speed("staying", quicker)
        self._quicken.start(self.quicken_ticks if self.quickenings < MOST_QUICKENINGS else None)

    def _place_for_arch(self, player: Player) -> Tile:
        """Find a bare stretch a short flight away, which need not be crossed for the other dew."""
        world, maze = self.world, self.world.maze
        steps = distances(maze.exits, [player.node])

        def unfitness(tile: Tile) -> tuple[int, ...]:
            is_taken = tile in maze.features or any(
                it.tile.manhattan(tile) < 3 for it in world.players
            )
            beside = maze.exits[tile].values()
            is_needed = any(map(world.pellets.at, (tile, *beside))) or len(beside) > 2
            is_at_start = maze.reachable.get(tile, 0) < 4
            return is_taken, is_at_start, is_needed, abs(steps[tile] - _FLIGHT_STEPS)

        best = sorted(steps, key=unfitness)[:8]
        return next((tile for tile in best if self._leaves_a_way(tile, player)), best[0])

    def _leaves_a_way(self, arch: Tile, player: Player) -> bool:
        without = distances({**self.world.maze.exits, arch: {}}, [player.node])
        return all(tile in without for tile in self.world.pellets.tiles())
