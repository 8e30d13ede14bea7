"""Dots, ghosts, bonus fruit and the extra life."""

import pytest

from pacman import GhostEaten, ItemAppeared, ItemEaten, LifeGained, PelletEaten, PowerPelletEaten
from tests.arcade.machine import dots_eaten, dotted_street
from tests.support import (
    LEFT,
    RIGHT,
    SECOND,
    lose_a_life,
    only,
    play_until,
    start,
    ticks_until,
)

FRUIT_BY_LEVEL = [
    ("cherry", 100),
    ("strawberry", 300),
    *[("orange", 500)] * 2,
    *[("apple", 700)] * 2,
    *[("melon", 1000)] * 2,
    *[("ship", 2000)] * 2,
    *[("bell", 3000)] * 2,
    *[("key", 5000)] * 9,
]
# With ten dots in all, the first fruit comes with the third.
ORCHARD = "# $  ...P.......#"


def test_dots_score_as_in_classic():
    events = start("arcade", "#o.P.#").run(LEFT, seconds=1)
    assert only((PelletEaten, PowerPelletEaten), events) == [
        PelletEaten(points=10),
        PowerPelletEaten(points=50),
    ]


def test_ghosts_score_as_in_classic():
    game = start("arcade", "#bbbbb    oP.#")
    points = [event.points for event in only(GhostEaten, game.run(LEFT, seconds=7))]
    assert points[:5] == [200, 400, 800, 1600, 1600]


@pytest.mark.parametrize(("dots", "appearances"), [(244, [70, 170]), (122, [35, 85])])
def test_fruit_appears_after_70_and_170_of_244_dots(dots, appearances):
    game, seen = dotted_street("#", dots=dots), []
    while game.phase == "playing":
        seen += [dots_eaten(game) for _ in only(ItemAppeared, game.step(None))]
    assert seen == appearances


@pytest.mark.parametrize(
    ("drawing", "tile"), [(ORCHARD, [2, 0]), (ORCHARD.replace("$", " "), [8, 0])]
)
def test_fruit_lies_on_its_spot_or_else_at_pacmans_start(drawing, tile):
    game = start("arcade", drawing)
    play_until(game, ItemAppeared)
    assert game.describe()["items"] == [{"kind": "bonus_fruit", "tile": tile}]


def test_fruit_stays_between_9_and_10_seconds():
    def stay(seed):
        game = start("arcade", ORCHARD.replace("$", " "), seed=seed)
        play_until(game, ItemAppeared)
        return ticks_until(game, lambda: not game.world.items) / SECOND

    stays = [stay(seed) for seed in range(30)]
    assert 9 <= min(stays) < 9.2
    assert 9.8 < max(stays) <= 10


@pytest.mark.parametrize(("level", "fruit"), list(enumerate(FRUIT_BY_LEVEL, 1)))
def test_each_level_has_its_fruit_and_its_points(level, fruit):
    game = start("arcade", ORCHARD, level=level)
    play_until(game, ItemAppeared)
    [item] = game.world.items
    assert (item.sprite, play_until(game, ItemEaten).points) == fruit
    assert game.score == 30 + fruit[1]


def test_a_death_takes_the_fruit_away():
    game = start("arcade", ORCHARD)
    play_until(game, ItemAppeared)
    lose_a_life(game)
    assert game.describe()["items"] == []


def test_there_are_three_lives_and_one_more_at_10000_points():
    game = start("arcade", "#.P.$#")
    game.bus.publish(ItemEaten(kind="bonus_fruit", points=9_980))
    game.run(LEFT, seconds=1)
    assert (game.score, game.lives) == (9_990, 3)
    play_until(game, LifeGained, RIGHT)
    assert (game.score, game.lives) == (10_000, 4)


def test_the_extra_life_comes_only_once():
    game = start("arcade", "#P#")
    for _ in range(3):
        game.bus.publish(ItemEaten(kind="bonus_fruit", points=10_000))
    assert game.lives == 4
