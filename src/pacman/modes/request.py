"""A game as a user asks for it: by the names of files."""

from pathlib import Path
from typing import NamedTuple

from pacman.files.catalogue import MapCatalogue, is_config
from pacman.model.problem import Problem
from pacman.modes.factory import DEFAULT_MODE, mode_for, plan_game
from pacman.modes.mode import BadChoice, Plan


class GameRequest(NamedTuple):
    mode: str = DEFAULT_MODE
    map: str | None = None
    """A path, or the name of a map in the catalogue."""
    config: str | None = None
    legend: str | None = None
    level: int = 1
    seed: int | None = None

    def with_file(self, file: str) -> "GameRequest":
        return self._replace(config=file) if is_config(Path(file)) else self._replace(map=file)

    @property
    def config_path(self) -> Path | None:
        if not mode_for(self.mode).uses_config:
            return None
        return mode_for(self.mode).config_path() if self.config is None else Path(self.config)

    def load(self, catalogue: MapCatalogue) -> tuple[Plan, list[Problem]]:
        """Read the files as they are now. Returns the plan, and their warnings."""
        mode = mode_for(self.mode, self.map, self.config)
        if self.legend and not (self.map or mode.uses_config):
            raise BadChoice("--legend needs a map to read")
        config = maze = None
        if self.config_path:
            from pacman.files.config import load_config  # pydantic is slow to import

            config = load_config(self.config_path).with_legend(self.legend)
        if self.map is not None:
            maze = catalogue.load(self.map, self.legend)
        plan = plan_game(
            self.mode, catalogue, maze=maze, config=config, level=self.level, seed=self.seed
        )
        read = [maze] if maze else plan.mazes if config else []
        warnings = [problem for file in (config, *read) if file for problem in file.warnings]
        return plan, list(dict.fromkeys(warnings))
