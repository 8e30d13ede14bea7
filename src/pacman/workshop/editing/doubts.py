"""What the editors ask before they write a file."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pacman.system.reading import AnyPath, assumed_encoding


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
