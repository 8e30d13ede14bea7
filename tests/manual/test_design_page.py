"""docs/design.md and the README name real classes and files."""

import re
from pathlib import Path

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
