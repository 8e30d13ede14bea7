import re
from pathlib import Path

import pytest

from pacman import load_map


@pytest.mark.parametrize(("options", "size"), [([], (28, 31)), (["--size=15X21"], (15, 21))])
def test_it_writes_a_playable_maze_of_the_size(command, options, size):
    assert command("generate", "-o", "a.txt", "--seed=0", *options) == (0, "", "")
    maze = load_map("a.txt")
    assert (maze.size, maze.warnings) == (size, [])


def test_a_drawn_seed_is_reported_and_gives_the_same_maze(command):
    [seed] = re.findall(r"seed (\d+)", command("generate", "-o", "a.txt").err)
    command("generate", "-o", "b.txt", "--seed", seed)
    assert Path("a.txt").read_text() == Path("b.txt").read_text()


@pytest.mark.parametrize("size", ["28", "28x", "axb", "14x31", "28x257", "-28x31", "28x31x2"])
def test_a_bad_size_is_wrong_usage_and_names_the_limits(command, size):
    status, _, err = command("generate", "-o", "a.txt", f"--size={size}")
    assert status == 2
    assert "from 15 to 256" in err
    assert not Path("a.txt").exists()


def test_an_output_that_cannot_be_written_has_status_1(command):
    assert command("generate", "-o", "absent/a.txt").status == 1
