"""Reads a config or a pack, and finds its maps."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Self, cast

from pydantic import PrivateAttr, ValidationError

from pacman.content.config.map_files import MapFile, find_maps
from pacman.content.config.models import ConfigFile, LevelConfig
from pacman.content.config.problems import (
    NO_MAP,
    levels_in,
    refusal,
    structure_problems,
    without_own_notes,
)
from pacman.content.json_document import JsonDocument, Source
from pacman.content.maps.catalogue import MapCatalogue, bundled_config_path
from pacman.content.maps.legends import parse_legend
from pacman.content.maps.loading import current_map, load_map
from pacman.content.names import name_of
from pacman.content.packs.files import (
    CONFIG_NAME,
    Files,
    LooseFiles,
    NoSuchMap,
    has_config_keys,
)
from pacman.content.packs.listing import file_title, open_files
from pacman.content.packs.themes import theme_in
from pacman.content.validation import value_errors
from pacman.model.cell import Cell
from pacman.model.layout import Layout
from pacman.model.maze import Maze
from pacman.model.problem import InvalidFile, Problem, has_errors, in_file_order
from pacman.system.atomic import is_same_file
from pacman.system.jobs import in_steps
from pacman.system.reading import AnyPath, read_text


class Config(ConfigFile):
    """A checked config, with its levels in order and every default filled in.

    No map is read until it is asked for. Levels are counted from 1, whatever their `levelNo`.
    """

    _warnings: list[Problem] = PrivateAttr(default_factory=list)
    _map_files: dict[str, MapFile] = PrivateAttr(default_factory=dict)
    _goal_places: dict[object, Problem] = PrivateAttr(default_factory=dict)
    _file_title: str = "pack"

    @property
    def warnings(self) -> list[Problem]:
        return self._warnings

    @property
    def title(self) -> str:
        return self.name if self.name and self.name.strip() else self._file_title

    @property
    def map_files(self) -> Mapping[str, MapFile]:
        """Every map that the config names, by its path as written."""
        return self._map_files

    @property
    def has_level_maps(self) -> bool:
        return any(level.map for level in self.levels)

    @property
    def is_for_medals(self) -> bool:
        """Whether any level has a goal, a par, a visitor or the dark, which a run ignores."""
        return any(it.dark or it.par or it.visitor or it.goal.type != "clear" for it in self.levels)

    def level(self, number: int) -> LevelConfig:
        if not 1 <= number <= len(self.levels):
            raise IndexError(f"there is no level {number}")
        return self.levels[number - 1]

    def map_of(self, number: int) -> str | None:
        """A level's map as written: its own, or else the config's."""
        return self.level(number).map or self.map or None

    def map_file(self, number: int) -> AnyPath:
        written = self.map_of(number)
        if written is None:
            raise InvalidFile([Source().error(NO_MAP)])
        return self._map_files[written].existing()

    def with_legend(self, legend: str | None) -> Self:
        return self.model_copy(update={"legend": legend}) if legend else self

    def maze(self, number: int) -> Maze:
        """A level's maze, as its file is now."""
        return current_map(self.map_file(number), self.legend)

    def mazes(self, levels: Iterable[int] | None = None) -> tuple[Maze, ...]:
        """Read each level's maze, or raise `InvalidFile` with the problems of all of them."""
        numbers = list(range(1, len(self.levels) + 1) if levels is None else levels)
        mazes: dict[str | None, Maze] = {}
        problems: list[Problem] = []
        for written, number in in_steps({self.map_of(each): each for each in numbers}.items()):
            try:
                mazes[written] = load_map(self.map_file(number), legend=self.legend)
            except InvalidFile as failure:
                problems += failure.problems
        if problems:
            raise InvalidFile(problems)
        return tuple(mazes[self.map_of(number)] for number in numbers)

    def goal_problems(self, number: int, layout: Layout) -> list[Problem]:
        """Why a level's goal could never be reached on that map."""
        level = self.level(number)
        if level.goal.type != "catch":
            return []
        needs = {
            f"a {name_of('ghost')} on its map": layout.ghost_starts,
            f"a {name_of('power')} on its map": Cell.POWER in layout.cells,
            "a frightened time above 0": level.mode_lengths.frightened,
        }
        place = self._goal_places.get(level.level_no) or Source().error("")
        return [
            place._replace(finding=f"level {number} has a catch goal, which needs {what}")
            for what, has in needs.items()
            if not has
        ]


def load_config(path: AnyPath) -> Config:
    """Read a config file, or a pack: a folder or a zip."""
    return read_config(open_files(path), file_title(Path(path)))


def local_config() -> Path | None:
    """The working folder's config.json, unless that is another program's or the bundled one."""
    path = Path(CONFIG_NAME)
    with suppress(InvalidFile):
        if has_config_keys(read_text(path)) and not is_same_file(path, bundled_config_path()):
            return path
    return None


def read_config(files: Files, title: str, proposed: AnyPath | None = None) -> Config:
    """Read the config of `files`, or one `proposed` for them. `title` stands in for a name."""
    document = JsonDocument.read(proposed or files.config)
    config = _checked(document.value, document, files)
    config._file_title = title
    return config


def salvage_config(files: Files) -> Config:
    """Read only the maps and the legend of a config that may have errors, but is valid JSON."""
    document = JsonDocument.read(files.config)
    data = document.value if isinstance(document.value, dict) else {}
    config = Config.model_construct(num_lives=0, levels=[])
    if isinstance(data.get("legend"), str):
        with suppress(ValueError):
            parse_legend(data["legend"])
            config.legend = data["legend"]
    config._map_files = find_maps(data, document, files)
    return config


def config_inputs(path: Path) -> list[Path]:
    """The files on the disk that a config or a pack is read from, or would be if they existed."""
    paths: list[AnyPath] = [path]
    with suppress(InvalidFile):
        files = open_files(path)
        paths.append(files.config)
        paths += [file.path for file in salvage_config(files).map_files.values()]
    return list(dict.fromkeys(each for each in paths if isinstance(each, Path)))


def parse_config(mapping: Mapping[str, object]) -> Config:
    """Check a config that is already in memory. Here "map" may be left out, or be a bundled one."""
    return _checked(mapping, Source(), _LooseOrBundledFiles(CONFIG_NAME))


class _LooseOrBundledFiles(LooseFiles):
    def find(self, written: str) -> Path:
        try:
            return super().find(written)
        except NoSuchMap:
            for entry in MapCatalogue().entries():
                if entry.path.name in (written, f"{written}.txt"):
                    return entry.path
            raise


def _checked(value: object, source: Source, files: Files) -> Config:
    if problem := refusal(value, source):
        raise InvalidFile([problem])
    data = dict(cast(Mapping[str, object], value))
    theme = theme_in(files) if isinstance(source, JsonDocument) else None
    palettes = theme.palettes() if theme else ()
    problems = [*source.warnings, *structure_problems(data, source, palettes)]
    try:
        config = Config.model_validate(data)
    except ValidationError as failure:
        rest = without_own_notes(data, failure)
        problems += value_errors(Config, failure, source, ignored=rest is not None)
        if rest is None:
            raise InvalidFile(in_file_order(problems)) from None
        config, data = Config.model_validate(rest), rest
    if has_errors(problems):
        raise InvalidFile(in_file_order(problems))

    config._warnings = in_file_order(problems)
    config._map_files = find_maps(data, source, files)
    config._goal_places = {
        level["levelNo"]: source.error("", ("levels", index, "goal"))
        for index, level in levels_in(data)
        if "goal" in level
    }
    return config
