"""Ghosts from outside the package."""

import re

from pacman.files.legends import LEGENDS, known_cells
from pacman.files.names import loosely, name_of
from pacman.strategy.base import TargetStrategy, check_strategy
from pacman.strategy.roster import GHOST_NAME, add_ghost


def register_ghost(name: str, strategy: TargetStrategy, *, letter: str | None = None) -> None:
    """Add a ghost that maps can have: as `letter` in either case, or by `--legend X=name`."""
    if not (isinstance(name, str) and re.fullmatch(GHOST_NAME, name)):
        raise ValueError(f"a hunter's name is one word of up to 32 characters, not {name!r}")
    for cell in known_cells():
        if loosely(name) in (loosely(cell), loosely(name_of(cell))):
            raise ValueError(f"the name {name!r} is taken by {name_of(cell)}")
    if name_of(name) != name:
        raise ValueError(f"the name {name!r} is taken by {name_of(name)}")
    check_strategy(strategy)
    if letter is not None:
        _check_letter(letter)
    add_ghost(name, strategy, letter or "")


def _check_letter(letter: object) -> None:
    if not (isinstance(letter, str) and len(letter) == 1 and letter.isalpha()):
        raise ValueError(f"a hunter's letter is one letter, not {letter!r}")
    for legend in LEGENDS.values():
        if cell := legend.meanings().get(letter):
            raise ValueError(
                f"the letter {letter!r} is taken by {name_of(cell)} in the {legend.name} legend"
            )
