"""Classic plays a pack as one run."""

import json

import pytest

from pacman import load_config, new_game
from tests.support import level_of, ticks_until


@pytest.mark.scoring
def test_each_level_has_its_own_map_and_the_score_is_carried_over(tmp_path):
    levels = []
    for number in 1, 2, 3:
        (tmp_path / f"{number}.txt").write_text(f"#{'.' * number}P#\n")
        levels.append({**level_of(), "levelNo": number, "map": f"{number}.txt"})
    (tmp_path / "config.json").write_text(json.dumps({"numLives": 1, "levels": levels}))
    game, played = new_game(config=load_config(tmp_path)), {}

    def note_the_map():
        played[game.level] = game.map_name
        return game.over

    ticks_until(game, note_the_map)
    assert (played, game.phase, game.score) == ({1: "1", 2: "2", 3: "3"}, "won", 60)
