"""What a tile of a map can mean."""

from enum import StrEnum


class Cell(StrEnum):
    """The values are the names that `--legend` takes."""

    WALL = "wall"
    FLOOR = "floor"
    PELLET = "pellet"
    POWER = "power"
    PACMAN = "pacman"
    BLINKY = "blinky"
    PINKY = "pinky"
    INKY = "inky"
    CLYDE = "clyde"
    GHOST = "ghost"
    DOOR = "door"
    SPECIAL = "special"
    BONUS = "bonus"


NAMED_GHOSTS = (Cell.BLINKY, Cell.PINKY, Cell.INKY, Cell.CLYDE)
DEALT_GHOSTS = NAMED_GHOSTS[:4]
"""What the plain `ghost` cells become, in turn."""
GHOSTS = frozenset({*NAMED_GHOSTS, Cell.GHOST})
EDIBLE = frozenset({Cell.PELLET, Cell.POWER, Cell.SPECIAL})

Rows = tuple[tuple[Cell, ...], ...]
