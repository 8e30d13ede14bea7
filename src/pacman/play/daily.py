"""The maze of the day. It follows from the date alone, so it is the same for everyone."""

from datetime import date

from pacman.content.config.loading import parse_config
from pacman.content.maps.generated import random_maze
from pacman.model.cell import Cell
from pacman.model.maze import Maze
from pacman.modes.factory import bundled_maps, plan_game
from pacman.modes.garden.mode import GardenMode
from pacman.modes.mode import Plan
from pacman.storage.score_table import ScoreTable

NAME = "Maze of the day"
SECONDS = 90
_SIZE = 31, 21
_LEVEL = {
    "levelNo": 1,
    "name": NAME,
    "goal": {"type": "rush", "seconds": SECONDS},
    "pacmanSpeed": 3.6,
    "ghostSpeed": {"chase": 2.8, "scatter": 2.8, "frightened": 1.8},
    "modeLengths": {"chase": 15, "scatter": 7, "frightened": 6},
}


def today() -> date:
    """By the player's own calendar."""
    return date.today()


def daily_plan(day: date) -> Plan:
    seed = day.year * 10_000 + day.month * 100 + day.day
    rows = random_maze(seed, _SIZE).rows
    without_bonus = ([Cell.FLOOR if cell is Cell.BONUS else cell for cell in row] for row in rows)
    maze = Maze(without_bonus, name=day.isoformat())
    config = parse_config({"numLives": 3, "levels": [_LEVEL]})
    return plan_game(GardenMode.name, bundled_maps(), maze=maze, config=config, seed=seed)


def is_daily(table: ScoreTable) -> bool:
    """No other game in that mode keeps a score."""
    return table.mode == GardenMode.name
