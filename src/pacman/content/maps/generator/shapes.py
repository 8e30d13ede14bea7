"""The wall shapes that a maze is made of."""

from collections.abc import Iterator
from dataclasses import dataclass

from pacman.content.maps.generator.lattice import Block

Wall = frozenset[Block]


@dataclass(frozen=True)
class Shape:
    """A shape, and how often it is chosen among those that fit."""

    weight: int
    poses: tuple[Wall, ...]  # every way to turn, flip and slide it so that it covers Block(0, 0)

    def walls_over(self, block: Block, free: set[Block]) -> Iterator[Wall]:
        """Every way to cover the block using only free ones, as seen in the board's left half."""
        column, row = block
        for pose in self.poses:
            if any((abs(column + across), row + down) not in free for across, down in pose):
                continue
            wall = frozenset(part.shifted(column, row) for part in pose)
            if all(part.column > 0 for part in wall):
                yield wall
            elif all(Block(-part.column, part.row) in wall for part in wall):
                yield frozenset(part for part in wall if part.column >= 0)


def _shape(*picture: str, weight: int) -> Shape:
    parts = [(x, y) for y, line in enumerate(picture) for x, mark in enumerate(line) if mark == "#"]
    poses: list[Wall] = []
    for _ in range(4):
        parts = [(-y, x) for x, y in parts]
        for turned in (parts, [(-x, y) for x, y in parts]):
            for origin_x, origin_y in turned:
                poses.append(frozenset(Block(x - origin_x, y - origin_y) for x, y in turned))
    # Not a set: a seed must meet the poses in the same order on every Python.
    return Shape(weight, tuple(dict.fromkeys(poses)))


# No shape may have a hole: the corridor inside it would be cut off.
SHAPES = (
    _shape("##", weight=2),
    _shape("###", weight=1),
    _shape("##", "#.", weight=6),
    _shape("###", "#..", weight=4),
    _shape("###", ".#.", weight=8),
    _shape("###", ".#.", ".#.", weight=2),
    _shape(".#.", "###", ".#.", weight=8),
    _shape("##.", ".##", weight=2),
    _shape("###", "#.#", weight=1),
)
