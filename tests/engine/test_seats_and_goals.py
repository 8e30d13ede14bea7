"""The engine counts neither on one player nor on one way to win."""

import pytest

from pacman import GhostEaten, LevelCleared, parse_map
from pacman.content.maps.catalogue import MapCatalogue
from pacman.engine.rules import Goal
from pacman.modes.classic import ClassicMode
from pacman.modes.factory import plan_game
from pacman.modes.mode import Party
from tests.support import LEFT, RIGHT, SECOND, config_of, level_of, only, play, play_until


def plan_for(drawing):
    config = config_of(level_of(scatter=0))
    return plan_game(
        "classic", MapCatalogue(), maze=parse_map(drawing), config=config, seed=1, ready=False
    )


def test_each_seat_steers_its_own_player_and_events_say_whose_they_are():
    game = plan_for("#b#.. P   ..#b#")._replace(party=Party.TOGETHER).start()
    events = [event for _ in range(SECOND // 2) for event in game.step_all([LEFT, RIGHT])]
    assert [(event.player_id, event.tile) for event in events] == [
        (0, (4, 0)),
        (0, (3, 0)),
        (1, (10, 0)),
    ]
    assert game.world.scoreboard.by_player == (20, 10)
    assert [ghost.target for ghost in game.world.ghosts] == [(3, 0), (10, 0)]
    assert game.view(seat=1).pacman.tile == (10, 0)


def test_every_seat_needs_an_input():
    with pytest.raises(ValueError, match="one input for each seat: 1, not 2"):
        plan_for("#.P#").start().step_all([LEFT, LEFT])


def test_events_tell_ghosts_of_one_name_apart():
    event = play_until(plan_for("#b#b  oP.#").start(), GhostEaten)
    assert (event.ghost, event.ghost_id) == ("blinky", 1)


class FirstCatch(Goal):
    caught, progress = False, (0, 1)

    def on_event(self, event):
        self.caught |= isinstance(event, GhostEaten)

    def reached(self):
        return self.caught


class CatchMode(ClassicMode):
    def level(self, plan, number):
        return super().level(plan, number)._replace(goal=FirstCatch)


def test_a_level_is_won_by_its_goal_on_the_very_tick():
    game = plan_for("#b     oP#")._replace(mode=CatchMode()).start()
    assert only(LevelCleared, play(game, 10)) == []
    assert game.world.pellets_left == 0
    play_until(game, GhostEaten)
    assert game.phase == "cleared"
