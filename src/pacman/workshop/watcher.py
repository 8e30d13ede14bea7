"""Notices when a designer saves the files of a game."""

from pathlib import Path

from pacman.files.catalogue import MapCatalogue
from pacman.files.stamp import Stamp, stamp_of
from pacman.model.problem import Problem
from pacman.modes.factory import plan_game
from pacman.modes.mode import Plan
from pacman.modes.request import GameRequest


class Watcher:
    """Raises `InvalidFile` if the request names a map that is not there at all."""

    def __init__(self, request: GameRequest, catalogue: MapCatalogue) -> None:
        self._catalogue = catalogue
        if request.map is None and request.config_path is None:
            request = request._replace(map=plan_game(request.mode, catalogue).map_name)
        source = None if request.map is None else catalogue.source(request.map)
        self._map = source if isinstance(source, Path) else None
        self.request = request._replace(map=str(self._map)) if self._map else request
        self.legend = request.legend
        """The legend that the map was last read with."""
        self._loaded: dict[Path, Stamp | None] = {}
        self._seen = self._loaded

    def load(self) -> tuple[Plan, list[Problem]]:
        """Read the files afresh, for level 1. Each is stamped first, so no save goes unseen."""
        config_path = self.request.config_path
        self._loaded = {path: stamp_of(path) for path in (config_path, self._map) if path}
        if config_path:
            from pacman.files.config import config_inputs, load_config  # pydantic is slow to import

            self._loaded = {
                path: stamp_of(path) for path in config_inputs(config_path)
            } | self._loaded
            if self.request.map is None:
                self.legend = self.request.legend or load_config(config_path).legend
        return self.request._replace(level=1).load(self._catalogue)

    def has_changed(self) -> bool:
        """Only once two looks in a row agree, so that a save in progress is left to finish."""
        before, self._seen = self._seen, {path: stamp_of(path) for path in self._loaded}
        return before == self._seen != self._loaded
