"""Where a maze's landmarks go, decided before any wall shape is laid."""

from dataclasses import dataclass

from pacman.content.maps.generator.lattice import Block, Lattice
from pacman.model.dice import Dice

HOUSE_COLUMNS = 2  # the middle column and one on each side of it
HOUSE_ROWS = 2
RUNWAY_COLUMNS = 2
MIN_COLUMNS_FOR_BAYS = 4
EDGE_BLOCKS_PER_BAY = 4


@dataclass(frozen=True)
class FloorPlan:
    """The landmarks. A line is an index into the lattice's `ys`: line r runs above row r."""

    house_line: int
    start_line: int
    tunnel_line: int
    bays: frozenset[Block]  # blocks that join the outer wall, so the outer corridor bends round

    @property
    def house(self) -> frozenset[Block]:
        rows = range(self.house_line, self.house_line + HOUSE_ROWS)
        return frozenset(Block(column, row) for column in range(HOUSE_COLUMNS) for row in rows)

    def blocks_runway(self, wall: frozenset[Block]) -> bool:
        """Whether this wall would cross the corridor that Pip starts in."""
        return any(
            Block(column, self.start_line - 1) in wall and Block(column, self.start_line) in wall
            for column in range(RUNWAY_COLUMNS)
        )


def make_plan(lattice: Lattice, dice: Dice) -> FloorPlan:
    """Put the house in the middle, Pip below it, and the tunnel clear of the corners."""
    house_line = (lattice.rows - HOUSE_ROWS) // 2
    rows_below_house = lattice.rows - house_line - HOUSE_ROWS
    start_line = house_line + HOUSE_ROWS + max(2, rows_below_house // 2)
    tunnel_line = _tunnel_line(lattice, house_line, start_line, dice)
    return FloorPlan(
        house_line, start_line, tunnel_line, _bays(lattice, start_line, tunnel_line, dice)
    )


def _tunnel_line(lattice: Lattice, house_line: int, start_line: int, dice: Dice) -> int:
    margin = max(2, lattice.rows // 4)
    # These lines are open in the middle, so a tunnel would tend to make one road right across.
    open_lines = (house_line, house_line + HOUSE_ROWS, start_line)
    lines = range(margin, lattice.rows - margin + 1)
    return dice.pick([line for line in lines if line not in open_lines])


def _bays(lattice: Lattice, start_line: int, tunnel_line: int, dice: Dice) -> frozenset[Block]:
    """One bay for the tunnel to run through, and a few more along the edges."""
    if lattice.columns < MIN_COLUMNS_FOR_BAYS:
        return frozenset()
    side = lattice.columns - 1
    bays = {Block(side, tunnel_line - 1), Block(side, tunnel_line)}
    sites = _bay_sites(lattice, start_line)
    for _ in range(len(sites) // EDGE_BLOCKS_PER_BAY):
        site = dice.pick(sites)
        # Bays that touched could pinch off a part of the maze.
        if bays.isdisjoint(site.surroundings()):
            bays.add(site)
    return frozenset(bays)


def _bay_sites(lattice: Lattice, start_line: int) -> list[Block]:
    """The edge blocks, but for those at the power pellets' corners and on Pip's runway."""
    side, bottom = lattice.columns - 1, lattice.rows - 1
    first_bottom_column = RUNWAY_COLUMNS if start_line >= bottom else 0
    return [
        *(Block(column, 0) for column in range(side - 1)),
        *(Block(side, row) for row in range(2, bottom - 1)),
        *(Block(column, bottom) for column in range(first_bottom_column, side - 1)),
    ]
