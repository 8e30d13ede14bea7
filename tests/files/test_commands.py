import json
import subprocess
import sys
from pathlib import Path

from pacman.files.catalogue import MapCatalogue
from pacman.files.maps import load_map
from tests.files.examples import ASCII_MAP, DIGITS_MAP, config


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


def test_checking_a_map_does_not_import_pydantic():
    script = (
        "from pacman.cli.main import *; main(['check', 'map']); print('pydantic' in sys.modules)"
    )
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.stdout.endswith("False\n")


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
