"""Where each public name comes from. Import them from `pacman` itself."""

from pacman.engine.game import Game
from pacman.files.config import Config, load_config, parse_config
from pacman.files.maps import load_map, parse_map
from pacman.model.geometry import Direction, Tile
from pacman.model.maze import Maze
from pacman.model.problem import InvalidFile
from pacman.modes.factory import new_game
from pacman.observer.events import (
    Event,
    FrightEnded,
    GhostBanished,
    GhostEaten,
    GhostReleased,
    ItemAppeared,
    ItemEaten,
    LevelCleared,
    LifeGained,
    LifeLost,
    PelletEaten,
    PowerPelletEaten,
)
from pacman.strategy.roster import chase_target, scatter_target

__all__ = [
    "Config",
    "Direction",
    "Event",
    "FrightEnded",
    "Game",
    "GhostBanished",
    "GhostEaten",
    "GhostReleased",
    "InvalidFile",
    "ItemAppeared",
    "ItemEaten",
    "LevelCleared",
    "LifeGained",
    "LifeLost",
    "Maze",
    "PelletEaten",
    "PowerPelletEaten",
    "Tile",
    "chase_target",
    "load_config",
    "load_map",
    "new_game",
    "parse_config",
    "parse_map",
    "scatter_target",
]
