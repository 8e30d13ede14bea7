"""Every par of the garden can be met unharmed. tools/record_pars.py records these games again."""

import json

import pytest

from pacman.storage.replays.replay import InputLog, parse_moves
from tools.record_pars import PARS_PATH, start

GAMES = json.loads(PARS_PATH.read_bytes())
LONGEST_TICKS = 120 * 60


@pytest.mark.parametrize("level", range(1, 25))
def test_a_recorded_game_wins_all_three_medals(level):
    recorded = GAMES[str(level)]
    game, inputs = start(level, recorded["seed"]), InputLog(parse_moves(recorded["moves"]))
    while not game.over and game.tick < LONGEST_TICKS:
        game.step(inputs.at(game.tick))
    assert game.medals == ("finished", "unharmed", "par")
