"""Makes a maze from a size and a seed: plans it, keeps the best of some drafts, and draws it."""

from dataclasses import dataclass

from pacman.content.limits import MAX_SIDE
from pacman.content.maps.generator.walls import Block, Lattice, Wall, make_lattice, tile_with_walls
from pacman.model.dice import Dice

MIN_SIDE = 15
# One dull corner spoils a small board and is lost in a large one, so small boards get more drafts.
BLOCKS_TO_DRAFT = 400
# With more, the same few mazes would win for every seed on the smallest boards.
MAX_DRAFTS = 8
HOUSE_COLUMNS = 2  # the middle column and one on each side of it
HOUSE_ROWS = 2
RUNWAY_COLUMNS = 2
MIN_COLUMNS_FOR_BAYS = 4
EDGE_BLOCKS_PER_BAY = 4
WALL, FLOOR, PELLET, POWER, DOOR, BONUS = "#", " ", ".", "o", "-", "$"
PACMAN, BLINKY, PINKY, INKY, CLYDE = "P", "b", "s", "i", "c"


@dataclass(frozen=True)
class FloorPlan:
    """A plan places the landmarks. A line indexes the lattice's `ys`: line r is above row r."""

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


def generate_text(width: int, height: int, seed: int) -> str:
    """Return a maze in the ascii legend. The same arguments always give the same maze.

    Raises ValueError if a side is outside MIN_SIDE..MAX_SIDE.
    """
    if not (MIN_SIDE <= width <= MAX_SIDE and MIN_SIDE <= height <= MAX_SIDE):
        raise ValueError(
            f"cannot generate a {width} x {height} maze: "
            f"width and height must each be from {MIN_SIDE} to {MAX_SIDE}"
        )
    dice = Dice(seed)
    lattice = make_lattice(width, height, dice)
    draft_count = min(MAX_DRAFTS, 1 + BLOCKS_TO_DRAFT // (lattice.columns * lattice.rows))
    drafts = [_draft(lattice, dice) for _ in range(draft_count)]
    plan, walls = min(drafts, key=lambda draft: plainness(*draft))
    return draw_maze(lattice, plan, walls)


def _draft(lattice: Lattice, dice: Dice) -> tuple[FloorPlan, list[Wall]]:
    """Put the house in the middle, Pip below it, and the tunnel clear of the corners."""
    house_line = (lattice.rows - HOUSE_ROWS) // 2
    rows_below_house = lattice.rows - house_line - HOUSE_ROWS
    start_line = house_line + HOUSE_ROWS + max(2, rows_below_house // 2)
    tunnel_line = _tunnel_line(lattice, house_line, start_line, dice)
    bays = _bays(lattice, start_line, tunnel_line, dice)
    plan = FloorPlan(house_line, start_line, tunnel_line, bays)
    return plan, tile_with_walls(lattice, plan.house | bays, dice, plan.blocks_runway)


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


def plainness(plan: FloorPlan, walls: list[Wall]) -> int:
    """Count the straight walls and the crossroads, which make a draft look like a street grid."""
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


class _Canvas:
    """A canvas starts as solid wall, with a corridor of dew round each of the `walls`."""

    def __init__(self, lattice: Lattice, walls: list[Wall]) -> None:
        self._rows = [[WALL] * lattice.width for _ in range(lattice.height)]
        for wall in walls:
            _draw_corridor_around(self, lattice, wall)

    def put(self, x: int, y: int, character: str) -> None:
        self._rows[y][x] = character

    def fill_mirrored(self, left: int, top: int, right: int, bottom: int, character: str) -> None:
        """Fill a rectangle, edges included, and its mirror image."""
        for row in self._rows[top : bottom + 1]:
            for x in range(left, right + 1):
                row[x] = row[-1 - x] = character

    def put_mirrored(self, x: int, y: int, character: str) -> None:
        self.fill_mirrored(x, y, x, y, character)

    def text(self) -> str:
        return "".join("".join(row) + "\n" for row in self._rows)


def draw_maze(lattice: Lattice, plan: FloorPlan, walls: list[Wall]) -> str:
    """Return the whole maze, one line for each row of tiles."""
    canvas = _Canvas(lattice, walls)
    _draw_house(canvas, lattice, plan)
    _draw_tunnel(canvas, lattice, plan)
    for y in (lattice.ys[1] - 1, lattice.ys[-2] + 1):
        canvas.put_mirrored(lattice.xs[-1], y, POWER)
    middle, start_y = lattice.width // 2, lattice.ys[plan.start_line]
    canvas.put_mirrored(middle, start_y, FLOOR)
    canvas.put(middle, start_y, PACMAN)
    return canvas.text()


def draw_corridors(lattice: Lattice, walls: list[Wall]) -> str:
    """Draw only the corridors, with dew in all of them."""
    return _Canvas(lattice, walls).text()


def _draw_corridor_around(canvas: _Canvas, lattice: Lattice, wall: Wall) -> None:
    for block in wall:
        left, right = lattice.xs[block.column + 1], lattice.xs[block.column]
        top, bottom = lattice.ys[block.row], lattice.ys[block.row + 1]
        if block.shifted(0, -1) not in wall:
            canvas.fill_mirrored(left, top, right, top, PELLET)
        if block.shifted(0, 1) not in wall:
            canvas.fill_mirrored(left, bottom, right, bottom, PELLET)
        if block.shifted(1, 0) not in wall:
            canvas.fill_mirrored(left, top, left, bottom, PELLET)
        # The middle column's right side is the mirror image of its left.
        if block.column > 0 and block.shifted(-1, 0) not in wall:
            canvas.fill_mirrored(right, top, right, bottom, PELLET)


def _draw_house(canvas: _Canvas, lattice: Lattice, plan: FloorPlan) -> None:
    """Draw the bare corridor round the house, then its wall, its inside and who starts there."""
    left, middle = lattice.xs[HOUSE_COLUMNS], lattice.width // 2
    top, bottom = lattice.ys[plan.house_line], lattice.ys[plan.house_line + HOUSE_ROWS]
    for inset, character in enumerate((FLOOR, WALL, FLOOR)):
        canvas.fill_mirrored(left + inset, top + inset, middle, bottom - inset, character)
    canvas.put_mirrored(middle, top + 1, DOOR)
    canvas.put(middle, top, BLINKY)
    canvas.put(middle, bottom, BONUS)
    inside_x, inside_y = left + 2, (top + bottom) // 2
    canvas.put(inside_x, inside_y, INKY)
    canvas.put(middle, inside_y, PINKY)
    canvas.put(lattice.width - 1 - inside_x, inside_y, CLYDE)


def _draw_tunnel(canvas: _Canvas, lattice: Lattice, plan: FloorPlan) -> None:
    through_bay = Block(lattice.columns - 1, plan.tunnel_line) in plan.bays
    junction_x = lattice.xs[-2] if through_bay else lattice.xs[-1]
    y = lattice.ys[plan.tunnel_line]
    canvas.fill_mirrored(0, y, junction_x - 1, y, FLOOR)
