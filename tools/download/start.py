"""Where the download's program begins. It is the game, and also its workers and its bots."""

import io
import multiprocessing
import os
import signal
import sys
import textwrap
import traceback
from contextlib import redirect_stderr

_MOST_LINES, _LINE_LENGTH = 20, 90


def main() -> None:
    if sys.platform == "linux":
        restore_library_path()
    multiprocessing.freeze_support()
    from pacman.bots.pilot import RUN_A_BOT

    if sys.argv[1:] == [RUN_A_BOT]:
        from pacman.bots.runner import serve

        serve()
    elif sys.stderr and (sys.argv[1:] or sys.stderr.isatty()):
        run()
    else:
        run_with_no_terminal()


def restore_library_path() -> None:
    """Other programs fail with our libraries. This process's loader has already read the path."""
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    # Our own workers and bots would count on inheriting the path. This makes each set it anew.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


def run() -> None:
    from pacman.cli import main

    main.run()


def run_with_no_terminal() -> None:
    """After a double click, nobody would read what is printed."""
    sys.stdout = sys.stdout or open(os.devnull, "w")  # noqa: PTH123, SIM115
    status: object = 1
    with redirect_stderr(io.StringIO()) as said:
        try:
            run()
        except SystemExit as end:
            status = end.code
        except Exception:
            traceback.print_exc(limit=-3)
    if sys.stderr:
        sys.stderr.write(said.getvalue())
    if status in (1, 2):
        show(said.getvalue())
    raise SystemExit(status)


def show(failure: str) -> None:
    """Show a failure in pygame-ce's message box, which needs no window."""
    import pygame

    from pacman.content.names import GAME

    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # Python handles none while the box is up.
    lines = [part for line in failure.splitlines() for part in textwrap.wrap(line, _LINE_LENGTH)]
    text = "\n".join(lines[-_MOST_LINES:]).encode(errors="replace").decode()
    pygame.display.message_box(f"{GAME} has stopped", text, "error")


if __name__ == "__main__":
    main()
