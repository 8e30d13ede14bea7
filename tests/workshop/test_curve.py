"""Playtests of many levels, and mazes that aim at a difficulty."""

import json
from pathlib import Path
from types import SimpleNamespace

import pytest

from pacman import load_map
from pacman.content.maps.catalogue import random_maze
from pacman.content.maps.playability import layout_problems
from pacman.model.cell import Cell
from pacman.workshop.aiming import LADDER, aim, stocked
from tests.content.examples import save_pack

QUICK = "--games=2", "--seed=1", "--workers=1"


def test_each_level_is_measured_on_its_own_map(save, command):
    save_pack(save)
    reports = json.loads(command("playtest", "pack", "--level=2-3", "--json", *QUICK).out)
    found = [(each["level"], each["map"], each["median_score"]) for each in reports]
    assert found == [(2, "2", 20), (3, "3", 30)]


def test_table_has_a_row_for_each_level_and_the_plot_is_a_picture(save, command):
    save_pack(save)
    lines = command("playtest", "pack", "--level=all", "--plot=a.png", *QUICK).out.splitlines()
    assert lines[0] == "Steps: classic mode, human skill, 2 games a level from seed 1"
    assert [line.split()[:2] for line in lines[2:]] == [[number, "100%"] for number in "123"]
    assert Path("a.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    "options",
    [
        "--level=3-2",
        "--level=1-",
        "--level=1-6",
        "--level=all --mode=tour",
        "--level=1-2 --heatmap=a",
    ],
)
def test_levels_that_make_no_sense_are_refused(command, options):
    assert command("playtest", *options.split()).status == 2


def test_every_rung_gives_a_sound_maze_with_its_stock():
    plain = random_maze(1, (21, 15))
    for stock in LADDER:
        maze = stocked(plain, stock)
        assert (len(maze.ghost_starts), len(list(maze.find({Cell.POWER})))) == stock
        assert (maze.walls, list(layout_problems(maze))) == (plain.walls, [])


@pytest.mark.parametrize(("share", "hunters"), [(0.9, 1), (0.6, 4), (0.2, 8)])
def test_aiming_finds_the_nearest_rung_and_reports_other_games(share, hunters):
    def measure(maze, seed):
        return SimpleNamespace(share=1 - len(maze.ghost_starts) / 10, games=40, seed=seed)

    aimed = aim(random_maze(1, (21, 15)), share, 100, measure)
    assert (aimed.stock.hunters, aimed.report.seed) == (hunters, 140)


def test_generate_says_what_a_playtest_of_its_maze_says(command):
    said = command(
        "generate", "--size=15x15", "--difficulty=hard", "-o", "a.txt", "--games=1", "--seed=1"
    ).err
    again = json.loads(command("playtest", "a.txt", "--json", "--games=1", "--seed=2").out)
    assert f"from seed 2: the human autopilot cleared {again['cleared']} of 1" in said
    assert f"with {len(load_map('a.txt').ghost_starts)} hunter" in said


@pytest.mark.parametrize(("options", "mode"), [((), "garden"), (("--mode=classic",), "classic")])
def test_a_pack_with_a_par_is_played_in_the_garden_unless_told(save, command, options, mode):
    config = save_pack(save) / "config.json"
    content = json.loads(config.read_text())
    content["levels"][1]["par"] = 5
    config.write_text(json.dumps(content))
    assert json.loads(command("playtest", "pack", "--json", *options, *QUICK).out)["mode"] == mode
