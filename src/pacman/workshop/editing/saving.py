"""What both editors do before they write a map: ask for consent, and carry its remarks along."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pacman.content.maps.legends import ASCII, GARDEN, Legend
from pacman.content.maps.loading import read_map
from pacman.content.maps.writing import new_text, text_in_place
from pacman.model.cell import Rows
from pacman.model.problem import InvalidFile
from pacman.system.reading import AnyPath, assumed_encoding, read_text


class Doubt(NamedTuple):
    """What the designer must agree to before a file is written."""

    title: str
    text: str
    answer: str


class NeedsConsent(Exception):
    """Nothing was written, because of a doubt."""

    def __init__(self, doubt: Doubt) -> None:
        super().__init__(doubt.text)
        self.doubt = doubt


def encoding_doubts(file: AnyPath) -> Iterator[Doubt]:
    """Writing a file again would fix its letters as they were read, rightly or not."""
    if encoding := assumed_encoding(file):
        text = (
            f"{Path(file).name} is not UTF-8, and was read as {encoding}. If that is wrong, its "
            "letters would be spoiled: cancel, and save it as UTF-8 in a text editor."
        )
        yield Doubt("Rewrite as UTF-8?", text, "Rewrite it")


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
