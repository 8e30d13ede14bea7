"""Groups the blocks that the plan leaves free into wall shapes."""

from collections.abc import Callable, Collection

from pacman.content.maps.generator.lattice import Block, Lattice
from pacman.content.maps.generator.shapes import SHAPES, Wall
from pacman.model.dice import Dice


def tile_with_walls(
    lattice: Lattice,
    taken: Collection[Block],
    dice: Dice,
    is_barred: Callable[[Wall], bool] = lambda wall: False,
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
    for shape in SHAPES:
        fitting = [
            wall
            for wall in shape.walls_over(block, free)
            if not is_barred(wall) and not _strands_a_block(wall, free)
        ]
        if fitting:
            lots += [fitting] * shape.weight
    return dice.pick(dice.pick(lots)) if lots else frozenset({block})


def _strands_a_block(wall: Wall, free: set[Block]) -> bool:
    """Whether this wall would leave a block alone. Many pillars make a maze look like a grid."""

    def free_beside(block: Block) -> list[Block]:
        return [other for other in block.neighbours() if other in free and other not in wall]

    return any(not free_beside(neighbour) for part in wall for neighbour in free_beside(part))
