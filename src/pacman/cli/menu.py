"""No command: opens the menu."""

import argparse


def run(args: argparse.Namespace) -> int:
    from pacman.ui.launch import WindowOptions, run_window

    return run_window(None, WindowOptions(theme=args.theme))
