"""From a real key press under X to the changed picture. Run `python -m benchmarks.keys`."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from importlib.util import find_spec
from itertools import cycle, islice
from random import Random
from statistics import quantiles
from time import perf_counter, sleep

from benchmarks.figure import Figure, report

DISPLAY = ":77"
FRAME_MS = 1000 / 60
PRESSES = 60
PATIENCE_SECONDS = 10


@contextmanager
def running(*command: str, **variables: str) -> Iterator[subprocess.Popen[bytes]]:
    environment = {**os.environ, **variables}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as process:
        try:
            yield process
        finally:
            process.terminate()


def delays_ms(arguments: Sequence[str], keys: Sequence[str], across: float) -> list[float]:
    """Each key must change the column of pixels that lies that share of the way across."""
    from Xlib import XK, X
    from Xlib.display import Display
    from Xlib.ext.xtest import fake_input

    with (
        closing(Display(DISPLAY)) as server,
        tempfile.TemporaryDirectory() as home,
        running(
            *(sys.executable, "-m", "pacman", *arguments),
            DISPLAY=DISPLAY,
            SDL_VIDEODRIVER="x11",
            PACMAN_HOME=home,
        ),
    ):
        root, began, shown = server.screen().root, perf_counter(), []
        while not shown:
            sleep(0.5)
            _check_patience(began, "no window opened")
            shown = [it for it in root.query_tree().children if it.get_attributes().map_state]
        window = shown[0]
        window.set_input_focus(X.RevertToParent, X.CurrentTime)  # There is no window manager.
        size = window.get_geometry()
        sleep(1.5)

        def column() -> bytes:
            x = round(size.width * across)
            return bytes(window.get_image(x, 0, 1, size.height, X.ZPixmap, 0xFFFFFF).data)

        delays, random = [], Random(1)
        for key in islice(cycle(keys), PRESSES):
            sleep(0.08 + random.random() * FRAME_MS / 1000)  # At any moment of a frame.
            before, code = column(), server.keysym_to_keycode(XK.string_to_keysym(key))
            began = perf_counter()
            fake_input(server, X.KeyPress, code)
            while column() == before:
                _check_patience(began, f"{key} changed nothing")
                sleep(0.0005)
            delays.append((perf_counter() - began) * 1000)
            fake_input(server, X.KeyRelease, code)
            server.sync()
        return delays


def _check_patience(began: float, fault: str) -> None:
    if perf_counter() - began > PATIENCE_SECONDS:
        raise TimeoutError(fault)


def figures() -> Iterator[Figure]:
    if not (shutil.which("Xvfb") and find_spec("Xlib")):
        print("Key presses are skipped: they need Xvfb and python-xlib.", file=sys.stderr)
        return
    options = "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-noreset"
    with running("Xvfb", DISPLAY, *options) as xvfb:
        if not (xvfb.stdout and xvfb.stdout.readline()):
            print(f"Key presses are skipped: Xvfb cannot start on {DISPLAY}.", file=sys.stderr)
            return
        for name, delays in {
            "an arrow in the menu": delays_ms([], ["Down", "Up"], 0.25),
            # The window's edge is still, but for being dimmed.
            "Esc in a game, to pause and go on": delays_ms(["play"], ["Escape"], 0),
        }.items():
            slow = quantiles(delays, n=20)[-1]
            yield Figure(f"Key to picture, 95th percentile: {name}", slow, FRAME_MS, "ms", 2)


if __name__ == "__main__":
    sys.exit(not report(figures()))
