"""Working out the meanings of the largest map. Run `python -m benchmarks.maps`."""

import json
import sys
from functools import partial
from time import process_time
from timeit import repeat

from benchmarks.figure import Figure, report
from pacman import parse_map
from pacman.content.limits import MAX_SIDE
from pacman.content.maps.generator.generate import generate_text

BUDGET_SECONDS = 2
ROUNDS = 3
WALL_CODES = 24


def figures() -> list[Figure]:
    text = generate_text(MAX_SIDE, MAX_SIDE, seed=1)
    codes = {char: code for code, char in enumerate(sorted(set(text)))}
    numbers = [
        [
            100 + (x + 5 * y) % WALL_CODES if char == "#" else codes[char]
            for x, char in enumerate(row)
        ]
        for y, row in enumerate(text.splitlines())
    ]
    forms = {
        "letters": text.translate(str.maketrans("#.oP", "WdF@")),
        f"JSON with {WALL_CODES} wall codes": json.dumps(numbers),
    }
    found = []
    for form, written in forms.items():
        read = partial(parse_map, written, legend="auto")
        assert read().walls == parse_map(text).walls
        seconds = min(repeat(read, "gc.enable()", process_time, ROUNDS, 1))
        name = f"--legend auto on {MAX_SIDE} x {MAX_SIDE}, {form}"
        found.append(Figure(name, seconds, BUDGET_SECONDS, "s", 1))
    return found


if __name__ == "__main__":
    sys.exit(not report(figures()))
