"""No command: opens the menu."""

import argparse
import gc


def run(args: argparse.Namespace) -> int:
    gc.disable()  # Imports leave no garbage, and looking for some takes a twentieth of the start.
    from pacman.ui.launch import WindowOptions, run_window

    gc.freeze()
    gc.enable()
    return run_window(None, WindowOptions(theme=args.theme))
