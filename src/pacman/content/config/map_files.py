"""Finds the maps that a config names."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from pacman.content.config.problems import levels_in
from pacman.content.json_document import KeyPath, Source
from pacman.content.packs.files import Files, NoSuchMap, is_mistakable, plain_path
from pacman.content.wording import quoted
from pacman.model.problem import InvalidFile, Problem
from pacman.system.reading import AnyPath


class MapFile(NamedTuple):
    """A map that a config names."""

    path: AnyPath
    """The path at which the map is, or should be."""
    missing: Problem | None = None
    stands_in: bool = False
    """Whether nothing is at the path as written, so a file of the same bare name is read."""

    def existing(self) -> AnyPath:
        if self.missing:
            raise InvalidFile([self.missing])
        return self.path


def find_maps(data: Mapping[str, object], source: Source, files: Files) -> dict[str, MapFile]:
    places = _named_maps(data)

    def missing(written: str, reason: object) -> MapFile:
        problem = source.error(f"map is {quoted([written])}, but {reason}", places[written])
        return MapFile(Path(files.config).parent / written, problem)

    found: dict[str, MapFile] = {}
    named_as: dict[AnyPath, set[str]] = {}
    for written in places:
        try:
            found[written] = _find_map(written, files)
            named_as.setdefault(found[written].path, set()).add(plain_path(written))
        except NoSuchMap as reason:
            found[written] = missing(written, reason)
    stand_ins = {written: file.path for written, file in found.items() if file.stands_in}
    nested = files.nested() if stand_ins else []
    for written, path in stand_ins.items():
        name = quoted([Path(path).name])
        if others := named_as[path] - {plain_path(written)}:
            doubt = f"{name} cannot stand in for both it and {quoted([min(others)])}"
            advice = "put each map where its path says"
        elif rivals := [plain_path(each) for each in nested if is_mistakable(each, written)]:
            doubt = f"it could mean {quoted([min(rivals)])} or {name}"
            advice = "write the path of the one to play"
        else:
            continue
        found[written] = missing(written, f"there is no such file, and {doubt}; {advice}")
    files.check_size(file.path for file in found.values() if not file.missing)
    return found


def _find_map(written: str, files: Files) -> MapFile:
    """Configs travel without their folders, and between systems, so the bare name is tried too."""
    try:
        return MapFile(files.find(written))
    except NoSuchMap:
        with suppress(NoSuchMap):
            return MapFile(files.find(PureWindowsPath(written).name), stands_in=True)
        raise


def _named_maps(data: Mapping[str, object]) -> dict[str, KeyPath]:
    """Each map's path as written, with the first place that has it."""
    parts: dict[KeyPath, Mapping[str, object]] = {(): data}
    parts |= {("levels", index): level for index, level in levels_in(data)}
    places: dict[str, KeyPath] = {}
    for path, part in parts.items():
        if isinstance(written := part.get("map"), str) and written:
            places.setdefault(written, (*path, "map"))
    return places
