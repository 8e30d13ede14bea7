"""The games of a playtest, and what they add up to."""

import pytest

from pacman import LifeLost, Tile, parse_map
from pacman.autopilot.skill import EXPERT, HUMAN
from pacman.content.maps.catalogue import MapCatalogue
from pacman.modes.factory import plan_game
from pacman.workshop.playtest import (
    STALL_MINUTES,
    Outcome,
    PlayedGame,
    Report,
    play_trial,
    playtest_all,
    spread_of,
    wilson_interval,
)
from tests.support import SECOND, bundled, config_of, level_of


def plan_on(maze, **figures):
    config = config_of(level_of(**figures), level_of(**figures))
    return plan_game("classic", MapCatalogue(), maze=maze, config=config, seed=1)


def death(ghost, x, y):
    return LifeLost(ghost=ghost, tile=Tile(x, y))


def test_a_trial_ends_with_its_level_and_counts_only_the_time_in_play():
    trial = play_trial(plan_on(parse_map("#..P#")), EXPERT)
    assert trial == PlayedGame(Outcome.CLEARED, score=20, ticks=13, deaths=())


def test_a_lost_trial_has_every_death():
    trial = play_trial(plan_on(parse_map("#######\n#P b .#\n#######"), scatter=0), EXPERT)
    assert trial.outcome is Outcome.LOST
    assert [each.ghost for each in trial.deaths] == ["blinky"] * 3


def test_a_level_that_cannot_end_is_given_up():
    trial = play_trial(plan_on(parse_map("#P#")), EXPERT)
    assert (trial.outcome, trial.ticks) == (Outcome.TIMED_OUT, STALL_MINUTES * 60 * SECOND)


def test_a_long_level_is_not_given_up_while_pellets_are_being_eaten():
    trial = play_trial(plan_on(parse_map("#......P#"), pacman_speed=0.008), EXPERT)
    assert trial.outcome is Outcome.CLEARED
    assert trial.ticks > STALL_MINUTES * 60 * SECOND


def test_the_report_is_the_same_on_any_number_of_workers():
    plan = plan_on(bundled("meadow"), ghost_speed=4.5)
    alone, shared = (playtest_all([(plan, HUMAN)], 6, workers=count)[0] for count in (1, 3))
    assert alone.deaths > 0
    assert alone.scores.min < alone.scores.max
    assert alone.describe() == shared.describe()


@pytest.mark.parametrize(
    ("mode", "games"), [("classic", 5), ("arcade", 5), ("tour", 5), ("grid", 40)]
)
def test_the_human_skill_mostly_clears_the_first_level_of_every_mode(mode, games):
    assert (
        playtest_all([(plan_game(mode, MapCatalogue(), seed=1), HUMAN)], games)[0].cleared
        > games / 2
    )


def test_progress_is_told_after_each_game():
    told = []
    playtest_all([(plan_on(parse_map("#.P#")), HUMAN)], 4, after_game=lambda *_: told.append(1))
    assert len(told) == 4


def test_faster_ghosts_and_slower_reactions_both_cost_lives():
    def deaths(skill, ghost_speed):
        plan = plan_on(bundled("meadow"), ghost_speed=ghost_speed, scatter=0, frightened=1)
        return playtest_all([(plan, skill)], 8)[0].deaths

    hardest = deaths(HUMAN, 4)
    assert deaths(HUMAN, 2) < hardest
    assert deaths(EXPERT, 4) < hardest


def test_a_report_adds_up_its_trials_in_any_order():
    trials = [
        PlayedGame(Outcome.CLEARED, 300, 10 * SECOND, ()),
        PlayedGame(Outcome.CLEARED, 400, 20 * SECOND, (death("pinky", 5, 1),)),
        PlayedGame(Outcome.LOST, 100, SECOND, (death("inky", 2, 2), death("inky", 3, 1))),
        PlayedGame(Outcome.TIMED_OUT, 0, 300 * SECOND, (death("clyde", 3, 1),)),
    ]
    plan = plan_on(parse_map("#.P#"))
    report = Report(plan, HUMAN, trials)
    assert (report.games, report.cleared, report.lost, report.timed_out) == (4, 2, 1, 1)
    assert (report.scores.median, report.seconds_to_clear.median) == (200, 15)
    margin = 3.182 * (2 / 3) ** 0.5 / 4**0.5  # Student's t, and the deviation of 0, 1, 2 and 1.
    assert (report.deaths_per_game, report.deaths_margin) == (1, pytest.approx(margin))
    assert list(report.deaths_by_ghost.items()) == [("inky", 2), ("clyde", 1), ("pinky", 1)]
    assert report.deadliest_tiles == [((3, 1), 2), ((2, 2), 1), ((5, 1), 1)]
    assert repr(Report(plan, HUMAN, trials[::-1]).describe()) == repr(report.describe())


@pytest.mark.parametrize(
    ("cleared", "games", "interval"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (100, 100, (0.9630, 1))],
)
def test_the_confidence_interval_is_wilsons(cleared, games, interval):
    assert wilson_interval(cleared, games) == pytest.approx(interval, abs=0.0001)


def test_a_spread_has_the_extremes_and_quartiles_even_of_one_value():
    assert spread_of([50, 10, 40, 20, 30]) == (10, 20, 30, 40, 50)
    assert spread_of([7]) == (7,) * 5
