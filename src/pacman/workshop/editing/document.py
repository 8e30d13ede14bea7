"""A map that is being edited, and the file that it belongs in."""

import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple, Self

from pydantic import BaseModel

from pacman.content.limits import MAX_SIDE
from pacman.content.maps.catalogue import MapCatalogue
from pacman.content.maps.legends import (
    ASCII,
    DIGITS,
    GARDEN,
    GARDEN_SUFFIX,
    Legend,
    is_garden_file,
    parse_legend,
    spell_entries,
)
from pacman.content.maps.loading import inspect_map, read_map
from pacman.content.maps.meanings import Reading
from pacman.content.maps.playability import layout_problems
from pacman.content.maps.writing import needs_garden, text_in_place
from pacman.model.cell import Rows
from pacman.model.layout import Layout
from pacman.model.maze import Maze
from pacman.model.problem import InvalidFile, Problem, has_errors
from pacman.modes.factory import plan_here
from pacman.modes.mode import Plan
from pacman.storage.fingerprints import cells_of, plain_rows
from pacman.system.atomic import names_a_device, write_output
from pacman.system.reading import Stamp, read_text, stamp_of
from pacman.workshop.editing.draft import Draft, blank_rows
from pacman.workshop.editing.saving import Doubt, NeedsConsent, Original, copy_text, encoding_doubts

_NOT_IN_NAMES = '/\\:*?"<>|'
"""One system or another does not allow these characters in a file's name."""


class PreparedSave(NamedTuple):
    """A save that has been checked, and is yet to be written."""

    path: Path
    rows: Rows
    text: str
    option: str | None
    """The `--legend` with which that text is read as those rows."""
    stamp: Stamp | None
    """The stamp of the file that the save will replace."""
    doubts: tuple[Doubt, ...]
    outcome: str
    """What to tell the designer once the file is written."""
    remark: str = ""
    """What a copy has had to leave behind."""


class StoredDocument(BaseModel, defer_build=True):
    """All of a document but its history, as plain JSON values."""

    name: str
    path: str | None
    stamp: Stamp | None
    legend: str
    own: dict[str, str]
    rows: list[str]
    saved_rows: list[str]
    option: str | None = None
    pack: str | None = None


class Document:
    """A document without a `path`, such as a new or a bundled map, is saved under a name.

    `option` is the `--legend` that its file is read with.
    """

    save_as_note = "It will show in Map Selection."

    def __init__(
        self,
        catalogue: MapCatalogue,
        rows: Rows,
        name: str,
        legend: Legend,
        path: Path | None = None,
        option: str | None = None,
    ) -> None:
        self.draft = Draft(rows)
        self.name, self.legend, self.path, self._option = name, legend, path, option
        self.reading_problems: list[Problem] = []
        """How the symbols that the legend does not know were read."""
        self.catalogue = catalogue
        self._saved_rows = rows
        self._stamp = stamp_of(path) if path else None
        self.original = Original(path, option) if path and self._stamp else None
        """The file whose titles and remarks a copy takes along."""

    @classmethod
    def new(
        cls,
        catalogue: MapCatalogue,
        rows: Rows | None = None,
        name: str = "my-map",
        *,
        path: Path | None = None,
        legend: str | None = None,
    ) -> Self:
        chosen = parse_legend(legend, path.name if path else "")[-1]
        name = path.stem if path else name
        return cls(catalogue, rows or blank_rows(), name, chosen, path, legend)

    @classmethod
    def open(cls, path: Path, catalogue: MapCatalogue, legend: str | None = None) -> Self:
        """A map that cannot be played opens too, unless it is not even in this legend."""
        stamp, reading = stamp_of(path), read_map(read_text(path), legend, str(path))
        document = cls(catalogue, reading.layout.rows, path.stem, reading.legend, path, legend)
        document._stamp, document.reading_problems = stamp, _reading_problems(reading, path, legend)
        document._leave_unfit_file(path, reading)
        return document

    @classmethod
    def restored(cls, stored: StoredDocument, catalogue: MapCatalogue) -> Self:
        """Restore a document, or raise `ValueError`. Undo leads back to what was last saved."""
        legend = parse_legend(f"{stored.legend},{spell_entries(stored.own)}")[-1]
        parse_legend(stored.option)
        path = Path(stored.path) if stored.path else None
        saved_rows = _rectangle(stored.saved_rows)
        document = cls(catalogue, saved_rows, stored.name, legend, path, stored.option)
        document._stamp = stored.stamp
        document.draft.replace(_rectangle(stored.rows))
        return document

    def stored(self) -> StoredDocument:
        return StoredDocument(
            name=self.name,
            path=str(self.path.absolute()) if self.path else None,
            stamp=self._stamp,
            legend=self.legend.name,
            own=dict(self.legend.own),
            rows=plain_rows(self.draft.layout),
            saved_rows=plain_rows(Layout(self._saved_rows)),
            option=self._option,
        )

    @property
    def has_unsaved_work(self) -> bool:
        return self.draft.layout.rows != self._saved_rows

    def problems_of(self, rows: Rows) -> list[Problem]:
        """List the problems, errors first. Any thread may call this, since rows never change."""
        return sorted(layout_problems(Layout(rows)), key=lambda problem: problem.severity)

    def maze(self) -> Maze:
        """Make a maze of the draft, or raise `InvalidFile` if it cannot be played."""
        rows = self.draft.layout.rows
        if has_errors(problems := self.problems_of(rows)):
            raise InvalidFile(problems)
        return Maze(rows, name=self.name, legend=self.legend.name)

    def plan(self, mode: str) -> Plan:
        """Plan the game in which to test the map, given the menu's mode. Raises `InvalidFile`."""
        return plan_here(mode, self.catalogue, self.maze())

    def unused_name(self) -> str:
        taken = {name.casefold() for name in self._names_taken()}
        names = (f"{self.name}-{number}" if number > 1 else self.name for number in count(1))
        return next(name for name in names if name.casefold() not in taken)

    def path_for(self, name: str) -> Path:
        """The path for Save As. Raises `InvalidFile` for a name that no file can have."""
        name = name.strip().removesuffix(".txt").removesuffix(GARDEN_SUFFIX)
        if not name or name.startswith(".") or any(char in _NOT_IN_NAMES for char in name):
            message = f"a name must not be empty, begin with a dot, or hold any of {_NOT_IN_NAMES}"
            raise InvalidFile.because(name, message)
        return self._folder() / f"{name}.txt"

    def save(self, path: Path) -> PreparedSave:
        """Save with no questions, or raise `NeedsConsent` or `InvalidFile` and write nothing."""
        prepared = self.prepare(path)
        if prepared.doubts:
            raise NeedsConsent(prepared.doubts[0])
        self.write(prepared)
        return prepared

    def prepare(self, path: Path) -> PreparedSave:
        """Check a save without writing it. Raises `InvalidFile` if the map cannot be saved so.

        Garden tiles that would not be read back from `path` go to a `*.garden` beside it.
        """
        rows, asked = self.draft.layout.rows, path
        legend = self.legend if path == self.path else ASCII
        if needs_garden(rows, legend) and not is_garden_file(path.name):
            path = path.with_suffix(GARDEN_SUFFIX)
        if path == self.path:
            prepared = self._in_own_file(rows, path, self._option)
        else:  # A copy must open by its name alone, with no `--legend`.
            prepared = self._in_new_file(rows, path, self._legend_of_copy(path), None)
        if asked == self.path != path and self._stamp:
            return prepared._replace(outcome=f"Saved as {path.name}. {asked.name} is unchanged.")
        return prepared

    def write(self, prepared: PreparedSave) -> None:
        """Write a prepared save, or raise `InvalidFile` and change nothing."""
        path = prepared.path
        if stamp_of(path) != prepared.stamp:
            raise InvalidFile.because(path, "another program has just changed it; please try again")
        self._write(prepared)
        self.legend = read_map(prepared.text, prepared.option, str(path)).legend
        self.path, self.name, self._stamp = path, path.stem, stamp_of(path)
        self._saved_rows, self._option = prepared.rows, prepared.option
        self.original = Original(path, prepared.option)

    def _write(self, prepared: PreparedSave) -> None:
        path = prepared.path
        if path.parent == self.catalogue.user_folder:
            with suppress(OSError):  # Writing will say what is wrong.
                path.parent.mkdir(parents=True, exist_ok=True)
        write_output(path, prepared.text.encode())

    def _leave_unfit_file(self, path: Path, reading: Reading) -> None:
        """A bundled map, or one whose file holds more than can be written, is saved as a copy."""
        if self.catalogue.is_bundled(path):
            self.name, self.path = f"my-{path.stem}", None
        elif reading.grid.separator is None or not reading.legend.is_plain:
            self.legend, self.path = ASCII, None

    def _folder(self) -> Path:
        return self.catalogue.user_folder or Path()

    def _names_taken(self) -> list[str]:
        return [entry.name for entry in self.catalogue.entries()]

    def _legend_of_copy(self, path: Path) -> Legend:
        if is_garden_file(path.name):
            return GARDEN
        return DIGITS if self.legend.name == DIGITS.name else ASCII

    def _in_own_file(self, rows: Rows, path: Path, option: str | None) -> PreparedSave:
        stamp = stamp_of(path)
        try:
            old = read_map(read_text(path), option, str(path))
            text = text_in_place(old, rows, old.legend, path, option)
        except InvalidFile:
            if stamp and stamp == self._stamp:
                raise
            return self._in_new_file(rows, path, self.legend, option)  # It is gone or replaced.
        doubts = *self._overwriting(path, stamp), *encoding_doubts(path)
        return PreparedSave(path, rows, text, option, stamp, doubts, f"Saved {path.name}")

    def _in_new_file(
        self, rows: Rows, path: Path, legend: Legend, option: str | None
    ) -> PreparedSave:
        if names_a_device(path.name):  # On any system, since maps travel.
            message = "cannot be written: Windows keeps this name for a device"
            raise InvalidFile.because(path, message)
        original = None if path == self.path else self.original
        stamp, (text, remark) = stamp_of(path), copy_text(original, rows, legend, path, option)
        doubts = tuple(self._overwriting(path, stamp))
        return PreparedSave(path, rows, text, option, stamp, doubts, f"Saved {path.name}", remark)

    def _overwriting(self, path: Path, stamp: Stamp | None) -> Iterator[Doubt]:
        is_own = path == self.path
        if os.path.lexists(path) and not (is_own and stamp == self._stamp):
            state = "has changed on disk" if is_own else "is there already"
            yield Doubt("Overwrite?", f"{path.name} {state}.", "Overwrite it")


def _reading_problems(reading: Reading, path: Path, option: str | None) -> list[Problem]:
    """Say how unknown symbols were read, or raise `InvalidFile` if the legend must be wrong."""
    if reading.counts.keys() <= reading.legend.meanings().keys():
        return []
    problems = inspect_map(path, legend=option).problems
    mendable = {(problem.severity, problem.tile) for problem in layout_problems(reading.layout)}
    of_reading = [each for each in problems if (each.severity, each.tile) not in mendable]
    if has_errors(of_reading):
        raise InvalidFile(problems)
    return of_reading


def _rectangle(rows: list[str]) -> Rows:
    cells = cells_of(rows)
    widths = set(map(len, cells))
    if len(widths) != 1 or not all(0 < side <= MAX_SIDE for side in (len(rows), *widths)):
        raise ValueError("the rows make no map")
    return cells
