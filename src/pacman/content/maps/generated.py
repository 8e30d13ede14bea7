"""The generated mazes that go by a name, as `random-39187` does."""

from __future__ import annotations

import re
from pathlib import Path

from pacman.content.maps.catalogue import MapCatalogue
from pacman.content.maps.generator.generate import generate_text
from pacman.content.maps.loading import parse_map
from pacman.model.geometry import Size
from pacman.model.maze import Maze

RANDOM_SIZE = 28, 31
_NAME = re.compile(r"random-([0-9]{1,19})", re.IGNORECASE)


def random_maze(seed: int, size: Size = RANDOM_SIZE) -> Maze:
    maze = parse_map(generate_text(*size, seed))
    maze.name = f"random-{seed}"
    return maze


def random_maze_called(name: str) -> Maze | None:
    match = _NAME.fullmatch(name)
    return random_maze(int(match[1])) if match else None


def full_catalogue(user_folder: Path) -> MapCatalogue:
    """One that knows these names too."""
    return MapCatalogue(user_folder, generate=random_maze_called)
