import json
from pathlib import Path

import pytest

from pacman.content.maps.catalogue import MapCatalogue, bundled_config_path
from pacman.modes.factory import plan_game
from pacman.storage.replays.origin import map_origin
from tests.storage.examples import content_of, plan_for, recorded, sealed, with_value


def test_a_replay_needs_none_of_the_files_that_it_was_played_with(command):
    Path("mine.txt").write_text("#######\n#b#.P.#\n#######\n")
    command("simulate", "mine.txt", "--ticks=140", "--record=a.replay")
    Path("mine.txt").unlink()
    summary = "a.replay: ok, classic on mine, score 10, level 1, playing after 140 ticks\n"
    summary += "  rules: the bundled ones\n  map: not a bundled one\n"
    assert command("replay", "a.replay", "--verify") == (0, summary, "")


def origin(command, *options):
    assert command("simulate", *options, "--ticks=0", "--record=a.replay").status == 0
    return [line.strip() for line in command("replay", "a.replay", "--verify").out.splitlines()[1:]]


@pytest.mark.parametrize(
    ("options", "maps"),
    [
        ([], ["map: the bundled Lantern Walk"]),
        (["--mode=arcade"], ["map: the bundled Lost Property"]),
        (["--mode=tour", "canyon"], ["map: the bundled Canyon"]),
        (["random-7"], ["map: the generated random-7"]),
        (["--mode=grid"], []),
    ],
)
def test_bundled_rules_and_maps_are_called_so(command, options, maps):
    assert origin(command, *options) == ["rules: the bundled ones", *maps]


def test_changed_rules_and_a_changed_map_are_named(command, save):
    config = json.loads(bundled_config_path().read_bytes())
    save(json.dumps(config | {"numLives": 9, "points": {"pellet": 100}}), "c.json")
    save(MapCatalogue().find("new-map").read_text().replace("7", "z", 2), "new-map.txt")
    assert origin(command, "c.json", "--level=2") == [
        "rules: not the bundled ones: lives 9 (bundled: 3), points.pellet 100 (bundled: 10), "
        "first level 2 (bundled: 1)",
        "map: not the bundled Lantern Walk: it differs in 2 tiles",
    ]


def test_gentle_is_among_the_bundled_rules(command):
    replay = recorded(plan_game("gentle", MapCatalogue()), ticks=1)
    Path("a.replay").write_bytes(sealed(content_of(replay)))
    assert command("replay", "a.replay", "--verify").out.splitlines()[1:] == [
        "  rules: the bundled ones",
        "  map: the bundled Lantern Walk",
    ]


def test_a_tour_over_other_maps_is_not_the_bundled_one():
    plan = plan_for("tour", maze=None)
    told = map_origin(plan._replace(mazes=plan.mazes[:1]), MapCatalogue())
    assert told == "the bundled Meadow, but the maps after it are not the bundled ones"


def test_a_false_result_fails_the_check(command):
    content = with_value(content_of(recorded(plan_for())), ("final_state", "score"), 99_990)
    Path("a.replay").write_bytes(sealed(content))
    error = "a.replay: playing it gives another result: it differs in score\n"
    assert command("replay", "a.replay", "--verify") == (1, "", error)


@pytest.mark.parametrize("options", [["--verify"], []])
def test_a_cut_or_missing_file_has_status_1(command, options):
    Path("cut").write_bytes(sealed(content_of(recorded(plan_for())))[:-100])
    assert command("replay", "cut", *options) == (
        1,
        "",
        "cut: this replay is cut short or damaged\n",
    )
    assert command("replay", "absent", *options).status == 1
