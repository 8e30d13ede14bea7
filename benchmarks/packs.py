"""From a zip of 200 levels to a started game: `python -m benchmarks.packs`."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from benchmarks.figure import Figure, report
from pacman import load_config, new_game
from pacman.content.maps.catalogue import bundled_config_path
from pacman.content.maps.generator.generate import generate_text
from pacman.content.packs.files import CONFIG_NAME, zipped

BUDGET_MS = 1000
LEVELS = 200


def long_pack() -> bytes:
    """Each level has a generated maze of its own, 28 x 31."""
    maps = {f"{seed}.txt": generate_text(28, 31, seed).encode() for seed in range(LEVELS)}
    first = json.loads(bundled_config_path().read_bytes())["levels"][0]
    levels = [first | {"levelNo": number, "map": name} for number, name in enumerate(maps)]
    return zipped({CONFIG_NAME: json.dumps({"numLives": 3, "levels": levels}).encode(), **maps})


def figures() -> Iterator[Figure]:
    with TemporaryDirectory() as folder:
        path = Path(folder, "long.zip")
        path.write_bytes(long_pack())
        for mode in "garden", "classic":  # Garden reads one map, and classic all.
            began = process_time()
            new_game(mode, config=load_config(path))
            spent = (process_time() - began) * 1000
            yield Figure(f"Opening a pack of {LEVELS} levels in {mode}", spent, BUDGET_MS, "ms", 1)


if __name__ == "__main__":
    sys.exit(not report(figures()))
