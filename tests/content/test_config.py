import json
from pathlib import Path

import pytest
from pydantic import BaseModel

from pacman.cli.main import main
from pacman.content.config.loading import load_config, parse_config
from tests.content.examples import ASCII_MAP, config, errors_of, level, place
from tools.make_schema import SCHEMA_PATH, schema_text


@pytest.fixture
def save_config(save):
    return lambda **changes: save(json.dumps(config(**changes), indent=1), "game/config.json")


def test_older_file_gets_two_thirds_of_scatter_speed_and_ten_seconds_of_fright():
    [first] = parse_config(config()).levels
    assert (first.ghost_speed.frightened, first.mode_lengths.frightened) == (1.0, 10.0)


def test_points_are_10_and_50_unless_changed():
    usual, changed = parse_config(config()), parse_config(config(points={"pellet": 1}))
    assert (usual.points.pellet, usual.points.power_pellet) == (10, 50)
    assert (changed.points.pellet, changed.points.power_pellet) == (1, 50)


def test_level_numbers_order_the_levels():
    levels = parse_config(config(levels=[level(levelNo=n) for n in (5, 1, 3)])).levels
    assert [each.level_no for each in levels] == [1, 3, 5]


@pytest.mark.parametrize(
    "changes",
    [
        {"$schema": "config.schema.json", "version": 1},
        {"numLives": 99.0},
        {"levels": [level(pacmanSpeed=16, modeLengths={"chase": 0, "scatter": 0.5})]},
        {"levels": [level(levelNo=n) for n in range(1000)]},
    ],
)
def test_allowed_values_get_no_warning(changes):
    assert parse_config(config(**changes)).warnings == []


@pytest.mark.parametrize(
    ("speed", "shown"),
    [
        (0, "0"),
        (16.5, "16.5"),
        (True, "true"),
        ("fast", '"fast"'),
        (None, "null"),
        (float("nan"), "NaN"),
        (float("inf"), "Infinity"),
    ],
)
def test_wrong_value_names_its_path_what_was_found_and_what_is_allowed(speed, shown):
    levels = [level(), level(levelNo=2, ghostSpeed={"chase": speed, "scatter": 1})]
    [error] = errors_of(parse_config, config(levels=levels))
    assert error.message == (
        f"levels[1].ghostSpeed.chase is {shown}; it must be a number above 0 and at most 16"
    )


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"numLives": 0}, "whole number from 1 to 99"),
        ({"numLives": 100}, "whole number from 1 to 99"),
        ({"numLives": 2.5}, "whole number from 1 to 99"),
        ({"numLives": True}, "whole number from 1 to 99"),
        ({"points": {"pellet": 10**30}}, "points.pellet"),
        ({"map": 7}, "map is 7; it must be text"),
        ({"legend": "W=wal"}, "did you mean 'wall'"),
        ({"version": 2, "numLives": "many"}, "reads version 1"),
        ({"levels": []}, "1 to 1,000 levels"),
        ({"levels": [level()] * 1001}, "limit is 1,000"),
        ({"levels": [level(), level()]}, "levels[1].levelNo is 1, as in levels[0]"),
        ({"levels": [level(ghostSpeed=2)]}, "keys chase, scatter, frightened"),
        ({"levels": [level(ghostSpeed={"chase": 2})]}, "ghostSpeed.scatter is missing"),
        ({"levels": [level(modeLengths={"chase": 0, "scatter": 0})]}, "cannot both be 0"),
        ({"levels": [level(modeLengths={"chase": -1, "scatter": 1})]}, "from 0 to"),
        ({"levels": [level(modeLengths={"chase": 1e300, "scatter": 1})]}, "from 0 to"),
    ],
)
def test_each_fault_gets_one_error_with_a_place(save_config, changes, words):
    [error] = errors_of(load_config, save_config(**changes))
    assert words in error.message
    assert None not in place(error)


def test_all_errors_are_reported_at_once_each_at_its_value(save_config):
    path = save_config(numLives=0, levels=[level(pacmanSpeed=17), level()])
    errors = errors_of(load_config, path)
    assert [error.quote[error.column - 1 :] for error in errors] == ["0,", "17,", "1,"]
    assert [error.line for error in errors] == [3, 7, 18]


def test_unknown_key_is_a_warning_that_suggests_the_nearest(save_config):
    lengths = {"chase": 1, "scatter": 1, "frigtened": 3}
    [warning] = load_config(save_config(levels=[level(modeLengths=lengths)])).warnings
    assert "levels[0].modeLengths.frigtened" in warning.message
    assert "did you mean 'frightened'" in warning.message
    assert warning.quote[warning.column - 1 :].startswith('"frigtened"')


def test_repeated_key_is_a_warning(save):
    loaded = load_config(save(json.dumps(config())[:-1] + ',\n"numLives": 9}'))
    assert loaded.num_lives == 9
    assert list(map(place, loaded.warnings)) == [(2, 1)]


@pytest.mark.parametrize("text", ["[]", "3", "{}", '{"map": "a.txt", "lives": 3, "speed": 1}'])
def test_json_that_is_no_config_of_this_game_gets_one_message(save, text):
    [error] = errors_of(load_config, save(text))
    assert "not a config of this game" in error.message


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ('{"a": 1\r\n "b": 2}', "a comma is missing"),
        ('{"a": 1,\n }', "remove the comma"),
        ('{"a": [1,\n ]}', "remove the comma before this ]"),
        ("\n```json\n{}\n```", "remove this line of backticks"),
        ("{\n // lives\n}", "no comments"),
        ("{\n 'a': 1}", "double quotes"),
        ('{"a": 1,\n ', "ends too soon"),
    ],
)
def test_broken_json_gets_its_place_and_advice(save, text, advice):
    [error] = errors_of(load_config, save(text))
    assert advice in error.message
    assert error.line == 2


@pytest.mark.parametrize(
    "text", ["", "[" * 100_000, '{"numLives": ' + "9" * 5000 + "}"], ids=["empty", "deep", "long"]
)
def test_json_that_python_chokes_on_is_an_invalid_file(save, text):
    assert errors_of(load_config, save(text))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_config_may_be_saved_by_windows(save, encoding):
    text = json.dumps(config(map="café.txt"), indent=1, ensure_ascii=False).replace("\n", "\r\n")
    assert load_config(save(text.encode(encoding))).map == "café.txt"


@pytest.mark.parametrize("written", ["a.txt", "src/main/resources/a.txt", "/a.txt", r"C:\b\a.txt"])
def test_bare_file_name_is_tried_in_the_configs_folder(save, save_config, written):
    beside = save(ASCII_MAP, "game/a.txt")
    assert load_config(save_config(map=written)).map_file(1) == beside


@pytest.mark.parametrize("written", ["maps/a.txt", r"maps\a.txt"])
def test_path_as_written_wins_over_the_bare_name(save, save_config, written):
    save(ASCII_MAP, "game/a.txt")
    meant = save(ASCII_MAP, "game/maps/a.txt")
    assert load_config(save_config(map=written)).map_file(1) == meant


def test_missing_map_is_an_error_only_when_it_is_loaded(save_config):
    [error] = errors_of(lambda: load_config(save_config(map="new-map.txt")).maze(1))
    assert (Path(error.file).name, place(error)) == ("config.json", (2, 9))


def test_only_a_config_in_memory_may_leave_out_its_map(save):
    without_map = {"numLives": 3, "levels": [level()]}
    assert parse_config(without_map).map_of(1) is None
    assert "map is missing" in errors_of(load_config, save(json.dumps(without_map)))[0].message


@pytest.mark.parametrize("name", ["new-map.txt", "new-map"])
def test_config_in_memory_may_name_a_bundled_map(name):
    assert parse_config(config(map=name)).maze(1).size == (28, 36)


def test_configs_legend_reads_its_map_unless_another_is_given(save, save_config):
    save("#PxG#", "game/maze.txt")
    loaded = load_config(save_config(legend="x=pellet"))
    assert loaded.maze(1).rows[0][2] == "pellet"
    assert loaded.with_legend("x=power").maze(1).rows[0][2] == "power"


def test_schema_file_is_current():
    # By value, because some versions of pydantic write 16.0 for 16.
    assert json.loads(SCHEMA_PATH.read_bytes()) == json.loads(schema_text()), (
        "run tools/make_schema.py"
    )


@pytest.mark.parametrize(("lives", "ending"), [("3", "99, without quotes"), ("many", "1 to 99")])
def test_a_number_in_quotes_is_told_to_lose_them(lives, ending):
    assert errors_of(parse_config, config() | {"numLives": lives})[0].message.endswith(ending)


def test_notes_under_the_keys_of_packs_are_ignored_as_version_1_ignored_them():
    notes = level(goal="eat it all", par="2:30", dark=1, name=7)
    loaded = parse_config(config(author=["Ann", "Ben"], levels=[notes]))
    assert loaded.levels == parse_config(config()).levels
    assert [each.message.endswith("so it is ignored") for each in loaded.warnings] == [True] * 5


@pytest.mark.parametrize(
    "meant", [{"goal": {"type": "chase"}}, {"map": "a.txt", "dark": "yes"}], ids=["goal", "pack"]
)
def test_a_mistake_in_a_pack_is_still_an_error(meant):
    assert errors_of(parse_config, config(levels=[level(**meant)]))


def test_levels_of_one_config_can_go_into_another():
    levels = parse_config(config(levels=[level(goal={"type": "catch", "count": 2})])).levels
    assert parse_config(config(levels=levels)).levels == levels


def test_a_config_is_a_pydantic_model():
    first = parse_config(config(numLives=3))
    assert isinstance(first, BaseModel)
    second = first.model_copy(update={"num_lives": 5})
    assert (first.num_lives, second.model_dump(by_alias=True)["numLives"]) == (3, 5)
    assert json.loads(second.model_dump_json())["points"] == {"pellet": 10, "power_pellet": 50}


def test_half_of_a_surrogate_pair_is_text_like_any_other(save_config):
    half = "\ud83d"
    loaded = load_config(save_config(name=half, levels=[level(area=half, **{half: 1})]))
    assert (loaded.name, len(loaded.warnings)) == (half, 2)
    assert errors_of(load_config, save_config(levels=[level(goal={"type": half})]))


@pytest.mark.parametrize(
    ("paths", "refused"),
    [
        (["easy/lane.txt", "hard/lane.txt"], ["easy/lane.txt", "hard/lane.txt"]),
        (["lane.txt", "hard/lane.txt"], ["hard/lane.txt"]),
        (["easy/lane.txt", "./easy/lane.txt", r"easy\lane.txt"], []),
    ],
)
@pytest.mark.parametrize("as_pack", [False, True])
def test_a_bare_name_stands_in_for_one_path_only(save, save_config, paths, refused, as_pack):
    save(ASCII_MAP, "game/lane.txt")
    levels = [level(levelNo=number, map=path) for number, path in enumerate(paths)]
    path = save_config(map=None, levels=levels)
    files = load_config(path.parent if as_pack else path).map_files
    assert [written for written in files if files[written].missing] == refused
    assert all("cannot stand in for both" in files[each].missing.message for each in refused)


def test_check_says_which_file_stood_in(save, save_config, capsys):
    read = save(ASCII_MAP, "game/lane.txt")
    assert main(["check", str(save_config(map=None, levels=[level(map="easy/lane.txt")]))]) == 0
    assert f"easy/lane.txt is not there, so {read} was read" in capsys.readouterr().out


def test_a_configs_map_is_read_as_it_is_now(save):
    save("#P.#", "a.txt")
    loaded = load_config(save(json.dumps(config(map="a.txt")), "config.json"))
    assert loaded.maze(1).width == 4
    save("#P..#", "a.txt")
    assert loaded.maze(1).width == 5
