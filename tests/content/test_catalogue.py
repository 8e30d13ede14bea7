from pathlib import Path

import pytest

from pacman.content.config.loading import load_config
from pacman.content.maps.catalogue import MapCatalogue, bundled_config_path
from tests.content.examples import ASCII_MAP, errors_of

BUNDLED = [entry.name for entry in MapCatalogue().entries()]


@pytest.mark.parametrize("name", BUNDLED)
def test_bundled_map_has_no_warning(name):
    assert MapCatalogue().bundled(name).warnings == []


def test_bundled_config_ignores_the_working_folder(save):
    save("broken", "config.json")
    save("broken", "new-map.txt")
    config = load_config(bundled_config_path())
    assert (config.warnings, config.maze(1).name) == ([], "new-map")


def test_users_maps_follow_the_bundled_ones(save):
    for name in "b.lay", "A.txt", ".hidden", "config.json", "folder/c.txt":
        save(ASCII_MAP, f"own/{name}")
    names = [entry.name for entry in MapCatalogue(Path("own")).entries()]
    assert names == ["new-map", "map", *BUNDLED[2:], "A", "b"]


def test_missing_user_folder_has_no_maps():
    assert all(entry.bundled for entry in MapCatalogue(Path("nowhere")).entries())


def test_path_wins_over_a_bundled_name_and_that_over_the_users(save):
    catalogue = MapCatalogue(Path("own"))
    for name in "map.txt", "own/map.txt", "own/mine.txt":
        save(ASCII_MAP, name)
    assert catalogue.find("map.txt") == Path("map.txt")
    assert catalogue.is_bundled(catalogue.find("map"))
    assert catalogue.find("mine") == Path("own/mine.txt")
    assert not catalogue.is_bundled(Path("map.txt"))


@pytest.mark.parametrize("path", ["new-map.txt", "mine.txt", "./mine", "meadow/", "x/meadow"])
def test_a_name_with_a_suffix_or_a_folder_is_never_looked_up(save, path):
    save(ASCII_MAP, "own/mine.txt")
    assert "no such file" in errors_of(MapCatalogue(Path("own")).find, path)[0].message


def test_unknown_name_suggests_the_nearest():
    assert "did you mean 'new-map'" in errors_of(MapCatalogue().find, "newmap")[0].message


def test_bundled_map_is_read_once():
    catalogue = MapCatalogue()
    assert catalogue.bundled("map") is catalogue.bundled("Old Parterre")
