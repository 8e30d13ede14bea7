"""Packs: folders and zips that hold a config and a map for each level."""

import io
import json
import random
import stat
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest

from pacman import InvalidFile, load_config, new_game
from pacman.content.limits import MAX_PACK_FILES, MAX_ZIP_BYTES
from pacman.content.maps.catalogue import MapCatalogue
from pacman.content.packs.files import ZipFiles, unzipped
from pacman.content.packs.listing import list_packs
from pacman.content.verdict import check_files
from pacman.modes.factory import GameRequest, plan_game
from pacman.play.campaign import Campaign
from pacman.storage.scores import table_for
from pacman.workshop.editing.watcher import Watcher
from tests.content.examples import ASCII_MAP, errors_of, level, pack_files, place, save_pack
from tests.support import RIGHT, ticks_until


def zip_of(files, top="", method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(top + name if isinstance(name, str) else name, content)
    return buffer.getvalue()


def with_first_map(written):
    return pack_files(levels=[level(map=written)])


def test_classic_plays_a_pack_as_one_run(save):
    game = new_game(config=load_config(save_pack(save)), seed=1)
    ticks_until(game, lambda: game.level == 2, RIGHT)
    assert (game.map_name, game.score) == ("2", 10)
    ticks_until(game, lambda: game.over, RIGHT)
    assert (game.phase, game.map_name, game.score) == ("won", "3", 10 + 20 + 30)


def test_a_later_start_is_on_that_levels_map(save):
    assert new_game(config=load_config(save_pack(save)), level=3).map_name == "3"


def test_level_without_a_map_has_the_configs(save):
    levels = [level(levelNo=2), level(map="maps/3.txt")]
    config = load_config(save_pack(save, map="maps/1.txt", levels=levels))
    assert [maze.name for maze in config.mazes()] == ["3", "1"]


def test_no_map_is_read_until_its_level_is_asked_for(save):
    folder = save_pack(save)
    save("###", "pack/maps/2.txt")
    config = load_config(folder)
    assert config.maze(3).name == "3"
    assert errors_of(config.maze, 2)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"map": None}, "levels[1] has no map"),
        ({"dark": "yes"}, "true or false"),
        ({"par": 0}, "above 0"),
        ({"hint": 3}, "text in double quotes"),
        ({"goal": "catch"}, "keys type, count, seconds"),
        ({"goal": {"type": "hunt"}}, 'one of "clear", "catch", "rush"'),
        ({"goal": {"type": "catch"}}, 'needs "count"'),
        ({"goal": {"type": "catch", "count": 0}}, "whole number from 1"),
        ({"goal": {"type": "clear", "seconds": 9}}, "is for a rush goal"),
    ],
)
def test_each_fault_of_a_level_gets_one_error_with_a_place(save, changes, words):
    levels = [level(map="maps/1.txt"), level(levelNo=2, map="maps/2.txt") | changes]
    [error] = errors_of(load_config, save_pack(save, levels=levels))
    assert words in error.message
    assert None not in place(error)


@pytest.mark.parametrize("as_zip", [False, True])
def test_check_gives_every_problem_with_its_file_line_and_column(save, command, as_zip):
    files = pack_files(numLives=0) | {"maps/1.txt": "#P.#\n####\n#.##\n####"}
    del files["maps/3.txt"]
    for name, text in files.items():
        save(text, f"pack/{name}")
    save(zip_of(files), "pack.zip")
    result = command("check", "pack.zip" if as_zip else "pack", "--json")
    errors = [each for each in json.loads(result.out)[0]["problems"] if each["severity"] == "error"]
    lines = files["config.json"].splitlines()
    missing = 1 + next(row for row, line in enumerate(lines) if "3.txt" in line)
    assert result.status == 1
    assert [(Path(each["file"]).name, each["line"], each["column"]) for each in errors] == [
        ("config.json", 3, 14),
        ("1.txt", 3, 2),
        ("config.json", missing, lines[missing - 1].index('"maps') + 1),
    ]


def test_catch_goal_needs_something_to_catch_and_a_way_to(save, command):
    save_pack(save, levels=[level(map="maps/1.txt", goal={"type": "catch", "count": 1})])
    result = command("check", "pack")
    assert result.status == 1
    assert "needs a hunter" in result.out
    assert "needs a moonflower" in result.out
    assert "needs a hunter" in command("simulate", "pack", "--mode=garden").err


def test_area_may_have_any_case_and_a_misspelt_one_gets_a_warning(save):
    levels = [level(area=" Pond"), level(levelNo=2, area="frots")]
    config = load_config(save_pack(save, map="maps/1.txt", levels=levels))
    [warning] = config.warnings
    assert config.level(1).area == "pond"
    assert "did you mean 'frost'" in warning.message


@pytest.mark.parametrize("top", ["", "My pack/", "./", "top\\"])
def test_zip_may_have_a_top_folder_and_litter(save, top):
    litter = {"__MACOSX/x/config.json": "\0", "._config.json": "\0", "Thumbs.db": "", "empty/": ""}
    files = {top + name: text for name, text in pack_files().items()}
    config = load_config(save(zip_of(litter | files), "a.ZIP"))
    assert [maze.width for maze in config.mazes()] == [4, 5, 6]


def test_zip_forgives_the_case_and_accents_of_other_systems(save):
    files = with_first_map("Maps\\Caf\u00e9.txt") | {"maps/cafeXX.txt": ASCII_MAP}
    data = zip_of(files).replace(b"XX.txt", "\u0301.txt".encode())  # UTF-8, and not marked so.
    assert load_config(save(data, "a.zip")).maze(1).size == (7, 5)


@pytest.mark.parametrize(
    "written", ["../secret.txt", "maps/../../secret.txt", "..\\secret.txt", None]
)
def test_pack_reads_nothing_outside_itself(save, written):
    secret = save(ASCII_MAP, "secret.txt")
    files = with_first_map(written or str(secret))
    for path in save(files["config.json"], "pack/config.json").parent, save(zip_of(files), "a.zip"):
        [error] = errors_of(load_config(path).mazes)
        assert "nothing outside itself" in error.message


@pytest.mark.parametrize("link", ["config.json", "maps/1.txt", "maps"])
def test_link_may_not_lead_out_of_a_pack(save, link):
    path = save_pack(save) / link
    outside = path.rename(Path("outside").absolute())
    with suppress(OSError):
        path.symlink_to(outside, outside.is_dir())
    if not path.is_symlink():  # Wine reports success, and makes none.
        pytest.skip("this account may not make links")
    assert "leads out of the pack" in errors_of(lambda: load_config("pack").mazes())[0].message


def a_link():
    entry = zipfile.ZipInfo("link")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: b"hello", "not a zip"),
        (lambda: zip_of(pack_files())[:-30], "damaged"),
        (lambda: bytes(MAX_ZIP_BYTES + 1), "limit of 64 MB"),
        (lambda: zip_of(pack_files() | {"bomb": bytes(MAX_ZIP_BYTES)}), "limit is 64 MB"),
        (lambda: zip_of(dict.fromkeys(map(str, range(MAX_PACK_FILES + 1)), ""), method=0), "4,000"),
        (lambda: zip_of(pack_files() | {"../up.txt": ""}), "leads out"),
        (lambda: zip_of(pack_files() | {"maps/./1.txt": ""}), "twice"),
        (lambda: zip_of(pack_files() | {a_link(): "maps"}), "is a link"),
        (lambda: zip_of(pack_files(), method=zipfile.ZIP_BZIP2), "Deflate"),
        (lambda: zip_of(pack_files(), "too/deep/"), "no config.json"),
        (lambda: zip_of({"a/config.json": "", "b/config.json": ""}), "several packs"),
    ],
)
def test_bad_zip_is_refused_as_it_is_opened(save, make, words):
    [error] = errors_of(load_config, save(make(), "a.zip"))
    assert words in error.message


def test_damaged_packs_get_a_verdict_and_never_a_crash():
    dice, outcomes = random.Random(15), set()
    files = pack_files(levels=[level(map="maps/1.txt", goal={"type": "rush", "seconds": 9}, par=5)])
    zips = [zip_of(files, "top/", method) for method in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)]
    odd = [
        None,
        "",
        "\0",
        "..",
        "/",
        "a" * 300,
        "\ud800",
        [],
        {},
        -1,
        1e99,
        True,
        {"type": "catch"},
    ]
    for _ in range(600):
        data = bytearray(dice.choice(zips))
        if dice.random() < 0.7:
            for _ in range(dice.randint(1, 4)):
                data[dice.randrange(len(data))] = dice.choice([0, 255, dice.randrange(256)])
        else:
            config = json.loads(files["config.json"])
            part = dice.choice([config, config["levels"][0], config["levels"][0]["goal"]])
            part[dice.choice(list(part))] = dice.choice(odd)
            data = zip_of(files | {"config.json": json.dumps(config)})
        try:
            outcomes.add(check_files("a", ZipFiles(unzipped(bytes(data), Path("a.zip")))).ok)
        except InvalidFile:
            outcomes.add("refused")
    assert outcomes == {True, False, "refused"}


def test_pack_command_writes_only_what_belongs_and_the_zip_is_the_same_pack(save, command):
    folder = save_pack(save)
    save("hello", "pack/README.md"), save("private", "pack/notes.txt")
    assert command("pack", "pack", "-o", "pack/out.zip").status == 0
    with zipfile.ZipFile(folder / "out.zip") as archive:
        assert archive.namelist() == [*pack_files(), "README.md"]
    assert Campaign(folder / "out.zip").keys == Campaign(folder).keys


def test_pack_command_leaves_no_path_of_the_designers_disk_in_the_zip(save, command):
    levels = [level(map="/home/ann/packs/a.txt")]
    save_pack(save, levels=levels, **{"$schema": "../../ann/config.schema.json"})
    save("#P.#", "pack/a.txt")
    assert command("pack", "pack", "-o", "out.zip").status == 0
    with zipfile.ZipFile("out.zip") as archive:
        assert b"ann" not in archive.read("config.json")
    assert load_config("out.zip").maze(1).size == (4, 1)


def test_pack_command_takes_no_other_field_for_a_path(save, command):
    levels = [level(map="/home/ann/a.txt", hint="/left/right? Just go left.", _note="/r/mazes/1")]
    save_pack(save, levels=levels, author="/u/alice")
    save("#P.#", "pack/a.txt")
    expected = json.loads(Path("pack/config.json").read_bytes())
    expected["levels"][0]["map"] = "a.txt"
    assert command("pack", "pack", "-o", "out.zip").status == 0
    with zipfile.ZipFile("out.zip") as archive:
        assert json.loads(archive.read("config.json")) == expected


def test_pack_command_writes_nothing_for_a_broken_pack(save, command):
    save_pack(save)
    save("#..#", "pack/maps/2.txt")
    result = command("pack", "pack", "-o", "out.zip")
    assert (result.status, Path("out.zip").exists()) == (1, False)
    assert "2.txt" in result.err


def test_score_table_is_named_after_the_pack_and_covers_its_last_map(save):
    def table():
        return table_for(plan_game("classic", MapCatalogue(), config=load_config("pack")))

    save_pack(save)
    before = table()
    save("#P.o.#", "pack/maps/3.txt")
    assert table().map == before.map == "Steps"
    assert table().fingerprint != before.fingerprint


def test_replay_of_a_long_pack_verifies_without_the_pack(save, command):
    levels = [level(levelNo=n, map=f"maps/{n % 10 + 1}.txt") for n in range(12)]
    save_pack(save, count=10, levels=levels)
    played = command("simulate", "pack", "--level=9", "--moves=0:right", "--record=a.replay")
    Path("pack").rename("gone")
    assert json.loads(played.out)["score"] == 10 * (9 + 10 + 1 + 2)
    assert json.loads(Path("a.replay").read_bytes())["maps"][10:] == [0, 1]
    assert "ok, classic on Steps" in command("replay", "a.replay", "--verify").out


def test_no_map_of_a_pack_is_overwritten_by_an_output(save, command):
    save_pack(save)
    assert "an input" in command("simulate", "pack", "--record=pack/maps/3.txt").err


def test_watching_a_pack_sees_any_of_its_maps_saved(save):
    watcher = Watcher(GameRequest(config=str(save_pack(save))), MapCatalogue())
    assert watcher.load(9)[0].level == 3
    save("#P.o...#", "pack/maps/2.txt")
    assert [watcher.has_changed(), watcher.has_changed()] == [False, True]


def test_list_has_folders_and_zips_and_the_broken_too(save):
    save_pack(save, "own/b", author="Ann")
    save(b"rubbish", "own/a.zip"), save("", "own/other/notes.txt")
    own = [entry[1:4] for entry in list_packs(Path("own")) if not entry.bundled]
    assert own == [("a", None, 0), ("Steps", "Ann", 3)]


def test_garden_replay_holds_only_its_own_level(save, command):
    save_pack(save)
    command("simulate", "pack", "--mode=garden", "--level=2", "--moves=0:right", "--record=a")
    content = json.loads(Path("a").read_bytes())
    assert (len(content["maps"]), len(content["tuning"]["levels"])) == (1, 1)
    assert "score 20, level 2, won" in command("replay", "a", "--verify").out
