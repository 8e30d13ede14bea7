"""The tunnels, which slow the ghosts."""

from collections.abc import Iterator
from functools import lru_cache

from pacman.engine.rules import Rule
from pacman.model.body import SpeedModifier
from pacman.model.geometry import Direction, Tile
from pacman.model.maze import Maze
from pacman.modes.arcade.tables import ArcadeLevel, speed


def tunnel_tiles(maze: Maze) -> Iterator[Tile]:
    """The straight runs from each wrapping edge up to the first junction or corner."""
    right, bottom = maze.width - 1, maze.height - 1
    edges = {
        Direction.RIGHT: [Tile(0, y) for y in range(maze.height)],
        Direction.LEFT: [Tile(right, y) for y in range(maze.height)],
        Direction.DOWN: [Tile(x, 0) for x in range(maze.width)],
        Direction.UP: [Tile(x, bottom) for x in range(maze.width)],
    }
    for inward, edge in edges.items():
        straight = {inward, inward.opposite}
        for tile in edge:
            for _ in range(maze.width if inward.dx else maze.height):
                if maze.exits.get(tile, {}).keys() != straight or tile in maze.jumps:
                    break
                yield tile
                tile = maze.exits[tile][inward]


@lru_cache(maxsize=8)
def _tunnels(maze: Maze) -> tuple[frozenset[Tile], frozenset[Tile]]:
    tunnel = frozenset(tunnel_tiles(maze))
    return tunnel, tunnel.union(*(maze.neighbours[tile].values() for tile in tunnel))


class SlowTunnel(Rule[ArcadeLevel]):
    """Ghosts crawl through tunnels. Eyes do not."""

    def start_level(self, level: ArcadeLevel) -> None:
        super().start_level(level)
        self._crawl = SpeedModifier(at_most=speed(level.percents.ghost_in_tunnel))
        self._tunnel, self._tunnel_and_mouths = _tunnels(self.world.maze)

    def before_move(self) -> None:
        for ghost in self.world.ghosts:
            if ghost.heading in self._tunnel_and_mouths:
                slowed = ghost.behaviour.roams and ghost.tile in self._tunnel
                ghost.modify_speed("tunnel", self._crawl if slowed else None)
