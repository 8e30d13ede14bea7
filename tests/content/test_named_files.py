"""The file that is named is the file that is used."""

import json
import shutil

import pytest

from pacman import load_config, new_game
from tests.content.examples import ASCII_MAP, config, errors_of, level, save_pack

OLD, NEW = "#P.#", "#P..#"


@pytest.fixture
def two_lanes(save):
    def write(written):
        save(OLD, "pack/lane.txt")
        save(NEW, "pack/v2/lane.txt")
        return save_pack(save, levels=[level(map=written)])

    return write


@pytest.fixture
def nine_lives(save):
    save(ASCII_MAP)
    return save(json.dumps(config(numLives=9)), "config.json")


def lives(result):
    return json.loads(result.out)["lives"]


@pytest.mark.parametrize("written", ["V2/lane.txt", "v3/lane.txt", r"C:\ann\v2\lane.txt"])
@pytest.mark.parametrize("named", ["pack", "pack/config.json"])
def test_a_bare_name_does_not_stand_in_if_another_file_may_be_meant(two_lanes, written, named):
    if (two_lanes(written) / written).exists():
        pytest.skip("this disk forgives letter case")
    [error] = errors_of(load_config(named).maze, 1)
    assert "'v2/lane.txt' or 'lane.txt'" in error.message


def test_a_zip_forgives_letter_case_and_nothing_more(two_lanes):
    assert load_config(shutil.make_archive("a", "zip", two_lanes("V2/lane.txt"))).maze(1).width == 5
    assert errors_of(load_config(shutil.make_archive("a", "zip", two_lanes("v3/lane.txt"))).maze, 1)


def test_the_courses_path_finds_the_map_beside_the_config(two_lanes):
    loaded = load_config(two_lanes("src/main/resources/lane.txt"))
    assert (loaded.maze(1).width, loaded.warnings) == (len(OLD), [])


@pytest.mark.parametrize("map_name", [[], ["meadow"]])
def test_a_command_takes_the_working_folders_config_and_says_so(nine_lives, command, map_name):
    result = command("simulate", *map_name, "--ticks", "0")
    assert (lives(result), result.err) == (9, f"using {nine_lives}\n")


def test_a_named_config_another_mode_and_the_api_leave_it_alone(nine_lives, save, command):
    save(json.dumps(config(numLives=2)), "other.json")
    named = command("simulate", "other.json", "--ticks", "0")
    assert (lives(named), named.err) == (2, "")
    assert command("simulate", "--mode", "gentle", "--ticks", "0").err == ""
    assert new_game().lives == 3


@pytest.mark.parametrize("argv", [["simulate"], ["playtest"], []])
def test_a_broken_one_gets_its_located_error(save, command, argv):
    save('{\n"numLives": 9,,', "config.json")
    result = command(*argv)
    assert (result.status, "config.json:2:" in result.err) == (1, True)


@pytest.mark.parametrize("text", ['{"levels": ["debug"], "map": "x"}', "{broken", b"\0\0\0"])
def test_another_programs_config_is_left_alone(save, command, text):
    save(text, "config.json")
    result = command("simulate", "--ticks", "0")
    assert (lives(result), result.err) == (3, "")
