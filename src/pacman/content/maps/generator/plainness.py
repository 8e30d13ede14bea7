"""Scores how much a draft looks like a street grid rather than a drawn maze."""

from pacman.content.maps.generator.lattice import Block
from pacman.content.maps.generator.plan import FloorPlan
from pacman.content.maps.generator.shapes import Wall


def plainness(plan: FloorPlan, walls: list[Wall]) -> int:
    """Count the straight walls and the crossroads. Lower is better."""
    straight_walls = sum(_is_straight(wall) for wall in walls)
    return straight_walls + _count_crossroads([*walls, plan.house, plan.bays])


def _is_straight(wall: Wall) -> bool:
    return len({block.row for block in wall}) == 1 or len({block.column for block in wall}) == 1


def _count_crossroads(walls: list[Wall]) -> int:
    """Count the points where four different walls meet."""
    wall_at = {block: wall for wall in walls for block in wall}

    def walls_at_corner(block: Block) -> set[Wall]:
        square = (block, block.shifted(1, 0), block.shifted(0, 1), block.shifted(1, 1))
        return {wall_at[part] for part in square if part in wall_at}

    return sum(len(walls_at_corner(block)) == 4 for block in wall_at)
