"""Mazes from the seed, copies, replays, stored files, the commands and Gymnasium."""

import json
import pickle
from datetime import date
from pathlib import Path

import pytest

from pacman import new_game
from pacman.autopilot.pilot import autopilot_for
from pacman.content.maps.playability import layout_problems
from pacman.modes.factory import MODES, bundled_maps, options_of, plan_game
from pacman.modes.night.feats import STARTERS
from pacman.modes.night.tuning import last_open_moon
from pacman.play import daily
from pacman.play.session import Session, SessionOptions
from pacman.storage.diary import Diary, DiaryStore
from pacman.storage.home import Home
from pacman.storage.replays.file import decode_replay, encode_replay, load_replay
from pacman.storage.scores import table_for
from tests.night.yard import LANE, night, to_the_bower

EXAMPLES = Path(__file__).parent / "examples"
SIX = "skittles,afterglow,borrowed_silk,pollen,night_bloom,dew_rush"


@pytest.mark.parametrize("seed", range(6))
def test_the_mazes_are_wide_grow_differ_and_pass_check(seed):
    mazes = MODES["night"].seeded_mazes(seed)
    areas = [maze.width * maze.height for maze in mazes]
    assert (len({maze.name for maze in mazes}), areas) == (9, sorted(areas))
    assert all(maze.width > 1.5 * maze.height and not layout_problems(maze) for maze in mazes)


def test_every_third_hour_has_a_visitor_and_is_never_dark():
    worlds = [new_game("night", seed=2, level=hour).world for hour in range(1, 10)]
    assert [len(world.hazards) for world in worlds] == [0, 0, 1] * 3
    assert [any(world.dark for world in worlds[first::3]) for first in (1, 2)] == [True, False]


def test_snapshots_clones_pickles_and_replays_keep_every_charm_and_visitor():
    plan = plan_game("night", bundled_maps(), seed=3, level=3, options=options_of(2, SIX))
    session = Session(SessionOptions(plan))
    game, pilot, copies = session.game, autopilot_for(session.game), []
    while game.level == 3 or game.level_ticks < 200:
        if game.tick == 700 or (game.bower and game.phase_age == 20 and game.phase == "playing"):
            copies.append((game.snapshot(), game.clone(), pickle.loads(pickle.dumps(game))))
        session.step(pilot.steer())
    replay = decode_replay(encode_replay(session.replay()), "night")
    assert len(copies) == 2
    assert replay.differences() == []
    for snapshot, *twins in copies:
        game.restore(snapshot)
        for each in game, *twins:
            replay.play(each, replay.ticks)
            assert each.describe() == replay.final_state


def test_the_stored_examples_open(tmp_path):
    assert load_replay(EXAMPLES / "night.replay").differences() == []
    (tmp_path / "night.json").write_bytes((EXAMPLES / "night-1.json").read_bytes())
    diary = DiaryStore(Home(tmp_path)).current
    assert (last_open_moon(diary.dawns), diary.met, diary.streak(date(2027, 1, 2))) == (
        2,
        ["owl", "wisp"],
        2,
    )


def test_a_day_that_is_missed_ends_the_streak():
    diary = Diary(days=["2027-01-01", "2027-01-02", "2027-01-04"])
    assert [diary.streak(date(2027, 1, day)) for day in (2, 3, 4, 6)] == [2, 2, 1, 0]


def test_two_running_copies_lose_nothing_of_each_other(tmp_path):
    one, other = DiaryStore(Home(tmp_path)), DiaryStore(Home(tmp_path))
    games = [to_the_bower(night(LANE, seed=seed, tuned={"open": STARTERS})) for seed in (1, 2)]
    one.note(games[0].diary_entry)
    other.note(games[1].diary_entry)
    offered = {id for game in games for id in game.describe()["night"]["offer"]}
    assert set(DiaryStore(Home(tmp_path)).current.met) == offered


def test_each_moon_and_each_tonight_has_one_table_whatever_the_seed():
    def table(seed, moon):
        return table_for(
            plan_game("night", bundled_maps(), seed=seed, options=options_of(moon, ""))
        )

    days = [table_for(daily.tonight(date(2027, 1, day))) for day in (1, 2)]
    assert len({table(1, 1), table(2, 1), table(1, 2), *days}) == 4


def test_a_night_begun_with_charms_keeps_no_score():
    plans = (
        plan_game("night", bundled_maps(), seed=1, options=options_of(1, it)) for it in ("", "wisp")
    )
    assert [Session(SessionOptions(plan)).is_scored for plan in plans] == [True, False]


def test_the_commands_take_a_moon_and_charms(command):
    line = json.loads(
        command(
            "simulate", "--mode", "night", "--moon", "3", "--charms", "glare, wisp", "--ticks", "1"
        ).out
    )
    assert line["night"] == {
        "moon": 3,
        "place": "maze",
        "lantern": 0,
        "charms": ["glare", "wisp"],
        "offer": [],
        "cards": [],
        "bonuses": [],
        "tallies": {},
    }


def test_a_playtest_counts_dawns_and_not_hours(command):
    options = "--level", "8", "--moon", "5", "--games", "2", "--workers", "1", "--seed", "1"
    report = json.loads(command("playtest", "--mode", "night", *options, "--json").out)
    assert report["cleared"] + report["lost"] == 2
    assert report["deaths"] >= 3 * report["lost"] > 0


def test_gymnasium_makes_new_mazes_for_each_seed():
    env = pytest.importorskip("gymnasium").make("pacman.gym:Glowhedge-v0", mode="night", moon=2)
    (one, info), (other, _) = env.reset(seed=1), env.reset(seed=2)
    assert (one != other).any()
    assert info["night"]["moon"] == 2
