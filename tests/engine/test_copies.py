"""Games are values: copies are independent, and every part keeps the `Stateful` promise."""

import copy
import gc
import pickle
from types import FunctionType, ModuleType

import pytest

from pacman import Event, Game, new_game
from pacman.autopilot.pilot import autopilot_for
from pacman.model.dice import Dice
from pacman.model.stateful import Stateful
from pacman.modes.factory import MODES
from tests.engine.traces import random_keys, rubble
from tests.support import SECOND

every_mode = pytest.mark.parametrize("mode", MODES)
COPIERS = {
    "clone": Game.clone,
    "deepcopy": copy.deepcopy,
    "pickle": lambda game: pickle.loads(pickle.dumps(game)),
}


def eventful(mode):
    return new_game(mode, maze=rubble(9, 7, seed=0) if MODES[mode].uses_map else None, seed=3)


def future(game, ticks):
    keys = random_keys(1)
    return [(game.step(next(keys)), game.score, game.lives) for _ in range(ticks)], game.describe()


def reachable(root):
    """Every object that `root` leads to, short of classes, modules and their functions."""
    found, queue = {}, [root]
    for each in queue:
        if id(each) not in found and not isinstance(each, type | ModuleType):
            found[id(each)] = each
            is_function = isinstance(each, FunctionType)
            queue += (each.__closure__ or ()) if is_function else gc.get_referents(each)
    return found.values()


def parts_of(root):
    return {each for each in reachable(root) if isinstance(each, Stateful)}


def moments(mode, every):
    game = eventful(mode)
    pilot = autopilot_for(game)
    while game.tick < 20 * SECOND and not game.over:
        game.step(pilot.steer())
        if game.tick % every == 0:
            yield game


@every_mode
@pytest.mark.parametrize("copier", COPIERS.values(), ids=COPIERS)
def test_a_copy_plays_on_identically_and_leaves_the_original_alone(mode, copier):
    for game in moments(mode, every=190):
        before, state = game.snapshot(), game.describe()
        expected = future(copier(game), 4 * SECOND)
        assert game.describe() == state
        assert future(game, 4 * SECOND) == expected
        game.restore(before)


@every_mode
def test_a_clone_leads_to_no_part_of_the_original(mode):
    for game in moments(mode, every=130):
        assert parts_of(game.clone()).isdisjoint(parts_of(game))


@every_mode
def test_no_part_changes_a_value_in_place_or_is_left_out_of_a_snapshot(mode):
    def values(parts):
        return [{name: repr(value) for name, value in vars(part).items()} for part in parts]

    for game in moments(mode, every=190):
        parts = list(parts_of(game))
        before, saved = game.snapshot(), values(parts)
        future(game, 6 * SECOND)
        game.restore(before)
        assert values(parts) == saved


@pytest.mark.parametrize("copier", COPIERS.values(), ids=COPIERS)
def test_nobody_watches_a_copy(copier):
    game, heard = eventful("classic"), []
    game.bus.watch(Event, lambda event: heard.append(event))
    events, _ = future(copier(game), 5 * SECOND)
    assert heard == []
    future(game, 5 * SECOND)
    assert heard == [event for step, *_ in events for event in step] != []


@every_mode
def test_what_a_view_shows_leads_neither_to_the_dice_nor_to_the_world(mode):
    game = eventful(mode)
    assert any(isinstance(part, Dice) for part in parts_of(game))
    view = game.view()
    assert parts_of([getattr(view, name) for name in _shown_by(view)]) == set()


def _shown_by(view):
    return [name for name in dir(view) if name[0] != "_" and not callable(getattr(view, name))]
