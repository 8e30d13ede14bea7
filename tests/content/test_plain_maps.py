"""A plain map takes the plain path, and advice about it fits the mistake."""

import subprocess
import sys

import pytest

from pacman.content.maps.grid import plain_grid
from pacman.content.maps.importing import import_map
from pacman.content.maps.legends import parse_legend
from pacman.content.maps.loading import inspect_map, read_map

DIGITS = "6111111111115\n2p77777z777b2\n2711111111172\n2777777777772\n4111111111113\n"


def test_no_bundled_map_loads_the_importer():
    program = """if True:
        import sys
        from pacman import load_map, new_game
        for mode in "classic", "arcade", "tour", "night":
            new_game(mode, seed=1)
        for level in range(1, 29):
            new_game("garden", level=level)
        print([name for name in sys.modules if "importing" in name])
    """
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"


@pytest.mark.parametrize(
    "text", [DIGITS, DIGITS.replace("\n", "  \r\n"), "\n  #####\n   .P. \n  #####\n\n", "#.P#"]
)
def test_the_plain_reader_and_the_importer_agree(text):
    legends = parse_legend(None)
    assert plain_grid(text, {*legends[0].meanings(), *legends[1].meanings()}, "map")
    assert read_map(text, None, "map").layout.rows == import_map(text, legends, "map").layout.rows


@pytest.mark.parametrize(
    ("old", "new", "advice"),
    [
        ("p", "7", "there is no Pip; mark her start with p"),
        ("z", "p", "there are 2 starts for Pip"),
        ("p7", "p#", "type '1' for hedge"),
        ("p77", "p.o", "--legend .=dewdrop,o=moonflower"),
    ],
)
def test_advice_fits_the_mistake(save, old, new, advice):
    said = " ".join(each.message for each in inspect_map(save(DIGITS.replace(old, new))).problems)
    assert advice in said
    assert "walls" not in said
