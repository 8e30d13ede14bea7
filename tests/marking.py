"""The graders' command, `pytest -m rules`: which tests it runs, and how `-v` shows them."""

from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
SUBJECTS = {
    "tests/classic/test_targeting.py": "Targets",
    "tests/classic/test_steering.py": "Steering",
    "tests/classic/test_scatter_and_chase.py": "SCATTER and CHASE",
    "tests/classic/test_fright.py": "The moonflower",
    "tests/classic/test_scoring.py": "The score",
    "tests/classic/test_levels.py": "Lives and levels",
    "tests/engine/test_movement.py": "Movement",
    "tests/engine/test_meetings.py": "Contact",
    "tests/engine/test_phases.py": "Pauses and fresh starts",
}
FILES = [ROOT / name for name in SUBJECTS]
SPELLINGS = {
    **{name: name.title() for name in ("blinky", "pinky", "inky", "clyde")},
    **{"pacman": "Pac-Man", "pacmans": "Pac-Man's", "inkys": "Inky's"},
}


def in_words(test):
    words = " ".join(SPELLINGS.get(word, word) for word in test.split("_")[1:])
    return words[0].upper() + words[1:]


def pytest_itemcollected(item):
    """A test that is played in several modes counts only in classic."""
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    if item.path in FILES and parameters.get("mode", "classic") == "classic":
        item.add_marker("rules")


def pytest_ignore_collect(collection_path, config):
    """To import all the other tests would take longer than to run these."""
    if config.option.markexpr == "rules":
        return None if any(file.is_relative_to(collection_path) for file in FILES) else True
    return None


def pytest_configure(config):
    if config.option.markexpr == "rules" and config.option.verbose == 1:
        config.option.verbose = 0
        config.pluginmanager.register(MarkingScheme())


class MarkingScheme:
    """One line for each rule, which is its test's name. A rule passes if all its cases do."""

    def __init__(self):
        self.outcomes = {name: {} for name in SUBJECTS}

    def pytest_runtest_logreport(self, report):
        if report.when == "call" or not report.passed:
            file, _, test = report.nodeid.partition("[")[0].partition("::")
            self.outcomes[file].setdefault(test, set()).add(report.outcome)

    @pytest.hookimpl(trylast=True)
    def pytest_terminal_summary(self, terminalreporter):
        marks = []
        for file, rules in self.outcomes.items():
            if rules:
                terminalreporter.section(f"{SUBJECTS[file]}: {file}", "-")
            for test, outcomes in rules.items():
                marks.append(passed := outcomes == {"passed"})
                mark = "PASS" if passed else "FAIL" if "failed" in outcomes else "SKIP"
                terminalreporter.line(f"{mark}  {in_words(test)}", red=not passed)
        if marks:
            terminalreporter.line(f"\n{sum(marks)} of {len(marks)} rules hold.", bold=True)
