"""Makes a game of any mode (the Factory pattern), from objects or from the names of files."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from pacman.content.config.loading import Config, load_config, local_config
from pacman.content.limits import MAX_NAME_LENGTH
from pacman.content.maps.catalogue import MapCatalogue, is_config
from pacman.engine.game import Game
from pacman.model.maze import Maze
from pacman.model.problem import Problem
from pacman.modes.arcade.mode import ArcadeMode
from pacman.modes.classic import ClassicMode, GentleMode
from pacman.modes.garden import GardenMode
from pacman.modes.grid import GridMode
from pacman.modes.mode import BadChoice, Mode, ModeOptions, Party, Plan, check_level
from pacman.modes.night.mode import NightMode
from pacman.modes.tour import TourMode
from pacman.strategy.base import TargetStrategy, check_strategy
from pacman.strategy.roster import strategy_for
from pacman.system.reading import Stamp, stamp_of

_ALL: list[Mode[Any]] = [
    ClassicMode(),
    GentleMode(),
    ArcadeMode(),
    TourMode(),
    GridMode(),
    GardenMode(),
    NightMode(),
]
MODES = {mode.name: mode for mode in _ALL}
DEFAULT_MODE = ClassicMode.name
PACK_MODE = GardenMode.name
"""This mode plays a pack one level at a time, for medals."""
DAILY_MODE = NightMode.name
"""This mode has the game of the day."""


def mode_for(name: str, maze: object = None, config: object = None) -> Mode[Any]:
    """Find the mode of that name, provided that it has a use for the map and config given."""
    if name not in MODES:
        raise BadChoice(f"there is no mode {name!r}: choose from {', '.join(MODES)}")
    if maze is not None and not MODES[name].uses_map:
        own = "mazes" if MODES[name].has_mazes else "board"
        raise BadChoice(f"{name} mode has its own {own}, and takes no map")
    if config is not None and not MODES[name].uses_config:
        raise BadChoice(f"{name} mode has its own rules: a config is for classic mode or garden")
    return MODES[name]


def party_of(players: int | None, versus: bool) -> Party:
    if players is not None and (type(players) is not int or players not in (1, 2)):
        raise BadChoice(f"a game has 1 or 2 players, not {players!r}")
    if versus and players == 1:
        raise BadChoice("versus is for two players, not for one")
    return Party.VERSUS if versus else Party.TOGETHER if players == 2 else Party.SOLO


def draw_seed() -> int:
    return int.from_bytes(os.urandom(4))


def default_config(mode: str = DEFAULT_MODE) -> Config:
    path = MODES[mode].config_path()
    return _read_default_config(path, stamp_of(path))


@lru_cache(maxsize=len(MODES))
def _read_default_config(path: Path, _: Stamp | None) -> Config:
    """The stamp is part of the key, so a file that has changed is read again."""
    return load_config(path)


@cache
def bundled_maps() -> MapCatalogue:
    """The Python API's games share this catalogue, and so the mazes that it has loaded."""
    return MapCatalogue()


def plan_game(
    mode: str,
    catalogue: MapCatalogue,
    *,
    maze: Maze | None = None,
    config: Config | None = None,
    level: int = 1,
    seed: int | None = None,
    ready: bool = True,
    party: Party = Party.SOLO,
    options: ModeOptions | None = None,
) -> Plan:
    """Fill in what was left out."""
    chosen = mode_for(mode, maze, config)
    if config is None and chosen.uses_config:
        config = default_config(mode)
    check_level(level, len(config.levels) if config else None)
    mazes = chosen.mazes(maze, config, catalogue, level)
    seed = draw_seed() if seed is None else seed
    pack = config.title[:MAX_NAME_LENGTH] if config and len(mazes) > 1 else ""
    if (tuning := chosen.with_options(chosen.tuning(config), options or {})) is None:
        raise BadChoice(f"{mode} mode has no moon and no charms: those are for night mode")
    plan = Plan(chosen, mazes, tuning, level, seed, ready, party=party, pack=pack)
    return plan.with_seed(seed).checked()


def options_of(moon: int | None, charms: str | Iterable[str]) -> ModeOptions:
    """`charms` may also be one text with commas."""
    names = charms.split(",") if isinstance(charms, str) else charms
    given = {"moon": moon, "charms": tuple(filter(None, (str(name).strip() for name in names)))}
    return {name: value for name, value in given.items() if value is not None and value != ()}


def _check_types(maze: object, config: object, level: object, seed: object) -> None:
    """A path or a plain dict is an easy slip, and would fail far from its cause."""
    if not isinstance(maze, Maze | None):
        raise TypeError(f"maze must come from load_map or parse_map, not {type(maze).__name__}")
    if not isinstance(config, Config | None):
        found = type(config).__name__
        raise TypeError(f"config must come from load_config or parse_config, not {found}")
    if not isinstance(level, int):
        raise TypeError(f"level must be a whole number, not {level!r}")
    if not isinstance(seed, int | None):
        raise TypeError(f"seed must be a whole number, not {seed!r}")


def new_game(
    mode: str = DEFAULT_MODE,
    *,
    maze: Maze | None = None,
    config: Config | None = None,
    level: int = 1,
    seed: int | None = None,
    ready: bool = True,
    strategies: Mapping[str, TargetStrategy] | None = None,
    players: int | None = None,
    versus: bool = False,
    moon: int | None = None,
    charms: str | Iterable[str] = (),
) -> Game:
    """Start a game. `ready=False` skips the opening pause, and without a seed one is drawn.

    `strategies` gives ghosts other strategies, by name, for this game alone. `players` is 1
    unless `versus` makes it 2. `moon` and `charms` are for the night.
    """
    _check_types(maze, config, level, seed)
    plan = plan_game(
        mode,
        bundled_maps(),
        maze=maze,
        config=config,
        level=level,
        seed=seed,
        ready=ready,
        party=party_of(players, versus),
        options=options_of(moon, charms),
    )
    return (_with_strategies(plan, strategies) if strategies else plan).start()


def _with_strategies(plan: Plan, strategies: Mapping[str, TargetStrategy]) -> Plan:
    for name, strategy in strategies.items():
        strategy_for(name)
        check_strategy(strategy)
        if not plan.mode.uses_strategies:
            raise BadChoice(f"the hunters of {plan.mode.name} mode follow no strategy")
    return plan._replace(strategies=dict(strategies))


class GameRequest(NamedTuple):
    """A request is a game as a user asks for it: by the names of files, in a working folder."""

    mode: str = DEFAULT_MODE
    map: str | None = None
    """A path, or the name of a map in the catalogue."""
    config: str | None = None
    legend: str | None = None
    level: int = 1
    seed: int | None = None
    party: Party = Party.SOLO
    options: ModeOptions | None = None

    def with_file(self, file: str) -> GameRequest:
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

    def load_config(self) -> Config | None:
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
        """Read the files, and give a plan that starts on each of `levels`. All have one seed."""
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
