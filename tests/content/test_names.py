"""People read the cast's names, and may type them. Identifiers keep working."""

import re
from pathlib import Path

import pytest

from pacman import parse_map
from pacman.cli.main import COMMANDS
from pacman.content.maps.catalogue import MapCatalogue
from tests.content.examples import ASCII_MAP

IDENTIFIERS = re.compile(r"pac-?m[ae]n|ghost|pellet|inky|clyde", re.IGNORECASE)


@pytest.mark.parametrize(
    ("name", "identifier"),
    [
        ("pip", "pacman"),
        ("Bram", "blinky"),
        ("SEDGE", "pinky"),
        ("ivo", "inky"),
        ("cobble", "clyde"),
        ("hunter", "ghost"),
        ("dewdrop", "pellet"),
        ("moonflower", "power"),
        ("hedge", "wall"),
        ("root arch", "door"),
        ("lost-thing", "bonus"),
        ("special_coin", "special"),
    ],
)
def test_a_legend_takes_either_name(name, identifier):
    drawing = "x." if identifier == "pacman" else "xP"
    for word in name, identifier:
        assert parse_map(drawing, legend=f"x={word}, y=floor").rows[0][0] == identifier


@pytest.mark.parametrize(
    ("title", "name"),
    [("Lantern Walk", "new-map"), ("old-parterre", "map"), ("LOST PROPERTY", "arcade")],
)
def test_a_bundled_map_is_found_by_its_title(title, name):
    assert MapCatalogue().find(title) == MapCatalogue().find(name)


def test_a_users_map_keeps_its_name_beside_a_title(save):
    save(ASCII_MAP, "own/Meadow.txt")
    assert MapCatalogue(Path("own")).find("Meadow") == Path("own/Meadow.txt")


def test_only_the_bundled_map_gets_its_title():
    catalogue = MapCatalogue()
    assert catalogue.title_of(catalogue.bundled("map")) == "Old Parterre"
    assert catalogue.title_of(parse_map("#P.G#")) == "map"


@pytest.mark.parametrize("argv", [[], *([name] for name in COMMANDS)], ids=str)
def test_help_shows_no_identifier(command, argv):
    assert not IDENTIFIERS.search(command(*argv, "--help").out.replace("python -m pacman", ""))


@pytest.mark.parametrize(
    "drawing", ["#.G#", "PP**$$", "#P#.#G#", "P." + "G" * 65, "#P#", "#p.bic#", "WWXCCCCCCCCCW"]
)
def test_check_shows_no_identifier(command, save, drawing):
    save(drawing)
    out = command("check", "maze.txt").out
    assert "maze.txt:" in out
    assert not IDENTIFIERS.search(out)


def test_the_version_names_the_game(command):
    assert command("--version").out.startswith("Glowhedge ")
