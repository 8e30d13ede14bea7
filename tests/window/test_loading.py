"""Slow work shows its progress, and yields to Esc."""

from concurrent.futures import CancelledError
from threading import Event

import pytest

from pacman import load_config
from pacman.modes.factory import bundled_maps, plan_game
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


def test_a_run_through_a_pack_keeps_no_graphs_of_its_later_levels(save):
    config = load_config(save_pack(save, count=5))
    plan = plan_game("classic", bundled_maps(), config=config)
    game = plan.start()
    while not game.over:
        game.step("right")
    assert (game.phase, game.level) == ("won", 5)
    assert ["neighbours" in vars(maze) for maze in plan.mazes] == [True] + [False] * 4
