"""Writes a map for a new file, with the titles and remarks of the file that it comes from."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pacman.content.maps.legends import ASCII, GARDEN, Legend
from pacman.content.maps.loading import read_map
from pacman.content.maps.writing import new_text, text_in_place
from pacman.model.cell import Rows
from pacman.model.problem import InvalidFile
from pacman.system.reading import read_text


class Original(NamedTuple):
    """A map's file, and the `--legend` that it is read with."""

    path: Path
    option: str | None = None


def copy_text(
    original: Original | None, rows: Rows, legend: Legend, path: Path, option: str | None
) -> tuple[str, str]:
    """The text for `path`, and a sentence for the designer if only the map could be copied."""
    if original is None:
        return new_text(rows, legend, path, option), ""
    # A stray symbol may mean something in the new legend. Read in that legend, it gets replaced.
    for read_as in original.option, legend.name:
        with suppress(InvalidFile):
            old = read_map(read_text(original.path), read_as, str(original.path))
            return text_in_place(old, rows, legend, path, option), ""
    remark = f"Only the map is copied: all else stays in {original.path.name}."
    return new_text(rows, legend, path, option), remark


def has_unread_garden_tiles(path: Path) -> bool:
    """A file that is not named `*.garden` is read as `ascii`, which takes such tiles for floor."""
    reading = read_map(read_text(path), None, str(path))
    unknown = reading.counts.keys() - ASCII.meanings().keys()
    return reading.legend.name == ASCII.name and not unknown.isdisjoint(GARDEN.table)
