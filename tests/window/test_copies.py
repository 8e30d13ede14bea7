"""The editors use the file that is named, and their copies lose nothing."""

import json
from pathlib import Path

import pygame
import pytest

from pacman import load_config, load_map
from pacman.content.maps.catalogue import MapCatalogue
from pacman.content.names import RESOURCES
from pacman.model.cell import Cell
from pacman.model.garden import BRAMBLE, SEED, WEB
from pacman.model.geometry import Tile
from pacman.workshop.editing.document import Document
from pacman.workshop.editing.export import copy_pack
from pacman.workshop.editing.level_document import LevelDocument
from pacman.workshop.editing.pack_analysis import BackgroundPlaytest
from tests.content.examples import ASCII_MAP, config, level, save_pack

pytestmark = pytest.mark.usefixtures("small_window")

NOTES = "Title: The long lane\nAuthor: Alice Moss\nLicence: CC BY 4.0\n"
LANE = """\
###############
#P...........o#
#.###########.#
#............G#
###############
"""


@pytest.fixture(autouse=True)
def _no_measuring(monkeypatch):
    monkeypatch.setattr(BackgroundPlaytest, "play", lambda *_: None)


@pytest.fixture
def pack(save):
    """Both of its levels play `a.txt`."""
    save(NOTES + LANE, "pack/a.txt")
    return save_pack(save, map="a.txt", levels=[level(), level(levelNo=2)])


def text_of_level(number):
    return Path(load_config("pack").map_file(number)).read_text()


def test_editing_a_new_path_leaves_the_users_map_of_that_name_alone(window, save, pacman_home):
    old = save(ASCII_MAP, pacman_home / "maps" / "maze.txt")
    designer = window("edit", "maze.txt")
    designer.tap("g")
    designer.tap("s", mod=pygame.KMOD_LCTRL)
    assert (old.read_text(), Path("maze.txt").is_file()) == (ASCII_MAP, True)


def test_the_menu_plays_by_the_working_folders_config(window, save):
    save(ASCII_MAP)
    save(json.dumps(config(numLives=9)), "config.json")
    player = window()
    player.choose("Play")
    assert player.game.lives == 9


def test_an_added_map_keeps_its_garden_tiles_its_notes_and_its_name(window, save, pack):
    text = NOTES + LANE.replace("P......", "P.x.k.+")
    designer = window("edit", pack)
    designer.drop(save(text, "thicket.txt"))
    maze = load_config(pack).maze(3)
    assert (text_of_level(3), maze.name) == (text, "thicket")
    assert {WEB, SEED, BRAMBLE} <= maze.cells


@pytest.mark.parametrize("lane", [LANE, LANE.replace("P..", "P.k")], ids=["plain", "stray symbol"])
def test_a_level_that_moves_to_a_garden_file_keeps_its_notes(save, pack, lane):
    save(NOTES + lane, "pack/a.txt")
    document = LevelDocument.of_level(pack, 1, MapCatalogue())
    document.draft.paint([Tile(5, 1)], WEB)
    document.save(document.path)
    maze = load_config(pack).maze(1)
    assert (text_of_level(1).startswith(NOTES), maze.rows) == (True, document.draft.layout.rows)


def test_a_copy_of_a_levels_map_keeps_its_notes(window, pack):
    designer = window("edit", pack)
    designer.tap("e")
    designer.choose("Draw a copy for this level")
    designer.tap("escape", "return")
    designer.choose("Make a copy")
    assert len(load_config(pack).map_files) == 3
    assert [text_of_level(number) for number in (1, 2, 3)] == [NOTES + LANE] * 3


def test_a_copy_under_another_name_keeps_its_notes(save):
    document = Document.open(save(NOTES + LANE), MapCatalogue(Path("own")))
    assert document.save(document.path_for("copy")).remark == ""
    assert Path("own/copy.txt").read_text() == NOTES + LANE


def test_a_copy_that_can_hold_only_the_map_says_so(save):
    source = save(json.dumps({"author": "Alice", "rows": LANE.split()}), "lane.json")
    document = Document.open(source, MapCatalogue(Path("own")))
    assert "all else stays in lane.json" in document.save(document.path_for("copy")).remark
    assert load_map("own/copy.txt").rows == load_map(source).rows


def test_a_theme_is_taken_off_and_each_change_of_it_is_undone(window, save, pack):
    def pips_name(*keys):
        designer.tap(*keys, mod=pygame.KMOD_LCTRL)
        designer.frames(1)
        assert (pack / "theme").exists() == (designer.app.art.theme.name("pacman") != "Pip")
        return designer.app.art.theme.name("pacman")

    save('{"names": {"pacman": "Moth"}}', "pack/theme/theme.json")
    draft = save("a sketch", "pack/theme/draft.txt")
    designer = window("edit", pack)
    designer.drop(save('{"names": {"pacman": "Gnat"}}', "gnat/theme.json").parent)
    designer.choose("Theme", "Take it off")
    assert [pips_name(*keys) for keys in ("", "z", "z")] == ["Pip", "Gnat", "Moth"]
    assert draft.read_text() == "a sketch"
    assert [pips_name(key) for key in "yyz"] == ["Gnat", "Pip", "Gnat"]


def test_no_rescue_copy_says_where_the_game_is_installed(tmp_path):
    catalogue = MapCatalogue()
    garden = copy_pack(RESOURCES / "garden", tmp_path).path
    documents = [Document.open(entry.path, catalogue) for entry in catalogue.entries()]
    for document in *documents, LevelDocument.of_level(garden, 1, catalogue):
        document.draft.paint([Tile(1, 1)], Cell.WALL)
        stored = document.stored()
        assert all(Path(it).is_relative_to(tmp_path) for it in (stored.path, stored.pack) if it)
