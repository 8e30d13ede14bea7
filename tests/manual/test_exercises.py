"""Each exercise's mark rewards its task."""

import runpy
import sys
from itertools import pairwise
from pathlib import Path

import pytest

from pacman import load_config
from pacman.autopilot.skill import HUMAN
from pacman.content.maps.catalogue import MapCatalogue
from pacman.modes.factory import plan_game
from pacman.workshop.playtest import playtest_all
from tests.cli.test_plugins import MOTH, forget_plugins

EXAMPLES = Path(__file__).parents[2] / "examples"
SHORTEST = """sight.pacman

    def choose_exit(self, sight, exits):
        return min(exits, key=lambda way: sight.distance(exits[way], sight.pacman))"""
HUNTERS = [
    *(MOTH.replace("sight.ahead_of_pacman(-3)", aim) for aim in ("0, 0", "sight.pacman", SHORTEST)),
    (EXAMPLES / "pincer.py").read_text(encoding="utf-8"),
]


@pytest.fixture(autouse=True)
def _no_plugins(monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    forget_plugins()


def steps_of(name):
    return [step for key, step in runpy.run_path(str(EXAMPLES / name)).items() if "_step_" in key]


def test_the_hunters_rank_in_the_order_of_the_task_and_each_passes_one_more_step():
    reports = []
    for source in HUNTERS:
        exec(source, {})
        config = load_config(EXAMPLES / "hunt/config.json")
        plan = plan_game("classic", MapCatalogue(), config=config, seed=1)
        reports.append(playtest_all([(plan, HUMAN)], 8)[0])
        forget_plugins()
    marks = runpy.run_path(str(EXAMPLES / "test_hunter.py"))
    bars = marks["CHASING"], marks["SHORTEST_WAY"], marks["PINCER"]
    for (worse, better), bar in zip(pairwise(reports), bars, strict=True):
        assert worse.deaths_per_game < bar <= better.deaths_per_game


@pytest.mark.parametrize(
    ("steps", "file", "source", "said"),
    [
        ("test_bot.py", "search.py", "move = lambda view: 1 / 0", "search.py:1: ZeroDivision"),
        ("test_hunter.py", "moth.py", "1 / 0", "moth.py:1: ZeroDivision"),
        ("test_agent.py", "agent.py", "learn = lambda env: lambda planes: 9", "chose 9"),
    ],
)
def test_the_first_step_says_what_is_wrong(save, steps, file, source, said, tmp_path):
    if file == "agent.py":
        pytest.importorskip("gymnasium")
    save(source, file)
    with pytest.raises(pytest.fail.Exception, match=said):
        steps_of(steps)[0](*[tmp_path] * (file == "search.py"))


def test_an_agent_that_stands_still_passes_only_the_first_step(save):
    pytest.importorskip("gymnasium")
    save("learn = lambda env: lambda planes: 0", "agent.py")
    first, *others = steps_of("test_agent.py")
    first()
    for step in others:
        with pytest.raises(pytest.fail.Exception, match=r"^Your "):
            step()
