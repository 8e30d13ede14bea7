import sys

if __name__ == "__main__":
    # `python -m` looks in the working folder first, where a student's bot may be random.py.
    if not sys.flags.safe_path:
        sys.path.append(sys.path.pop(0))

    from pacman.cli.main import run

    run()
