"""Everything on docs/teachers.md runs as it is shown, and so does the example of a hunter."""

import json
import re
import runpy
import shlex
import sys
from pathlib import Path

import pytest

from pacman import new_game, parse_map
from tests.cli.test_plugins import forget_plugins
from tests.support import config_of, level_of

ROOT = Path(__file__).parents[2]
PAGE = "".join(
    (ROOT / f"docs/{name}.md").read_text(encoding="utf-8") for name in ("teachers", "graders")
)


@pytest.fixture(autouse=True)
def _files(save, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    for name, content in re.findall(r"^```\w+ (\S+)\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL):
        save(content, name)
    yield
    forget_plugins()


def test_the_rule_test_passes():
    runpy.run_path("test_mine.py")["test_three_dewdrops_score_30"]()


def test_the_commands_print_what_the_page_shows(command, monkeypatch):
    monkeypatch.setattr("pacman.cli.options.measuring.usable_cores", lambda: 1)
    examples = re.findall(r"^\$ python -m pacman (.*)\n((?:[^`].*\n)*)", PAGE, re.MULTILINE)
    assert len(examples) == 1
    for line, shown in examples:
        status, out, err = command(*shlex.split(line))
        assert (status, out + err) == (0, shown)


def test_the_agent_plays_a_game(capsys):
    pytest.importorskip("gymnasium")
    runpy.run_path("agent.py", run_name="__main__")
    assert [line.isdecimal() for line in capsys.readouterr().out.splitlines()] == [True, True]


def test_the_searching_bot_clears_the_yard(save, command):
    options = "--plugin=moth.py", "--bot=search.py", "--seed=1", "--ticks=900"
    assert json.loads(command("simulate", "yard.txt", *options).out)["score"] >= 18 * 10


@pytest.mark.parametrize(("gap", "target"), [(6, (1, 1)), (7, (4, 1))])
def test_the_example_hunter_pounces_from_six_steps(gap, target):
    runpy.run_path(str(ROOT / "examples/moth.py"))
    hedge = "#" * (gap + 3)
    maze = parse_map(f"{hedge}\n#P{'.' * (gap - 1)}u#\n{hedge}")
    game = new_game(maze=maze, config=config_of(level_of(scatter=0)), ready=False)
    assert game.world.ghosts[0].target == target
