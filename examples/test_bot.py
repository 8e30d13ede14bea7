"""These steps mark exercise 1. Run pytest on this file, in the folder that has your search.py."""

import json
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

CAREFUL = str(Path(__file__).with_name("careful.py"))
MAPS = "random-11", "random-12", "random-13"
GAMES_ON_EACH, LEAD = 2, 1.25


@cache
def standing(bot, maps=MAPS, games=GAMES_ON_EACH):
    command = [sys.executable, "-P", "-m", "pacman", "tournament", bot, "--json", "--seed=101"]
    command += [f"--games={games}", *(f"--map={name}" for name in maps)]
    result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode or (own := json.loads(result.stdout)[0])["forfeits"]:
        pytest.fail(f"Your bot could not finish its games: {result.stderr}", pytrace=False)
    return own


def require(is_met, shortfall):
    if not is_met:
        pytest.fail(shortfall, pytrace=False)


def test_step_1_it_clears_a_maze_with_no_hunters(tmp_path):
    yard = tmp_path / "yard.txt"
    yard.write_text("#########\n#.......#\n#.##.##.#\n#...P...#\n#########\n")
    cleared = standing("search.py", (yard,), 1)["cleared"]
    require(cleared, "Your bot left dew in an empty maze: lead it to the nearest dewdrop.")


def test_step_2_it_plays_whole_games_in_time():
    standing("search.py")


def test_step_3_it_clears_most_levels():
    cleared, games = standing("search.py")["cleared"], len(MAPS) * GAMES_ON_EACH
    shortfall = f"Your bot cleared {cleared} of {games} levels: shun the ways that cost a life."
    require(cleared > games / 2, shortfall)


def test_step_4_it_scores_a_quarter_more_than_careful():
    own, needed = standing("search.py")["mean_score"], LEAD * standing(CAREFUL)["mean_score"]
    shortfall = f"Your bot scored {own:.0f} and needs {needed:.0f}: catch the dazzled hunters."
    require(own >= needed, shortfall)
