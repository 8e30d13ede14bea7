"""What only a real process shows: its imports, Ctrl-C and a closed pipe."""

import signal
import subprocess
import sys

import pytest

from tests.storage.examples import RELEASED_REPLAYS

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and pipes")


def imports_of(*argv):
    command = [sys.executable, "-X", "importtime", *argv]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    modules = {line.rpartition("|")[2].strip() for line in report.splitlines()}
    assert "pacman" in modules
    return modules


def start(*argv):
    return subprocess.Popen(
        [sys.executable, "-m", "pacman", *argv],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # A test run in the background would hand down its deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


@pytest.mark.parametrize("argv", [["--help"], ["--version"], ["scores"], ["generate", "-o", "a"]])
def test_quick_commands_import_neither_pygame_nor_pydantic(argv):
    assert imports_of("-m", "pacman", *argv).isdisjoint({"pygame", "pydantic"})


@pytest.mark.parametrize(
    "argv",
    [
        ["simulate", "--ticks=1", "--autopilot", "--record=a"],
        ["replay", "--verify", RELEASED_REPLAYS / "grid.replay"],
    ],
)
def test_playing_without_a_window_does_not_import_pygame(argv):
    assert "pygame" not in imports_of("-m", "pacman", *argv)


def test_recording_a_game_does_not_import_pydantic():
    modules = imports_of("-m", "pacman", "simulate", "--mode=tour", "--ticks=1", "--record=a")
    assert "pydantic" not in modules


@posix_only
def test_ctrl_c_ends_quietly():
    with start("simulate", "--mode=arcade", "--trace") as process:
        process.stdout.readline()  # The rest of the trace cannot fit in the pipe, so it waits.
        process.send_signal(signal.SIGINT)
        _, err = process.communicate()
    assert (process.returncode, err) == (130, b"")


@posix_only
@pytest.mark.parametrize("argv", [["simulate", "--mode=arcade", "--trace"], ["scores"], ["--help"]])
def test_a_closed_pipe_ends_quietly(argv, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    with start(*argv) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
