"""Removing pygame-ce from beside pygame leaves a folder that imports as an empty package."""

import subprocess
import sys
from pathlib import Path

import pytest

import pacman
from pacman.cli.commands import scores
from tests.storage.examples import RELEASED_REPLAYS

THEME = Path(pacman.__file__).parent / "resources/theme"
EMPTY, MISSING = "types.ModuleType('pygame')", "None"


def run_with(pygame, *argv):
    start = f"import sys, types; sys.modules['pygame'] = {pygame}; import pacman.cli.main as it"
    command = sys.executable, "-c", f"{start}; it.run()", *argv
    return subprocess.run(command, capture_output=True, text=True)


@pytest.mark.parametrize("pygame", [EMPTY, MISSING], ids=["empty", "missing"])
@pytest.mark.parametrize(
    "argv",
    [
        [],
        ["play"],
        ["edit"],
        ["check", THEME],
        ["render", "meadow", "-o", "a.png"],
        ["replay", RELEASED_REPLAYS / "grid.replay"],
    ],
)
def test_a_command_that_needs_pygame_says_how_to_mend_it(pygame, argv):
    result = run_with(pygame, *argv)
    said, command = result.stderr.splitlines()
    assert (result.returncode, said) == (1, "pygame is missing or damaged. To mend it, run:")
    assert sys.executable in command
    assert " -m pip install --force-reinstall pygame" in command


def test_it_names_pygame_ce_where_that_is_the_one_installed(save):
    save("Name: pygame-ce\nVersion: 2.5.9\n", "pygame_ce-2.5.9.dist-info/METADATA")
    assert run_with(f"{EMPTY}; sys.path.append('.')").stderr.endswith(" pygame-ce\n")


@pytest.mark.parametrize("mistake", ["import pygame.nothing", "import nothing", "None.nothing"])
def test_another_mistake_is_not_blamed_on_pygame(command, monkeypatch, mistake):
    monkeypatch.setattr(scores, "run", lambda args: exec(mistake))
    with pytest.raises((ImportError, AttributeError), match="nothing"):
        command("scores")
