"""The referee, in a tick in which Luma takes a planted moonflower while Pip touches a hunter."""

import pytest

from pacman import new_game
from pacman.model.entity import Item
from pacman.observer.events import GhostEaten, PowerPelletEaten
from pacman.state.waiting import Asleep
from soak.invariants import referee_for


def staged(*charms):
    game = new_game("night", seed=1, players=2, charms=("night_bloom", *charms), ready=False)
    world = game.world
    pip, luma = world.players
    far = max(world.pellets.tiles(), key=pip.tile.manhattan)
    world.pellets = world.pellets.with_cell(far, None)
    luma.put_at(far)
    world.place(Item("moonflower", far, 0, "power"))
    world.ghosts[0].put_at(pip.tile)
    return game, world.ghosts[0]


def refereed(game, ticks):
    """For each tick, whether a hunter was bowled over."""
    referee = referee_for(game, endless_lives=False)
    for _ in range(ticks):
        referee.check(events := game.step_all([None, None]))
        yield any(isinstance(event, GhostEaten) for event in events)


def test_lumas_moonflower_serves_pip_from_the_next_tick():
    game, hunter = staged()
    hunter.enter(Asleep(60, hunter))
    assert list(refereed(game, 2)) == [False, True]


@pytest.mark.parametrize("charms", [(), ("dandelion",)])
def test_a_hunter_jumps_home_though_it_does_not_stay_respawning(charms):
    game, hunter = staged(*charms)
    game.bus.publish(PowerPelletEaten(points=0, tile=hunter.tile, player_id=0))
    game.goal.opens_at_percent = 0
    assert list(refereed(game, 1)) == [True]
    assert hunter.tile == hunter.start
    assert hunter.state != "respawning"
