"""The mode and map that the menu will start, remembered in the settings."""

from pathlib import Path
from typing import Any

from pacman.files.catalogue import MapCatalogue, MapEntry
from pacman.files.maps import load_map, parse_map
from pacman.model.maze import Maze
from pacman.modes.factory import DEFAULT_MODE, MODES, draw_seed, plan_game
from pacman.modes.mode import Mode, Plan
from pacman.storage.settings import SettingsStore

RANDOM_SIZE = 28, 31
_RANDOM = "random:"
_RANDOM_SEEDS = 100_000


def random_maze(seed: int, size: tuple[int, int] = RANDOM_SIZE) -> Maze:
    from pacman.workshop.generator import generate_text  # Not needed for the first frame.

    maze = parse_map(generate_text(*size, seed))
    maze.name = f"random-{seed}"
    return maze


def draw_maze_seed() -> int:
    """Short enough to pass on to a friend."""
    return draw_seed() % _RANDOM_SEEDS


class Choice:
    """A map is remembered as a bundled map's name, a file's path, or `random:` and a seed."""

    def __init__(self, settings: SettingsStore, catalogue: MapCatalogue) -> None:
        self._settings, self._catalogue = settings, catalogue

    @property
    def mode(self) -> Mode[Any]:
        return MODES.get(self._settings.current.mode, MODES[DEFAULT_MODE])

    @property
    def mode_for_map(self) -> str:
        """The mode to play a given map in."""
        return self.mode.name if self.mode.uses_map else DEFAULT_MODE

    @property
    def map(self) -> str | None:
        """None stands for the mode's own."""
        return self._settings.current.maps.get(self.mode.name) if self.mode.uses_map else None

    @property
    def random_seed(self) -> int | None:
        before, _, seed = (self.map or "").partition(_RANDOM)
        return int(seed) if not before and seed.isdecimal() and len(seed) < 20 else None

    def choose_mode(self, name: str) -> None:
        self._settings.change(mode=name)

    def choose_file(self, entry: MapEntry) -> None:
        self._choose_map(self.name_of(entry))

    def choose_random(self, seed: int) -> None:
        self._choose_map(f"{_RANDOM}{seed}")

    def forget_map(self) -> None:
        self._choose_map(None)

    def name_of(self, entry: MapEntry) -> str:
        return entry.name if entry.bundled else str(entry.path.absolute())

    def plan(self, level: int = 1) -> Plan:
        """From the files as they are now. Raises `InvalidFile`."""
        plan = plan_game(self.mode.name, self._catalogue, maze=self._maze())
        return plan.at_level(level)

    def _maze(self) -> Maze | None:
        if self.map is None:
            return None
        if self.random_seed is not None:
            return random_maze(self.random_seed)
        paths = {self.name_of(entry): entry.path for entry in self._catalogue.entries()}
        return load_map(paths.get(self.map, Path(self.map)))

    def _choose_map(self, name: str | None) -> None:
        maps = {**self._settings.current.maps, self.mode.name: name}
        self._settings.change(maps={mode: name for mode, name in maps.items() if name})
