"""Turns a plan and its walls into the characters of the ascii legend."""

from pacman.content.maps.generator.lattice import Block, Lattice
from pacman.content.maps.generator.plan import HOUSE_COLUMNS, HOUSE_ROWS, FloorPlan
from pacman.content.maps.generator.shapes import Wall

WALL, FLOOR, PELLET, POWER, DOOR, BONUS = "#", " ", ".", "o", "-", "$"
PACMAN, BLINKY, PINKY, INKY, CLYDE = "P", "b", "s", "i", "c"


class _Canvas:
    """A board that starts as solid wall."""

    def __init__(self, width: int, height: int) -> None:
        self._rows = [[WALL] * width for _ in range(height)]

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
    canvas = _corridors(lattice, walls)
    _draw_house(canvas, lattice, plan)
    _draw_tunnel(canvas, lattice, plan)
    for y in (lattice.ys[1] - 1, lattice.ys[-2] + 1):
        canvas.put_mirrored(lattice.xs[-1], y, POWER)
    middle, start_y = lattice.width // 2, lattice.ys[plan.start_line]
    canvas.put_mirrored(middle, start_y, FLOOR)
    canvas.put(middle, start_y, PACMAN)
    return canvas.text()


def draw_corridors(lattice: Lattice, walls: list[Wall]) -> str:
    """Only the corridors, with dew in all of them."""
    return _corridors(lattice, walls).text()


def _corridors(lattice: Lattice, walls: list[Wall]) -> _Canvas:
    canvas = _Canvas(lattice.width, lattice.height)
    for wall in walls:
        _draw_corridor_around(canvas, lattice, wall)
    return canvas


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
