"""Notices when a designer saves the files of a game."""

from pathlib import Path

from pacman.content.config.loading import config_inputs
from pacman.content.maps.catalogue import MapCatalogue
from pacman.model.problem import Problem
from pacman.modes.factory import GameRequest, plan_game
from pacman.modes.mode import Plan
from pacman.system.reading import Stamp, stamp_of


class Watcher:
    """A watcher raises `InvalidFile` if the request names a map that is not there at all."""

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

    def load(self, level: int = 1) -> tuple[Plan, list[Problem]]:
        """Read the files afresh, for that level or the nearest that there now is."""
        request = self.request
        paths = [self._map] if self._map else []
        if request.config_path:
            paths += config_inputs(request.config_path)
        self._loaded = {path: stamp_of(path) for path in paths}  # First, so no save goes unseen.
        config = request.load_config()
        if config and request.map is None:
            self.legend = config.legend
        first = min(level, len(config.levels)) if config else 1
        plan, warnings = request._replace(level=first).load(self._catalogue)
        return (plan if config else plan.at_level(level)), warnings

    def has_changed(self) -> bool:
        """A change counts once two looks agree, so that a save in progress is left to finish."""
        before, self._seen = self._seen, {path: stamp_of(path) for path in self._loaded}
        return before == self._seen != self._loaded
