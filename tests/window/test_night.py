"""The night in the window: its page, Tonight, the bower and the ending."""

from dataclasses import replace
from datetime import date

import pytest

from pacman import Event, parse_map
from pacman.play import daily
from pacman.play.session import SessionOptions
from pacman.storage.scores import table_for

pytestmark = pytest.mark.usefixtures("small_window")


def test_the_bower_saves_by_itself_and_offers_the_same_after_a_crash(window, after_a_kill):
    player = window("play", "--mode", "night", "--seed", 1)
    player.fly_until(lambda: player.game.phase == "cleared")
    player.until(lambda: player.game.bower)
    offer = player.game.describe()["night"]["offer"]
    other = after_a_kill()
    other.choose("Continue")
    assert other.game.describe()["night"]["offer"] == offer


def at_the_cards(player):
    player.fly_until(lambda: player.game.bower)
    player.until_scene("Cards")
    return player.game.describe()["night"]["offer"]


@pytest.mark.parametrize("options", [[], ["--players", 2], ["--practice"]], ids=str)
def test_a_card_is_chosen_with_the_arrows_and_taken_within_two_seconds(window, options):
    player = window("play", "--mode", "night", "--seed", 1, *options)
    offer = at_the_cards(player)
    player.frames(20)
    player.tap("left", "return")
    player.until(lambda: player.game.hour, seconds=2)
    assert player.game.describe()["night"]["charms"] == offer[-1:]


def test_keys_from_the_hour_before_choose_nothing(window):
    player = window("play", "--mode", "night", "--seed", 1)
    player.down("up")
    at_the_cards(player)
    player.tap("return")
    player.wait(15)
    assert (player.scene_name, player.game.describe()["night"]["charms"]) == ("Cards", [])


def test_the_same_cards_come_back_after_a_pause(window):
    player = window("play", "--mode", "night", "--seed", 1)
    at_the_cards(player)
    cards = [entry.label for entry in player.scene.entries()]
    player.frames(20)
    player.tap("escape")
    player.choose("Resume")
    player.until_scene("Cards")
    assert [entry.label for entry in player.scene.entries()] == cards


def test_a_first_night_has_one_card_and_new_tiles_stop_nothing(window):
    player = window("play", "--mode", "night", "--seed", 2, newcomer=True)
    assert (len(player.app.scenes), player.scene.subject) == (3, "night")
    lesson, seen = player.scene.lessons[0], []
    lesson.game.bus.watch(Event, lambda event: seen.append(event.type))
    player.wait(12)
    assert {"flashed", "way_opened"} <= set(seen)
    player.tap("return")
    player.frames(2)
    assert (player.scene_name, bool(player.stage.options.labels)) == ("Play", True)


def test_dawn_leads_on_to_the_next_moon_with_the_charm_that_it_opened(window):
    player = window()
    player.choose("The Long Night")
    plan = player.scene._plan(seed=1)
    hours = tuple(replace(hour, hunters=0, visitor_haste=0) for hour in plan.tuning.hours)
    plan = plan._replace(mazes=(parse_map("#P..#"),) * 9, tuning=replace(plan.tuning, hours=hours))
    player.scene._start(SessionOptions(plan))
    player.fly_until(lambda: player.game.phase == "cleared" and player.game.level == 9)
    player.until_ending()
    assert "last_light" not in plan.tuning.open
    [score] = player.app.user.scores.top(table_for(plan))
    assert plan.mode.level_label(score.level) == "Dawn"
    player.choose("Save name", "On to the Half Moon")
    assert player.stage.plan.tuning.moon == 2
    assert "last_light" in player.stage.plan.tuning.open


def test_tonight_follows_the_calendar_and_scores_under_the_day_it_began(window, monkeypatch):
    day = [date(2027, 3, 1)]
    monkeypatch.setattr(daily, "today", lambda: day[0])
    player = window()
    player.choose("The Long Night")
    day[0] = date(2027, 3, 2)
    player.choose("Tonight")
    day[0] = date(2027, 3, 5)
    while player.scene_name == "Play":
        player.wait(1)
    assert [table.map for table in player.app.user.scores.tables()] == ["2027-03-02"]
    assert player.app.user.diary.current.days == ["2027-03-02"]
    player.choose("Save name", "Copy the result")
    assert "Glowhedge 2027-03-02" in player.app.notices.shown
    assert "1 day in a row" in player.app.notices.shown
    player.choose("Play again")
    assert player.stage.plan.map_name == "2027-03-05"


def test_a_moon_is_shut_until_dawn_under_the_one_before(window):
    player = window()
    player.choose("The Long Night")
    player.tap("right", "return")
    assert (player.scene_name, player.scene.menu.current.value) == ("NightPage", "Half Moon")
    player.tap("escape")
    player.app.user.diary.apply(lambda diary: diary.model_copy(update={"dawns": [1]}))
    player.choose("The Long Night", "Fly")
    assert player.game.describe()["night"]["moon"] == 2
