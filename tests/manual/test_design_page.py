"""The pages about the code, and their diagrams, name only what exists."""

import importlib
import inspect
import pkgutil
import re
from itertools import combinations
from pathlib import Path

import pytest

import pacman
from tools.make_diagrams import DIAGRAMS, arrows_of, svg_of

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "src/pacman"
PAGES = "".join(
    (ROOT / page).read_text("utf-8") for page in ("README.md", "docs/design.md", "docs/graders.md")
)


@pytest.fixture(scope="module")
def classes():
    names = [each.name for each in pkgutil.walk_packages(pacman.__path__, "pacman.")]
    modules = [importlib.import_module(name) for name in names if not name.startswith("pacman.gym")]
    return {
        name: kind
        for module in modules
        for name, kind in inspect.getmembers(module, inspect.isclass)
        if kind.__module__ == module.__name__
    }


def test_every_class_and_method_that_a_page_names_exists(classes):
    named = re.findall(r"`([A-Z][a-z]\w+)(?:\.(\w+))?`", PAGES)
    assert ("Roaming", "steer") in named
    assert [it for it in named if not hasattr(classes.get(it[0]), it[1] or "__mro__")] == []


def test_every_path_that_is_named_exists():
    paths = re.findall(r"`(\w+/[\w/.]*)`", PAGES)
    assert "strategy/" in paths
    folders = ROOT, ROOT / "src", PACKAGE
    assert [path for path in paths if not any((each / path).exists() for each in folders)] == []


def test_every_test_that_is_named_exists():
    files = [*ROOT.glob("tests/classic/*.py"), *ROOT.glob("tests/engine/*.py")]
    source = "".join(file.read_text("utf-8") for file in files)
    named = re.findall(r"`(test_\w+)`", PAGES)
    assert named
    assert [name for name in named if f"def {name}(" not in source] == []


@pytest.mark.parametrize("name", DIAGRAMS)
def test_a_diagram_is_true_to_the_code(classes, name):
    diagram = DIAGRAMS[name]
    members = [
        (box[2], member) for box in diagram.get("boxes", []) for member in ["mro()", *box[3:]]
    ]
    members += [(target, method) for _, target, method, *_ in diagram.get("calls", [])]
    assert [it for it in members if not hasattr(classes.get(it[0]), it[1][:-2])] == []
    for child, kind, parent, *_ in diagram.get("arrows", []):
        assert kind != "is" or issubclass(classes[child], classes[parent])
    assert (ROOT / f"docs/diagrams/{name}.svg").read_text("utf-8") == svg_of(diagram)


@pytest.mark.parametrize("name", DIAGRAMS)
def test_no_two_arrows_cross(name):
    def side(start, end, point):
        return (end[0] - start[0]) * (point[1] - start[1]) - (end[1] - start[1]) * (
            point[0] - start[0]
        )

    def parts(line, other):
        return side(*line, other[0]) * side(*line, other[1]) < 0

    lines = [arrow[:2] for arrow in arrows_of(DIAGRAMS[name])]
    assert [(a, b) for a, b in combinations(lines, 2) if parts(a, b) and parts(b, a)] == []
