"""No command: opens the menu."""

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import argparse


def run(args: "argparse.Namespace") -> int:
    return open_menu(args.theme)


def open_menu(theme: Path | None = None) -> int:
    from pacman.ui.launch import WindowOptions, run_window

    return run_window(None, WindowOptions(theme=theme))
