"""docs/testing.md tells the truth."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/testing.md").read_text(encoding="utf-8")
TABLES = dict(re.findall(r"^In \[(tests/\S+)\].*\n\n((?:\|.*\n)+)", PAGE, re.MULTILINE))
TEST_NAME = re.compile(r"`(test_\w+)`")


@pytest.mark.parametrize("number", range(len(TABLES)))
def test_the_tests_that_a_table_names_are_in_its_file(number):
    file, table = list(TABLES.items())[number]
    defined = re.findall(r"^def (test_\w+)", (ROOT / file).read_text("utf-8"), re.MULTILINE)
    assert set(TEST_NAME.findall(table)) - set(defined) == set(), file


def test_no_named_test_escapes_that_check():
    assert TEST_NAME.findall("".join(TABLES.values())) == TEST_NAME.findall(PAGE) != []
