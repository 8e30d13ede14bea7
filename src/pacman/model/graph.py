"""The directed graph of a maze, and the one search that finds ways through it."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from math import inf
from typing import Any

from pacman.model.geometry import Direction, Tile

Exits = Mapping[Direction, Tile]
"""Where each open direction leads from one tile, in the order that breaks ties."""
Links = Mapping[Tile, Mapping[Any, Tile]]
"""The tiles that are one step from each tile."""
Distances = Mapping[Tile, int]

_MOST_REMEMBERED_STEPS = 250_000
_LEAST_REMEMBERED_SEARCHES = 6


def search(links: Links, steps: dict[Tile, int]) -> Iterator[Tile]:
    """Search breadth first from the tiles in `steps`. Yield each tile, and note its distance."""
    queue = list(steps)
    for tile in queue:
        yield tile
        further = steps[tile] + 1
        for neighbour in links[tile].values():
            if neighbour not in steps:
                steps[neighbour] = further
                queue.append(neighbour)


def distances(links: Links, sources: Iterable[Tile]) -> dict[Tile, int]:
    """Count the steps from the nearest source to each tile that can be reached, nearest first."""
    steps = dict.fromkeys(sources, 0)
    deque(search(links, steps), maxlen=0)
    return steps


def downhill(exits: Exits, steps: Distances) -> Direction:
    """The exit that begins the shortest way to the goal of `steps`."""
    return min(exits, key=lambda direction: steps.get(exits[direction], inf))


class Graph(dict[Tile, Exits]):
    """The exits of each tile that one kind of mover may be on. It never changes once made.

    `irregular` holds the tiles whose exits are not simply all their neighbours in the graph.
    """

    def __init__(self, exits: Mapping[Tile, Exits], irregular: Iterable[Tile] = ()) -> None:
        super().__init__(exits)
        self.irregular = frozenset(irregular)
        self._searches: dict[tuple[Tile, bool], Distances] = {}
        self._last_goal: Tile | None = None
        self._last_search: tuple[Tile | None, Distances] = None, {}

    @property
    def backwards(self) -> Links:
        """This graph with every step reversed, for searching from a goal."""
        return self._entrances if self.irregular else self

    @cached_property
    def _entrances(self) -> Links:
        entrances: dict[Tile, dict[Tile, Tile]] = {tile: {} for tile in self}
        for tile, exits in self.items():
            for to in exits.values():
                entrances[to][tile] = tile
        return entrances

    def steps_to(self, goal: Tile) -> Distances:
        """Count the steps to `goal` from each tile that has a way there."""
        return self._remembered(goal, backwards=True)

    def distance(self, start: Tile, goal: Tile) -> int | None:
        """The steps of the shortest way, or None if there is none."""
        last_start, steps = self._last_search
        if start == last_start:  # A bot may ask this for every pellet, on every tick.
            return steps.get(goal)
        if start not in self or goal not in self:
            return None
        # Callers ask from one tile to many, or from many to one. Either takes a single search.
        same_goal, self._last_goal = goal == self._last_goal, goal
        if same_goal:
            return self.steps_to(goal).get(start)
        self._last_search = _, steps = start, self._remembered(start, backwards=False)
        return steps.get(goal)

    def _remembered(self, source: Tile, *, backwards: bool) -> Distances:
        searches, key = self._searches, (source, backwards and bool(self.irregular))
        steps = searches.pop(key, None)
        if steps is None:
            steps = distances(self.backwards if backwards else self, [Tile(*source)])
            room = max(_MOST_REMEMBERED_STEPS // len(self), _LEAST_REMEMBERED_SEARCHES)
            if len(searches) >= room:
                del searches[next(iter(searches))]
        searches[key] = steps
        return steps
