"""A pack that is being edited. Each change is checked and saved at once, and can be undone."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path
from typing import Any, NamedTuple

from pacman.content.config.loading import Config, read_config
from pacman.content.config.models import GOAL_FIGURES
from pacman.content.json_document import JsonDocument
from pacman.content.packs.files import CONFIG_NAME, FolderFiles, folded
from pacman.content.packs.listing import file_title, open_files
from pacman.content.packs.themes import THEME_IN_PACK
from pacman.model.cell import Rows
from pacman.model.problem import InvalidFile
from pacman.system.atomic import (
    check_output,
    move_path,
    unused_path,
    write_output,
    write_with_folders,
)
from pacman.system.reading import (
    MAX_FILE_BYTES,
    AnyPath,
    MemoryFile,
    is_file,
    read_bytes,
    read_text,
    stamp_of,
)
from pacman.workshop.editing.draft import History
from pacman.workshop.editing.pack_parts import encoded_config, write_map, write_theme
from pacman.workshop.editing.saving import NeedsConsent, Original, encoding_doubts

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
_KEPT = "_otherGoals"
_FIRST_FIGURES = {"count": 6, "seconds": 60}


class _State(NamedTuple):
    """What one step of undo brings back."""

    config: bytes
    theme: object


class PackDraft:
    """A draft edits the config's own JSON, so keys that it does not know stay as they are.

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
        self.history = History[_State]()
        self.theme_folder = self.folder / THEME_IN_PACK
        self.theme = object()
        """A token for what is in that folder now. Each change of theme makes another."""
        self._aside: dict[object, Path] = {}
        self._removed = self.folder
        self._last_changed: object = None
        self._stamp = stamp_of(self.file)
        self._take(read_bytes(self._files.config, MAX_FILE_BYTES))

    @classmethod
    def start(cls, folder: Path, name: str, rows: Rows) -> "PackDraft":
        """A new pack of one level, in a folder that has none."""
        if os.path.lexists(folder / CONFIG_NAME):
            raise InvalidFile.because(folder, "there is a pack here already")
        level = {"levelNo": 1, "map": write_map(folder, rows)[0], **_FIRST_LEVEL}
        write_output(
            folder / CONFIG_NAME, encoded_config({"name": name, "numLives": 3, "levels": [level]})
        )
        return cls(folder)

    def refresh(self) -> None:
        """Take in what another program has saved, and look for the maps again."""
        stamp, before = stamp_of(self.file), self._state
        self._take(read_bytes(self._files.config, MAX_FILE_BYTES))
        self._stamp = stamp
        if self._state != before:
            self._remember(before, None)

    def set(self, number: int | None, changes: Mapping[Key, object]) -> None:
        """Change a level, or the pack if `number` is None. A value of None takes its key out."""
        with self._changing((number, *changes)) as data:
            for (*way, last), value in changes.items():
                part = data if number is None else data["levels"][number - 1]
                for key in way:
                    part = part.setdefault(key, {})
                part[last] = value
                if value is None:
                    del part[last]

    def add(
        self, after: int, rows: Rows, original: Original | None = None, *, twin: bool = False
    ) -> str:
        """The level takes the speeds of the one before it, or as a `twin` all its settings.

        Returns the remark of `copy_text`.
        """
        with self._changing() as data:
            model = deepcopy(data["levels"][after - 1])
            level = {key: model[key] for key in model if twin or key in _CARRIED_OVER}
            written, remark = write_map(self.folder, rows, original, self.config)
            data["levels"].insert(after, {"levelNo": 0, "map": ""} | level | {"map": written})
            _renumber(data)
        return remark

    def remove(self, number: int) -> None:
        with self._changing() as data:
            del data["levels"][number - 1]
            _renumber(data)

    def move(self, number: int, place: int) -> None:
        with self._changing() as data:
            data["levels"].insert(place - 1, data["levels"].pop(number - 1))
            _renumber(data)

    def give_own_map(self, number: int, rows: Rows, original: Original | None = None) -> str:
        """Write a map for that level alone, and give the remark of `copy_text`."""
        with self._changing() as data:
            written, remark = write_map(self.folder, rows, original, self.config)
            data["levels"][number - 1]["map"] = written
        return remark

    def original(self, number: int) -> Original:
        return Original(Path(self.config.map_file(number)), self.config.legend)

    def set_theme(self, contents: dict[str, bytes], removed: Path) -> None:
        """With no `contents` the pack has no theme. The old one waits in `removed` for an undo."""
        before, self._removed = self._state, removed
        self._change_theme(object())
        self._remember(before, None)
        write_theme(contents, self.folder)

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
        self.history.undo(self._state, self._restore)

    def redo(self) -> None:
        self._catch_up()
        self.history.redo(self._state, self._restore)

    @property
    def _state(self) -> _State:
        return _State(self._saved, self.theme)

    def _restore(self, state: _State) -> None:
        if state.theme is not self.theme:
            self._change_theme(state.theme)
        self._take(state.config, write=state.config != self._saved)
        self._last_changed = None

    def _change_theme(self, theme: object) -> None:
        """The whole folder moves, so the designer's drafts in it come back too."""
        kept = self._aside.get(theme)
        if kept and not os.path.lexists(kept):
            raise InvalidFile.because(kept, "the earlier theme is no longer here")
        self._aside.pop(self.theme, None)
        if os.path.lexists(self.theme_folder):
            aside = unused_path(self._removed, THEME_IN_PACK)
            self._aside[self.theme] = move_path(self.theme_folder, aside)
        if kept:
            move_path(kept, self.theme_folder)
        self.theme = theme

    @contextmanager
    def _changing(self, what: object = None) -> Iterator[Json]:
        """Changes of the same `what` in a row are one step to undo."""
        self._catch_up()
        for doubt in () if self.may_recode else encoding_doubts(self.file):
            raise NeedsConsent(doubt)
        before, data = self._state, deepcopy(self._data)
        yield data
        if data != self._data:
            self._take(encoded_config(data), write=True)
            self._remember(before, what)

    def _catch_up(self) -> None:
        """A change that was meant for the old pack must not land on another level of the new."""
        if stamp_of(self.file) != self._stamp:
            saved = self._saved
            self.refresh()
            if self._saved != saved:
                message = "another program has changed it; it is read anew, so please try again"
                raise InvalidFile.because(self.file, message)

    def _remember(self, before: _State, what: object) -> None:
        if what is None or what != self._last_changed:
            self.history.remember(before)
        self._last_changed = what

    def _take(self, content: bytes, *, write: bool = False) -> None:
        file = MemoryFile(str(self.file), content)
        config = read_config(self._files, self._title, file)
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
        """Spell a path from the config's folder, unless a lone config has its map elsewhere."""
        path, folder = path.absolute(), self.folder.absolute()
        return (path.relative_to(folder) if path.is_relative_to(folder) else path).as_posix()


def _par_key(goal: str) -> str:
    return "parPoints" if goal == "rush" else "parSeconds"


def _is_same_file(one: AnyPath, other: AnyPath) -> bool:
    """Whether two paths lead to one file, by any link or forgiven case. It may be missing."""
    one, other = os.path.realpath(one), os.path.realpath(other)
    if folded(one) != folded(other):
        return False
    return one == other or (is_file(one) and stamp_of(Path(one)) == stamp_of(Path(other)))


def _renumber(data: Json) -> None:
    for number, level in enumerate(data["levels"], 1):
        level["levelNo"] = number
