"""Which view each mode has."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from pacman.engine.game import Game
from pacman.engine.maze_game import MazeGame
from pacman.modes.arcade.tables import FRUITS, row_for
from pacman.ui.game_view.base import GameView
from pacman.ui.game_view.grid_view import GridView
from pacman.ui.game_view.maze_view import MazeLook, MazeView, colour_by_level
from pacman.ui.graphics.colours import MAP_WALLS, Colour
from pacman.ui.graphics.kit import Kit
from pacman.ui.graphics.tiles import Snack, Snacks

_RECENT_LEVELS = 7


@lru_cache(maxsize=1)
def _recent_fruit(level: int) -> tuple[str, ...]:
    levels = range(max(level - _RECENT_LEVELS, 0) + 1, level + 1)
    return tuple(row_for(number, FRUITS).name for number in levels)


def _colour_by_map(game: MazeGame) -> Colour:
    return MAP_WALLS.get(game.map_name) or colour_by_level(game)


_DOT = Snack("pellet", 0.28)
_ARCADE = MazeLook(Snacks(_DOT, Snack("power_pellet", 1), _DOT), trophies=_recent_fruit)
_TOUR = MazeLook(
    Snacks(Snack("coin", 0.5), Snack("fruit", 1), Snack("special_coin", 0.9)),
    blinks=False,
    wall_colour=_colour_by_map,
)
_USUAL = partial(MazeView, look=MazeLook())
_VIEWS: dict[str, Callable[[Any, Kit], GameView[Any]]] = {
    "arcade": partial(MazeView, look=_ARCADE),
    "tour": partial(MazeView, look=_TOUR),
    "grid": GridView,
}


def view_of(game: Game, kit: Kit) -> GameView[Any]:
    return _VIEWS.get(game.mode, _USUAL)(game, kit)
