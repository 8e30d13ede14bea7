"""The grid of another game's map is read right, and its meanings are a guess that can be mended."""

import json
from random import Random

import pytest

from pacman.content.maps.catalogue import MapCatalogue
from pacman.content.maps.loading import parse_map
from pacman.model.cell import Cell
from pacman.workshop.editing.document import Document
from tests.content.examples import errors_of

YARD = """\
#############
#o....#....o#
#.###.#.###.#
#...........#
#.#.##-##.#.#
..#.#GGG#.#..
#.#.#####.#.#
#.....P.....#
#.###.#.###.#
#o....#....o#
#############""".splitlines()
RIGHT = parse_map("\n".join(YARD))
WIDTH, HEIGHT = len(YARD[0]), len(YARD)


def read(text):
    return parse_map(text, legend="auto")


def said(maze):
    return " ".join(warning.message for warning in maze.warnings)


def tiles_of(maze, *cells):
    return {(x, y) for y, row in enumerate(maze.rows) for x, it in enumerate(row) if it in cells}


def is_the_yard(maze):
    kinds = [Cell.WALL], [Cell.PELLET], [Cell.POWER]
    return all(tiles_of(maze, *kind) == tiles_of(RIGHT, *kind) for kind in kinds)


def layer(name, numbers, **more):
    data = [numbers.get(symbol, 0) for row in YARD for symbol in row]
    return {"type": "tilelayer", "name": name, "data": data, **more}


WHOLE = layer("maze", {"#": 1, ".": 2, "o": 3, "P": 4, "G": 5, "-": 6})
BARE = layer("maze", {"#": 1, "P": 4, "G": 5, "-": 6})
DRAFT = layer("sketch", {".": 1})


def tiled(*layers):
    size = {"width": WIDTH, "height": HEIGHT, "tilewidth": 16, "tileheight": 16}
    return {"type": "map", "orientation": "orthogonal", **size, "layers": list(layers)}


def lua(value):
    if isinstance(value, dict):
        return "{\n" + ",\n".join(f"{key} = {lua(it)}" for key, it in value.items()) + "\n}"
    return "{" + ", ".join(map(lua, value)) + "}" if isinstance(value, list) else json.dumps(value)


EXPORTS = {
    "json": json.dumps,
    "lua": lambda it: f"return {lua(it)}\n",
    "javascript": lambda it: (
        "(function(name,data){\n if(typeof onTileMapLoaded === 'undefined') {\n"
        "  TileMaps[name] = data;\n } else {\n  onTileMapLoaded(name,data);\n }\n"
        f'}})("yard",\n{json.dumps(it, indent=1)});'
    ),
}


@pytest.mark.parametrize("export", EXPORTS.values(), ids=EXPORTS)
@pytest.mark.parametrize(
    "hidden",
    [
        DRAFT | {"visible": False},
        DRAFT | {"opacity": 0},
        {"type": "group", "name": "old", "visible": False, "layers": [DRAFT]},
        {"type": "group", "name": "old", "opacity": 0, "layers": [DRAFT]},
    ],
    ids=["hidden", "clear", "in a hidden group", "in a clear group"],
)
def test_what_tiled_hides_is_left_out_and_named(export, hidden):
    maze = read(export(tiled(WHOLE, hidden)))
    assert is_the_yard(maze)
    assert "'sketch'" in said(maze)


def test_a_hidden_layer_of_pellets_is_the_dew():
    dew = layer("Pellets", {".": 2, "o": 3}, visible=False)
    assert is_the_yard(read(json.dumps(tiled(BARE, dew))))


@pytest.mark.parametrize("export", EXPORTS.values(), ids=EXPORTS)
def test_tiled_objects_are_pellets_and_starts(export):
    names = {".": "coin", "o": "power_pill", "P": "player", "G": "enemy"}
    things = [
        {"name": names[it], "x": 16 * x + 4, "y": 16 * y + 4, "width": 8, "height": 8}
        for y, row in enumerate(YARD)
        for x, it in enumerate(row)
        if it in names
    ]
    objects = {"type": "objectgroup", "name": "things", "objects": things}
    maze = read(export(tiled(layer("maze", {"#": 1, "-": 6}), objects)))
    assert is_the_yard(maze)
    assert maze.pacman_start == RIGHT.pacman_start


def test_cells_may_be_records_that_name_their_kind():
    kinds = dict(zip("#.oPG-", ["wall", "dot", "power", "player", "ghost", "gate"], strict=True))
    cells = [[{"type": kinds[it], "seen": False} for it in row] for row in YARD]
    assert is_the_yard(read(json.dumps(cells)))


@pytest.mark.parametrize("y", range(1, HEIGHT - 1))
def test_a_row_between_two_rows_is_a_row(y):
    rows = [row + " x" * (at == y) for at, row in enumerate(YARD)]
    assert tiles_of(read("\n".join(rows)), Cell.PELLET) == tiles_of(RIGHT, Cell.PELLET)


def test_a_comment_block_with_bare_lines_is_no_map():
    rows = [" ".join(str("#.oPG-".index(it) + 1) for it in row) for row in YARD]
    text = "\n".join(["#", "# The yard", "#", "#", "#", "# 1 is a wall", "#", *rows])
    assert is_the_yard(read(text))


def bytes_table():
    dice = Random(4)
    rows = ([dice.choice([0] * 6 + [24, 60, 102, 126, 255]) for _ in range(14)] for _ in range(14))
    lines = ("{" + ", ".join(f"0x{it:02x}" for it in row) + "}," for row in rows)
    return "char font[14][14] = {\n" + "\n".join(lines) + "\n};\n"


def test_a_table_of_bytes_is_no_maze():
    assert errors_of(read, bytes_table())


def test_strings_that_a_compiler_joins_are_rows_though_a_larger_table_is_beside_them():
    source = bytes_table() + "char *level =\n" + "\n".join(f'  "{row}"' for row in YARD) + ";\n"
    assert is_the_yard(read(source))


def test_a_rare_piece_of_the_outer_wall_is_no_hole():
    rows = [[{"#": "1", ".": "40", "o": "41"}.get(it, "0") for it in row] for row in YARD]
    rows[0][6] = "39"
    assert (6, 0) in tiles_of(read("\n".join(map(",".join, rows))), Cell.WALL)


def test_pip_is_never_placed_in_the_hunters_nest():
    rows = [row.translate(str.maketrans("#.oPG-", "100022")) for row in YARD]
    assert YARD[(start := read("\n".join(rows)).pacman_start).y][start.x] not in "G-"


def test_a_bar_with_no_room_behind_it_is_floor():
    maze = read("\n".join(YARD).replace("#-", "==").replace("G", "#").replace("P", "X"))
    assert "==path" in said(maze)


def test_an_o_among_the_hunters_is_one_of_them():
    rows = [row.replace("o", ".").replace("GGG", "bpo") for row in YARD]
    assert not tiles_of(read("\n".join(rows)), Cell.POWER)


def test_rows_in_quotes_with_no_program_round_them_can_be_saved_in_place(save):
    path = save("".join(f'"{row}"\n' for row in YARD), "yard.txt")
    assert Document.open(path, MapCatalogue()).path == path
