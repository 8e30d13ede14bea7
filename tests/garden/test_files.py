"""The garden legend, what `check` finds in it, and the tools that must keep its tiles."""

from pathlib import Path

import pytest

from pacman import Tile, load_map, parse_map
from pacman.content.maps.catalogue import MapCatalogue
from pacman.model.garden import WEB
from pacman.workshop.editing.document import Document
from tests.content.examples import errors_of
from tests.garden.plots import plot

SHED = "###########\n#P..>..k#5#\n#.#####.#.#\n#.x.5.~b+o#\n###########\n"


def test_only_a_garden_file_or_the_option_brings_the_tiles(save):
    assert load_map(save(SHED, "a.GARDEN")).rows == plot(SHED).rows
    plain = load_map(save("#" * 30 + "\n#P.x" + "." * 24 + "b#\n" + "#" * 30))
    assert (plain.legend, plain.features) == ("ascii", {})
    assert "end the file's name in .garden" in plain.warnings[0].message


def test_each_character_that_is_called_a_log_is_a_log_of_its_own():
    maze = parse_map("#AP.Q#A.Q#", legend="A=log,Q=log")
    assert maze.jumps == {(1, 0): (6, 0), (6, 0): (1, 0), (4, 0): (8, 0), (8, 0): (4, 0)}


@pytest.mark.parametrize(
    ("row", "column", "words"),
    [
        ("#P.<.#", 5, "cannot reach this dewdrop"),
        ("#.P>.#", 4, "could never get back to the rest"),
        ("#.P+k#", 5, "is behind a bramble"),
        ("#.P#k#", 5, "cannot reach this seed"),
        ("#.P5.#", 4, "has 1 end"),
        ("#7P7.7#", 6, "has 3 ends"),
        ("kP>k.+ ", 3, "could never get back for a seed"),
    ],
)
def test_check_follows_the_directions(row, column, words):
    wall = "#" * len(row)
    [error] = errors_of(plot, f"{wall}\n{row}\n{wall}")
    assert (error.line, error.column) == (2, column)
    assert words in error.message


def test_a_bramble_may_be_the_way_out_of_the_room_with_the_only_seed():
    assert plot("#######\nbP>k.+.\n#######").warnings == []


def test_a_bramble_without_a_seed_is_warned_of():
    [warning] = plot("#b.P+#").warnings
    assert "never withers" in warning.message


def test_convert_keeps_the_tiles_or_refuses(save, command):
    source = str(save(SHED, "shed.garden"))
    command("convert", source, "-o", "copy.garden")
    assert Path("copy.garden").read_text() == SHED
    status, _, error = command("convert", source, "-o", "copy.txt")
    assert (status, Path("copy.txt").exists()) == (1, False)
    assert "no garden tiles" in error


def test_the_editor_saves_garden_tiles_under_a_name_that_reads_them_back(save):
    path = Path(save("#P..b#\n"))
    document = Document.open(path, MapCatalogue())
    document.draft.paint([Tile(2, 0)], WEB)
    document.save(path)
    assert (document.path.name, path.read_text()) == ("maze.garden", "#P..b#\n")
    assert load_map(document.path).features == {(2, 0): WEB}
