import json
from pathlib import Path

import pytest

from pacman.content.maps.catalogue import MapCatalogue
from pacman.content.maps.loading import load_map
from pacman.content.wording import shell_word
from tests.content.examples import ASCII_MAP, DIGITS_MAP, config


def test_check_quotes_the_line_with_a_caret_under_the_place(save, command):
    save(DIGITS_MAP.replace("z7", "z8"))
    status, out, err = command("check", "maze.txt")
    *_, message, quote, caret = out.splitlines()
    assert (status, err) == (0, "")
    assert message.startswith("maze.txt:2:6: warning: '8'")
    assert (quote.strip(), caret.index("^")) == ("2p77z82", quote.index("8"))


def test_caret_finds_its_place_in_a_long_line(save, command):
    save("#PG" + "." * 200 + "?#")
    *_, quote, caret = command("check", "maze.txt")[1].splitlines()
    assert quote[caret.index("^")] == "?"
    assert len(quote) < 120


def test_check_json_has_one_object_for_each_file(save, command):
    save(ASCII_MAP)
    status, out, _ = command("check", "--json", "maze.txt", "gone.txt")
    good, gone = json.loads(out)
    expected = {
        "file": "maze.txt",
        "ok": True,
        "legend": "ascii",
        "width": 7,
        "height": 5,
        "pellets": 8,
        "power_pellets": 1,
        "ghosts": ["blinky", "blinky"],
        "problems": [],
    }
    assert status == 1
    assert {key: good[key] for key in expected} == expected
    assert (gone["ok"], gone["pellets"], gone["ghosts"]) == (False, 0, [])
    assert gone["problems"][0]["line"] is None


def test_checking_a_config_checks_its_map(save, command):
    save(json.dumps(config()), "game.json")
    save("#PP.G#")
    status, out, _ = command("check", "game.json")
    assert status == 1
    assert "maze.txt:1:3: there are 2 starts for Pip" in out


@pytest.mark.parametrize(
    ("maze", "problem"), [("maze.txt", "maze.txt:1:3: there are 2"), ("gone", "no such file")]
)
def test_a_config_with_errors_has_its_map_checked_too(save, command, maze, problem):
    save(json.dumps(config() | {"numLives": 0, "map": maze, "legend": "W=wall"}), "game.json")
    save("WPP.GW")
    out = command("check", "game.json").out
    assert out.startswith("game.json: cannot be used, 2 errors")
    assert "numLives is 0" in out
    assert problem in out


def test_check_expands_a_pattern_that_the_shell_has_left(save, command):
    for name in "b[1].txt", "a.txt", "c.csv":
        save(ASCII_MAP, name)
    found = json.loads(command("check", "--json", "*.txt", "b[1].*", "*.no").out)
    assert [(each["file"], each["ok"]) for each in found] == [
        ("a.txt", True), ("b[1].txt", True), ("b[1].txt", True), ("*.no", False)
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("text", "platform", "word"),
    [
        ("W=hedge,C=dewdrop", "win32", "W=hedge,C=dewdrop"),
        ("|=hedge,C=dewdrop", "win32", '"|=hedge,C=dewdrop"'),
        ('"=hedge', "win32", '"""=hedge"'),
        ("$=hedge", "linux", "'$=hedge'"),
    ],
)
def test_a_suggested_legend_is_quoted_for_the_systems_shell(text, platform, word):
    assert shell_word(text, platform) == word


def test_control_characters_never_reach_the_terminal(save, command):
    save("#P\x1b[2J\x07\x9b.#")
    save(json.dumps(config(map="\x1b[2J") | {"\x1b[2J": 1}), "game.json")
    for options in (), ("--json",):
        out = command("check", "maze.txt", "game.json", "\x1b[2J", *options)[1]
        assert out.replace("\n", "").isprintable()


def test_bad_legend_is_wrong_usage(command):
    status, _, err = command("check", "map", "--legend", "W=wal")
    assert status == 2
    assert "did you mean 'wall'" in err


def test_converting_there_and_back_keeps_every_tile(command):
    assert command("convert", "new-map", "-o", "there.txt") == (0, "", "")
    assert command("convert", "there.txt", "-o", "back.txt") == (0, "", "")
    there, back = load_map("there.txt"), load_map("back.txt")
    assert (there.legend, back.legend, back.size) == ("ascii", "digits", (28, 36))
    assert there.rows == back.rows == MapCatalogue().bundled("new-map").rows


def test_config_in_place_of_the_map_converts_its_map(save, command):
    save(json.dumps(config()), "game.json")
    save(ASCII_MAP)
    command("convert", "game.json", "-o", "out.txt")
    assert Path("out.txt").read_text() == DIGITS_MAP


def test_unusable_map_is_not_converted(save, command):
    save("#..#")
    status, out, err = command("convert", "maze.txt", "-o", "out.txt")
    assert (status, out, Path("out.txt").exists()) == (1, "", False)
    assert "no Pip" in err
