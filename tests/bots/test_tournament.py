"""The `tournament` command."""

import csv
import json
import os
import signal
import sys
from pathlib import Path

import pytest

from pacman.bots.bot import Bot, bots_in
from pacman.cli.commands.tournament import as_spreadsheet_text
from pacman.storage.replays.file import load_replay
from pacman.workshop.tournament import ReplayFolder
from tests.cli.test_process import start
from tests.support import level_of

CORRIDOR = f"{'#' * 20}\n#P....{' ' * 12}b#\n{'#' * 20}\n"
RIGHT = "def move(view):\n    return 'right'\n"


def test_a_failing_bot_comes_last_and_every_game_is_kept(save, command):
    save(CORRIDOR)
    save("raise SystemExit", "=1+1.py")
    save(RIGHT, "z.py")
    options = "--map=maze.txt", "--games=2", "--seed=5", "--workers=1", "--replays=all/games"
    status, out, err = command("tournament", "*.py", *options, "--csv")
    assert (status, err) == (0, "=1+1.py:1: SystemExit (2 games, first with seed 5)\n")
    assert list(csv.reader(out.splitlines())) == [
        ["bot", "mean_score", "median_score", "cleared", "forfeits", "margin"],
        ["z", "40.0", "40", "2", "0", "0.0"],
        ["'=1+1", "0.0", "0", "0", "2", "0.0"],
    ]
    kept = {path.stem: load_replay(path) for path in Path("all/games").iterdir()}
    assert sorted(kept) == ["=1+1-5", "=1+1-6", "z-5", "z-6"]
    assert (kept["z-6"].plan.seed, kept["z-6"].final_state["score"]) == (6, 40)
    assert not any(replay.differences() for replay in kept.values())


def test_files_named_like_pythons_own_do_not_upset_the_workers(save):
    save(CORRIDOR)
    save("import random\nrandom.choice([1])\n" + RIGHT, "random.py")
    save(RIGHT, "selectors.py")
    options = "--map=maze.txt", "--games=2", "--seed=1", "--workers=2", "--json"
    with start("tournament", "random.py", *options) as process:
        out, err = process.communicate(timeout=60)
    assert (out.strip(), err) == (
        b'[{"bot": "random", "mean_score": 40.0, "median_score": 40, "cleared": 2, "forfeits": 0}]',
        b"",
    )


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and a named pipe")
def test_ctrl_c_ends_the_tournament_and_a_bot_that_hangs(save):
    os.mkfifo("alive")
    save("import time\npipe = open('alive', 'w')\ntime.sleep(999)", "a.py")
    options = "--mode=grid", "--workers=1", "--time-limit=999"
    with start("tournament", "a.py", *options) as process, Path("alive").open() as pipe:
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=60) == (b"", b"")
        assert (process.returncode, pipe.read()) == (130, "")  # The bot's end closes the pipe.


def test_bots_with_one_file_name_are_told_apart_by_their_folders(save):
    files = ["a/x/bot.py", "b/x/bot.py", "c/bot.py", "c/other.py", "c/../c/other.py"]
    for file in files:
        save("", file)
    assert [bot.name for bot in bots_in(files)] == ["a/x/bot", "b/x/bot", "c/bot", "other"]


def test_no_two_bots_share_a_replay():
    bots = [Bot(name, name) for name in ("a/b", "a-b", "A-b")]
    folder = ReplayFolder(Path("games"), bots, ["yard"])
    paths = [folder.path(bot, "yard", 1) for bot in bots]
    assert len({path.name.lower() for path in paths}) == 3
    assert {path.parent for path in paths} == {Path("games")}


@pytest.mark.parametrize("name", ["=A1", "+1", "-1", "@x", " =1", "007", "1-2", "TRUE", "mar1"])
def test_a_name_stays_text_in_a_spreadsheet(name):
    assert as_spreadsheet_text(name) == "'" + name


@pytest.mark.parametrize("name", ["alice", "Zoë", "march", "marco1", "team 1"])
def test_an_ordinary_name_is_left_alone(name):
    assert as_spreadsheet_text(name) == name


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("b.py c.py", "b.py: cannot be read"),
        ("b.py c.py", "c.py: cannot be read"),
        ("--replays=a.py", "a.py: cannot be written: it is not a folder"),
        ("--replays=games --seed=1", "a-2.replay: cannot be written: it is a folder"),
    ],
)
def test_files_are_checked_before_any_bot_runs(save, command, options, words):
    save("open('ran', 'w')", "a.py")
    Path("games/a-2.replay").mkdir(parents=True)
    status, out, err = command("tournament", "a.py", *options.split())
    assert (status, out, Path("ran").exists()) == (1, "", False)
    assert words in err


@pytest.mark.parametrize(("file", "advice"), [("maze.txt", "after --map"), (".", "give *.py")])
def test_a_map_or_a_folder_is_not_taken_for_a_bot(command, file, advice):
    status, _, err = command("tournament", file)
    assert status == 2
    assert advice in err


def test_games_are_for_each_map_and_the_mean_is_over_them_all(save, command):
    save("#####\n#P..#\n#####\n", "short.txt")
    save("#########\n#P......#\n#########\n", "long.txt")
    save(RIGHT, "z.py")
    options = "--map=short.txt", "--map=long.txt", "--games=2", "--seed=1", "--workers=1"
    result = command("tournament", "z.py", *options, "--each-map", "--json", "--replays=games")
    assert json.loads(result.out) == [
        {"bot": "z", "mean_score": 40, "median_score": 40, "cleared": 4, "forfeits": 0}
        | {"maps": {"short": 20, "long": 60}}
    ]
    kept = sorted(path.stem for path in Path("games").iterdir())
    assert kept == ["z-long-1", "z-long-2", "z-short-1", "z-short-2"]


def test_all_levels_of_a_pack_each_get_a_column(save, command):
    save("#####\n#P..#\n#####\n", "a.txt")
    save("######\n#P...#\n######\n", "b.txt")
    levels = [{"levelNo": n, "map": f"{name}.txt", **level_of()} for n, name in enumerate("ab", 1)]
    save(json.dumps({"numLives": 1, "levels": levels}), "config.json")
    save(RIGHT, "z.py")
    options = "--map=.", "--level=all", "--games=1", "--seed=1", "--workers=1", "--each-map"
    rows = list(csv.reader(command("tournament", "z.py", *options, "--csv").out.splitlines()))
    assert [row[1:2] + row[-2:] for row in rows] == [
        ["mean_score", "a 1", "b 2"],
        ["25.0", "20.0", "30.0"],
    ]
