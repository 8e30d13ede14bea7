"""Every strike of a visitor is warned of, can be escaped, and falls where it is seen."""

from math import dist

from pacman.engine.world import World
from pacman.model.clock import ticks
from pacman.model.entity import Hazard
from pacman.model.geometry import TILE, Tile
from pacman.model.graph import distances
from pacman.modes.visiting import Visitor
from soak.invariants import require

REACH_TILES = {"toad": 9, "spider": 3, "dragonfly": 2.75, "owl": 3.5}
"""A deadly tile is at most this far from the middle of the visitor's picture."""


class StrikeReferee:
    """This referee must see every tick."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._warnings: dict[Hazard, tuple[frozenset[Tile], int]] = {}
        self.deadly_ticks = 0

    def check(self) -> None:
        world, before = self._world, self._warnings
        self._warnings = {
            it: before.get(it, (it.marked, world.clock.now)) for it in world.hazards if it.marked
        }
        if self._warnings.keys() - before.keys():
            self._check_escapes()
        for visitor in world.hazards:
            assert isinstance(visitor, Visitor)
            if visitor.striking:
                self.deadly_ticks += 1
                tiles, since = self._warnings[visitor]
                require(visitor.striking <= tiles, "only marked tiles are struck")
                require(world.clock.now - since >= ticks(1.1), "a strike is warned of")
                require(visitor.striking == visitor.under_attack, "a deadly tile is shown so")
                gaps = (dist(visitor.seen_at, (x * TILE, y * TILE)) for x, y in visitor.striking)
                require(max(gaps) <= REACH_TILES[visitor.name] * TILE, "a strike is seen")

    def _check_escapes(self) -> None:
        """From each marked tile there is time to reach one that no visitor has marked."""
        world = self._world
        exits, speed = world.maze.exits, min(player.speed for player in world.players)
        clear = exits.keys() - {tile for it in world.hazards for tile in it.marked}
        steps = distances(exits.backwards, clear)
        own = {it: distances(exits.backwards, exits.keys() - it.marked) for it in self._warnings}
        for visitor, (tiles, since) in self._warnings.items():
            require(all(steps.get(it) == own[visitor][it] for it in tiles), "no escape is barred")
            if since == world.clock.now:
                flight = max(steps[tile] for tile in tiles) * TILE / speed
                require(flight <= visitor.danger.start - ticks(0.3), "there is time to fly clear")
