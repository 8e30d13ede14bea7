"""A game as a user asks for it: by the names of files, and in a working folder."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pacman.content.config.loading import Config, load_config, local_config
from pacman.content.maps.catalogue import MapCatalogue, is_config
from pacman.model.maze import Maze
from pacman.model.problem import Problem
from pacman.modes.factory import DEFAULT_MODE, draw_seed, mode_for, plan_game
from pacman.modes.mode import BadChoice, ModeOptions, Party, Plan


class GameRequest(NamedTuple):
    mode: str = DEFAULT_MODE
    map: str | None = None
    """A path, or the name of a map in the catalogue."""
    config: str | None = None
    legend: str | None = None
    level: int = 1
    seed: int | None = None
    party: Party = Party.SOLO
    options: ModeOptions | None = None

    def with_file(self, file: str) -> "GameRequest":
        return self._replace(config=file) if is_config(Path(file)) else self._replace(map=file)

    @property
    def found_config(self) -> Path | None:
        """The working folder's config, which classic plays if no other is named."""
        return local_config() if self.mode == DEFAULT_MODE and self.config is None else None

    @property
    def config_path(self) -> Path | None:
        mode = mode_for(self.mode)
        if not mode.uses_config:
            return None
        return self.found_config or Path(mode.config_path() if self.config is None else self.config)

    def load_config(self) -> "Config | None":
        """Read the config as it is now, if the mode uses one."""
        if self.config_path is None:
            return None
        return load_config(self.config_path).with_legend(self.legend)

    def load(self, catalogue: MapCatalogue) -> tuple[Plan, list[Problem]]:
        """Read the files as they are now. Returns the plan, and their warnings."""
        [plan], warnings = self.load_levels(catalogue, [self.level])
        return plan, warnings

    def load_levels(
        self, catalogue: MapCatalogue, levels: Sequence[int]
    ) -> tuple[list[Plan], list[Problem]]:
        """The same, with a plan that starts on each of those levels. All have one seed."""
        mode = mode_for(self.mode, self.map, self.config)
        mode.check_party(self.party)
        if self.legend and not (self.map or mode.uses_config):
            raise BadChoice("--legend needs a map to read")
        config = self.load_config()
        maze = None if self.map is None else catalogue.load(self.map, self.legend)
        if config and not maze and len(levels) > 1:
            config.mazes(level for level in levels if level <= len(config.levels))
        seed = draw_seed() if self.seed is None else self.seed
        plans = [
            plan_game(
                self.mode,
                catalogue,
                maze=maze,
                config=config,
                level=level,
                seed=seed,
                party=self.party,
                options=self.options,
            )
            for level in levels
        ]
        read = [maze] if maze else [each for plan in plans for each in plan.mazes if config]
        warnings = [problem for file in (config, *read) if file for problem in file.warnings]
        return plans, list(dict.fromkeys(warnings))


def plan_here(mode: str, catalogue: MapCatalogue, maze: Maze | None = None) -> Plan:
    """Unlike the Python API, the window plays by the working folder's config."""
    found = GameRequest(mode).found_config
    return plan_game(mode, catalogue, maze=maze, config=load_config(found) if found else None)
