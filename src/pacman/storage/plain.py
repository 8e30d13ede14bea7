"""Maps and tunings as plain JSON values. Replays and score tables both rely on this very form."""

import json
from collections.abc import Iterable
from dataclasses import is_dataclass
from typing import Any

from pacman.files.legends import ASCII
from pacman.model.cell import Rows
from pacman.model.layout import Layout

_CHARACTERS = {cell: characters[0] for cell, characters in ASCII.characters.items()}
_CELLS = {character: cell for cell, character in _CHARACTERS.items()}


def plain_rows(layout: Layout) -> list[str]:
    """One character for each cell, however the map's own file spelled it."""
    return ["".join(map(_CHARACTERS.__getitem__, row)) for row in layout.rows]


def cells_of(rows: Iterable[str]) -> Rows:
    """The reverse of `plain_rows`. Raises `ValueError` for a character that it never writes."""
    try:
        return tuple(tuple(map(_CELLS.__getitem__, row)) for row in rows)
    except KeyError as error:
        raise ValueError(f"{error} stands for no cell") from None


def plain_figures(value: Any) -> Any:  # noqa: ANN401
    """A tuning, or any part of one. Records keep the names of their fields."""
    if isinstance(value, int | str):
        return value
    if is_dataclass(value):
        value = vars(value)
    elif hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {str(key): plain_figures(part) for key, part in value.items()}
    return [plain_figures(part) for part in value]


def compact_json(value: object, *, sort_keys: bool = False) -> bytes:
    return json.dumps(value, separators=(",", ":"), sort_keys=sort_keys).encode("ascii")


def digest(value: object, *, sort_keys: bool = False) -> str:
    from hashlib import sha256  # It loads OpenSSL, which the first frame does not need.

    return sha256(compact_json(value, sort_keys=sort_keys)).hexdigest()
