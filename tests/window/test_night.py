"""The night in the window: its page, Tonight, the bower and the ending."""

from datetime import date

import pytest

from pacman.play import daily
from tests.night.yard import into_an_alcove

pytestmark = pytest.mark.usefixtures("small_window")


def test_the_bower_saves_by_itself_and_offers_the_same_after_a_crash(window, after_a_kill):
    player = window("play", "--mode", "night", "--seed", 1)
    player.fly_until(lambda: player.game.phase == "cleared")
    player.until(lambda: player.game.bower)
    offer = player.game.describe()["night"]["offer"]
    other = after_a_kill()
    other.choose("Continue")
    assert other.game.describe()["night"]["offer"] == offer


def test_a_tap_takes_no_charm_and_a_held_key_does(window):
    player = window("play", "--mode", "night", "--seed", 1)
    player.fly_until(lambda: player.game.bower and player.game.phase == "playing")
    into_an_alcove(player.game)
    player.tap("up")
    player.frames(60)
    assert player.game.describe()["night"]["charms"] == []
    player.down("up")
    player.frames(32)
    assert len(player.game.describe()["night"]["charms"]) == 1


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
    player.tap("right")
    assert player.scene.menu.current.value == "Sickle Moon"
    player.tap("escape")
    player.app.user.diary.apply(lambda diary: diary.model_copy(update={"dawns": [1]}))
    player.choose("The Long Night", "Fly")
    assert player.game.describe()["night"]["moon"] == 2
