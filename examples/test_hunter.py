"""These steps mark exercise 2. Run pytest on this file, in the folder that has your moth.py."""

import json
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

HUNT = str(Path(__file__).with_name("hunt"))
GAMES = 40
CHASING, SHORTEST_WAY, PINCER = 0.3, 2, 7
"""Each step needs so many catches a game, which is between its answer's figure and the last's."""


@cache
def playtest():
    command = [sys.executable, "-P", "-m", "pacman", "playtest", HUNT, "--plugin=moth.py"]
    command += ["--json", "--seed=1", f"--games={GAMES}"]
    return subprocess.run(command, capture_output=True, text=True)


def catches():
    if (result := playtest()).returncode:
        pytest.fail(f"Your hunter could not finish its games: {result.stderr}", pytrace=False)
    return json.loads(result.stdout)["deaths_per_game"]


def require(needed, advice):
    if (own := catches()) < needed:
        shortfall = f"Your hunters caught Pip {own:.2f} times a game and need {needed}: {advice}."
        pytest.fail(shortfall, pytrace=False)


def test_step_1_it_plays_without_a_fault():
    catches()


def test_step_2_it_chases_pip():
    require(CHASING, "aim at her")


def test_step_3_it_takes_the_shortest_way():
    require(SHORTEST_WAY, "let choose_exit compare the exits by sight.distance")


def test_step_4_two_close_in_from_different_sides():
    require(PINCER, "let the farther one keep off the way of the nearer, by sight.others")
