"""docs/designers.md tells the truth."""

import re
from pathlib import Path

from pacman.content.config.models import ConfigFile
from pacman.content.maps.legends import ASCII, DIGITS, GARDEN, known_cells

MANUAL = (Path(__file__).parents[2] / "docs" / "designers.md").read_text(encoding="utf-8")


def test_legend_table_is_the_games_own():
    garden = {
        cell: character
        for cells, characters in re.findall(
            r"^\| (`\w+`, .*) \| ((?:`.` )+)\|$", MANUAL, re.MULTILINE
        )
        for cell, character in zip(cells.split(", "), characters.split(), strict=True)
    }
    for cell in known_cells():
        if cell not in ASCII.characters:
            assert garden[f"`{cell}`"] == f"`{GARDEN.characters[cell]}`"
            continue
        [row] = re.findall(rf"^\| `{cell}` \|(.*)", MANUAL, re.MULTILINE)
        for legend, column in zip([DIGITS, ASCII], row.split("|"), strict=False):
            assert "".join(re.findall("`(.)`", column)) == legend.characters[cell].strip()


def test_every_config_key_is_described():
    schema = ConfigFile.model_json_schema()
    keys = {key for section in (schema, *schema["$defs"].values()) for key in section["properties"]}
    assert {key for key in keys if f"`{key}`" not in MANUAL} == set()
