"""`playtest` as a designer runs it."""

import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from unittest.mock import Mock

import pytest

from pacman.cli.commands.playtest import percent
from pacman.cli.main import main

TRAP = "#######\n#P b .#\n#######"


@pytest.fixture
def playtest(tmp_path, capsys):
    """Run the command in a folder with some maps, and give its status, output and errors."""
    for name, drawing in {"easy": "#..P#", "trap": TRAP, "bare": "#P#"}.items():
        (tmp_path / f"{name}.txt").write_text(drawing)

    def run(options):
        try:
            status = main(["playtest", "--workers", "1", *options.split()])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


def test_json_comes_without_a_bar_and_the_skill_is_human(playtest):
    status, out, err = playtest("easy.txt --games 3 --seed 5 --json")
    expected = {"games": 3, "cleared": 3, "median_score": 20, "skill": "human", "seed": 5}
    assert (status, err) == (0, "easy.txt: warning: there is no hunter\n")
    assert json.loads(out).items() >= expected.items()


def test_the_text_says_how_many_cleared_and_who_killed_where(playtest):
    _, out, _ = playtest("trap.txt --games 2 --seed 1 --skill expert")
    assert out.startswith("trap: classic mode, level 1, expert skill, 2 games from seed 1\n")
    assert "0 of 2, or 0% (95% confidence: 0% to 66%)" in out
    assert "Bram: 6" in out
    assert "Deadliest tiles  (" in out
    assert "Seconds to clear" not in out


def test_a_drawn_seed_is_reported_and_repeats_the_report(playtest):
    _, first, _ = playtest("--mode grid --games 5 --json")
    assert playtest(f"--mode grid --games 5 --json --seed {json.loads(first)['seed']}")[1] == first


def test_a_map_without_pellets_times_out(playtest):
    status, out, _ = playtest("bare.txt --games 1")
    assert status == 0
    assert "1, after 5 minutes without a dewdrop" in out


def test_the_heatmap_is_a_png(playtest, tmp_path):
    assert playtest("trap.txt --games 1 --heatmap deaths.png")[0] == 0
    assert (tmp_path / "deaths.png").read_bytes().startswith(b"\x89PNG")


def test_a_heatmap_on_a_disk_that_fills_up_does_not_cost_the_report(playtest, monkeypatch):
    monkeypatch.setattr(os, "fsync", Mock(side_effect=OSError("disk full")))
    status, out, err = playtest("easy.txt --games 1 --heatmap deaths.png")
    assert status == 1
    assert "1 of 1" in out
    assert "disk full" in err


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ("--mode grid --heatmap deaths.png", "grid mode has none"),
        ("--games 0", "not a whole number from 1"),
        ("--workers 0", "not a whole number from 1"),
        ("--skill wizard", "invalid choice"),
        ("--level 99", "there is no level 99"),
    ],
)
def test_wrong_usage_is_refused_before_any_game(playtest, options, complaint):
    status, out, err = playtest(options)
    assert (status, out) == (2, "")
    assert complaint in err


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal and process groups")
@pytest.mark.parametrize(("send", "number"), [("killpg", signal.SIGINT), ("kill", signal.SIGTERM)])
def test_a_terminal_gets_a_bar_and_a_signal_ends_every_process_quietly(send, number):
    termios = pytest.importorskip("termios")
    screen, terminal = os.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    options = ["playtest", "--mode", "tour", "--games", "9999", "--workers", "2"]
    with subprocess.Popen(
        [sys.executable, "-m", "pacman", *options],
        stdout=subprocess.PIPE,
        stderr=terminal,
        start_new_session=True,
    ) as process:
        os.close(terminal)
        shown = b""
        while b"game/s" not in shown.replace(b"?game/s", b"") and b"s/game" not in shown:
            shown += os.read(screen, 4096)
        getattr(os, send)(process.pid, number)
        # The pipe closes only when the workers, which share it, have gone too.
        out, _ = process.communicate(timeout=30)
    assert (process.returncode, out) == (128 + number, b"")
    rest = rest_of(screen)
    assert b"Traceback" not in rest
    assert b"Warning" not in rest


def rest_of(screen):
    text = b""
    with os.fdopen(screen, "rb", buffering=0) as stream, suppress(OSError):  # Linux's end of file.
        while chunk := stream.read(4096):
            text += chunk
    return text


@pytest.mark.parametrize(
    ("share", "text"),
    [(0, "0%"), (1, "100%"), (0.926, "93%"), (1992 / 2000, "99.6%"), (1 / 100_000, "0.001%")],
)
def test_a_share_reads_as_none_or_all_only_if_it_is(share, text):
    assert percent(share) == text
