"""No command destroys its input, or works for an output that it cannot write."""

import json
import os
from pathlib import Path

import pytest

from pacman import load_map
from pacman.content.maps.generator.generate import generate_text
from tests.content.examples import ASCII_MAP, DIGITS_MAP, config

WRITERS = [
    "render {} -o",
    "simulate {} --record",
    "play {} --record",
    "play {} --watch --record",
    "playtest {} --heatmap",
]


@pytest.fixture
def refusal(command, save):
    """Run a command that must stop before it prints a result or changes a file."""
    save(ASCII_MAP)
    save(json.dumps(config()), "game.json")

    def files():
        return {path: path.read_bytes() for path in Path().iterdir()}

    def run(line):
        before = files()
        status, out, err = command(*line.split())
        assert (status, out, files()) == (1, "", before)
        return err

    return run


@pytest.mark.parametrize("line", WRITERS)
@pytest.mark.parametrize(
    ("source", "output"),
    [("maze.txt", "maze.txt"), ("game.json", "game.json"), ("game.json", "maze.txt")],
)
def test_an_input_is_no_output(refusal, line, source, output):
    assert "an input" in refusal(f"{line.format(source)} {output}")


@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_a_link_to_an_input_is_no_output(refusal, link):
    try:
        link("maze.txt", "link")
        Path("link").stat()
    except OSError:
        pytest.skip("this system makes no such link")
    assert "the same file as maze.txt" in refusal("render maze.txt -o link")


def test_convert_replaces_a_map_but_not_a_config(refusal, command):
    assert "an input" in refusal("convert game.json -o game.json")
    assert command("convert", "maze.txt", "-o", "maze.txt").status == 0
    assert Path("maze.txt").read_text() == DIGITS_MAP


@pytest.mark.parametrize("line", [*WRITERS, "convert {} -o", "generate -o"])
@pytest.mark.parametrize(("output", "why"), [("no/file", "does not exist"), (".", "is a folder")])
def test_an_output_is_checked_before_the_work(refusal, line, output, why):
    assert why in refusal(f"{line.format('maze.txt')} {output}")


def test_a_recording_that_could_outgrow_a_replay_is_refused_at_once(command):
    status, out, err = command("simulate", "--ticks=2160001", "--record=a")
    assert (status, out) == (2, "")
    assert "10 hours" in err


def test_a_random_mazes_name_stands_for_that_maze(command, save, monkeypatch):
    assert command("convert", "random-39187", "-o", "a.txt").status == 0
    assert load_map("a.txt").rows == load_map(save(generate_text(28, 31, 39187))).rows
    assert '"map": "random-39187"' in command("simulate", "random-39187", "--ticks=0").out
    monkeypatch.setattr("pacman.ui.launch.run_window", lambda *arguments: 0)
    for name, *options in ["check"], ["render", "-oa.png"], ["edit"], ["play", "--watch"]:
        assert command(name, "random-39187", *options).status == 0
