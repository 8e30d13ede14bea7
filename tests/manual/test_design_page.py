"""docs/design.md and the README name real classes and files, and the fifth ghost works."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "src/pacman"
PAGE = (ROOT / "docs/design.md").read_text(encoding="utf-8")
README = (ROOT / "README.md").read_text(encoding="utf-8")
SOURCE = "".join(path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.py"))


def test_every_class_that_is_named_exists():
    diagrams = "".join(re.findall(r"```mermaid\nclassDiagram(.*?)```", PAGE, re.DOTALL))
    named = {
        *re.findall(r"\b[A-Z][a-z]\w+", diagrams),
        *re.findall(r"`([A-Z][a-z]\w+)[`.]", PAGE + README),
    }
    assert "TargetStrategy" in named
    assert named - set(re.findall(r"^class (\w+)", SOURCE, re.MULTILINE)) == set()


def test_every_path_that_is_named_exists():
    paths = re.findall(r"`(\w+/[\w/.]*)`", PAGE + README)
    assert "strategy/" in paths
    folders = ROOT, ROOT / "src", PACKAGE
    assert [path for path in paths if not any((each / path).exists() for each in folders)] == []


def apply_diff(text, diff):
    for hunk in diff.split("@@\n"):
        lines = hunk.splitlines(keepends=True)
        old, new = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    return text


@pytest.fixture(scope="module")
def game_with_sue(tmp_path_factory):
    """Runs a command in a copy of the source that has had the page's changes."""
    if (PACKAGE / "strategy/sue.py").exists():
        pytest.skip("someone has followed the page already")
    copy = tmp_path_factory.mktemp("sue")
    shutil.copytree(PACKAGE, copy / "src/pacman")
    for name in "config.json", "new-map.txt", "map.txt", "pyproject.toml":
        shutil.copy(ROOT / name, copy)
    for kind, name, block in re.findall(r"```(python|diff) (\S+)\n(.*?)```", PAGE, re.DOTALL):
        path = copy / name
        text = block if kind == "python" else apply_diff(path.read_text("utf-8"), block)
        path.write_text(text, encoding="utf-8")
    (copy / "sue.txt").write_text("#" * 20 + "\n#P" + "." * 16 + "u#\n" + "#" * 20)

    def run(*arguments):
        environment = {**os.environ, "PYTHONPATH": str(copy / "src")}
        command = [sys.executable, *arguments]
        return subprocess.check_output(command, cwd=copy, env=environment, text=True)

    return run


def test_the_fifth_ghost_aims_three_tiles_behind_pacman(game_with_sue):
    call = "chase_target('sue', pacman=(5, 9), facing=Direction.LEFT, ghost=(1, 1), size=(28, 36))"
    assert game_with_sue("-c", f"from pacman import *; print(*{call})") == "8 9\n"


@pytest.mark.parametrize("mode", ["classic", "arcade", "tour"])
def test_the_fifth_ghost_plays_in_every_maze_mode(game_with_sue, mode):
    line = game_with_sue("-m", "pacman", "simulate", "sue.txt", "--mode", mode, "--ticks", "180")
    [sue] = json.loads(line)["ghosts"]
    assert sue["name"] == "sue"
    assert sue["tile"][0] < 18


def test_the_editor_has_a_brush_for_the_fifth_ghost(game_with_sue):
    program = "from pacman.ui.editor.palette import BRUSHES; print(*BRUSHES)"
    assert "sue" in game_with_sue("-c", program).split()
