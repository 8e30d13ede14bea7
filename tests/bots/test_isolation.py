"""Nothing that a bot does outlives its game, but for what it saves."""

import json
import os
import sys
import time
from pathlib import Path

import pytest

from tests.cli.test_process import start
from tests.content.examples import level, save_pack

CORRIDOR = "#######\n#P....#\n#######\n"
RIGHT = "\ndef move(view):\n    return 'right'\n"
ONE_GAME = "--map=maze.txt", "--games=1", "--workers=1", "--json"


@pytest.fixture(autouse=True)
def _maze(save):
    save(CORRIDOR)


def standing(command, *options):
    status, out, _ = command("tournament", *options)
    assert status == 0
    return json.loads(out)[0]


@pytest.mark.parametrize("workers", [1, 2])
def test_state_in_a_helpers_package_does_not_outlive_the_game(save, command, workers):
    save("", "class/lib/__init__.py"), save("games = []", "class/lib/memory.py")
    save(
        "from lib import memory\nassert not memory.games\nmemory.games += [1]" + RIGHT, "class/a.py"
    )
    options = "--map=maze.txt", "--games=3", f"--workers={workers}", "--json"
    assert standing(command, "class/a.py", *options)["cleared"] == 3


def test_the_helper_beside_the_bot_comes_before_one_in_the_working_folder(save):
    save("WAY = 'left'", "helpers.py"), save("WAY = 'right'", "class/helpers.py")
    save("raise SystemExit('the wrong signal.py')", "signal.py")
    save("import helpers\ndef move(view):\n    return helpers.WAY", "class/a.py")
    with start("tournament", "class/a.py", *ONE_GAME, "--seed=1") as process:
        out, err = process.communicate()
    assert (json.loads(out)[0]["cleared"], b"wrong" in err) == (1, False)


def test_open_files_and_atexit_saves_are_kept(save, command):
    source = (
        "import atexit, pathlib\nlog = open('log.txt', 'w')\nlog.write('begun')\n"
        "atexit.register(pathlib.Path('end.txt').write_text, 'ended')"
    )
    save(source + RIGHT, "a.py")
    assert standing(command, "a.py", *ONE_GAME)["cleared"] == 1
    assert (Path("log.txt").read_text(), Path("end.txt").read_text()) == ("begun", "ended")


def test_a_bot_can_use_a_process_pool(save, command):
    source = (
        "import multiprocessing\ndef way(_):\n    return 'right'\nways = []\ndef move(view):\n"
        "    if not ways:\n        with multiprocessing.Pool(1) as pool:\n"
        "            ways.extend(pool.map(way, [0]))\n    return ways[0]"
    )
    save(source, "a.py")
    assert standing(command, "a.py", *ONE_GAME)["cleared"] == 1


@pytest.mark.skipif(sys.platform != "linux", reason="it looks for the process in /proc")
@pytest.mark.parametrize("ending", [RIGHT, "\nwhile True: pass"])
def test_a_process_that_a_bot_starts_ends_with_it(save, command, ending):
    source = (
        "import pathlib, subprocess\nchild = subprocess.Popen(['sleep', '600'])\n"
        "pathlib.Path('pid').write_text(str(child.pid))"
    )
    save(source + ending, "a.py")
    standing(command, "a.py", *ONE_GAME, "--time-limit=0.5")
    words = Path("/proc", Path("pid").read_text(), "cmdline")
    for _ in range(500):  # A kill takes a moment.
        if not (os.path.exists(words) and words.read_bytes()):  # noqa: PTH110
            return
        time.sleep(0.01)
    pytest.fail("the bot's child is still running")


def test_a_packs_dark_level_is_played_in_the_dark(save, command):
    save_pack(save, count=9, levels=[level(map="maps/9.txt", dark=True)])
    save("def move(view):\n    assert len(view.pellets) <= 4\n    return 'right'", "a.py")
    assert standing(command, "a.py", *ONE_GAME[1:], "--config=pack")["cleared"] == 1


def test_an_option_that_is_given_two_values_is_refused(command):
    status, _, err = command("tournament", "a.py", "--games=1", "--games=2")
    assert (status, "--games: is given twice" in err) == (2, True)
