"""One small maze in both legends, a small config, and ways to read their problems."""

import json

import pytest

from pacman.model.problem import InvalidFile

ASCII_MAP = """\
#######
#P..o.#
#.# #.#
#.b.G.#
#######
"""
DIGITS_MAP = """\
6111115
2p77z72
2710172
27b7g72
4111113
"""


def level(**changes):
    return {
        "levelNo": 1,
        "pacmanSpeed": 3.0,
        "ghostSpeed": {"chase": 2, "scatter": 1.5},
        "modeLengths": {"chase": 7, "scatter": 20},
    } | changes


def config(**changes):
    return {"map": "maze.txt", "numLives": 3, "levels": [level()]} | changes


def pack_files(count=3, **changes):
    """Level N is a corridor with N dewdrops, to the right of Pip."""
    maps = {f"maps/{n}.txt": f"#P{'.' * n}#\n" for n in range(1, count + 1)}
    levels = [level(levelNo=n, map=name) for n, name in enumerate(maps, 1)]
    content = {"name": "Steps", "numLives": 3, "levels": levels} | changes
    return {"config.json": json.dumps(content, indent=1), **maps}


def save_pack(save, folder="pack", **changes):
    paths = [save(text, f"{folder}/{name}") for name, text in pack_files(**changes).items()]
    return paths[0].parent


def errors_of(read, *args, **options):
    with pytest.raises(InvalidFile) as refusal:
        read(*args, **options)
    return [problem for problem in refusal.value.problems if problem.severity == "error"]


def place(problem):
    return problem.line, problem.column
