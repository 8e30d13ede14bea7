from pathlib import Path

import pygame
import pytest

from pacman import load_config
from pacman.model.cell import Cell
from pacman.model.garden import PUDDLE, WEB
from pacman.workshop.editing.pack_analysis import BackgroundPlaytest
from tests.content.examples import level, save_pack


@pytest.fixture(autouse=True)
def _no_measuring(monkeypatch):
    monkeypatch.setattr(BackgroundPlaytest, "play", lambda *_: None)


def enter(designer, label, text):
    designer.choose(label)
    designer.type(text)
    designer.tap("return")


def test_a_pack_is_started_filled_tested_and_exported(window, pacman_home):
    designer = window("edit", "--pack")
    designer.type("Night walks")
    designer.tap("return")
    designer.choose("Add a level", "A random maze")
    enter(designer, "Name", "Rush hour")
    designer.choose("Goal", "Goal")
    enter(designer, "Par", "1200")
    designer.choose("Dark", "Test")
    rules = designer.game.rules
    assert (rules.goal, rules.dark, rules.par) == ("rush", True, 1200)
    designer.tap("escape", "escape", "left", "up", "return")
    pack = load_config(pacman_home / "exports" / "night-walks.zip")
    assert [level.name for level in pack.levels] == ["Rush hour", None]


def test_a_pad_alone_changes_a_speed(window, save):
    designer = window("edit", save_pack(save))
    designer.button("DPAD_DOWN", "A", *["DPAD_UP"] * 4, "A", "DPAD_RIGHT", "DPAD_RIGHT")
    assert [level.pacman_speed for level in load_config("pack").levels] == [3, 3.2, 3]


def test_leafing_through_the_goals_loses_no_figure(window, save):
    goal = {"type": "catch", "count": 9}
    designer = window("edit", save_pack(save, levels=[level(map="maps/1.txt", goal=goal, par=33)]))
    designer.tap("return")
    designer.choose("Goal", "Goal", "Goal")
    [first] = load_config("pack").levels
    assert (first.goal.count, first.par) == (9, 33)


def test_a_level_follows_its_map_into_a_garden_file(window, save):
    designer = window("edit", save_pack(save))
    designer.tap("down", "down", "e")
    designer.scene.toolbox.brush = PUDDLE
    designer.tap("space")
    designer.tap("s", mod=pygame.KMOD_LCTRL)
    assert PUDDLE in load_config("pack").maze(3).cells


def test_a_shared_map_is_copied_before_it_is_drawn_on(window, save):
    designer = window("edit", save_pack(save, map="maps/3.txt", levels=[level(), level(levelNo=2)]))
    designer.tap("e", "return")
    assert designer.scene.document.path == Path("pack/maps/3-2.garden").absolute()
    assert [maze.name for maze in load_config("pack").mazes()] == ["3-2", "3"]


def test_a_level_without_its_map_is_shown_and_cannot_be_tested(window, save):
    designer = window("edit", save_pack(save, levels=[level(map="gone.txt")]))
    designer.tap("t")
    assert "no such file" in designer.scene.failure.first_error.message
    designer.tap("escape")
    assert (designer.scene_name, designer.scene.menu.current.value) == ("PackEditor", "Broken")


def test_a_dropped_map_becomes_the_last_level(window, save):
    designer = window("edit", save_pack(save) / "config.json")
    designer.post(pygame.DROPFILE, file=str(save("#P.....#", "long.txt")))
    designer.frames(1)
    assert [maze.width for maze in load_config("pack").mazes()] == [4, 5, 6, 8]


def save_map(designer, brush):
    designer.scene.toolbox.brush = brush
    designer.tap("space")
    designer.tap("s", mod=pygame.KMOD_LCTRL)


@pytest.mark.parametrize(("legend", "text"), [("digits", "2p7772"), ("ascii", "#P...#")])
def test_a_tile_that_the_packs_legend_lacks_is_not_saved(window, save, legend, text):
    save_pack(save, count=1, legend=legend)
    path = save(text, "pack/maps/1.txt")
    designer = window("edit", "pack")
    designer.tap("e")
    save_map(designer, WEB)
    assert (designer.scene.title, "has no web" in designer.scene.text) == ("Not saved", True)
    assert (path.read_text(), len(list(path.parent.iterdir()))) == (text, 1)


def test_save_as_leaves_the_level_playing_the_new_file(window, save):
    designer = window("edit", save_pack(save))
    designer.tap("e")
    designer.tap("s", mod=pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT)
    designer.type("mine")
    designer.tap("return")
    assert load_config("pack").map_of(1) == "maps/mine.txt"


def test_the_level_follows_its_map_after_the_config_was_changed_from_outside(window, save):
    designer = window("edit", save_pack(save))
    designer.tap("down", "down", "e")
    save_pack(save, author="Ann", levels=[level(map="./maps/3.txt")])
    save_map(designer, WEB)
    assert (WEB in load_config("pack").maze(1).cells, load_config("pack").author) == (True, "Ann")


def test_rescued_work_still_belongs_to_its_level(window, save):
    designer = window("edit", save_pack(save))
    designer.tap("down", "down", "e", "space")
    designer.app.quit()
    designer = window("edit")
    designer.choose("Go on editing")
    save_map(designer, WEB)
    assert WEB in load_config("pack").maze(3).cells


def test_a_catch_level_without_moonflowers_is_not_saved_unasked(window, save):
    save_pack(save, levels=[level(map="a.txt", goal={"type": "catch", "count": 1})])
    path = save("#P.o.b#", "pack/a.txt")
    designer = window("edit", "pack")
    designer.tap("e")
    save_map(designer, Cell.FLOOR)
    assert (designer.scene.title, path.read_text()) == ("Not playable", "#P.o.b#")
    assert "needs a moonflower" in designer.scene.text


def test_two_spellings_of_one_path_are_a_shared_map(window, save):
    levels = [level(map="maps/1.txt"), level(levelNo=2, map="./maps/1.txt")]
    designer = window("edit", save_pack(save, levels=levels))
    designer.tap("e")
    assert designer.scene.title == "A shared map"


def test_a_par_comes_back_with_its_goal_even_after_leaving_the_page(window, save):
    designer = window("edit", save_pack(save, levels=[level(map="maps/1.txt", par=33)]))
    for way in "left", "right":
        designer.tap("return")
        designer.select("Goal")
        designer.tap(way, "escape")
    assert load_config("pack").level(1).par == 33


def test_export_shows_the_warnings(window, save):
    save_pack(save, count=1)
    save("#P b#", "pack/maps/1.txt")
    designer = window("edit", "pack")
    designer.choose("Export the zip")
    assert "the level never ends" in designer.scene.text


def test_a_config_in_an_old_code_page_is_rewritten_only_after_asking(window, save):
    path = save_pack(save, name="NAME") / "config.json"
    path.write_bytes(old := path.read_bytes().replace(b"NAME", "Сад".encode("cp1251")))
    designer = window("edit", "pack")
    designer.tap("right")
    assert (designer.scene.title, path.read_bytes()) == ("Rewrite as UTF-8?", old)
    designer.choose("Rewrite it")
    assert load_config("pack").map_of(2) == "maps/1.txt"
