"""The mode and map that the menu will start, remembered in the settings."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from pacman.content.maps.catalogue import MapCatalogue, MapEntry, random_maze
from pacman.content.maps.loading import current_map
from pacman.content.packs.files import is_pack
from pacman.content.packs.listing import GARDEN, stored_name, stored_pack
from pacman.model.maze import Maze
from pacman.modes.factory import DEFAULT_MODE, MODES, PACK_MODE, GameRequest, draw_seed, plan_here
from pacman.modes.mode import Mode, Plan
from pacman.storage.settings import SettingsStore

GAMES = [name for name, mode in MODES.items() if not (mode.has_medals or mode.is_a_run)]
"""What Play can start. The garden and the night have cards of their own."""
_RANDOM = "random:"
_RANDOM_SEEDS = 100_000


def draw_maze_seed() -> int:
    """A maze's seed is short enough to pass on to a friend."""
    return draw_seed() % _RANDOM_SEEDS


class Choice:
    """A map is remembered as a bundled map's name, a path, or `random:` and a seed.

    In classic the path may be a pack's. Under the garden's name is the pack to play level by level.
    """

    def __init__(self, settings: SettingsStore, catalogue: MapCatalogue, game: str = "") -> None:
        """`game` takes the place of the mode that is remembered."""
        self._settings, self.catalogue, self._game = settings, catalogue, game

    @property
    def game(self) -> str:
        """The game that Play starts is always one of `GAMES`."""
        name = self._game or self._settings.current.mode
        return name if name in GAMES else DEFAULT_MODE

    @property
    def mode(self) -> Mode[Any]:
        return MODES[self.game]

    @property
    def pack(self) -> Path:
        return stored_pack(self._settings.current.maps.get(PACK_MODE, GARDEN.name))

    @property
    def mode_for_map(self) -> str:
        """The mode to play a given map in."""
        return self.mode.name if self.mode.uses_map else DEFAULT_MODE

    @property
    def map(self) -> str | None:
        """The chosen map, or None for the mode's own."""
        return self._settings.current.maps.get(self.game) if self.mode.uses_map else None

    @property
    def run(self) -> Path | None:
        """The pack that Play starts as one run."""
        path = stored_pack(self.map) if self.game == DEFAULT_MODE and self.map else None
        return path if path and is_pack(path) else None

    @property
    def found_config(self) -> Path | None:
        """The working folder's config, if Play goes by it."""
        return None if self.run else GameRequest(self.game).found_config

    @property
    def random_seed(self) -> int | None:
        before, _, seed = (self.map or "").partition(_RANDOM)
        return int(seed) if not before and seed.isdecimal() and len(seed) < 20 else None

    def choose_game(self, name: str) -> None:
        self._settings.change(mode=name)

    def choose_pack(self, path: Path) -> None:
        self._remember(PACK_MODE, None if path == GARDEN else stored_name(path))

    def forget_pack(self, path: Path) -> None:
        maps, gone = self._settings.current.maps, path.absolute()
        self._settings.change(maps={game: it for game, it in maps.items() if Path(it) != gone})

    def choose_run(self, pack: Path) -> None:
        self.choose_game(DEFAULT_MODE)
        self._remember(self.game, stored_name(pack))

    def choose_file(self, entry: MapEntry) -> None:
        self._remember(self.game, self.name_of(entry))

    def choose_random(self, seed: int) -> None:
        self._remember(self.game, f"{_RANDOM}{seed}")

    def forget_map(self) -> None:
        self._remember(self.game, None)

    def name_of(self, entry: MapEntry) -> str:
        return entry.name if entry.bundled else str(entry.path.absolute())

    def plan(self, level: int = 1) -> Plan:
        """Plan the chosen game from the files as they are now. Raises `InvalidFile`."""
        catalogue = self.catalogue
        if self.run:
            plan, _ = GameRequest(config=str(self.run)).load(catalogue)
        else:
            plan = plan_here(self.game, catalogue, self._maze())
        return plan.at_level(level)

    def _maze(self) -> Maze | None:
        if self.map is None:
            return None
        if self.random_seed is not None:
            return random_maze(self.random_seed)
        paths = {self.name_of(entry): entry.path for entry in self.catalogue.entries()}
        return current_map(paths.get(self.map, Path(self.map)))

    def _remember(self, game: str, name: str | None) -> None:
        maps = {**self._settings.current.maps, game: name}
        self._settings.change(maps={mode: name for mode, name in maps.items() if name})
