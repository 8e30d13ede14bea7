from collections.abc import Iterator

from pacman.engine.rules import Rule
from pacman.engine.world import World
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
                if maze.exits.get(tile, {}).keys() != straight:
                    break
                yield tile
                tile = maze.exits[tile][inward]


class SlowTunnel(Rule[ArcadeLevel]):
    """Ghosts crawl through tunnels. Eyes do not."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        world.before_moving += (self._set_speeds,)

    def start_level(self, level: ArcadeLevel) -> None:
        super().start_level(level)
        maze = self.world.maze
        self._limit = speed(level.percents.ghost_in_tunnel)
        self._tunnel = frozenset(tunnel_tiles(maze))
        self._tunnel_and_mouths = self._tunnel.union(
            *(maze.exits[tile].values() for tile in self._tunnel)
        )

    def _set_speeds(self) -> None:
        for ghost in self.world.ghosts:
            if ghost.heading in self._tunnel_and_mouths:
                state = ghost.behaviour
                slowed = state.roams and ghost.tile in self._tunnel
                ghost.speed = min(state.speed, self._limit) if slowed else state.speed
