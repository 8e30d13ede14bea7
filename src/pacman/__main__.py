import os
import sys

if __name__ == "__main__":
    # `python -m` looks in the working folder first, where a student's bot may be random.py.
    if not sys.flags.safe_path:
        del sys.path[0]
        # Our other processes must find this package, even if it was found there.
        sys.path.append(os.path.dirname(os.path.dirname(__file__)))  # noqa: PTH120

    from pacman.cli.main import run

    run()
