"""A draft and the file that it belongs in."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from pacman.files.atomic import names_a_device, write_output
from pacman.files.catalogue import MapCatalogue
from pacman.files.legends import (
    ASCII,
    GARDEN,
    GARDEN_SUFFIX,
    Legend,
    is_garden_file,
    parse_legend,
    spell_entries,
)
from pacman.files.limits import MAX_SIDE
from pacman.files.maps import inspect_map, layout_problems
from pacman.files.stamp import Stamp, stamp_of
from pacman.files.writing import format_map, needs_garden, separator_for
from pacman.model.cell import Rows
from pacman.model.layout import Layout
from pacman.model.maze import Maze
from pacman.model.problem import InvalidFile, Problem, has_errors
from pacman.storage.plain import cells_of, plain_rows
from pacman.workshop.checker import problems_of
from pacman.workshop.draft import Draft, blank_rows

_NOT_IN_NAMES = '/\\:*?"<>|'
"""What one system or another does not allow."""


class WouldOverwrite(Exception):
    """The file is not as it was when this document last read or wrote it."""


class StoredDocument(NamedTuple):
    """All of a document but its history, as plain JSON values."""

    name: str
    path: str | None
    stamp: Stamp | None
    legend: str
    own: dict[str, str]
    separator: str
    rows: list[str]
    saved_rows: list[str]


class Document:
    """Without a `path`, as when it is new or a bundled map, it is saved under a name."""

    def __init__(
        self, catalogue: MapCatalogue, rows: Rows, name: str, legend: Legend, path: Path | None
    ) -> None:
        self.draft = Draft(rows)
        self.name, self.legend, self.path = name, legend, path
        self.reading_problems: list[Problem] = []
        """What the file had that is no part of a map, and that saving will leave out."""
        self._catalogue = catalogue
        self._saved_rows = rows
        self._stamp = stamp_of(path) if path else None
        self._separator = separator_for(path) if path else ""

    @classmethod
    def new(
        cls,
        catalogue: MapCatalogue,
        rows: Rows | None = None,
        name: str = "my-map",
        *,
        path: Path | None = None,
        legend: str | None = None,
    ) -> "Document":
        chosen = parse_legend(legend, path.name if path else "")[-1]
        return cls(catalogue, rows or blank_rows(), path.stem if path else name, chosen, path)

    @classmethod
    def open(cls, path: Path, catalogue: MapCatalogue, legend: str | None = None) -> "Document":
        """A map that cannot be played opens too, unless it is not even in this legend."""
        stamp = stamp_of(path)
        layout, legend_used, problems, separator = inspect_map(path, legend=legend)
        mendable = {(problem.severity, problem.tile) for problem in layout_problems(layout)}
        of_reading = [each for each in problems if (each.severity, each.tile) not in mendable]
        if has_errors(of_reading):
            raise InvalidFile(problems)
        if catalogue.is_bundled(path):
            return cls(catalogue, layout.rows, f"my-{path.stem}", legend_used, None)
        if separator is None:  # Saving over it would lose all in it that is not this map.
            return cls(catalogue, layout.rows, path.stem, ASCII, None)
        document = cls(catalogue, layout.rows, path.stem, legend_used, path)
        document.reading_problems, document._stamp = of_reading, stamp
        document._separator = separator
        return document

    @classmethod
    def restored(cls, stored: StoredDocument, catalogue: MapCatalogue) -> "Document":
        """Undo leads back to what was last saved. Raises `ValueError` if it holds no map."""
        legend = parse_legend(f"{stored.legend},{spell_entries(stored.own)}")[-1]
        path = Path(stored.path) if stored.path else None
        document = cls(catalogue, _rectangle(stored.saved_rows), stored.name, legend, path)
        document._stamp, document._separator = stored.stamp, stored.separator
        document.draft.replace(_rectangle(stored.rows))
        return document

    def stored(self) -> StoredDocument:
        return StoredDocument(
            self.name,
            str(self.path.absolute()) if self.path else None,
            self._stamp,
            self.legend.name,
            dict(self.legend.own),
            self._separator,
            plain_rows(self.draft.layout),
            plain_rows(Layout(self._saved_rows)),
        )

    @property
    def has_unsaved_work(self) -> bool:
        return self.draft.layout.rows != self._saved_rows

    def problems(self) -> list[Problem]:
        """Errors first."""
        return problems_of(self.draft.layout.rows)

    def maze(self) -> Maze:
        """Raises `InvalidFile` if it cannot be played."""
        if has_errors(problems := self.problems()):
            raise InvalidFile(problems)
        return Maze(self.draft.layout.rows, name=self.name, legend=self.legend.name)

    def unused_name(self) -> str:
        taken = {entry.name.casefold() for entry in self._catalogue.entries()}
        names = (f"{self.name}-{number}" if number > 1 else self.name for number in count(1))
        return next(name for name in names if name.casefold() not in taken)

    def path_for(self, name: str) -> Path:
        """In the user's maps folder. Raises `InvalidFile` for a name that no file can have."""
        name = name.strip().removesuffix(".txt").removesuffix(GARDEN_SUFFIX)
        if not name or name.startswith(".") or any(char in _NOT_IN_NAMES for char in name):
            message = f"a name must not be empty, begin with a dot, or hold any of {_NOT_IN_NAMES}"
            raise InvalidFile.because(name, message)
        return self.fitting((self._catalogue.user_folder or Path()) / f"{name}.txt")

    def fitting(self, path: Path) -> Path:
        """That path, or a `*.garden` beside it if garden tiles would not be read back from it."""
        legend = self.legend if path == self.path else ASCII
        lost = needs_garden(self.draft.layout.rows, legend) and not is_garden_file(path.name)
        return path.with_suffix(GARDEN_SUFFIX) if lost else path

    def save(self, path: Path, *, overwrite: bool = False) -> None:
        """Raises `WouldOverwrite` or `InvalidFile`, and then nothing has changed."""
        path = self.fitting(path)
        if path != self.path or self._stamp is None:  # On any system, since maps travel.
            _refuse_a_device(path)
        known = self._stamp if path == self.path else None
        if not overwrite and os.path.lexists(path) and stamp_of(path) != known:
            raise WouldOverwrite
        rows, legend, separator = self.draft.layout.rows, self.legend, self._separator
        if path != self.path:  # A copy must open by its name alone, with no `--legend`.
            legend, separator = legend._replace(own={}), separator_for(path)
            legend = GARDEN if is_garden_file(path.name) else ASCII if legend == GARDEN else legend
        if needs_garden(rows, legend):
            legend = GARDEN._replace(own=legend.own)
        try:
            text = format_map(rows, legend, separator)
        except ValueError as error:
            raise InvalidFile.because(path, str(error)) from error
        if path.parent == self._catalogue.user_folder:
            with suppress(OSError):  # Writing will say what is wrong.
                path.parent.mkdir(parents=True, exist_ok=True)
        write_output(path, text.encode())
        self.path, self.name, self._saved_rows, self._stamp = path, path.stem, rows, stamp_of(path)
        self.legend, self._separator = legend, separator


def _refuse_a_device(path: Path) -> None:
    if names_a_device(path.name):
        raise InvalidFile.because(path, "cannot be written: Windows keeps this name for a device")


def _rectangle(rows: list[str]) -> Rows:
    cells = cells_of(rows)
    widths = set(map(len, cells))
    if len(widths) != 1 or not all(0 < side <= MAX_SIDE for side in (len(rows), *widths)):
        raise ValueError("the rows make no map")
    return cells
