"""What only a real process shows: its imports, Ctrl-C and a closed pipe."""

import errno
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from pacman.cli.output import OutputFailed
from pacman.storage.replays.file import load_replay
from tests.storage.examples import RELEASED_REPLAYS

WINDOWS = sys.platform == "win32"
posix_only = pytest.mark.skipif(WINDOWS, reason="needs POSIX signals or a POSIX shell")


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
        preexec_fn=None if WINDOWS else lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


@pytest.mark.parametrize("argv", [["--help"], ["--version"], ["scores"], ["generate", "-o", "a"]])
def test_quick_commands_do_not_import_pygame(argv):
    assert "pygame" not in imports_of("-m", "pacman", *argv)


@pytest.mark.parametrize(
    "argv",
    [
        ["simulate", "--ticks=1", "--autopilot", "--record=a"],
        ["replay", "--verify", RELEASED_REPLAYS / "grid.replay"],
    ],
)
def test_playing_without_a_window_does_not_import_pygame(argv):
    assert "pygame" not in imports_of("-m", "pacman", *argv)


@posix_only
def test_ctrl_c_ends_quietly():
    with start("simulate", "--mode=arcade", "--trace") as process:
        process.stdout.readline()  # The rest of the trace cannot fit in the pipe, so it waits.
        process.send_signal(signal.SIGINT)
        _, err = process.communicate()
    assert (process.returncode, err) == (130, b"")


@pytest.mark.parametrize("argv", [["simulate", "--mode=arcade", "--trace"], ["scores"], ["--help"]])
def test_a_closed_pipe_ends_quietly(argv, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    with start(*argv) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


@posix_only
@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize(
    ("line", "status", "why"),
    [
        ("simulate --mode=grid --ticks=5 >/dev/full", 1, "no space left on device"),
        ("--help >/dev/full", 1, "no space left on device"),
        ("scores >&-", 1, "it is closed"),
        ("generate -o a.txt >&- 2>/dev/full", 0, None),
    ],
)
def test_an_output_that_is_full_or_closed_gets_one_line(line, status, why):
    shell = ["sh", "-c", f'"$0" -m pacman {line}', sys.executable]
    result = subprocess.run(shell, capture_output=True, text=True)
    message = f"standard output: cannot be written: {why}\n" if why else ""
    assert (result.returncode, result.stderr) == (status, message)


def test_a_closed_pipe_is_known_by_what_windows_calls_it():
    assert OutputFailed(OSError(errno.EINVAL, "Invalid argument")).pipe_closed


@posix_only
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM"])
def test_a_signal_in_the_middle_of_a_tick_leaves_a_true_recording(name):
    script = f"""if True:
        import signal
        from pacman.cli.main import run
        from pacman.engine.game import Game
        step = Game.step_all
        def step_with_signal(game, directions):
            if game.tick == 2:
                signal.raise_signal(signal.{name})
            return step(game, directions)
        Game.step_all = step_with_signal
        signal.signal(signal.{name}, signal.SIG_DFL)
        run()
    """
    play = [sys.executable, "-c", script, "play", "--mode=arcade", "--mute", "--record=a"]
    result = subprocess.run(play, capture_output=True, timeout=60)
    assert (result.returncode, result.stderr) == (128 + getattr(signal, name), b"")
    replay = load_replay("a")
    assert replay.ticks >= 3
    assert replay.differences() == []


def test_importing_the_window_leaves_pygame_whole():
    """Only the command's own process may hide numpy from pygame."""
    code = "import sys, pacman.ui; print('pygame' in sys.modules, 'numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False False\n"


SHUFFLER = """\
from pacman import Corner, TargetStrategy, register_ghost


class Shuffler(TargetStrategy):
    corner = Corner.TOP_LEFT

    def aim(self, sight):
        return sight.pacman

    def choose_exit(self, sight, exits):
        return next(iter(set(exits)))


register_ghost("shuffler", Shuffler(), letter="u")
"""


def test_a_hunter_that_loops_over_a_set_plays_the_same_in_every_run(save, monkeypatch):
    save(SHUFFLER, "shuffler.py")
    save("#########\n#P#     #\n### # # #\n###  u  #\n### # # #\n###     #\n#########")
    line, traces = "simulate maze.txt --plugin shuffler.py --seed 1 --ticks 1200 --trace", set()
    for seed in "123":
        monkeypatch.setenv("PYTHONHASHSEED", seed)
        with start(*line.split()) as process:
            traces.add(process.communicate()[0])
        assert process.returncode == 0
    [trace] = traces
    assert b'"chase"' in trace
