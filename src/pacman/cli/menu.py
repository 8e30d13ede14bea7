"""No command: opens the menu."""

import argparse


def run(args: argparse.Namespace) -> int:
    from pacman.ui.launch import run_window

    return run_window()
