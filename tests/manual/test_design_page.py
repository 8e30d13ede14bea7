"""The pages about the code, and their diagrams, name only what exists."""

import importlib
import inspect
import pkgutil
import re
import subprocess
import sys
from itertools import combinations
from pathlib import Path
from typing import Protocol

import pytest

import pacman
from pacman.content.names import name_of
from pacman.strategy.roster import BUILT_IN
from tests.marking import in_words
from tests.support import classic
from tools.make_diagrams import DIAGRAMS, STEREOTYPES, arrows_of, boxes_of, svg_of
from tools.mutate import SLIPS

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "src/pacman"
PAGES = "".join(
    (ROOT / page).read_text("utf-8") for page in ("README.md", "docs/design.md", "docs/graders.md")
)
GRADERS = (ROOT / "docs/graders.md").read_text("utf-8")
PATTERNS = "strategy", "state", "observer", "memento", "factory", "chain"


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


def test_the_graders_command_passes_every_test_in_their_table():
    arguments = re.search(r"^pytest (.*)$", GRADERS, re.MULTILINE)[1].split()
    command = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", *arguments]
    scheme = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    passed = re.findall(r"^PASS  (.*)$", scheme, re.MULTILINE)
    table = re.findall(r"`(test_\w+)` \|$", GRADERS, re.MULTILINE)
    assert len(table) > 10
    assert [name for name in table if in_words(name) not in passed] == []
    assert "test_traces" not in scheme


def test_each_slip_that_the_mutation_tool_makes_still_fits_the_code():
    for name, slips in SLIPS.items():
        source = (PACKAGE / name).read_text("utf-8")
        assert [right for right, _ in slips if right not in source] == []


def test_the_graders_table_of_names_has_each_hunters_name_in_the_window():
    for hunter in BUILT_IN:
        assert f"| `{hunter}` | {name_of(hunter)} |" in GRADERS


def test_every_pattern_gives_its_files():
    sections = [section for section in GRADERS.split("\n## ") if "](diagrams/" in section]
    assert len(sections) == len(PATTERNS)
    assert all(re.search(r"^Files: `\w+/", section, re.MULTILINE) for section in sections)


@pytest.mark.parametrize("name", PATTERNS)
def test_every_class_in_a_pattern_has_its_role(name):
    assert [box.name for box in boxes_of(DIAGRAMS[name]).values() if not box.role] == []


@pytest.mark.parametrize("name", DIAGRAMS)
def test_exactly_what_is_abstract_or_an_interface_is_marked_so(classes, name):
    for box in boxes_of(DIAGRAMS[name]).values():
        kind = classes[box.name]
        abstract = "abstract" if inspect.isabstract(kind) else None
        expected = "interface" if Protocol in kind.__bases__ else abstract
        assert STEREOTYPES.get(box.name) == expected, box.name
        for member in box.members:
            is_abstract = member.strip("*()") in getattr(kind, "__abstractmethods__", ())
            assert member.startswith("*") == is_abstract, (box.name, member)


@pytest.mark.parametrize("name", DIAGRAMS)
def test_an_association_is_labelled_with_the_attribute_that_holds_it(classes, name):
    for owner, kind, _, *label in DIAGRAMS[name].get("arrows", []):
        if kind in ("has", "knows"):
            own = [each for each in classes[owner].__mro__ if each in classes.values()]
            source = "".join(map(inspect.getsource, own))
            attribute = label[0].split()[0]
            assert re.search(rf"self\.{attribute}\b|^    {attribute}:", source, re.MULTILINE), label


def test_the_world_fits_the_interface_that_the_diagram_says(classes):
    assert ["World", "fits", "Surroundings"] in DIAGRAMS["state"]["arrows"]
    interface, world = classes["Surroundings"], classic("#b#P#").world
    members = [*interface.__annotations__, *(it for it in vars(interface) if it[0] != "_")]
    assert [member for member in members if not hasattr(world, member)] == []


@pytest.mark.parametrize("name", DIAGRAMS)
def test_a_diagram_is_true_to_the_code(classes, name):
    diagram = DIAGRAMS[name]
    members = [
        (box[2], member) for box in diagram.get("boxes", []) for member in ["mro()", *box[3:]]
    ]
    members += [(target, method) for _, target, method, *_ in diagram.get("calls", [])]
    assert [it for it in members if not hasattr(classes.get(it[0]), it[1].strip("*()"))] == []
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
