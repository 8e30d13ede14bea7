"""Where each public name comes from. Import them from `pacman` itself."""

from pathlib import Path

from pacman.content.config.loading import Config, load_config, parse_config
from pacman.content.maps import loading as maps
from pacman.content.maps.catalogue import MapCatalogue, is_config
from pacman.content.maps.loading import parse_map
from pacman.engine.game import Game
from pacman.engine.onlookers.view import View
from pacman.model.geometry import Direction, Tile
from pacman.model.maze import Maze
from pacman.model.problem import InvalidFile
from pacman.modes.factory import new_game
from pacman.observer.events import (
    BonusWorked,
    BramblesWithered,
    CharmTaken,
    CharmWorked,
    Event,
    Flashed,
    FrightEnded,
    GhostBanished,
    GhostEaten,
    GhostReleased,
    HuntersQuickened,
    ItemAppeared,
    ItemEaten,
    LanternFilled,
    LevelCleared,
    LifeGained,
    LifeLost,
    LifeSpent,
    PelletEaten,
    PowerPelletEaten,
    Regrown,
    Revived,
    SeedTaken,
    TileEntered,
    VisitorStruck,
    VisitorWarned,
    WayOpened,
)
from pacman.plugins import register_ghost
from pacman.storage.home import Home
from pacman.strategy.base import Corner, Sight, TargetStrategy
from pacman.strategy.roster import chase_target, scatter_target
from pacman.system.reading import AnyPath

__all__ = [
    "BonusWorked",
    "BramblesWithered",
    "CharmTaken",
    "CharmWorked",
    "Config",
    "Corner",
    "Direction",
    "Event",
    "Flashed",
    "FrightEnded",
    "Game",
    "GhostBanished",
    "GhostEaten",
    "GhostReleased",
    "HuntersQuickened",
    "InvalidFile",
    "ItemAppeared",
    "ItemEaten",
    "LanternFilled",
    "LevelCleared",
    "LifeGained",
    "LifeLost",
    "LifeSpent",
    "Maze",
    "PelletEaten",
    "PowerPelletEaten",
    "Regrown",
    "Revived",
    "SeedTaken",
    "Sight",
    "TargetStrategy",
    "Tile",
    "TileEntered",
    "View",
    "VisitorStruck",
    "VisitorWarned",
    "WayOpened",
    "chase_target",
    "load_config",
    "load_map",
    "new_game",
    "parse_config",
    "parse_map",
    "register_ghost",
    "scatter_target",
]


def load_map(path: AnyPath, *, legend: str | None = None) -> Maze:
    """Read a map by anything that a command takes for one. `legend` is what `--legend` takes."""
    source = MapCatalogue(Home.default().maps).source(path) if isinstance(path, str) else path
    if isinstance(source, Maze):
        return source.prepared()
    if is_config(Path(source)):
        message = "this is a config or a pack, and no map: give it as a config"
        raise InvalidFile.because(source, message)
    return maps.load_map(source, legend=legend).prepared()
