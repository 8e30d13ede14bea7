"""What can be seen in a dark level. The window, the autopilot and bots' views all go by this."""

from functools import lru_cache

from pacman.engine.any_world import AnyWorld, GhostActor
from pacman.model.cell import Cell, Mover, Terrain
from pacman.model.geometry import Size, Tile
from pacman.model.layout import Layout
from pacman.model.light import Light
from pacman.model.pellets import Pellets

LANTERN_TILES = 3.5
"""How far a player sees, as the crow flies, and not across an edge."""
GLOW_TILES = 1.5
"""How far the lit hedge shows round a lit path."""


class Gloom(Terrain):
    """What a lookahead makes of an unseen tile: no way for Pip, and any way for a ghost."""

    def admits(self, mover: Mover) -> bool:
        return mover is not Mover.PLAYER


UNSEEN = Cell("unseen tile", Gloom())


@lru_cache(maxsize=2)
def seen_tiles(size: Size, light: Light, players: tuple[Tile, ...]) -> frozenset[Tile]:
    return _lit(size, light).union(*(round_about(at, LANTERN_TILES, size) for at in players))


@lru_cache(maxsize=4096)
def round_about(centre: Tile, radius: float, size: Size) -> frozenset[Tile]:
    reach = range(-int(radius), int(radius) + 1)
    square = (Tile(centre.x + dx, centre.y + dy) for dy in reach for dx in reach)
    near = (tile for tile in square if tile.distance_squared(centre) <= radius**2)
    return frozenset(tile for tile in near if tile == tile.clamped(size))


@lru_cache(maxsize=2)
def _lit(size: Size, light: Light) -> frozenset[Tile]:
    return frozenset[Tile]().union(*(round_about(tile, GLOW_TILES, size) for tile in light.tiles()))


@lru_cache(maxsize=2)
def seen_part(maze: Layout, pellets: Pellets, seen: frozenset[Tile]) -> Layout:
    """Put a wall on every tile that cannot be seen, so that no way leads through the dark."""
    rows = [[Cell.WALL] * maze.width for _ in maze.rows]
    for tile in seen:
        if (cell := maze.at(tile)) is not UNSEEN:
            rows[tile.y][tile.x] = (pellets.at(tile) or Cell.FLOOR) if cell.pickup else cell
    return Layout(rows)


def hidden_ghosts(world: AnyWorld) -> list[GhostActor]:
    """List the ghosts of whom only a glint shows in the dark."""
    seen = seen_in(world)
    return [it for it in world.ghosts if it.tile not in seen and not it.shows_in_the_dark]


def seen_in(world: AnyWorld) -> frozenset[Tile]:
    return seen_tiles(world.maze.size, world.light, tuple(player.tile for player in world.players))
