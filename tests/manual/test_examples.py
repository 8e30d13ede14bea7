"""The manual's commands print what it shows."""

import re
import shlex
import sys
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize("page", ["designers.md", "difficulty.md"])
def test_examples_print_what_the_page_shows(save, command, page):
    text = (DOCS / page).read_text(encoding="utf-8")

    def blocks(opening):
        return re.findall(rf"^```{opening}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)

    for name, content in blocks(r"\w+ (\S+)"):
        save(content, name)
    examples = re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", "".join(blocks("console")), re.MULTILINE)
    assert examples
    for line, shown in examples:
        match shlex.split(line):
            case ["cat", name]:
                assert Path(name).read_text() == shown
            case words:
                if sys.platform == "win32":  # There a hint is quoted for cmd.exe.
                    shown = re.sub(r"--legend '(.*?)'", r'--legend "\1"', shown)
                assert command(*words[len(["python", "-m", "pacman"]) :]) == (0, shown, "")
