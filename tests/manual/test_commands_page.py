"""docs/commands.md, docs/python.md and docs/formats.md tell the truth."""

import doctest
import json
import re
from pathlib import Path

import pytest

import pacman
from pacman.cli.main import COMMANDS
from pacman.storage.replays.file import MAX_TICKS
from pacman.storage.settings import Settings

DOCS = Path(__file__).parents[2] / "docs"
PAGE = "".join((DOCS / name).read_text(encoding="utf-8") for name in ("commands.md", "python.md"))


def blocks(language):
    return "".join(re.findall(rf"^```{language}\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL))


def unmentioned(names, page=PAGE):
    return [name for name in names if not re.search(rf"[` ]{re.escape(name)}\b", page)]


def test_the_python_example_runs_as_shown():
    example = doctest.DocTestParser().get_doctest(blocks("pycon"), {}, "commands.md", None, 0)
    result = doctest.DocTestRunner().run(example)
    assert result.attempted
    assert not result.failed


@pytest.mark.parametrize("name", COMMANDS)
def test_every_option_is_described(command, name):
    options = re.findall(r"--[a-z-]+", command(name, "--help").out)
    assert "--help" in options
    assert unmentioned([name, *options]) == []


def test_every_public_name_and_key_of_the_state_line_is_described():
    assert unmentioned([*pacman.__all__, *pacman.new_game().describe()]) == []


def test_the_replay_format_is_described(command):
    command("simulate", "--mode=grid", "--ticks=0", "--record=a.replay")
    page = (DOCS / "formats.md").read_text(encoding="utf-8")
    keys = json.loads(Path("a.replay").read_bytes())
    assert unmentioned([*keys, f"{MAX_TICKS:,}"], page) == []


def test_every_setting_is_described():
    page = (DOCS / "formats.md").read_text(encoding="utf-8")
    assert unmentioned(Settings.model_fields, page) == []
