from functools import lru_cache

from pacman.engine.rules import Rule
from pacman.engine.world import World
from pacman.model.cell import Cell
from pacman.model.clock import ticks
from pacman.model.geometry import Tile
from pacman.model.maze import Maze
from pacman.model.routes import Distances, distances
from pacman.modes.arcade.patrol import Patrol
from pacman.modes.arcade.tables import ArcadeLevel, speed
from pacman.state.base import GhostState
from pacman.state.errands import Eyes
from pacman.state.ghost import Ghost
from pacman.state.respawning import Respawning

EYES_PERCENT = 160
OPEN_AIR_WAIT_TICKS = ticks(1)


def home_of(ghost: Ghost) -> Tile:
    """Its start if that is in a house, else the house's nearest room, else its start after all."""
    maze = ghost.maze
    if ghost.start in maze.way_out:
        return ghost.start
    rooms = (tile for tile in maze.way_out if maze.at(tile) is not Cell.DOOR)
    housed = [start.tile for start in maze.ghost_starts if start.tile in maze.way_out]
    return min(housed, key=ghost.start.manhattan, default=None) or next(rooms, ghost.start)


@lru_cache(maxsize=8)
def _steps_to(home: Tile, maze: Maze) -> Distances:
    return distances(maze.passages, [home])


class Homing(Rule[ArcadeLevel]):
    """An eaten ghost returns home as eyes, and comes out dangerous."""

    def __init__(self, world: World, patrol: Patrol) -> None:
        super().__init__(world)
        self._patrol = patrol

    def eyes_for(self, ghost: Ghost) -> Eyes:
        home = home_of(ghost)
        return Eyes(speed(EYES_PERCENT), home, _steps_to(home, ghost.maze), then=self._revive)

    def _revive(self, ghost: Ghost) -> GhostState:
        if ghost.tile in ghost.maze.way_out:
            return self._patrol.state_for(ghost)
        # With no house Pac-Man may be standing right there, and needs time to get away.
        return Respawning(OPEN_AIR_WAIT_TICKS, then=self._patrol.state_for)
