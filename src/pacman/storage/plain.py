"""Maps and tunings as plain JSON values. Replays and score tables both rely on this very form."""

import re
from collections.abc import Iterable
from dataclasses import is_dataclass
from typing import Any

from pacman.content.maps.legends import ASCII, known_cells
from pacman.content.wording import quoted
from pacman.model.cell import Cell, Rows
from pacman.model.layout import Layout
from pacman.strategy.roster import BUILT_IN, GHOST_NAME

_CHARACTERS = {
    cell: characters[0]
    for cell, characters in ASCII.characters.items()
    if cell in ASCII.fixed or cell in BUILT_IN
}
_WORD = re.compile(rf"\{{{GHOST_NAME}\}}|.", re.DOTALL)


def plain_rows(layout: Layout) -> list[str]:
    """The same however the map's own file spelled it."""
    return layout.spelled(_word)


def cells_of(rows: Iterable[str]) -> Rows:
    """The reverse of `plain_rows`. Raises `ValueError` for what it cannot have written here."""
    cells = {_word(cell): cell for cell in known_cells()}
    words = [_WORD.findall(row) for row in rows]
    unknown = sorted(set().union(*words) - cells.keys())
    if hunters := [word[1:-1] for word in unknown if len(word) > 1]:
        raise ValueError(
            f"it needs the hunter{'s' * (len(hunters) > 1)} {quoted(hunters)}; "
            "give the plug-in with --plugin FILE.py, or install it"
        )
    if unknown:
        raise ValueError(f"{unknown[0]!r} stands for no cell")
    return tuple(tuple(map(cells.__getitem__, row)) for row in words)


def _word(cell: Cell) -> str:
    """A plug-in's ghost goes by its name, because its letter is the plug-in's to change."""
    return _CHARACTERS.get(cell) or f"{{{cell}}}"


def plain_tuning(value: Any) -> Any:  # noqa: ANN401
    """A tuning, or any part of one. Records keep the names of their fields.

    A field that is None is left out, so a new one changes no fingerprint and no medal's key.
    """
    if isinstance(value, int | str):
        return value
    if is_dataclass(value):
        value = vars(value)
    elif hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {str(key): plain_tuning(part) for key, part in value.items() if part is not None}
    return [plain_tuning(part) for part in value]
