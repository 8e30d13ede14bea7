"""Other games' maps: their forms, their symbols, and what is said of them."""

import json
import shlex
import string
from contextlib import suppress
from random import Random

import pytest

from pacman.content.config.loading import load_config
from pacman.content.maps.catalogue import MapCatalogue
from pacman.content.maps.generator.generate import generate_text
from pacman.content.maps.loading import inspect_map, load_map, parse_map
from pacman.model.cell import DEALT_GHOSTS
from pacman.model.problem import InvalidFile
from pacman.workshop.editing.document import Document
from tests.content import containers
from tests.content.containers import lines, tiled_json, tmx
from tests.content.examples import config, errors_of, place

RING = """\
###########
#o.......o#
#.###.###.#
#.#.G.G.#.#
#.#.###.#.#
#....P....#
###########
"""
ROWS = parse_map(RING).rows


def respelled(symbols, text=RING):
    """`symbols` stand for wall, pellet, power, Pip and ghost."""
    table = dict(zip("#.oPG", symbols, strict=True))
    return [[table[char] for char in row] for row in text.splitlines()]


NUMBERS = respelled(["1", "20", "3", "4", "5"])


def printed_legend(problems):
    [message] = [each.message for each in problems if "a guess: --legend" in each.message]
    return shlex.split(message.rpartition("--legend")[2])[0]


def round_trip(seed, form):
    random = Random(f"{form} {seed}")
    rows = parse_map(generate_text(random.randint(15, 29), random.randint(15, 25), seed)).rows
    rows = plain(rows)
    alphabet = string.ascii_letters + string.digits + "#%&*+-./:<=>?@^_|~\u00a7\u2588\U0001f335"
    if form in containers.FOR_NUMBERS or (form in containers.FOR_ANY_SYMBOLS and seed % 2):
        alphabet = list(map(str, range(1, 400)))
    cells = sorted({cell for row in rows for cell in row})
    symbols = dict(zip(cells, random.sample(alphabet, len(cells)), strict=True))
    return rows, containers.EVERY[form]([[symbols[cell] for cell in row] for row in rows])


def plain(rows):
    """No layout shows which hunter is which, or that a tile is the place for a lost thing."""
    same = dict.fromkeys(DEALT_GHOSTS, "ghost") | {"bonus": "floor"}
    return tuple(tuple(same.get(cell, cell) for cell in row) for row in rows)


@pytest.mark.parametrize("form", containers.EVERY)
def test_generated_maze_in_a_random_alphabet_comes_back_the_same(form):
    for seed in range(3):
        rows, text = round_trip(seed, form)
        maze = parse_map(text, legend="auto")
        assert plain(maze.rows) == rows
        assert parse_map(text, legend=printed_legend(maze.warnings)).rows == maze.rows


@pytest.mark.parametrize("form", containers.EVERY)
def test_damaged_file_gives_a_map_or_invalid_file(form):
    random = Random(form)
    whole = containers.EVERY[form](respelled("12345"))
    scraps = [*"[]{}()\"'`\\,;\t\n <>/*#-09=\u200d", '"""', "\\u", "\\ud800", "99999999999", "null"]
    for _ in range(40):
        text = whole
        for _ in range(random.randint(1, 4)):
            at = random.randrange(len(text) + 1)
            text = text[:at] + random.choice(scraps) + text[at + random.choice((0, 1, 9)) :]
        with suppress(InvalidFile):
            assert parse_map(text, legend=random.choice((None, "auto"))).pacman_start


@pytest.mark.parametrize(
    ("text", "form"),
    [
        (lines(respelled("WoOPG")), ""),
        (lines(respelled("#oOPG")), ""),
        (lines(respelled("=.oPG")), ""),
        (lines(NUMBERS, " "), "cells with spaces between"),
        (lines(respelled("10245"), ","), "cells with commas between"),
        (json.dumps(NUMBERS), "a JSON array"),
        (containers.EVERY["c"](NUMBERS), "an array in a program"),
        (tmx(NUMBERS), "a Tiled map"),
    ],
    ids=["letters", "two cases of o", "walls like doors", "spaces", "csv", "json", "c", "tmx"],
)
def test_refusal_names_the_form_and_a_legend_that_works(text, form):
    errors = errors_of(parse_map, text)
    assert any(form in each.message and "--legend auto" in each.message for each in errors)
    assert parse_map(text, legend="auto").rows == ROWS


@pytest.mark.parametrize(
    ("above", "below"),
    [
        ('{"name": "ring"}\n---\n', ""),
        ("---\ntitle: ring\n---\n", ""),
        ("3         0\n", ""),
        ("// pip starts at P\n", "\n# = wall\nP = the player\n"),
        ("11\n7\n", "P 5 5\nG 4 3\n"),
        ("[map]\n", "[ghosts]\nspeed=2\n"),
        (
            "7777777 1111111 2222222 points 777777777777777777777777777777777777777777777777777\n",
            "",
        ),
    ],
)
def test_lines_round_the_map_are_skipped_and_have_no_say(above, below):
    maze = parse_map(above + RING + below)
    assert (maze.rows, maze.legend) == (ROWS, "ascii")
    assert ["is skipped" in warning.message for warning in maze.warnings] == [True]


def test_first_of_several_maps_is_read_unless_another_is_named():
    text = RING + "\n" + RING.replace("o", ".")
    assert "first of 2 maps" in parse_map(text).warnings[0].message
    assert "power" not in parse_map(text, legend="grid=2").cells
    assert "holds 2 maps" in errors_of(parse_map, text, legend="grid=3")[0].message


@pytest.mark.parametrize("pieces", ["\u2550\u2551\u256c", "-|+"])
def test_walls_drawn_with_lines_are_walls(pieces):
    rows = respelled("#.oPG")
    for y, row in enumerate(ROWS):
        for x in (x for x, cell in enumerate(row) if cell == "wall"):
            across = "wall" in row[max(x - 1, 0) : x] + row[x + 1 : x + 2]
            down = any(each[x] == "wall" for each in ROWS[max(y - 1, 0) : y] + ROWS[y + 1 : y + 2])
            rows[y][x] = pieces[2 if across and down else 1 if down else 0]
    assert parse_map(lines(rows), legend="auto").rows == ROWS


def test_cells_of_two_characters_need_nothing_between():
    text = lines(respelled(["##", ". ", "o ", "P ", "G "]))
    assert "two tiles wide" in parse_map(text).warnings[0].message
    assert parse_map(text, legend="auto").rows == parse_map(text, legend="##=wall").rows == ROWS


def test_starts_and_dew_are_placed_where_the_file_marks_none():
    maze = parse_map(lines(respelled("#    ")), legend="auto")
    open_tiles = sum(cell != "wall" for row in ROWS for cell in row)
    assert len(maze.ghost_starts) == 1
    assert len(list(maze.find({"pellet"}))) == open_tiles - 2
    said = " ".join(warning.message for warning in maze.warnings)
    assert ("the corridors are filled" in said, "tiles are chosen" in said) == (True, True)


def test_own_entries_overrule_the_guess():
    maze = parse_map(lines(NUMBERS, ","), legend="auto,3=floor,(2,1)=pip")
    assert (maze.pacman_start, maze.rows[1][1]) == ((2, 1), "floor")


def test_start_by_tile_replaces_the_files_and_must_be_on_the_map():
    assert parse_map(RING, legend="(2, 1)=pip").pacman_start == (2, 1)
    assert "outside the map" in errors_of(parse_map, RING, legend="(11,0)=pip")[0].message


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (RING.replace(".", "o"), "moonflowers beside 0 dewdrops"),
        (RING.replace("#", " ").replace(" " * 11, "." * 11), "enclose nothing"),
    ],
    ids=["all power", "no walls"],
)
def test_implausible_maze_is_no_plain_ok(text, words):
    assert any(words in warning.message for warning in parse_map(text).warnings)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("19,18,18,22\n17,16,16,20\n17,16,16,20\n25,24,24,28", "which sides of a tile"),
        ("qqqq\nqqqq\nqqqq", "no symbols form walls"),
        (lines([[str(20 * y + x) for x in range(20)] for y in range(20)], ","), "limit is 200"),
    ],
    ids=["wall bits", "one symbol", "too many symbols"],
)
def test_grid_that_is_no_maze_is_refused_with_the_reason(text, words):
    assert words in errors_of(parse_map, text, legend="auto")[0].message


def test_problem_in_an_array_points_at_its_cell():
    text = json.dumps(respelled("#.oPG", RING.replace("#o", "#P")), indent=1)
    [error] = errors_of(parse_map, text)
    line, column = place(error)
    assert (error.tile, line) == ((5, 5), 1 + 5 * 13 + 7)
    assert text.splitlines()[line - 1][column - 1] == "P"


def test_upper_tiled_layer_covers_the_lower_and_flipped_tiles_are_the_same():
    ground = respelled([str(1 + 2**31), "9", "9", "9", "9"])
    things = respelled(["0", "20", "3", "4", "5"])
    assert parse_map(tiled_json(ground, things), legend="auto").rows == ROWS


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (tmx(NUMBERS).replace("<map", '<!DOCTYPE map [<!ENTITY a "1">]><map'), "entities"),
        (
            tmx([["1"] * 1000] * 300, "zlib").replace('"1000"', '"9"').replace('"300"', '"9"'),
            "81 tiles",
        ),
        (tmx([["1"] * 257]), "256 x 256"),
        (tmx(NUMBERS, layers=17), "16 visible layers"),
        (tmx(NUMBERS, attributes='infinite="1"'), "infinite"),
        (tmx(NUMBERS, "zlib").replace("zlib", "zstd"), "zlib or gzip"),
        (tmx(NUMBERS)[:-3], "not valid XML"),
        ('<?xml version="1.0"?><level/>', "not a Tiled map"),
    ],
    ids=["entity", "swelling layer", "wide", "layers", "infinite", "zstd", "cut short", "other"],
)
def test_tiled_map_beyond_the_limits_is_refused_by_name(text, words):
    assert words in errors_of(parse_map, text, legend="auto")[0].message


def test_json_map_is_no_config_and_a_config_may_ask_for_auto(save, command):
    path = save(json.dumps({"map": NUMBERS}), "ring.json")
    assert "11 x 7 tiles" in command("check", str(path), "--legend", "auto").out
    rules = save(json.dumps(config(map="ring.json", legend="auto")), "rules.json")
    assert load_config(rules).maze(1).rows == ROWS


def test_editor_never_saves_over_a_file_that_it_could_not_write_again(save):
    path = save(containers.EVERY["java"](respelled("#.oPG")), "Board.java")
    assert load_map(path).rows == ROWS
    assert inspect_map(path).reading.grid.separator is None
    assert Document.open(path, MapCatalogue()).path is None
