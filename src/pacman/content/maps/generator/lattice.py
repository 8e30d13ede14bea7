"""The lines that corridors may follow, and the blocks of wall between them."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from pacman.model.dice import Dice

# A smaller board has too few two-tile blocks to make shapes from, so its walls are one tile thick.
MIN_SIDE_FOR_THICK_WALLS = 25


class Block(NamedTuple):
    """A place in the lattice. Column 0 lies on the mirror axis, and columns count leftwards."""

    column: int
    row: int

    def shifted(self, columns: int, rows: int) -> "Block":
        return Block(self.column + columns, self.row + rows)

    def neighbours(self) -> list["Block"]:
        return [self.shifted(*step) for step in ((0, -1), (1, 0), (0, 1), (-1, 0))]

    def surroundings(self) -> list["Block"]:
        """This block and the eight around it."""
        return [self.shifted(columns, rows) for columns in (-1, 0, 1) for rows in (-1, 0, 1)]


@dataclass(frozen=True)
class Lattice:
    """The left half of a board, measured in tiles."""

    width: int
    height: int
    xs: tuple[int, ...]  # column c lies between xs[c + 1] on its left and xs[c] on its right
    ys: tuple[int, ...]  # row r lies between ys[r] and ys[r + 1]

    @property
    def columns(self) -> int:
        return len(self.xs) - 1

    @property
    def rows(self) -> int:
        return len(self.ys) - 1

    def blocks(self) -> Iterator[Block]:
        """Every block, from the axis outwards."""
        return (Block(column, row) for column in range(self.columns) for row in range(self.rows))


def make_lattice(width: int, height: int, dice: Dice) -> Lattice:
    """Space the lines so that they fill the board exactly, inside a one-tile outer wall."""
    thickness = 2 if min(width, height) >= MIN_SIDE_FOR_THICK_WALLS else 1
    pitch = thickness + 1
    # The middle column is its own mirror image, so it must be odd or even as the width is.
    middle_thickness = thickness + (width - thickness) % 2
    innermost = (width - middle_thickness) // 2 - 1
    xs = (width - 1 - innermost, innermost, *_lines(innermost - pitch, pitch, dice)[::-1])
    return Lattice(width, height, xs, _lines(height - 2, pitch, dice))


def _lines(last: int, pitch: int, dice: Dice) -> tuple[int, ...]:
    """Positions from 1 to `last`, `pitch` apart but for the spare tiles, which widen some gaps."""
    count, spare = divmod(last - 1, pitch)
    gaps = [pitch] * count
    for _ in range(spare):
        gaps[dice.pick([index for index, gap in enumerate(gaps) if gap == pitch])] += 1
    return tuple(accumulate(gaps, initial=1))
