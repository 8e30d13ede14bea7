import json
from pathlib import Path

import pytest

from pacman import Direction, new_game
from pacman.modes.factory import MODES
from tests.support import level_of


@pytest.fixture
def simulate(command):
    """The state lines that the command prints."""

    def run(*argv):
        status, out, _ = command("simulate", *argv)
        assert status == 0
        return [json.loads(line) for line in out.splitlines()]

    return run


def test_it_prints_the_state_that_the_api_comes_to(simulate):
    game = new_game(seed=7)
    for tick in range(400):
        game.step(Direction.RIGHT if tick < 130 else Direction.UP)
    assert simulate("--seed=7", "--ticks=400", "--moves=0:right,130:up") == [game.describe()]


def test_a_trace_has_every_tick_from_0(simulate):
    assert [state["tick"] for state in simulate("--trace", "--ticks=3")] == [0, 1, 2, 3]
    assert [state["tick"] for state in simulate("--trace", "--ticks=0")] == [0]


def test_it_stops_when_the_game_ends(simulate):
    *_, before, last = simulate("--mode=grid", "--seed=1", "--trace")
    assert (before["phase"], last["phase"]) == ("playing", "game_over")


def test_a_game_without_end_stops_after_ten_minutes_and_warnings_go_aside(command):
    Path("empty.txt").write_text("####\n#P #\n####\n")
    status, out, err = command("simulate", "empty.txt")
    assert (status, json.loads(out)["tick"]) == (0, 36_000)
    assert "empty.txt: warning: there is no dewdrop" in err


def test_a_move_is_given_to_the_step_that_leaves_its_tick(simulate):
    trace = simulate("--trace", "--ticks=126", "--moves=125:right")
    assert [state["pacman"]["direction"] for state in trace[125:]] == ["left", "right"]


def test_a_move_is_held_until_none_lets_go(simulate):
    Path("bend.txt").write_text("#####\n#.###\n#..P#\n#####\n")
    [held] = simulate("bend.txt", "--ticks=200", "--moves=0:up")
    [let_go] = simulate("bend.txt", "--ticks=200", "--moves=0:up,121:none")
    assert (held["pacman"]["tile"], let_go["pacman"]["tile"]) == ([1, 1], [1, 2])


def test_in_grid_mode_each_move_is_one_release(simulate):
    moves = "--moves=0:right,1:right,5:down"
    [state] = simulate("--mode=grid", "--seed=1", "--ticks=20", moves, "--record=a.replay")
    assert state["pacman"]["tile"] == [2, 1]


def test_a_drawn_seed_is_reported_and_gives_the_same_game(simulate):
    options = "--mode=tour", "--ticks=600"
    [first], [second] = simulate(*options), simulate(*options)
    assert first["seed"] != second["seed"]
    assert simulate(*options, f"--seed={first['seed']}") == [first]


@pytest.mark.parametrize("mode", MODES)
def test_the_autopilots_game_can_be_recorded_and_verified(simulate, command, mode):
    [state] = simulate(f"--mode={mode}", "--seed=1", "--ticks=600", "--autopilot", "--record=a")
    [unsteered] = simulate(f"--mode={mode}", "--seed=1", "--ticks=600")
    assert state["score"] > unsteered["score"]
    status, out, _ = command("replay", "a", "--verify")
    assert status == 0
    assert f"score {state['score']}," in out


@pytest.mark.parametrize(
    ("argv", "said"),
    [
        (["--moves=0:sideways"], "'0:sideways' is not a tick and a direction"),
        (["--moves=9:up,3:left"], "must rise"),
        (["--moves=0:up", "--autopilot"], "not allowed with"),
        (["--moves=", "--autopilot"], "not allowed with"),
        (["--ticks=-1"], "not a whole number"),
        (["--level=999"], "no level 999"),
        (["--mode=grid", "new-map"], "takes no map"),
    ],
)
def test_wrong_usage_has_status_2(command, argv, said):
    status, out, err = command("simulate", *argv)
    assert (status, out) == (2, "")
    assert said in err


def test_an_unusable_file_has_status_1(command):
    assert command("simulate", "absent.txt") == (
        1,
        "",
        "absent.txt: there is no such file or map\n",
    )
    status, _, err = command("simulate", "--ticks=0", "--record=absent/a.replay")
    assert status == 1
    assert "its folder does not exist" in err


def test_a_mode_in_place_of_a_map_is_pointed_to_its_option(command, save):
    error = "garden: there is no such file or map; did you mean --mode garden?\n"
    assert command("simulate", "garden") == (1, "", error)
    save("#P.b#", "garden")
    assert command("simulate", "garden", "--ticks=1").status == 0


@pytest.mark.parametrize("options", [[], ["--versus"], ["--config=own.json"]])
def test_gentle_takes_classics_options_and_gives_the_name_of_its_rules(simulate, save, options):
    level = {"levelNo": 1, **level_of()}
    save(json.dumps({"map": "maze.txt", "numLives": 7, "levels": [level]}), "own.json")
    save("#P..b#")
    [state] = simulate("--mode=gentle", "--ticks=0", *options)
    assert (state["mode"], state["lives"]) == (
        "classic",
        7 if "--config=own.json" in options else 5,
    )
