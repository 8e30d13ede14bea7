"""Files that could be read in two ways get the right one, and a word where it is in doubt."""

import json
from io import BytesIO
from zipfile import ZipFile

import pytest

from pacman.cli.main import main
from pacman.content.config.loading import load_config
from pacman.content.maps.loading import inspect_map, load_map, parse_map
from pacman.model.cell import Cell
from pacman.system.reading import MemoryFile, assumed_encoding, read_text
from tests.content.examples import ASCII_MAP, DIGITS_MAP, config, errors_of, place, save_pack

GARDEN = """\
###############
#o.....#.....o#
#.###.....###.#
#.....#-#.....#
###.#.#G#.#.###
#...#.###.#...#
###.#.....#.###
#.....#P#.....#
#o###.....###o#
###############
"""


@pytest.mark.parametrize(("usual", "name"), [("o", "moonflower"), ("G", "hunter")])
def test_what_a_map_would_lack_is_found_among_its_unknown_symbols(usual, name):
    maze = parse_map(GARDEN.replace(usual, "X"))
    [warning] = maze.warnings
    assert maze.rows == parse_map(GARDEN).rows
    assert f"is read as a {name}" in warning.message
    assert warning.message.endswith("--legend X=path")


@pytest.mark.parametrize("usual", "oG")
def test_a_legend_can_make_such_a_symbol_floor(usual):
    maze = parse_map(GARDEN.replace(usual, "X"), legend="X=floor")
    assert maze.rows == parse_map(GARDEN.replace(usual, " ")).rows


def test_an_unknown_symbol_is_floor_in_a_map_that_lacks_nothing():
    text = GARDEN.replace("o", "X").replace("#...#.###", "#.o.#.###")
    assert parse_map(text).rows == parse_map(text.replace("X", " ")).rows


@pytest.mark.parametrize("separator", ["", ",", " "])
@pytest.mark.parametrize(
    ("row", "short", "y"), [("4111113", "411", 4), ("4111113", "41", 4), ("6111115", "611", 0)]
)
def test_a_short_first_or_last_row_of_digits_is_a_row(separator, row, short, y):
    lines = DIGITS_MAP.replace(row, short).splitlines()
    maze = parse_map("\n".join(map(separator.join, lines)))
    assert maze.rows[y] == (Cell.WALL,) * len(short) + (Cell.FLOOR,) * (7 - len(short))
    assert any("short row" in warning.message for warning in maze.warnings)


def test_a_short_row_of_floor_beside_others_is_a_row():
    assert parse_map(f"000\n0000000\n{DIGITS_MAP}").height == 7


@pytest.mark.parametrize("number", ["1", "7", "5", "7 5", "7,5", "411", "120"])
def test_a_number_beside_a_closed_map_is_no_row(number):
    for text in f"{number}\n{DIGITS_MAP}", f"{DIGITS_MAP}{number}":
        assert parse_map(text).rows == parse_map(DIGITS_MAP).rows


def test_a_pack_is_checked_though_its_folder_has_a_theme(save, capsys):
    folder = save_pack(save, numLives=0)
    save("{}", "pack/theme.json")
    assert main(["check", str(folder)]) == 1
    assert "numLives is 0" in capsys.readouterr().out


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("text", ["Сад\n#P.#", '{"name": "גן"}', "#####\n#P.°#\n#####", "█P•G█"])
def test_unicode_is_read_as_it_is(text, encoding):
    file = MemoryFile("a", text.encode(encoding))
    assert (read_text(file), assumed_encoding(file)) == (text, None)


@pytest.mark.parametrize(("name", "encoding"), [("Сад", "cp1251"), ("Źródło", "cp1250")])
def test_a_config_in_an_old_code_page_says_what_was_assumed(save, name, encoding):
    path = save(json.dumps({"name": name} | config(), ensure_ascii=False).encode(encoding))
    [warning] = load_config(path).warnings
    assert assumed_encoding(path) == "Windows-1252"
    assert "Windows-1252 is assumed" in warning.message
    assert warning.message.endswith("save it as UTF-8")
    assert place(warning) == (1, 11)


def test_a_maps_code_page_is_mentioned_only_where_it_makes_unknown_symbols(save):
    titled = load_map(save(f"Größe\n{ASCII_MAP}".encode("cp1252")))
    blocks = save(ASCII_MAP.replace("#", "█").encode("cp437"))
    assert not any("UTF-8" in each.message for each in titled.warnings)
    assert any("UTF-8" in each.message for each in inspect_map(blocks).problems)
    assert load_map(blocks, legend="auto").size == (7, 5)


def test_a_zip_with_names_in_an_old_code_page_is_told_so(save):
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        archive.writestr("config.json", json.dumps(config(map="сад.txt")))
        archive.writestr("XYZ.txt", ASCII_MAP)
    path = save(buffer.getvalue().replace(b"XYZ", "сад".encode("cp866")), "pack.zip")
    [error] = errors_of(lambda: load_config(path).maze(1))
    assert "its names in an old code page" in error.message
