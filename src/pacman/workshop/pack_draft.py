"""A pack that is being edited. Each change is checked and saved at once, and can be undone."""

import json
import os
import re
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from copy import deepcopy
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from pacman.files.atomic import names_a_device, write_output
from pacman.files.config import Config, read_config
from pacman.files.json_document import JsonDocument
from pacman.files.legends import GARDEN_SUFFIX, parse_legend
from pacman.files.limits import MAX_FILE_BYTES
from pacman.files.pack_files import CONFIG_NAME, FolderFiles
from pacman.files.packs import file_title
from pacman.files.reading import AnyPath, MemoryFile, read_bytes, read_text
from pacman.files.stamp import stamp_of
from pacman.files.writing import format_map
from pacman.model.cell import Rows
from pacman.model.problem import InvalidFile
from pacman.workshop.draft import UNDO_STEPS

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


class _Trial(NamedTuple):
    """The folder as it would be with another config."""

    files: FolderFiles
    config: AnyPath

    def find(self, written: str) -> Path:
        return self.files.find(written)

    def check_size(self, maps: Iterable[AnyPath]) -> None:
        self.files.check_size(maps)


class PackDraft:
    """It edits the config's own JSON, so keys that it does not know stay as they are.

    Whatever fails raises `InvalidFile`, and leaves the pack as it was. No map is ever deleted.
    """

    config: Config

    def __init__(self, folder: Path) -> None:
        self.folder, self._files = folder, FolderFiles(folder)
        self._undo: deque[bytes] = deque(maxlen=UNDO_STEPS)
        self._redo: list[bytes] = []
        self._last_changed: object = None
        self._stamp = stamp_of(folder / CONFIG_NAME)
        self._take(read_bytes(self._files.config, MAX_FILE_BYTES))

    @classmethod
    def start(cls, folder: Path, name: str, rows: Rows) -> "PackDraft":
        """A new pack of one level, in a folder that has none."""
        if os.path.lexists(folder / CONFIG_NAME):
            raise InvalidFile.because(folder, "there is a pack here already")
        level = {"levelNo": 1, "map": _write_map(folder, rows, None), **_FIRST_LEVEL}
        write_output(
            folder / CONFIG_NAME, _encoded({"name": name, "numLives": 3, "levels": [level]})
        )
        return cls(folder)

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    @property
    def can_redo(self) -> bool:
        return bool(self._redo)

    def refresh(self) -> None:
        """Take in what another program has saved, and look for the maps again."""
        stamp, saved = stamp_of(self.folder / CONFIG_NAME), self._saved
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
        self.set(number, {("map",): self._new_map(rows)})

    def follow_map(self, written: str, path: Path) -> None:
        """A map has been saved under another name: all that named it now name that."""
        with self._changing() as data:
            for part in data, *data["levels"]:
                if part.get("map") == written:
                    part["map"] = path.relative_to(self.folder).as_posix()

    def undo(self) -> None:
        self._step(self._undo, self._redo)

    def redo(self) -> None:
        self._step(self._redo, self._undo)

    def _step(self, source: deque[bytes] | list[bytes], other: deque[bytes] | list[bytes]) -> None:
        self._catch_up()
        if source:
            saved = self._saved
            self._take(source[-1], write=True)
            source.pop()
            other.append(saved)
            self._last_changed = None

    @contextmanager
    def _changing(self, what: object = None) -> Iterator[Json]:
        """Changes of the same `what` in a row are one step to undo."""
        self._catch_up()
        saved, data = self._saved, deepcopy(self._data)
        yield data
        if data != self._data:
            self._take(_encoded(data), write=True)
            self._remember(saved, what)

    def _catch_up(self) -> None:
        """A change that was meant for the old pack must not land on another level of the new."""
        if stamp_of(self.folder / CONFIG_NAME) != self._stamp:
            saved = self._saved
            self.refresh()
            if self._saved != saved:
                message = "another program has changed it; it is read anew, so please try again"
                raise InvalidFile.because(self.folder / CONFIG_NAME, message)

    def _remember(self, saved: bytes, what: object) -> None:
        if what is None or what != self._last_changed:
            self._undo.append(saved)
        self._last_changed = what
        self._redo.clear()

    def _take(self, content: bytes, *, write: bool = False) -> None:
        path = self.folder / CONFIG_NAME
        file = MemoryFile(str(path), content)
        config = read_config(_Trial(self._files, file), file_title(self.folder))
        if write:
            write_output(self._files.config, content)
            self._stamp = stamp_of(path)
        data: Any = JsonDocument(read_text(file), file.path).value
        data["levels"].sort(key=lambda level: level["levelNo"])
        self.config, self._data, self._saved = config, data, content

    def _new_map(self, rows: Rows) -> str:
        return _write_map(self.folder, rows, self.config.legend)


def unused_path(folder: Path, name: str, suffix: str = "") -> Path:
    """Named after `name` as far as every system allows."""
    stem = re.sub(r"\W+", "-", name.lower())[:_LONGEST_FILE_NAME].strip("-")
    stem = stem if stem and not names_a_device(stem) else "pack"
    paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def write_with_folders(path: Path, data: bytes) -> None:
    with suppress(OSError, ValueError):  # Writing will say what is wrong.
        path.parent.mkdir(parents=True, exist_ok=True)
    write_output(path, data)


def _write_map(folder: Path, rows: Rows, legend: str | None) -> str:
    """Returns its path as a config writes it."""
    path = unused_path(folder / "maps", "map", GARDEN_SUFFIX)
    if not FolderFiles(folder).holds(path):
        raise InvalidFile.because(path.parent, "this is a link that leads out of the pack")
    try:
        text = format_map(rows, parse_legend(legend, path.name)[-1])
    except ValueError as error:
        raise InvalidFile.because(path, str(error)) from error
    write_with_folders(path, text.encode())
    return path.relative_to(folder).as_posix()


def _renumber(data: Json) -> None:
    for number, level in enumerate(data["levels"], 1):
        level["levelNo"] = number


def _encoded(data: Json) -> bytes:
    """A lone surrogate becomes the escape that JSON has for it."""
    return (json.dumps(data, indent=2, ensure_ascii=False) + "\n").encode(errors="backslashreplace")
