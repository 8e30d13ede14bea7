"""These steps mark exercise 3. Run pytest on this file, in the folder that has your agent.py."""

import runpy
from functools import cache
from pathlib import Path
from statistics import mean

import gymnasium
import pytest

TRAINING_MAPS = {f"random-{number}" for number in range(1000)}
TEST_MAZES = range(1001, 1006)
BEATS_CHANCE, PLAYS_WELL = 1000, 3000


class Logged(gymnasium.Wrapper):
    """This environment notes each map that it is asked for."""

    def __init__(self):
        game = gymnasium.make("pacman.gym:Glowhedge-v0", size=(28, 36), max_episode_steps=1500)
        super().__init__(game)
        self.maps = set()

    def reset(self, *, seed=None, options=None):
        if options and "map" in options:
            self.maps.add(str(options["map"]))
        return super().reset(seed=seed, options=options)


def require(is_met, shortfall):
    if not is_met:
        pytest.fail(shortfall, pytrace=False)


@cache
def learned():
    require(Path("agent.py").is_file(), "There is no agent.py in this folder.")
    learn, env = runpy.run_path("agent.py").get("learn"), Logged()
    require(callable(learn), "Your agent.py needs a function called learn(env).")
    act = learn(env)
    require(callable(act), "Your learn must return a function from the planes to an action.")
    return act, env.maps


@cache
def score(maze):
    (act, _), env, over = learned(), Logged(), False
    planes, info = env.reset(seed=maze, options={"map": f"random-{maze}"})
    while not over:
        action = act(planes)
        require(action in env.action_space, f"Your agent chose {action!r}, and not 0 to 4.")
        planes, _, terminated, truncated, info = env.step(action)
        over = terminated or truncated
    return info["score"]


def require_score(needed, advice):
    own = mean(map(score, TEST_MAZES))
    require(own >= needed, f"Your agent scored {own:.0f} and needs {needed}: {advice}.")


def test_step_1_it_plays_a_whole_game():
    score(TEST_MAZES[0])


def test_step_2_it_learns_on_mazes_below_1000():
    _, maps = learned()
    require(maps and maps <= TRAINING_MAPS, "Your learn must use random-0 to random-999 only.")


def test_step_3_it_beats_chance_on_new_mazes():
    require_score(BEATS_CHANCE, "describe each way by how near its dew is")


def test_step_4_it_plays_well_on_new_mazes():
    require_score(PLAYS_WELL, "let it learn to flee from hunters, and to catch dazzled ones")
