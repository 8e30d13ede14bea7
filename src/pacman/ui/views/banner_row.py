"""Finds room for READY! on any map."""

from pacman.engine.world import World
from pacman.model.cell import Cell
from pacman.model.garden import GARDEN_CELLS
from pacman.ui.render.viewport import Viewport

_HALF_WIDTH = 3
_HIDDEN_ACTOR_COST = 100
_HIDDEN_FEATURE_COST = 5
_HIDDEN_TILE_COST = 1.5


def banner_row(world: World, viewport: Viewport) -> int:
    """The row just below the middle of the view where a banner hides the least."""
    maze, view = world.maze, viewport.visible_tiles()
    columns = range(max(view.centerx - _HALF_WIDTH, 0), min(view.centerx + _HALF_WIDTH, maze.width))
    actors = [actor.tile for actor in (*world.players, *world.ghosts)]

    def cost(y: int) -> float:
        hidden_actors = sum(
            max(2 - abs(at.y - y), 0)
            for at in actors
            if abs(at.x - view.centerx) <= _HALF_WIDTH + 1
        )
        bare = sum(
            maze.rows[y][x] in (Cell.FLOOR, Cell.BONUS) and (x, y) in maze.reachable
            for x in columns
        )
        features = sum(maze.rows[y][x] in GARDEN_CELLS for x in columns)
        off_middle = abs(y - view.top - view.h * 0.55)
        hidden = hidden_actors * _HIDDEN_ACTOR_COST + features * _HIDDEN_FEATURE_COST
        return off_middle + hidden - bare * _HIDDEN_TILE_COST

    return min(range(max(view.top, 0), min(view.bottom, maze.height)), key=cost)
