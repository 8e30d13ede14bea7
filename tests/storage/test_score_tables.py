"""Which games share a table."""

import json
from dataclasses import replace

import pytest

from pacman import load_map, parse_config, parse_map
from pacman.storage.scores import table_for
from tests.storage.examples import SMALL_MAP, plan_for

LEVEL = {
    "levelNo": 1,
    "pacmanSpeed": 3.0,
    "ghostSpeed": {"chase": 1.5, "scatter": 1.5, "frightened": 1.0},
    "modeLengths": {"chase": 7, "scatter": 20, "frightened": 10},
}
CONFIG = {"numLives": 3, "levels": [LEVEL]}


def classic_table(config=CONFIG, **options):
    return table_for(plan_for(config=parse_config(config), **options))


def test_fingerprints_are_those_of_the_first_release():
    """If one changes, every player's top five disappear from the menu."""
    assert classic_table() == ("classic", "map", "60b2dc4d9a79050e")
    assert table_for(plan_for("arcade")) == ("arcade", "map", "0df00b463df46d12")
    assert table_for(plan_for("tour")) == ("tour", "map", "0df00b463df46d12")
    assert table_for(plan_for("grid")) == ("grid", "grid", "95cb9b4f84ceff13")


def test_an_edited_map_has_a_table_of_its_own():
    assert classic_table(maze=parse_map(SMALL_MAP.replace("o", "."))) != classic_table()


@pytest.mark.parametrize(
    "edit", [{"numLives": 4}, {"points": {"pellet": 11}}, {"levels": [{**LEVEL, "pacmanSpeed": 4}]}]
)
def test_an_edited_config_has_a_table_of_its_own(edit):
    assert classic_table(CONFIG | edit) != classic_table()


def test_a_map_saved_in_another_form_keeps_its_table(tmp_path):
    path = tmp_path / "map.txt"
    path.write_bytes(SMALL_MAP.replace("#", "%").replace("\n", "\r\n").encode("utf-16"))
    assert classic_table(maze=load_map(path)) == classic_table()


def test_a_config_saved_in_another_form_keeps_its_table():
    respelled = json.loads(json.dumps(CONFIG, sort_keys=True).replace("3.0", "3"))
    assert classic_table(respelled | {"points": {"pellet": 10}}) == classic_table()


def test_the_seed_and_a_modes_built_in_figures_do_not_matter():
    plan = plan_for("tour")
    retuned = plan._replace(seed=8, tuning=replace(plan.tuning, sleep_ticks=1))
    assert table_for(retuned) == table_for(plan)
