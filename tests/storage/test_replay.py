"""A replay gives the same game again, on its own and in every later release."""

import json
from dataclasses import replace

import pytest

from pacman import Direction, InvalidFile, parse_config
from pacman.model.maze import Maze
from pacman.modes.factory import MODES
from pacman.storage.home import Home
from pacman.storage.replays.file import (
    MAX_TICKS,
    Unrecordable,
    decode_replay,
    encode_replay,
    load_replay,
    save_last_replay,
    save_replay,
)
from pacman.storage.replays.replay import InputLog, Replay
from tests.storage.examples import RELEASED_REPLAYS, content_of, plan_for, recorded, sealed


def reopened(replay):
    return decode_replay(encode_replay(replay), "a.replay")


@pytest.mark.parametrize("mode", ["classic", "arcade", "tour", "grid"])
def test_replays_of_the_first_release_still_verify(mode):
    """These files stand for the players' own. If one fails, mend the game and not the file."""
    replay = load_replay(RELEASED_REPLAYS / f"{mode}.replay")
    assert replay.plan.mode.name == mode
    assert replay.differences() == []


@pytest.mark.parametrize("mode", MODES)
def test_the_file_holds_the_whole_plan(mode):
    plan = plan_for(mode, seed=-(2**70))._replace(endless_lives=True)
    replay = reopened(recorded(plan))
    assert replay.plan._replace(mazes=()) == plan._replace(mazes=(), tuning=plan.played_tuning)
    assert [(maze.name, maze.rows) for maze in replay.plan.mazes] == [
        (maze.name, maze.rows) for maze in plan.mazes
    ]
    assert replay.differences() == []


def test_the_stored_level_tables_are_played_and_not_the_games_own():
    usual = plan_for("arcade")
    retuned = usual._replace(tuning=replace(usual.tuning, fright_seconds={1: 0}))
    replay = reopened(recorded(retuned))
    assert replay.differences() == []
    assert replay._replace(plan=usual).differences()


@pytest.mark.parametrize(("speed", "seconds", "points"), [(1e-9, 1e-9, 0), (16, 10**6, 10**6)])
def test_the_most_extreme_configs_can_be_replayed(speed, seconds, points):
    moods = ("scatter", "chase", "frightened")
    level = {
        "pacmanSpeed": speed,
        "ghostSpeed": dict.fromkeys(moods, speed),
        "modeLengths": dict.fromkeys(moods, seconds),
    }
    levels = [{"levelNo": number, **level} for number in range(1_000)]
    config = parse_config({"numLives": 99, "points": {"pellet": points}, "levels": levels})
    assert reopened(recorded(plan_for(config=config, level=1_000))).differences() == []


def test_a_map_may_have_any_name():
    name = 'é"\0\udcff'
    maze = Maze(plan_for().mazes[0].rows, name=name)
    assert reopened(recorded(plan_for(maze=maze))).plan.map_name == name


def test_a_rewound_game_replays_as_it_was_played_last():
    plan = plan_for()
    game, inputs = plan.start(), InputLog()

    def hold(direction, ticks):
        for _ in range(ticks):
            inputs.note(game.tick, direction)
            game.step(direction)

    hold(Direction.LEFT, 5)
    snapshot = game.snapshot()
    hold(Direction.UP, 30)
    game.restore(snapshot)
    just_rewound = Replay.of(plan, [inputs], game)
    hold(Direction.RIGHT, 10)

    assert list(just_rewound.inputs[0]) == [(0, Direction.LEFT)]
    assert reopened(just_rewound).differences() == []
    assert reopened(Replay.of(plan, [inputs], game)).differences() == []


def test_other_inputs_or_another_result_do_not_verify():
    replay = recorded(plan_for())
    assert "pacman" in replay._replace(inputs=[InputLog([(0, Direction.RIGHT)])]).differences()
    boasted = replay._replace(final_state={**replay.final_state, "score": 99_990})
    assert boasted.differences() == ["score"]
    fewer_ghosts = {**replay.final_state, "ghosts": replay.final_state["ghosts"][:1]}
    assert replay._replace(final_state=fewer_ghosts).differences() == ["ghosts"]


def test_a_replay_that_claims_to_go_on_after_the_end_does_not_verify():
    replay = recorded(plan_for("grid"), ticks=10_000)
    longer = replay._replace(final_state={**replay.final_state, "tick": MAX_TICKS})
    assert longer.differences() == ["tick"]


def test_a_key_that_the_state_line_gains_later_does_not_matter():
    replay = recorded(plan_for())
    del replay.final_state["items"], replay.final_state["ghosts"][0]["target"]
    assert replay.differences() == []


def test_a_file_may_be_laid_out_anew_on_its_way_to_a_friend():
    text = json.dumps(json.loads(encode_replay(recorded(plan_for()))), indent=2)
    assert (
        decode_replay(text.replace("\n", "\r\n").encode("utf-8-sig"), "a.replay").differences()
        == []
    )


def test_a_game_too_long_to_open_is_not_saved(tmp_path):
    replay = recorded(plan_for())
    replay.final_state["tick"] = MAX_TICKS + 1
    with pytest.raises(InvalidFile, match="10 hours"):
        save_replay(tmp_path / "a.replay", replay)
    assert not any(tmp_path.iterdir())


def test_nothing_is_encoded_that_would_be_refused(monkeypatch):
    replay = recorded(plan_for())
    plan, long = replay.plan, {**replay.final_state, "tick": MAX_TICKS + 1}
    plans = plan._replace(level=1_000_001), plan._replace(mazes=plan.mazes * 1001)
    for beyond in replay._replace(final_state=long), *(replay._replace(plan=p) for p in plans):
        with pytest.raises(Unrecordable):
            encode_replay(beyond)
    monkeypatch.setattr("pacman.storage.replays.file.MAX_BYTES", len(encode_replay(replay)) - 1)
    with pytest.raises(Unrecordable):
        encode_replay(replay)


def test_a_last_replay_that_cannot_be_written_is_reported(tmp_path):
    (tmp_path / "replays").write_text("in the way")
    with pytest.raises(InvalidFile, match="replays: cannot be written: it is not a folder"):
        save_last_replay(Home(tmp_path), recorded(plan_for()))


@pytest.mark.parametrize("key", ["version", "rules"])
def test_a_newer_releases_last_replay_is_left_untouched(tmp_path, key):
    home, replay = Home(tmp_path), recorded(plan_for())
    save_last_replay(home, replay)
    home.last_replay.write_bytes(newer := sealed(content_of(replay) | {key: 99}))
    with pytest.raises(InvalidFile, match="newer version"):
        save_last_replay(home, replay)
    assert home.last_replay.read_bytes() == newer
