"""What can be seen in a dark level. The window, the autopilot and bots' views all go by this."""

from collections.abc import Iterator
from functools import lru_cache

from pacman.model.cell import EDIBLE
from pacman.model.geometry import Size, Tile
from pacman.model.layout import Layout
from pacman.model.pellets import Pellets

LANTERN_TILES = 3.5
"""How far a player sees, as the crow flies, and not across an edge."""
GLOW_TILES = 1.5
"""How far the lit hedge shows round the place of a pellet that is gone."""


@lru_cache(maxsize=2)
def seen_tiles(maze: Layout, pellets: Pellets, players: tuple[Tile, ...]) -> frozenset[Tile]:
    return _lit(maze, pellets).union(*(round_about(at, LANTERN_TILES, maze.size) for at in players))


def drunk_tiles(maze: Layout, pellets: Pellets) -> Iterator[Tile]:
    return (tile for tile in pellets.differences(maze.pellets) if maze.at(tile) in EDIBLE)


@lru_cache(maxsize=4096)
def round_about(centre: Tile, radius: float, size: Size) -> frozenset[Tile]:
    reach = range(-int(radius), int(radius) + 1)
    square = (Tile(centre.x + dx, centre.y + dy) for dy in reach for dx in reach)
    near = (tile for tile in square if tile.distance_squared(centre) <= radius**2)
    return frozenset(tile for tile in near if tile == tile.clamped(size))


@lru_cache(maxsize=2)
def _lit(maze: Layout, pellets: Pellets) -> frozenset[Tile]:
    glows = (round_about(tile, GLOW_TILES, maze.size) for tile in drunk_tiles(maze, pellets))
    return frozenset[Tile]().union(*glows)
