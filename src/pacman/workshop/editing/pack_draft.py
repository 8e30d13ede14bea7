"""A pack that is being edited. Each change is checked and saved at once, and can be undone."""

import json
import os
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from copy import deepcopy
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from pacman.content.config.loading import Config, read_config
from pacman.content.config.models import GOAL_FIGURES
from pacman.content.json_document import JsonDocument
from pacman.content.maps.legends import GARDEN_SUFFIX, parse_legend
from pacman.content.maps.writing import new_text
from pacman.content.packs.files import CONFIG_NAME, Files, FolderFiles, folded
from pacman.content.packs.listing import file_title, open_files
from pacman.model.cell import Rows
from pacman.model.problem import InvalidFile
from pacman.system.atomic import check_output, make_output_folder, names_a_device, write_output
from pacman.system.reading import (
    MAX_FILE_BYTES,
    AnyPath,
    MemoryFile,
    is_file,
    read_bytes,
    read_text,
)
from pacman.system.stamp import stamp_of
from pacman.workshop.editing.doubts import NeedsConsent, encoding_doubts
from pacman.workshop.editing.history import History

Json = dict[str, Any]
Key = tuple[str, ...]
"""The way to a value, such as `("ghostSpeed", "chase")`."""

_FIRST_LEVEL = {
    "pacmanSpeed": 4.0,
    "ghostSpeed": {"chase": 3.0, "scatter": 3.0, "frightened": 2.0},
    "modeLengths": {"chase": 20, "scatter": 7, "frightened": 8},
}
_CARRIED_OVER = (*_FIRST_LEVEL, "area")
"""What a new level takes from the one before it."""
_LONGEST_FILE_NAME = 40
_KEPT = "_otherGoals"
_FIRST_FIGURES = {"count": 6, "seconds": 60}


class _ProposedFiles(NamedTuple):
    """The folder as it would be with another config."""

    files: Files
    config: AnyPath

    def find(self, written: str) -> AnyPath:
        return self.files.find(written)

    def check_size(self, maps: Iterable[AnyPath]) -> None:
        self.files.check_size(maps)


class PackDraft:
    """It edits the config's own JSON, so keys that it does not know stay as they are.

    Whatever fails raises `InvalidFile`, and leaves the pack as it was. No map is ever deleted.
    A change to a config in an old code page raises `NeedsConsent`, until `may_recode` is set.
    """

    config: Config

    def __init__(self, path: Path) -> None:
        """`path` is a pack's folder, or a config's file."""
        self.path = path
        self._files, self._title = open_files(path), file_title(path)
        self.file = Path(self._files.config)
        self.folder = self.file.parent
        self.may_recode = False
        self.history = History[bytes]()
        self._last_changed: object = None
        self._stamp = stamp_of(self.file)
        self._take(read_bytes(self._files.config, MAX_FILE_BYTES))

    @classmethod
    def start(cls, folder: Path, name: str, rows: Rows) -> "PackDraft":
        """A new pack of one level, in a folder that has none."""
        if os.path.lexists(folder / CONFIG_NAME):
            raise InvalidFile.because(folder, "there is a pack here already")
        level = {"levelNo": 1, "map": _write_map(folder, rows, None), **_FIRST_LEVEL}
        write_output(
            folder / CONFIG_NAME, encoded_config({"name": name, "numLives": 3, "levels": [level]})
        )
        return cls(folder)

    def refresh(self) -> None:
        """Take in what another program has saved, and look for the maps again."""
        stamp, saved = stamp_of(self.file), self._saved
        self._take(read_bytes(self._files.config, MAX_FILE_BYTES))
        self._stamp = stamp
        if self._saved != saved:
            self._remember(saved, None)

    def set(self, number: int | None, changes: Mapping[Key, object]) -> None:
        """On a level, or on the pack for None. A value of None takes its key out."""
        with self._changing((number, *changes)) as data:
            for (*way, last), value in changes.items():
                part = data if number is None else data["levels"][number - 1]
                for key in way:
                    part = part.setdefault(key, {})
                part[last] = value
                if value is None:
                    del part[last]

    def add(self, after: int, rows: Rows, *, twin: bool = False) -> None:
        """With the speeds of the level before it, or as a `twin` with all its settings."""
        with self._changing() as data:
            model = deepcopy(data["levels"][after - 1])
            level = {key: model[key] for key in model if twin or key in _CARRIED_OVER}
            level = {"levelNo": 0, "map": ""} | level | {"map": self._new_map(rows)}
            data["levels"].insert(after, level)
            _renumber(data)

    def remove(self, number: int) -> None:
        with self._changing() as data:
            del data["levels"][number - 1]
            _renumber(data)

    def move(self, number: int, place: int) -> None:
        with self._changing() as data:
            data["levels"].insert(place - 1, data["levels"].pop(number - 1))
            _renumber(data)

    def give_own_map(self, number: int, rows: Rows) -> None:
        with self._changing() as data:
            data["levels"][number - 1]["map"] = self._new_map(rows)

    def set_goal(self, number: int, goal: str) -> None:
        """The figures that the new goal has no use for are kept in a note, for a change back."""
        with self._changing((number, "goal")) as data:
            level = data["levels"][number - 1]
            old, kept = level.pop("goal", None) or {"type": "clear"}, level.pop(_KEPT, None)
            kept = kept if isinstance(kept, dict) else {}
            figure = GOAL_FIGURES.get(old.pop("type"))
            if figure and (value := old.pop(figure)) != _FIRST_FIGURES[figure]:
                kept[figure] = value
            if par := level.pop("par", None):
                kept[_par_key(self.config.level(number).goal.type)] = par
            if figure := GOAL_FIGURES.get(goal):
                old[figure] = kept.pop(figure, _FIRST_FIGURES[figure])
            if old:
                level["goal"] = {"type": goal, **old}
            if par := kept.pop(_par_key(goal), None):
                level["par"] = par
            if kept:
                level[_KEPT] = kept

    def levels_playing(self, path: AnyPath) -> list[int]:
        """The numbers of the levels whose map is that file, however they spell its path."""
        names, numbers = self._names_for(path), range(1, len(self.config.levels) + 1)
        return [number for number in numbers if self.config.map_of(number) in names]

    def replace_map(self, old: Path, new: Path, content: bytes) -> None:
        """Write a map in the `old` one's file or beside it. All that played that now plays this."""
        if isinstance(self._files, FolderFiles) and not self._files.holds(new):
            raise InvalidFile.because(new, "this is a link that leads out of the pack")
        if new == old:
            write_with_folders(new, content)
            return
        check_output(self.file)  # First, so that no map is left behind for nothing.
        names = self._names_for(old)
        with self._changing() as data:
            write_with_folders(new, content)
            for part in data, *data["levels"]:
                if part.get("map") in names:
                    part["map"] = self._as_written(new)

    def undo(self) -> None:
        self._catch_up()
        self.history.undo(self._saved, self._restore)

    def redo(self) -> None:
        self._catch_up()
        self.history.redo(self._saved, self._restore)

    def _restore(self, content: bytes) -> None:
        self._take(content, write=True)
        self._last_changed = None

    @contextmanager
    def _changing(self, what: object = None) -> Iterator[Json]:
        """Changes of the same `what` in a row are one step to undo."""
        self._catch_up()
        for doubt in () if self.may_recode else encoding_doubts(self.file):
            raise NeedsConsent(doubt)
        saved, data = self._saved, deepcopy(self._data)
        yield data
        if data != self._data:
            self._take(encoded_config(data), write=True)
            self._remember(saved, what)

    def _catch_up(self) -> None:
        """A change that was meant for the old pack must not land on another level of the new."""
        if stamp_of(self.file) != self._stamp:
            saved = self._saved
            self.refresh()
            if self._saved != saved:
                message = "another program has changed it; it is read anew, so please try again"
                raise InvalidFile.because(self.file, message)

    def _remember(self, saved: bytes, what: object) -> None:
        if what is None or what != self._last_changed:
            self.history.remember(saved)
        self._last_changed = what

    def _take(self, content: bytes, *, write: bool = False) -> None:
        file = MemoryFile(str(self.file), content)
        config = read_config(_ProposedFiles(self._files, file), self._title)
        if write:
            write_output(Path(self._files.config), content)
            self._stamp = stamp_of(self.file)
        data: Any = JsonDocument(read_text(file), file.path).value
        data["levels"].sort(key=lambda level: level["levelNo"])
        self.config, self._data, self._saved = config, data, content

    def _names_for(self, path: AnyPath) -> list[str]:
        files = self.config.map_files
        return [written for written in files if _is_same_file(files[written].path, path)]

    def _as_written(self, path: Path) -> str:
        """From the config's folder, unless a config on its own has its map elsewhere."""
        path, folder = path.absolute(), self.folder.absolute()
        return (path.relative_to(folder) if path.is_relative_to(folder) else path).as_posix()

    def _new_map(self, rows: Rows) -> str:
        return _write_map(self.folder, rows, self.config.legend)


def file_stem(name: str) -> str:
    """What is left of a name in a file's name. A stem comes out as it went in."""
    name = unicodedata.normalize("NFC", name.lower())
    stem = re.sub(r"\W+", "-", name).strip("-")[:_LONGEST_FILE_NAME].strip("-")
    return stem if stem and not names_a_device(stem) else "pack"


def unused_path(folder: Path, name: str, suffix: str = "") -> Path:
    """Named after `name` as far as every system allows."""
    stem = file_stem(name)
    paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def write_with_folders(path: Path, data: bytes) -> None:
    make_output_folder(path.parent)
    write_output(path, data)


def _write_map(folder: Path, rows: Rows, legend: str | None) -> str:
    """Returns its path as a config writes it."""
    path = unused_path(folder / "maps", "map", GARDEN_SUFFIX)
    if not FolderFiles(folder).holds(path):
        raise InvalidFile.because(path.parent, "this is a link that leads out of the pack")
    text = new_text(rows, parse_legend(legend, path.name)[-1], path, legend)
    write_with_folders(path, text.encode())
    return path.relative_to(folder).as_posix()


def _par_key(goal: str) -> str:
    return "parPoints" if goal == "rush" else "parSeconds"


def _is_same_file(one: AnyPath, other: AnyPath) -> bool:
    """By any path or link, and in any letter case that the disk forgives. It may be missing."""
    one, other = os.path.realpath(one), os.path.realpath(other)
    if folded(one) != folded(other):
        return False
    return one == other or (is_file(one) and stamp_of(Path(one)) == stamp_of(Path(other)))


def _renumber(data: Json) -> None:
    for number, level in enumerate(data["levels"], 1):
        level["levelNo"] = number


def encoded_config(data: Json) -> bytes:
    """A lone surrogate becomes the escape that JSON has for it."""
    return (json.dumps(data, indent=2, ensure_ascii=False) + "\n").encode(errors="backslashreplace")
