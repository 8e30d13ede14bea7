import time
from pathlib import Path

import pygame
import pytest

from pacman import load_config
from pacman.model.garden import PUDDLE
from pacman.workshop.gauge import Gauge
from tests.files.examples import level, save_pack


@pytest.fixture(autouse=True)
def _no_measuring(monkeypatch):
    monkeypatch.setattr(Gauge, "play", lambda *_: None)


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
    while designer.scene_name == "PackEditor":
        time.sleep(0.01)
        designer.frames(1)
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
    designer.scene.brush = PUDDLE
    designer.tap("space")
    designer.tap("s", mod=pygame.KMOD_LCTRL)
    assert PUDDLE in load_config("pack").maze(3).cells


def test_a_shared_map_is_copied_before_it_is_drawn_on(window, save):
    designer = window("edit", save_pack(save, map="maps/3.txt", levels=[level(), level(levelNo=2)]))
    designer.tap("e", "return")
    assert designer.scene.document.path == Path("pack/maps/map.garden").absolute()
    assert [maze.name for maze in load_config("pack").mazes()] == ["map", "3"]


def test_a_level_without_its_map_is_shown_and_cannot_be_tested(window, save):
    designer = window("edit", save_pack(save, levels=[level(map="gone.txt")]))
    designer.tap("t")
    assert (designer.scene_name, designer.scene.menu.current.value) == ("PackEditor", "Broken")


def test_a_dropped_map_becomes_the_last_level(window, save):
    designer = window("edit", save_pack(save) / "config.json")
    designer.post(pygame.DROPFILE, file=str(save("#P.....#", "long.txt")))
    designer.frames(1)
    assert [maze.width for maze in load_config("pack").mazes()] == [4, 5, 6, 8]
