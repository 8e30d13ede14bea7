"""Reads a config, and finds its map. Only this module and its own helpers import pydantic."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import cast

from pydantic import PrivateAttr, ValidationError

from pacman.files.catalogue import MapCatalogue
from pacman.files.config_models import ConfigFile
from pacman.files.config_problems import (
    Source,
    key_warnings,
    refusal,
    repeated_level_numbers,
    value_errors,
)
from pacman.files.json_document import JsonDocument
from pacman.files.legends import parse_legend
from pacman.files.maps import load_map
from pacman.files.reading import AnyPath, is_file, read_text
from pacman.files.wording import quoted
from pacman.model.maze import Maze
from pacman.model.problem import InvalidFile, Problem, has_errors, in_file_order

_NO_MAP = "map is missing; it must be the path of a map file"


class Config(ConfigFile):
    """A checked config, with its levels in order and every default filled in."""

    _warnings: list[Problem] = PrivateAttr(default_factory=list)
    _map_path: Path | None = PrivateAttr(None)
    _if_map_is_missing: Problem = PrivateAttr(Source().error(_NO_MAP))

    @property
    def warnings(self) -> list[Problem]:
        return self._warnings

    @property
    def map_path(self) -> Path | None:
        """Where its map is or should be. The file may be missing: a command can name another."""
        return self._map_path

    def existing_map_path(self) -> Path:
        """The same, but a missing map is an `InvalidFile` that points at the "map" line."""
        if self.map_path is None or not is_file(self.map_path):
            raise InvalidFile([self._if_map_is_missing])
        return self.map_path

    def load_maze(self, legend: str | None = None) -> Maze:
        """Read its map, with `legend` in place of the config's own if one is given."""
        return load_map(self.existing_map_path(), legend=legend or self.legend)


def load_config(path: AnyPath) -> Config:
    """Read a config file."""
    document = JsonDocument(read_text(path), os.fspath(path))
    return _checked(document.value, Source(document), Path(path).parent)


def salvage_config(path: AnyPath) -> Config:
    """Only the map and the legend, of a config that may have errors. It must be valid JSON."""
    document = JsonDocument(read_text(path), os.fspath(path))
    data = document.value if isinstance(document.value, dict) else {}
    config = Config.model_construct(num_lives=0, levels=[])
    if isinstance(data.get("map"), str):
        config.map = data["map"]
    if isinstance(data.get("legend"), str):
        with suppress(ValueError):
            parse_legend(data["legend"])
            config.legend = data["legend"]
    return _with_map_found(config, Source(document), Path(path).parent)


def parse_config(mapping: Mapping[str, object]) -> Config:
    """Check a config that is already in memory. Here "map" may be left out."""
    config = _checked(mapping, Source(), Path())
    if config.map and config.map_path and not is_file(config.map_path):
        names = {entry.path.name: entry.path for entry in MapCatalogue().entries()}
        name = config.map_path.name
        config._map_path = names.get(name) or names.get(f"{name}.txt") or config.map_path
    return config


def _checked(value: object, source: Source, folder: Path) -> Config:
    if problem := refusal(value, source):
        raise InvalidFile([problem])
    data = dict(cast(Mapping[str, object], value))
    problems = [*key_warnings(data, source), *repeated_level_numbers(data, source)]
    if source.document and data.get("map") in (None, ""):
        problems.append(source.error(_NO_MAP, ("map",)))
    try:
        config = Config.model_validate(data)
    except ValidationError as failure:
        raise InvalidFile(in_file_order([*problems, *value_errors(failure, source)])) from None
    if has_errors(problems):
        raise InvalidFile(in_file_order(problems))

    config._warnings = in_file_order(problems)
    return _with_map_found(config, source, folder)


def _with_map_found(config: Config, source: Source, folder: Path) -> Config:
    if config.map:
        config._map_path = _locate(config.map, folder)
        message = f"map is {quoted([config.map])}, but there is no such file in {folder.absolute()}"
        config._if_map_is_missing = source.error(message, ("map",))
    return config


def _locate(written: str, folder: Path) -> Path:
    """Configs travel without their folders, and between systems, so the bare name counts too."""
    portable = PureWindowsPath(written)  # It takes either kind of slash.
    options = [folder / written, folder / portable.as_posix(), folder / portable.name]
    return next(filter(is_file, options), options[0])
