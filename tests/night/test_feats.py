"""Feats, open charms and marks, and how they are kept."""

import json
from datetime import date
from pathlib import Path

import pytest

from pacman import Flashed, GhostEaten, LevelCleared, LifeLost, PowerPelletEaten
from pacman.content.maps.catalogue import MapCatalogue
from pacman.modes.factory import bundled_maps, plan_game
from pacman.modes.mode import BadChoice
from pacman.modes.night.charms.roster import CHARMS, FAMILIES, FAMILY_SIZE, kin
from pacman.modes.night.feats import FEATS, STARTERS, open_charms
from pacman.play import daily
from pacman.play.session import Session, SessionOptions
from pacman.storage.diary import DiaryStore
from pacman.storage.home import Home
from pacman.storage.replays.file import decode_replay, encode_replay
from pacman.storage.user_data import UserData
from tests.night.yard import LANE, into_an_alcove, night, to_the_bower
from tests.support import LEFT, RIGHT, SECOND, UP, play, ticks_until
from tools.record_feats import FOLDER, earned_in

EXAMPLES = Path(__file__).parent / "examples"
BOWLED = GhostEaten(ghost="blinky")


def test_each_feat_has_a_recorded_night_that_earns_it():
    assert set().union(*map(earned_in, FOLDER.glob("*.replay"))) == FEATS.keys()


def test_a_new_player_has_twelve_charms_and_can_complete_any_family():
    assert len(open_charms([], {})) == 12, "a new charm needs a feat that opens it"
    assert all(kin(family, STARTERS) >= FAMILY_SIZE for family in FAMILIES)


def test_a_charm_is_open_once_its_feat_is_done_or_it_has_been_met():
    feats = {"skittles": FEATS["skittles"].needed, "nectar": FEATS["nectar"].needed - 1}
    assert set(open_charms(["owl", "wisp"], feats)) == {*STARTERS, "wisp", "skittles"}


def test_a_flash_and_a_moonflower_each_count_their_own_catches():
    game = night(LANE)
    for event in Flashed(), BOWLED, BOWLED, PowerPelletEaten(), BOWLED, Flashed(), BOWLED:
        game.bus.publish(event)
    assert [game.feats[id] for id in ("skittles", "moon_orchid", "nectar")] == [2, 1, 4]


def test_an_hour_that_cost_a_life_is_not_the_first_of_a_new_row():
    game, done = night(LANE), LevelCleared()
    for event in done, done, LifeLost(ghost="blinky"), done, done, done:
        game.bus.publish(event)
    assert game.feats["thistledown"] == 2


def test_feats_and_tallies_go_back_with_a_snapshot_and_stay_out_of_a_clone():
    game = night(LANE, charms=["glow_worms"])
    start, twin = game.snapshot(), game.clone()
    play(twin, 2 * SECOND, RIGHT)
    assert (game.feats["kindling"], game.night.tallies) == (0, {})
    play(game, 2 * SECOND, RIGHT)
    assert (game.feats, game.night.tallies) == (twin.feats, twin.night.tallies)
    game.restore(start)
    assert (game.feats["kindling"], game.night.tallies) == (0, {})


def test_a_replay_carries_the_open_charms_and_an_unknown_one_is_refused():
    plan = plan_game("night", bundled_maps(), seed=1, options={"open": STARTERS})
    replay = decode_replay(encode_replay(Session(SessionOptions(plan)).replay()), "night")
    assert replay.plan.tuning.open == STARTERS
    with pytest.raises(BadChoice, match="no charm"):
        plan_game("night", bundled_maps(), options={"open": ("wasp",)})


def test_tonight_has_every_charm_and_opens_none_by_lending_it():
    assert daily.tonight(date(2027, 1, 2)).tuning.open is None
    game = to_the_bower(night(LANE))
    assert game.met - set(STARTERS)
    assert set(game.diary_entry["met"]) == game.met & set(STARTERS)


def dawn(**options):
    tuned = {"open": ("glare",), "moon": 3}
    game = to_the_bower(night(LANE, visitor_haste=0, tuned=tuned, **options))
    into_an_alcove(game)
    ticks_until(game, lambda: game.hour, UP)
    ticks_until(game, lambda: game.over, RIGHT, limit=120 * SECOND)
    return game


def test_a_dawn_marks_her_charms_and_noting_it_twice_changes_nothing(tmp_path):
    store, entry = DiaryStore(Home(tmp_path)), dawn().diary_entry
    store.note(entry)
    once = store.current
    store.note(entry)
    store.note({"marks": {"glare": 1}, "feats": {"kindling": 1}})
    assert DiaryStore(Home(tmp_path)).current == once
    assert (once.marks, once.feats["kindling"]) == ({"glare": 3}, 9 * 20)


@pytest.mark.parametrize("options", [{"charms": ["sunburst"]}, {"level": 2}])
def test_a_head_start_earns_no_feat_or_mark(options):
    entry = dawn(**options).diary_entry
    assert entry["feats"] == entry["marks"] == {}


@pytest.mark.parametrize("aid", [{}, {"practice": True}, {"autopilot": True}])
def test_only_an_unaided_night_keeps_its_feats(tmp_path, aid):
    user = UserData(Home(tmp_path), MapCatalogue())
    session = Session(SessionOptions(plan_game("night", bundled_maps(), seed=1), **aid))
    for way in LEFT, RIGHT, UP:
        play(session.game, 3 * SECOND, way)
    assert session.keep_diary(user)
    assert bool(user.diary.current.feats) == (not aid)


def test_the_first_version_keeps_all_that_it_had_and_is_written_as_the_second(tmp_path):
    path = tmp_path / "night.json"
    path.write_bytes((EXAMPLES.parent.parent / "stored/third-release/night.json").read_bytes())
    before, store = json.loads(path.read_bytes()), DiaryStore(Home(tmp_path))
    assert open_charms(store.current.met, store.current.feats) == tuple(CHARMS)[:21]
    store.note({"feats": {"kindling": 5}})
    added = {"version": 2, "feats": {"kindling": 5}, "marks": {}}
    assert json.loads(path.read_bytes()) == before | added


def test_the_second_versions_example_opens(tmp_path):
    (tmp_path / "night.json").write_bytes((EXAMPLES / "night-2.json").read_bytes())
    diary = DiaryStore(Home(tmp_path)).current
    assert (diary.feats, diary.marks) == ({"glow_worms": 1, "skittles": 3}, {"wisp": 2})
