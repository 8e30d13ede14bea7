import json

import pytest

from pacman import new_game, parse_map
from pacman.cli.main import main


def test_each_player_has_her_own_moves_and_the_game_is_recorded(tmp_path, capsys):
    (tmp_path / "map.txt").write_text("#.  P ..  .#\n")
    game = ["simulate", str(tmp_path / "map.txt"), "--players", "2", "--ticks", "144"]
    file = str(tmp_path / "two.replay")
    assert main([*game, "--moves", "0:right", "--moves2", "0:left", "--record", file]) == 0
    line = json.loads(capsys.readouterr().out)
    assert [(it["tile"], it["score"]) for it in line["players"]] == [([7, 0], 20), ([1, 0], 10)]
    assert main(["replay", file, "--verify"]) == 0
    assert "ok, classic together on" in capsys.readouterr().out


def test_the_autopilot_steers_both(capsys):
    assert main(["simulate", "--players", "2", "--autopilot", "--ticks", "400", "--seed", "1"]) == 0
    assert all(it["score"] > 150 for it in json.loads(capsys.readouterr().out)["players"])


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("simulate --moves2 0:up", "add --players 2 or --versus"),
        ("simulate --players 2 --autopilot --moves2 0:up", "leave out --moves2"),
        ("simulate --players 2 --mode grid", "grid mode has no second seat"),
        ("play --versus --mode garden", "garden mode has no versus"),
        ("play --versus --players 1", "versus is for two players"),
        ("play --versus --watch", "leave one out"),
        ("play --players 3", "from 1 to 2"),
        ("simulate --versus --bot bot.py", "a bot plays alone"),
    ],
)
def test_options_that_make_no_sense_are_explained(command, message, capsys):
    try:
        status = main(command.split())
    except SystemExit as end:
        status = end.code
    assert status == 2
    assert message in capsys.readouterr().err


def test_versus_needs_bram():
    with pytest.raises(ValueError, match="versus needs Bram"):
        new_game(maze=parse_map("#s .P#"), versus=True)
