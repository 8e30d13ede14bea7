from pacman import GhostEaten, ItemAppeared, ItemEaten, PelletEaten, PowerPelletEaten
from tests.support import LEFT, RIGHT, only, play_until, start


def test_a_coin_scores_10_and_so_does_the_special_one():
    assert start("tour", "#*.P.#").run(LEFT, seconds=1) == [PelletEaten(points=10)] * 2


def test_a_fruit_scores_50():
    assert start("tour", "#oP.#").run(LEFT, seconds=1) == [PowerPelletEaten(points=50)]


def test_a_banana_scores_100():
    game = start("tour", "#P   #")
    play_until(game, ItemAppeared)
    assert game.run(RIGHT, seconds=1) == [ItemEaten(kind="banana", points=100)]
    assert game.score == 100


def test_every_ghost_scores_200():
    game = start("tour", "#bsi  oP.#")
    events = game.run(LEFT, seconds=1.2)
    assert [event.points for event in only(GhostEaten, events)] == [200, 200, 200]
