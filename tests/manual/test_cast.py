"""The table of the cast agrees with the game, and the other pages use its names."""

import re
from itertools import cycle
from pathlib import Path

import pytest

from pacman.content.maps.catalogue import MapCatalogue
from pacman.content.maps.legends import known_cells
from pacman.content.names import name_of

DOCS = Path(__file__).parents[2] / "docs"
CAST = (DOCS / "rules.md").read_text(encoding="utf-8").split("## The cast")[1].split("\n## ")[0]
NAMES = {  # A row has a name for each of its identifiers, or one for all.
    identifier: name
    for identifiers, names in re.findall(r"^\| (`.*?) \| (.*?) \|", CAST, re.MULTILINE)
    for identifier, name in zip(re.findall("`(.*?)`", identifiers), cycle(names.split(", ")))
}
PAGES = [
    "commands",
    "designers",
    "difficulty",
    "formats",
    "night",
    "players",
    "python",
    "rules",
    "teachers",
    "themes",
    "workshop",
]


def test_the_table_has_every_cell_and_bundled_map():
    assert [NAMES[cell] for cell in known_cells()] == list(map(name_of, known_cells()))
    for entry in MapCatalogue().entries():
        assert entry.title in NAMES[entry.name]


@pytest.mark.parametrize("page", PAGES)
def test_prose_has_no_identifier_but_in_the_credit(page):
    text = (DOCS / f"{page}.md").read_text(encoding="utf-8")
    prose = re.sub(r"```.*?```|`.*?`|src/pacman|The Pac-Man Dossier", "", text, flags=re.DOTALL)
    assert re.findall(r"(?i)pac-?man|ghost|pellet|inky|clyde|elroy", prose) == []
