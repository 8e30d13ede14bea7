import shlex

import pytest

from pacman.content.maps.loading import inspect_map, load_map, parse_map
from pacman.content.maps.playability import layout_problems
from pacman.model.cell import Cell
from pacman.model.layout import Layout
from tests.content.examples import ASCII_MAP, DIGITS_MAP, errors_of, place


def test_maze_is_named_after_its_file(save):
    assert load_map(save(ASCII_MAP, "garden.lay")).name == "garden"


@pytest.mark.parametrize(
    ("text", "words", "at"),
    [
        ("", "empty", (None, None)),
        ("#.G#", "no Pip", (None, None)),
        ("#P.P#", "'P' means something else here, say what with --legend", (1, 4)),
        ("#P**#", "'*' means something else", (1, 4)),
        ("#P$.$#", "'$' means something else", (1, 5)),
        ("#P#.o*#", "cannot reach this dewdrop (the first of 3)", (1, 4)),
        ("#P-.#", "cannot reach", (1, 4)),
    ],
)
def test_error_says_what_and_where(text, words, at):
    [error] = errors_of(parse_map, text)
    assert words in error.message
    assert place(error) == at


@pytest.mark.parametrize(
    ("text", "words", "at"),
    [
        ("#P G#", "no dewdrop", (None, None)),
        ("#P.#", "no hunter", (None, None)),
        ("#P.#G#", "sealed in", (1, 5)),
        ("#P.G.", "one end", (1, 5)),
        ("##.##\n#P.G#\n#####", "one end", (1, 3)),
        (DIGITS_MAP.replace("2710172", "271012"), "short row", (3, 7)),
        (DIGITS_MAP.replace("2710172", "27101722"), "8 tiles where most have 7", (3, 8)),
        ("######\n.P.G\n######", "short row", (2, 5)),
    ],
)
def test_warning_says_what_and_where(text, words, at):
    [warning] = parse_map(text).warnings
    assert words in warning.message
    assert place(warning) == at


@pytest.mark.parametrize(
    "text",
    ["#P.-G#", ".#PG.", "#####\n#P.G#\n#######"],
    ids=["ghost behind a door", "pellet through a tunnel", "padding out of reach in ascii"],
)
def test_sound_map_gets_no_warning(text):
    assert parse_map(text).warnings == []


def test_all_errors_are_reported_at_once():
    assert len(errors_of(parse_map, "#PP$$#.#")) == 3


def test_unknown_characters_up_to_5_percent_are_floor_with_one_warning():
    maze = parse_map("#PG??" + "." * 34 + "#")
    [warning] = maze.warnings
    assert (maze.rows[0][3], place(warning)) == (Cell.FLOOR, (1, 4))
    assert "first of 2" in warning.message
    assert "--legend" in warning.message


def test_unknown_characters_past_5_percent_are_an_error_that_lists_them():
    [error] = errors_of(parse_map, "#PG?!" + "." * 33 + "#")
    assert "'?', '!'" in error.message


def test_suggested_legend_reads_the_map():
    text = "\n".join(["X" * 80, "X@G!" + "C" * 74 + "!X", "X" * 80])
    [error] = errors_of(parse_map, text)
    [legend] = shlex.split(error.message.rpartition("--legend")[2])
    maze = parse_map(text, legend=legend)
    assert maze.rows[1][:5] == ("wall", "pacman", "ghost", "power", "pellet")


@pytest.mark.parametrize(
    ("build", "limit", "named"),
    [
        (lambda n: "P" + "." * (n - 1), 256, "256 x 256"),
        (lambda n: "P" + "\n." * (n - 1), 256, "256 x 256"),
        (lambda n: "P." + "G" * n, 64, "limit is 64"),
        (lambda n: "P.".ljust(n, "\n"), 2**20, "1 MB"),
    ],
    ids=["width", "height", "ghosts", "bytes"],
)
def test_limit_is_allowed_and_one_more_is_refused_by_name(save, build, limit, named):
    load_map(save(build(limit)))
    [error] = errors_of(load_map, save(build(limit + 1)))
    assert named in error.message


@pytest.mark.parametrize("text", ["#" * 100_000, "#\n" * 100_000], ids=["wide", "tall"])
def test_text_far_past_the_size_limit_is_refused_by_name(text):
    assert "256 x 256" in errors_of(parse_map, text)[0].message


def test_rows_of_an_unplayable_map_can_still_be_loaded(save):
    reading, _ = inspect_map(save("#.??#"))
    layout, legend = reading.layout, reading.legend
    rows = layout.rows
    assert rows == (("wall", "pellet", "floor", "floor", "wall"),)
    assert legend.name == "ascii"


def test_layout_without_a_file_has_its_problems_placed_by_tile():
    layout = Layout([[Cell.WALL, Cell.PACMAN, Cell.WALL, Cell.PELLET, Cell.GHOST, Cell.WALL]])
    found = [(problem.severity, problem.tile) for problem in layout_problems(layout)]
    assert found == [("error", (3, 0)), ("warning", (4, 0))]


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        (ASCII_MAP.replace("# #", "#\t#"), "replace each tab with spaces"),
        (ASCII_MAP.replace("..o", "\N{HORIZONTAL ELLIPSIS}"), "with three dots"),
        ("#P\N{HORIZONTAL ELLIPSIS}G#", "with three dots"),
        ('{\n "map": "a.txt",\n "numLives": 3\n}', "must end in .json"),
        ("{\\rtf1\\ansi\n" + ASCII_MAP + "}", "save it as plain text"),
        ("# big boss\n" + ASCII_MAP, "looks like text"),
        (ASCII_MAP + "\nby Bob", "looks like text"),
    ],
    ids=["tab", "one ellipsis", "many", "config", "rich text", "title", "signature"],
)
def test_what_no_legend_can_mend_gets_advice_of_its_own(save, command, text, advice):
    assert advice in command("check", str(save(text))).out
