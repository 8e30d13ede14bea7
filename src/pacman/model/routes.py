"""Shortest ways through a maze."""

from collections.abc import Iterable, Mapping

from pacman.model.geometry import Direction, Tile

Exits = Mapping[Direction, Tile]
"""Where each open direction leads from one tile, in the order that breaks ties."""
Graph = Mapping[Tile, Exits]
Distances = Mapping[Tile, int]


def distances(graph: Graph, goals: Iterable[Tile]) -> dict[Tile, int]:
    """Steps to the nearest goal from each tile that has a way there, nearest first."""
    steps = dict.fromkeys(goals, 0)
    queue = list(steps)
    for tile in queue:
        further = steps[tile] + 1
        for neighbour in graph[tile].values():
            if neighbour not in steps:
                steps[neighbour] = further
                queue.append(neighbour)
    return steps


def downhill(exits: Exits, steps: Distances) -> Direction:
    """The exit that begins the shortest way to the goal of `steps`."""
    return min(exits, key=lambda direction: steps[exits[direction]])
