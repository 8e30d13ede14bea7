"""The generator's entry point: a size and a seed in, a map's text out."""

from pacman.content.maps.generator.drawing import draw_maze
from pacman.content.maps.generator.lattice import Lattice, make_lattice
from pacman.content.maps.generator.plainness import plainness
from pacman.content.maps.generator.plan import FloorPlan, make_plan
from pacman.content.maps.generator.shapes import Wall
from pacman.content.maps.generator.tiling import tile_with_walls
from pacman.model.dice import Dice

MIN_SIDE = 15
MAX_SIDE = 256
# One dull corner spoils a small board and is lost in a large one, so small boards get more drafts.
BLOCKS_TO_DRAFT = 400
# With more, the same few mazes would win for every seed on the smallest boards.
MAX_DRAFTS = 8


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
    plan = make_plan(lattice, dice)
    return plan, tile_with_walls(lattice, plan.house | plan.bays, dice, plan.blocks_runway)
