"""The Gymnasium environment."""

import json
import pickle
import re
import runpy
from copy import deepcopy
from pathlib import Path

import pytest

pytest.importorskip("gymnasium", reason="it comes with the extra `gym`")

import gymnasium
import numpy as np
import pygame
from gymnasium.utils.env_checker import check_env

from pacman import InvalidFile, new_game, parse_map
from pacman.gym import ACTIONS, PLANES
from pacman.gym.planes import Planes
from pacman.modes.factory import MODES
from tests.garden.plots import garden
from tests.night.yard import LANE, night, to_the_bower
from tests.support import level_of

EXAMPLES = Path(__file__).parents[2] / "examples"
NOTHING, UP, LEFT, DOWN, RIGHT = range(5)


def make(**options):
    return gymnasium.make("pacman.gym:Glowhedge-v0", **options)


def marks(planes, name):
    plane = planes[PLANES.index(name)]
    return {(x, y): plane[y, x] for y, x in np.argwhere(plane)}


@pytest.mark.filterwarnings("error::UserWarning:gymnasium")
@pytest.mark.parametrize("mode", MODES)
def test_it_passes_the_checker(mode):
    check_env(make(mode=mode).unwrapped)


def test_the_planes_and_the_reward_follow_the_game():
    env = make(map=parse_map("############\n#Po.     b.#\n############"), frameskip=8)
    planes, _ = env.reset(seed=1)
    assert len(marks(planes, "walls")) == 26
    assert marks(planes, "pacman") == {(1, 1): LEFT}
    assert marks(planes, "pellets") == {(3, 1): 1, (10, 1): 1}
    assert list(marks(planes, "dangerous_ghosts")) == [(9, 1)]
    later, reward, *_ = env.step(RIGHT)
    assert (reward, marks(later, "pacman")) == (50, {(2, 1): RIGHT})
    assert not marks(later, "power_pellets") | marks(later, "dangerous_ghosts")
    assert len(marks(later, "edible_ghosts")) == 1
    assert marks(planes, "power_pellets") == {(2, 1): 1}
    assert (env.reset(seed=1)[0] == planes).all()


def test_an_episode_is_the_game_of_its_seed_without_the_pauses():
    env, game = make(mode="arcade", frameskip=3), new_game("arcade", seed=7, ready=False)
    env.reset(seed=7)
    env.action_space.seed(1)
    total, over = 0, False
    while not over:
        action = env.action_space.sample()
        planes, reward, over, _, info = env.step(action)
        total += reward
        game.run(ACTIONS[action], seconds=3 / 60)
        while game.phase != "playing" and not game.over:
            game.step(None)
    assert env.unwrapped.game.describe() == game.describe()
    assert (total, info["lives"]) == (game.score, 0)
    assert marks(planes, "pellets").keys() == game.view().pellets


def test_a_tour_keeps_one_shape_from_map_to_map():
    env = make(mode="tour", map=parse_map("####\n#.P#\n####"), frameskip=30)
    first, _ = env.reset(seed=1)
    planes, _, _, _, info = env.step(LEFT)
    assert info["level"] == 2
    assert first[PLANES.index("walls")].sum() == first[0].size - 2
    assert planes in env.observation_space
    assert marks(planes, "pellets").keys() == env.unwrapped.game.view().pellets


def test_an_action_in_the_grid_is_one_block():
    env = make(mode="grid")
    env.reset(seed=1)
    assert marks(env.step(DOWN)[0], "pacman") == {(0, 1): DOWN}


def test_the_picture_follows_the_game_and_needs_no_window():
    pygame.display.quit()
    env = make(map=parse_map("#######\n#P...b#\n#######"), render_mode="rgb_array")
    env.reset(seed=1)
    first = env.render()
    env.step(RIGHT)
    assert (first.dtype, first.shape[2]) == (np.uint8, 3)
    assert (env.render() != first).any()
    env.reset(seed=1)
    assert (env.render() == first).all()
    assert not pygame.display.get_init()


@pytest.mark.parametrize(
    "options", [{"frameskip": 0}, {"mode": "none"}, {"mode": "grid", "map": "meadow"}]
)
def test_a_wrong_argument_is_refused(options):
    with pytest.raises(ValueError, match=r"frameskip must|no mode|takes no map"):
        make(**options)


@pytest.mark.parametrize("action", [-1, 5])
def test_a_wrong_action_is_refused(action):
    with pytest.raises(ValueError, match="from 0 to 4"):
        make(mode="grid").unwrapped.step(action)


def test_the_garden_tiles_show_and_a_seed_opens_the_bramble():
    maze = parse_map("########\n Ps.xg. \n########", legend="s=seed,x=bramble,g=gate_right")
    env = make(map=maze, frameskip=8)
    planes, _ = env.reset(seed=1)
    assert marks(planes, "seeds") == {(2, 1): 1}
    assert marks(planes, "features") == {(4, 1): 8, (5, 1): RIGHT}
    planes, *_ = env.step(RIGHT)
    assert (marks(planes, "seeds"), marks(planes, "features")) == ({}, {(5, 1): RIGHT})
    assert marks(planes, "pellets") == {(3, 1): 1, (6, 1): 1}


def test_the_dark_hides_all_but_the_hunters():
    game = garden("#b....P....#", dark=True)
    planes = dict(zip(PLANES, Planes(game.world.maze.size).of(game)[:, 0], strict=True))
    assert np.flatnonzero(planes["pellets"]).tolist() == [3, 4, 5, 7, 8, 9]
    assert not planes["walls"].any()
    assert np.flatnonzero(planes["dangerous_ghosts"]).tolist() == [1]


def test_a_pack_is_played_by_its_own_levels_in_planes_of_one_shape(save):
    save("#####\n#P..#\n#####\n", "a.txt")
    save("#######\n#P....#\n#.#####\n#######\n", "b.txt")
    levels = [
        {"levelNo": number, "map": name, "par": 9, **level_of()}
        for number, name in enumerate(["a.txt", "b.txt"], 1)
    ]
    save(json.dumps({"numLives": 2, "levels": levels}), "config.json")
    env = make(config=".")
    first, _ = env.reset()
    second, info = env.reset(options={"level": 2})
    assert first.shape == second.shape == (10, 4, 7)
    assert (len(marks(first, "pellets")), len(marks(second, "pellets"))) == (2, 5)
    assert (env.unwrapped.game.mode, info["level"], info["lives"]) == ("garden", 2, 2)
    assert env.reset()[1]["level"] == 2
    with pytest.raises(InvalidFile, match="a config or a pack"):
        make(map="config.json")


def test_a_size_pads_any_map_with_wall():
    env = make(size=(40, 37))
    planes, _ = env.reset(options={"map": "random-39187"})
    assert env.unwrapped.game.map_name == "random-39187"
    assert planes.shape == env.observation_space.shape == (10, 37, 40)
    assert planes[0, 31:].all()
    assert planes[0, :, 28:].all()


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"maze": "meadow"}, "no option 'maze'"),
        ({"level": 0}, "no level 0"),
        ({"level": "2"}, "whole number"),
        ({"map": "random-1"}, r"size=\(28, 31\)"),
    ],
)
def test_a_wrong_option_is_refused_and_changes_nothing(options, words):
    env = make(map=parse_map("#####\n#P..#\n#####"))
    with pytest.raises(ValueError, match=words):
        env.reset(options=options)
    assert len(marks(env.reset()[0], "pellets")) == 2


@pytest.mark.parametrize("copy", [deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_made_after_rendering_plays_on_alike(copy):
    env = make(map="meadow", render_mode="rgb_array")
    env.reset(seed=1)
    picture, twin = env.render(), copy(env)
    assert twin.render().shape == picture.shape
    assert all(np.array_equal(env.step(UP)[0], twin.step(UP)[0]) for _ in range(20))


def test_the_example_learner_beats_random_play_on_a_maze_that_it_has_not_seen():
    learned, random = runpy.run_path(str(EXAMPLES / "learner.py"))["main"]([1], [1001])
    assert learned > 2 * random


@pytest.mark.parametrize("mode", ["classic", "night"])
def test_a_picture_is_the_same_however_seldom_one_is_asked_for(mode):
    pictures = []
    for every in 1, 240:
        env = gymnasium.make("pacman.gym:Glowhedge-v0", mode=mode, render_mode="rgb_array")
        env.reset(seed=3)
        env.action_space.seed(3)
        for step in range(241):
            if step % every == 0:
                picture = env.render()
            env.step(env.action_space.sample())
        pictures.append(picture.astype(int))
    # SDL rounds a blend differently at the end of a row, by a shade or so.
    assert abs(pictures[0] - pictures[1]).max() <= 4


def test_a_random_agent_sees_each_charm_on_offer_and_is_soon_out_of_the_bower():
    env, page = make(mode="night"), (EXAMPLES.parent / "docs/night.md").read_text("utf-8")
    charms = re.findall(r"^\| `(\w+)`", page.partition("## Charms")[2], re.MULTILINE)
    env.reset(seed=1)
    env.action_space.seed(1)
    env.unwrapped.game = to_the_bower(night(LANE))
    planes, *_, info = env.step(NOTHING)
    offered = planes[PLANES.index("items")]
    assert [charms[number - 2] for number in offered[offered > 0]] == info["night"]["offer"]
    assert planes in env.observation_space
    places = [env.step(env.action_space.sample())[4]["night"]["place"] for _ in range(199)]
    assert "maze" in places
