"""The ordinary ways of saving a map all read as the clean file does."""

import pytest

from pacman.content.maps.loading import load_map, parse_map
from pacman.model.cell import Cell
from tests.content.examples import ASCII_MAP, DIGITS_MAP, place

both_legends = pytest.mark.parametrize("clean", [ASCII_MAP, DIGITS_MAP], ids=["ascii", "digits"])
ROWS = parse_map(ASCII_MAP).rows


def each_line(text, change):
    return "".join(f"{change(line)}\n" for line in text.splitlines())


def sheet(text, separator=",", cell="{}"):
    return each_line(text, lambda line: separator.join(map(cell.format, line)))


FORMS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "doubled cr": lambda text: text.replace("\n", "\r\r\n"),
    "mixed line ends": lambda text: text.replace("\n", "\r\n", 2),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-le without a bom": lambda text: text.encode("utf-16-le"),
    "utf-16-be without a bom": lambda text: text.encode("utf-16-be"),
    "no last newline": str.rstrip,
    "blank lines around": lambda text: f"\n  \n{text}\n \t\n",
    "trailing spaces": lambda text: each_line(text, "{}  \t".format),
    "indented": lambda text: each_line(text, "    {}".format),
    "indented by a tab": lambda text: each_line(text, "\t{}".format),
    "other case": str.swapcase,
    "no-break spaces": lambda text: text.replace(" ", "\xa0").encode("cp1252"),
    "commas": sheet,
    "commas and spaces": lambda text: sheet(text, ", "),
    "semicolons": lambda text: sheet(text, ";"),
    "tabs": lambda text: sheet(text, "\t"),
    "quoted cells": lambda text: sheet(text, cell='"{}"'),
    "quoted rows": lambda text: each_line(text, '"{}"'.format),
    "empty cells": lambda text: sheet(text).replace("0", "").replace(" ", ""),
    "drawn from cell B2": lambda text: (
        each_line(sheet(" " * 7 + "\n" + text), ",{}".format).replace("0", "").replace(" ", "")
    ),
    "trailing commas": lambda text: each_line(sheet(text), "{},,".format),
}


@both_legends
@pytest.mark.parametrize("form", FORMS)
def test_form_reads_as_the_clean_file(save, clean, form):
    maze = load_map(save(FORMS[form](clean)))
    assert (maze.rows, maze.warnings) == (ROWS, [])


@pytest.mark.parametrize(
    "text",
    [
        sheet(DIGITS_MAP, " "),
        sheet(DIGITS_MAP, "  "),
        sheet(DIGITS_MAP, " ", '"{}"'),
        sheet(DIGITS_MAP, " ").replace("0", " "),
        sheet(DIGITS_MAP, " ").replace("0", ""),
    ],
)
def test_spaces_may_separate_digits(text):
    maze = parse_map(text)
    assert (maze.rows, maze.warnings) == (ROWS, [])


def test_spaces_between_solid_walls_are_floor():
    assert parse_map("6111115\n2 7 p 2\n2 1 1 2\n2 7 g 2\n4111113").size == (7, 5)


def test_spaces_separate_ascii_cells_only_all_through_a_whole_map():
    assert parse_map(sheet(ASCII_MAP, " ")).rows == ROWS
    assert parse_map("# P . . G #").size == (11, 1)


@both_legends
@pytest.mark.parametrize("form", [str, sheet])
@pytest.mark.parametrize(
    "title", ["My first maze", "Level 1", "Classic", "# by Sam", "7 5", "7x5", "7,5", "5", "sep=,"]
)
def test_title_or_size_line_is_skipped_with_a_warning(clean, form, title):
    maze = parse_map(f"{title}\n\n{form(clean)}")
    assert maze.rows == ROWS
    assert list(map(place, maze.warnings)) == [(1, 1)]


def test_slip_in_the_first_row_does_not_make_it_a_title():
    maze = parse_map(ASCII_MAP.replace("#######", "###x###", 1))
    assert maze.size == (7, 5)
    assert place(maze.warnings[0]) == (1, 4)


@both_legends
def test_blank_lines_inside_are_skipped_with_one_warning(clean):
    maze = parse_map(clean.replace("\n", "\n\n"))
    [warning] = maze.warnings
    assert (maze.rows, warning.line) == (ROWS, 2)
    assert "first of 4" in warning.message


def test_line_of_spaces_as_wide_as_the_map_is_a_row_of_floor():
    maze = parse_map(" " * 7 + "\n" + ASCII_MAP)
    assert maze.rows == ((Cell.FLOOR,) * 7, *ROWS)


def test_empty_sheet_row_is_floor_unless_the_sheet_spells_floor_out():
    spelled_out = ",,,,,,\n" + sheet(DIGITS_MAP)
    assert parse_map(spelled_out).height == 5
    assert parse_map(spelled_out.replace("0", "")).height == 6


def test_only_common_indentation_is_dropped():
    maze = parse_map("""
          ###
        ###.#
        #PG.#
        #####
    """)
    assert maze.size == (5, 4)
    assert maze.rows[0][:3] == (Cell.FLOOR, Cell.FLOOR, Cell.WALL)


@pytest.mark.parametrize(
    ("form", "column"),
    [("crlf", 6), ("indented", 10), ("commas", 11), ("quoted cells", 22), ("quoted rows", 7)],
)
def test_lines_and_columns_are_the_files_own(save, form, column):
    text = "\n" + FORMS[form](DIGITS_MAP.replace("z7", "z?"))
    [warning] = load_map(save(text)).warnings
    assert (place(warning), warning.tile) == ((3, column), (5, 1))
    assert warning.quote[column - 1] == "?"
