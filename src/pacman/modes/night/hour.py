"""The goal of an hour: drink until the arch opens, and then leave, or stay for more."""

from collections.abc import Sequence
from typing import Any

from pacman.engine.rules import LAST_DROPS, EatEverything, Rule
from pacman.engine.world import World
from pacman.model.body import Player, SpeedModifier
from pacman.model.cell import DEALT_GHOSTS
from pacman.model.clock import Timer, ticks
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


class Hour(EatEverything):
    """An hour is won by drinking all the dew, or by flying into the arch once that is open."""

    def __init__(self, world: World, hunters: int, lantern: Lantern, squint: Squint) -> None:
        super().__init__(world)
        self.lantern, self.squint = lantern, squint
        self.rules: tuple[Rule[Any], ...] = lantern, squint
        """The hour's own rules, to which the night adds its hardships, visitors and charms."""
        self.opens_at_percent, self.quicken_ticks = OPENS_AT_PERCENT, QUICKEN_TICKS
        self.arch: Tile | None = None
        self.quickenings = 0
        self.lives_lost = self._drinker = 0
        self.lives_owed = 0
        """So many lost lives come back at the end of this hour."""
        self._quicken = Timer(world.clock, self._quicken_hunters)
        while len(world.ghosts) < hunters:
            self.add_hunter()

    def companions(self, level: ClassicLevel) -> Sequence[Rule[Any]]:
        return self.rules

    def add_hunter(self, name: str = "", strategy: TargetStrategy | None = None) -> None:
        """Add a hunter as far from Pip's start as there is room."""
        world, maze = self.world, self.world.maze
        taken = [ghost.start for ghost in world.ghosts]
        far_first = [tile for tile in reversed(list(maze.reachable)) if tile not in maze.features]
        roomy = (it for it in far_first if all(it.manhattan(at) >= _HUNTER_ROOM for at in taken))
        name = name or DEALT_GHOSTS[len(taken) % len(DEALT_GHOSTS)]
        world.add_ghost(GhostStart(name, next(roomy, far_first[0])), strategy)

    @property
    def is_down_to_last_drops(self) -> bool:
        return 0 < self.world.pellets.left <= LAST_DROPS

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
            self.world.mark(ARCH, self.arch)
            self._press_on()

    def on_event(self, event: Event) -> None:
        if isinstance(event, LifeLost):
            self.lives_lost += 1
        elif isinstance(event, DOT_EVENTS):
            self._drinker = event.player_id or 0
            if not (self.arch or self.drops_to_arch):
                self.arch = self._place_for_arch(self.world.players[self._drinker])
                self.world.mark(ARCH, self.arch)
                self._press_on()
                self.world.bus.publish(WayOpened(tile=self.arch))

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
            is_near = any(it.tile.manhattan(tile) < 3 for it in world.players)
            is_taken = is_near or tile in maze.features
            beside = maze.exits[tile].values()
            is_needed = any(map(world.pellets.at, (tile, *beside))) or len(beside) > 2
            is_at_start = maze.reachable.get(tile, 0) < 4
            return is_taken, is_at_start, is_needed, abs(steps[tile] - _FLIGHT_STEPS)

        best = sorted(steps, key=unfitness)[:8]
        return next((tile for tile in best if self._leaves_a_way(tile, player)), best[0])

    def _leaves_a_way(self, arch: Tile, player: Player) -> bool:
        without = distances({**self.world.maze.exits, arch: {}}, [player.node])
        return all(tile in without for tile in self.world.pellets.tiles())
