"""The maps that go by a name: the bundled ones, the user's own, and those like `random-39187`."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pacman.content.maps.generator.generate import generate_text
from pacman.content.maps.loading import current_map, parse_map, read_map
from pacman.content.names import RESOURCES, loosely, map_title
from pacman.content.packs.files import CONFIG_NAME, has_config_keys, is_pack
from pacman.content.wording import did_you_mean
from pacman.model.geometry import Size
from pacman.model.maze import Maze
from pacman.model.problem import Code, InvalidFile
from pacman.system.atomic import is_same_file
from pacman.system.reading import is_file, read_text, visible_paths

_TOP_LEVEL_MAPS = ("new-map.txt", "map.txt")
RANDOM_SIZE = 28, 31
_RANDOM_NAME = re.compile(r"random-([0-9]{1,19})", re.IGNORECASE)


class MapEntry(NamedTuple):
    name: str
    path: Path
    bundled: bool

    @property
    def title(self) -> str:
        return map_title(self.name) if self.bundled else self.name


def bundled_config_path() -> Path:
    """A wheel carries the file among its resources. A checkout has it at the top."""
    packaged = RESOURCES / "config.json"
    return packaged if packaged.exists() else RESOURCES.parents[2] / "config.json"


def is_config(path: Path) -> bool:
    return (path.suffix.lower() == ".json" and not _is_json_map(path)) or is_pack(path)


def _is_json_map(path: Path) -> bool:
    """A JSON map has a grid, and neither of the keys that only a config has."""
    try:
        text = read_text(path)
        return not has_config_keys(text) and read_map(text, None, path.name).grid.is_contained
    except InvalidFile as failure:
        return failure.first_error.code is Code.IN_CONTAINER


class MapCatalogue:
    def __init__(self, user_folder: Path | None = None) -> None:
        self.user_folder = user_folder
        top_level = [bundled_config_path().with_name(name) for name in _TOP_LEVEL_MAPS]
        paths = [*top_level, *sorted((RESOURCES / "maps").glob("*.txt"))]
        self._bundled = [MapEntry(path.stem, path, bundled=True) for path in paths]
        self._mazes: dict[str, Maze] = {}

    def entries(self) -> list[MapEntry]:
        """The bundled maps, then whatever is in the user's folder now."""
        paths = visible_paths(self.user_folder) if self.user_folder else []
        maps = (path for path in paths if not is_config(path) and is_file(path))
        return self._bundled + [MapEntry(path.stem, path, bundled=False) for path in maps]

    def load(self, name_or_path: str, legend: str | None = None) -> Maze:
        """The maze that a command's MAP stands for, as it is now."""
        source = self.source(name_or_path)
        return current_map(source, legend) if isinstance(source, Path) else source

    def source(self, name_or_path: str) -> Path | Maze:
        """The file that MAP stands for, or else the maze that is generated under that name."""
        try:
            return self.find(name_or_path)
        except InvalidFile:
            if maze := random_maze_called(name_or_path):
                return maze
            raise

    def find(self, name_or_path: str) -> Path:
        """The file that a command's MAP stands for. Only a bare name is looked up."""
        path, entries = Path(name_or_path), self.entries()
        if is_file(name_or_path) or (name_or_path and is_file(path / CONFIG_NAME)):
            return path
        if name_or_path == path.stem and (entry := _entry_called(name_or_path, entries)):
            return entry.path
        if os.path.exists(path):  # noqa: PTH110
            # Reading it will say what it is, if not a file.
            return path
        raise _not_found(name_or_path, "there is no such file or map", entries)

    def bundled(self, name: str) -> Maze:
        entry = _entry_called(name, self._bundled)
        if entry is None:
            raise _not_found(name, "there is no such bundled map", self._bundled)
        if entry.name not in self._mazes:
            self._mazes[entry.name] = current_map(entry.path)
        return self._mazes[entry.name]

    def original_of(self, name: str) -> Maze | None:
        """The bundled map with this very name, if there is one that can be played."""
        if any(entry.name == name for entry in self._bundled):
            with suppress(InvalidFile):
                return self.bundled(name)
        return None

    def title_of(self, maze: Maze) -> str:
        """A designer's own `map.txt` does not get the title of the bundled one."""
        original = self.original_of(maze.name)
        return map_title(maze.name) if original and original.rows == maze.rows else maze.name

    def is_bundled(self, path: Path) -> bool:
        return any(is_same_file(path, entry.path) for entry in self._bundled)


def _entry_called(name: str, entries: list[MapEntry]) -> MapEntry | None:
    """The entry with that name, or else the bundled map with that title."""
    named = [entry for entry in entries if entry.name == name]
    titled = [entry for entry in entries if entry.bundled and loosely(entry.title) == loosely(name)]
    return next(iter(named + titled), None)


def _not_found(name: str, message: str, entries: list[MapEntry]) -> InvalidFile:
    known = [*(entry.title for entry in entries), *(entry.name for entry in entries)]
    suggestion = did_you_mean(Path(name).stem, known)
    return InvalidFile.because(name, message + ("" if is_config(Path(name)) else suggestion))


def random_maze(seed: int, size: Size = RANDOM_SIZE) -> Maze:
    maze = parse_map(generate_text(*size, seed))
    maze.name = f"random-{seed}"
    return maze


def random_maze_called(name: str) -> Maze | None:
    match = _RANDOM_NAME.fullmatch(name)
    return random_maze(int(match[1])) if match else None
