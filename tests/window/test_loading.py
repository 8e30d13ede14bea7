"""Slow work shows its progress, and yields to Esc."""

from concurrent.futures import CancelledError
from threading import Event

import pytest

from pacman import load_config, new_game
from pacman.system.jobs import Jobs, in_steps
from pacman.ui.scenes.pages import loading
from tests.content.examples import save_pack


def test_slow_work_shows_a_page_and_esc_stops_it(window, monkeypatch):
    monkeypatch.setattr(loading, "UNNOTICED_SECONDS", 0)
    player, gate, results = window(), Event(), []
    player.app.jobs = Jobs()
    loading.load(player.app, lambda: [gate.wait() for _ in in_steps("ab")], results.append)
    player.frames(2)
    job = player.scene.job
    player.tap("escape")
    gate.set()
    with pytest.raises(CancelledError):
        job.result()
    assert (player.scene_name, results) == ("Title", [])


def test_only_the_level_in_play_holds_its_graphs(save):
    config = load_config(save_pack(save, count=5))
    game = new_game(config=config, ready=False)
    unfolded = {}
    while not game.over:
        game.step("right")
        unfolded[game.world.maze] = "neighbours" in vars(game.world.maze)
    assert list(unfolded.values()) == [True] * 5
    assert ["neighbours" in vars(maze) for maze in unfolded] == [False] * 4 + [True]
