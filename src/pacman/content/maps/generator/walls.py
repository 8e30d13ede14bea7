"""Divides the left half of a board into blocks, and groups the blocks into shapes of wall."""

from collections.abc import Callable, Collection, Iterator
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


Wall = frozenset[Block]


def _poses(*picture: str) -> tuple[Wall, ...]:
    """A shape's poses are the ways to turn, flip and slide it so that it covers Block(0, 0)."""
    parts = [(x, y) for y, line in enumerate(picture) for x, mark in enumerate(line) if mark == "#"]
    poses: list[Wall] = []
    for _ in range(4):
        parts = [(-y, x) for x, y in parts]
        for turned in (parts, [(-x, y) for x, y in parts]):
            for origin_x, origin_y in turned:
                poses.append(frozenset(Block(x - origin_x, y - origin_y) for x, y in turned))
    # Not a set: a seed must meet the poses in the same order on every Python.
    return tuple(dict.fromkeys(poses))


# No shape may have a hole: the corridor inside it would be cut off.
SHAPES = {
    _poses("##"): 2,
    _poses("###"): 1,
    _poses("##", "#."): 6,
    _poses("###", "#.."): 4,
    _poses("###", ".#."): 8,
    _poses("###", ".#.", ".#."): 2,
    _poses(".#.", "###", ".#."): 8,
    _poses("##.", ".##"): 2,
    _poses("###", "#.#"): 1,
}
"""Each shape has a weight, which says how often it is chosen among those that fit."""


def tile_with_walls(
    lattice: Lattice, taken: Collection[Block], dice: Dice, is_barred: Callable[[Wall], bool]
) -> list[Wall]:
    """Return walls that cover each block that is not `taken` exactly once."""
    free = set(lattice.blocks()).difference(taken)
    walls = []
    # From the axis outwards, because only symmetric shapes fit there and they need the most room.
    for block in lattice.blocks():
        if block in free:
            wall = _choose_wall(block, free, is_barred, dice)
            free -= wall
            walls.append(wall)
    return walls


def _choose_wall(
    block: Block, free: set[Block], is_barred: Callable[[Wall], bool], dice: Dice
) -> Wall:
    """Pick a shape by weight and then a pose, or a lone pillar where nothing fits neatly."""
    lots: list[list[Wall]] = []
    for poses, weight in SHAPES.items():
        placed = _walls_over(block, poses, free)
        if fitting := [it for it in placed if not is_barred(it) and not _strands_a_block(it, free)]:
            lots += [fitting] * weight
    return dice.pick(dice.pick(lots)) if lots else frozenset({block})


def _walls_over(block: Block, poses: tuple[Wall, ...], free: set[Block]) -> Iterator[Wall]:
    """Each wall covers the block using only free ones, and is as seen in the board's left half."""
    column, row = block
    for pose in poses:
        if any((abs(column + across), row + down) not in free for across, down in pose):
            continue
        wall = frozenset(part.shifted(column, row) for part in pose)
        if all(part.column > 0 for part in wall):
            yield wall
        elif all(Block(-part.column, part.row) in wall for part in wall):
            yield frozenset(part for part in wall if part.column >= 0)


def _strands_a_block(wall: Wall, free: set[Block]) -> bool:
    """Whether this wall would leave a block alone. Many pillars make a maze look like a grid."""

    def free_beside(block: Block) -> list[Block]:
        return [other for other in block.neighbours() if other in free and other not in wall]

    return any(not free_beside(neighbour) for part in wall for neighbour in free_beside(part))
