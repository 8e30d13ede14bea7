"""Each tool of the editor does what its name says, in one step to undo."""

from itertools import pairwise

import pytest

from pacman import Tile
from pacman.content.maps.legends import GARDEN
from pacman.model.cell import Cell
from pacman.model.garden import GATES
from pacman.workshop.editing.draft import Draft
from pacman.workshop.editing.instruments import Bucket, Clipboard, Rectangle, Ruler, Selector
from tests.support import RIGHT

CELLS = GARDEN.meanings()


def draft_of(text):
    return Draft(tuple(tuple(CELLS[each] for each in row) for row in text.split("|")))


def shown(draft):
    return "|".join(draft.layout.spelled(GARDEN.character))


def stroke(tool, *tiles, cell=Cell.WALL):
    tool.begin(Tile(*tiles[0]), cell)
    for last, tile in pairwise(tiles):
        tool.drag(Tile(*last), Tile(*tile))
    tool.draft.end_stroke()


@pytest.mark.parametrize(
    ("tool", "before", "tiles", "after"),
    [
        (Ruler, "....|....|....", [(0, 0), (0, 2), (3, 0)], "####|....|...."),
        (Rectangle, "....|....|....", [(3, 2), (2, 1), (0, 0)], "####|#..#|####"),
        (Bucket, "..o.|.oo.|..o.", [(0, 1)], "##o.|#oo.|##o."),
    ],
)
def test_a_shape_is_one_step(tool, before, tiles, after):
    draft = draft_of(before)
    stroke(tool(draft), *tiles)
    assert shown(draft) == after
    draft.undo()
    assert (shown(draft), draft.history.can_undo) == (before, False)


def test_both_mirrors_make_four_and_turn_a_gate():
    draft = draft_of("....|....|....")
    draft.mirrored = draft.mirrored_down = True
    draft.paint([Tile(0, 0)], GATES[RIGHT])
    assert shown(draft) == ">..<|....|>..<"


def test_a_moved_part_leaves_floor_and_gives_back_what_it_had_covered():
    draft = draft_of("P#o..|.....|.....")
    selector = Selector(draft, Clipboard())
    stroke(selector, (0, 0), (1, 0))
    stroke(selector, (0, 0), (1, 0))
    assert shown(draft) == " P#..|.....|....."
    stroke(selector, (1, 0), (1, 1), (3, 2))
    assert shown(draft) == "  o..|.....|...P#"
    draft.undo()
    assert shown(draft) == " P#..|.....|....."


def test_a_part_is_cut_from_one_map_and_pasted_and_flipped_in_another():
    one, other, clipboard = draft_of("P>o|###|###"), draft_of("....|....|...P"), Clipboard()
    source, target = Selector(one, clipboard), Selector(other, clipboard)
    stroke(source, (0, 0), (2, 0))
    source.cut()
    target.paste(Tile(3, 0))
    assert (shown(one), shown(other)) == ("   |###|###", ".P>o|....|... ")
    target.flip(sideways=True)
    assert shown(other) == ".o<P|....|... "
    other.undo()
    other.undo()
    assert shown(other) == "....|....|...P"


@pytest.mark.parametrize(
    ("size", "left", "top", "after"),
    [((4, 4), 1, 1, "####|#P..|#.o.|#..."), ((3, 3), -1, 0, "..#|o.#|..#")],
)
def test_any_side_can_move(size, left, top, after):
    draft = draft_of("P..|.o.|...")
    draft.resize(size, left, top)
    assert shown(draft) == after
