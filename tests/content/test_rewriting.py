"""Writing a map over its own file keeps all else that the file held, or is refused."""

import json
from pathlib import Path

import pytest

from pacman import Tile
from pacman.content.maps.catalogue import MapCatalogue
from pacman.model.cell import Cell
from pacman.workshop.editing.document import Document
from tests.content.examples import ASCII_MAP, DIGITS_MAP, config

TITLED = "My first garden\n" + ASCII_MAP.replace(" ", "?")


def test_convert_in_place_keeps_the_title_and_unknown_symbols(save, command):
    path = save(TITLED)
    assert command("convert", "maze.txt", "-o", "maze.txt", "--to=digits").status == 0
    assert path.read_text() == "My first garden\n" + DIGITS_MAP.replace("0", "?")


@pytest.mark.parametrize(
    "content",
    [
        f"{ASCII_MAP}\n{ASCII_MAP}".encode(),
        json.dumps(ASCII_MAP.splitlines()).encode(),
        f"Садовый лабиринт\n{ASCII_MAP}".encode("cp1251"),
    ],
)
def test_convert_in_place_refuses_to_lose_anything(save, command, content):
    path = save(content)
    status, _, err = command("convert", "maze.txt", "-o", "maze.txt")
    assert (status, path.read_bytes(), "name another file" in err) == (1, content, True)


def test_convert_in_place_refuses_what_its_config_would_misread(save, command):
    path = save(DIGITS_MAP)
    save(json.dumps(config(legend="digits")), "rules.json")
    assert command("convert", "rules.json", "-o", "maze.txt").status == 1
    assert path.read_text() == DIGITS_MAP


def test_the_editor_changes_only_the_tiles_that_were_painted(save):
    path = save(TITLED.replace("\n", "\r\n"))
    document = Document.open(Path("maze.txt"), MapCatalogue())
    document.draft.paint([Tile(2, 1)], Cell.POWER)
    document.save(document.path)
    assert path.read_bytes() == TITLED.replace("#P.", "#Po").replace("\n", "\r\n").encode()
