"""The autopilot is a player like any other: it looks, and steers."""

import subprocess
import sys

import pytest

from pacman import new_game
from pacman.autopilot.pilot import autopilot_for
from pacman.autopilot.skill import EXPERT, HUMAN, SKILLS, Reflexes
from pacman.model.dice import Dice
from pacman.modes.factory import MODES
from tests.autopilot.flying import clear_level, fly
from tests.support import MAZE_MODES, SECOND, bundled, classic

every_skill = pytest.mark.parametrize("skill", SKILLS.values(), ids=SKILLS)


@every_skill
@pytest.mark.parametrize("mode", MODES)
def test_its_inputs_alone_give_the_same_game(mode, skill):
    game, replayed = new_game(mode, seed=3), new_game(mode, seed=3)
    for direction in fly(game, autopilot_for(game, skill), 20 * SECOND):
        replayed.step(direction)
    assert game.score > 0
    assert replayed.describe() == game.describe()


@pytest.mark.parametrize("mode", MODES)
def test_it_neither_steps_the_game_nor_touches_its_dice(mode, monkeypatch):
    game = new_game(mode, seed=3, ready=False)
    pilot = autopilot_for(game)
    for _ in range(15 * SECOND):
        with monkeypatch.context() as hidden:
            hidden.delattr(game._dice, "_state")
            hidden.setattr(game, "step", None, raising=False)
            direction = pilot.steer()
        game.step(direction)
    assert game.score > 0


@every_skill
def test_the_seed_decides_its_play_even_where_the_game_has_no_chance(skill):
    def inputs(seed):
        game = classic(bundled("meadow"), seed=seed, frightened=0)
        return fly(game, autopilot_for(game, skill), 10 * SECOND)

    assert inputs(1) == inputs(1) != inputs(2)


@every_skill
@pytest.mark.parametrize("mode", MODES)
def test_after_a_rewind_it_plays_as_a_new_pilot_would(mode, skill):
    game = new_game(mode, seed=2, ready=False)
    pilot = autopilot_for(game, skill)
    fly(game, pilot, 100)
    earlier = game.snapshot()
    fly(game, pilot, 10 * SECOND)
    game.restore(earlier)
    inputs = fly(game, pilot, 10 * SECOND)
    game.restore(earlier)
    assert inputs == fly(game, autopilot_for(game, skill), 10 * SECOND)
    assert any(inputs)


@pytest.mark.parametrize("mode", MAZE_MODES)
def test_after_a_rewind_into_the_level_before_it_clears_that_again(mode):
    game = new_game(mode, maze=bundled("meadow"), seed=1)
    pilot = autopilot_for(game)
    fly(game, pilot, 10 * SECOND)
    earlier = game.snapshot()
    clear_level(game, pilot)
    fly(game, pilot, 6 * SECOND)
    assert game.level == 2
    game.restore(earlier)
    clear_level(game, pilot)
    assert game.level == 1


@pytest.mark.parametrize(("skill", "delays"), [(EXPERT, {0}), (HUMAN, set(range(12, 19)))])
def test_a_human_acts_on_what_was_there_200_to_300_ms_ago(skill, delays):
    now = 0
    reflexes = Reflexes(skill, look=lambda: now)
    while now < SECOND:
        reflexes.watch()
        now += 1
    recalled = {reflexes.recall(Dice(seed)) for seed in range(100)}
    assert recalled == {(now - delay, delay) for delay in delays}


def test_importing_it_loads_neither_pygame_nor_pydantic():
    code = "import sys, pacman.autopilot.pilot; print({'pygame', 'pydantic'} & set(sys.modules))"
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert result.stdout == "set()\n"
