"""Plays set games and digests every tick of them. It runs on any release of the game.

`PYTHONPATH=OTHER/src python tests/engine/traces.py [SEEDS TICKS]` prints that release's digests.
`traces.json` is what the first release printed, and is never made afresh from newer code.
"""

import json
import sys
from hashlib import sha256
from itertools import product
from random import Random

from pacman import Direction, InvalidFile, new_game, parse_config, parse_map
from pacman.autopilot.pilot import autopilot_for
from pacman.autopilot.skill import SKILLS
from pacman.content.maps.catalogue import MapCatalogue

SEEDS, TICKS = 1, 900
MAPS = ("arcade", "meadow", "rubble", "wide rubble")
PLAYERS = ("expert", "human", "random")
LEVEL = {
    "pacmanSpeed": 5,
    "ghostSpeed": {"chase": 4.1, "scatter": 3.3, "frightened": 2},
    "modeLengths": {"chase": 3, "scatter": 2, "frightened": 2.5},
}
CONFIG = {"numLives": 3, "levels": [{"levelNo": number, **LEVEL} for number in (1, 2, 3)]}


def rubble(width, height, seed):
    """A playable map of scattered walls, doors and dead ends, with open edges."""
    random = Random(seed)
    while True:
        cells = [" #.o-"[int(random.random() ** 2 * 4.2)] for _ in range(width * height)]
        for piece in "PbsicG":
            cells[int(random.random() * len(cells))] = piece
        rows = [cells[y * width : (y + 1) * width] for y in range(height)]
        for _ in cells:
            try:
                return parse_map("\n".join(f'"{"".join(row)}"' for row in rows), legend="ascii")
            except InvalidFile as error:
                if not (tile := error.first_error.tile):
                    break
                rows[tile.y][tile.x] = " "  # A pellet out of reach.


def maze_called(name, seed):
    sizes = {"rubble": (9, 7), "wide rubble": (60, 5)}
    return rubble(*sizes[name], seed) if name in sizes else MapCatalogue().bundled(name)


def random_keys(seed):
    random, key = Random(seed), None
    while True:
        if random.random() < 0.1:
            key = [*Direction, None][int(random.random() * 5)]
        yield key


def digest(mode, maze, player, seed, ticks):
    config = parse_config(CONFIG) if mode == "classic" else None
    level = 1 if mode in ("classic", "grid") else 1 + seed * 3 % 22
    game = new_game(mode, maze=maze, config=config, level=level, seed=seed, ready=False)
    keys = random_keys(seed)
    steer = autopilot_for(game, SKILLS[player]).steer if player in SKILLS else keys.__next__
    trace = sha256()
    while game.tick < ticks and not game.over:
        places = [event.tile for event in game.step(steer())]
        clocks = [(ghost.look.name, ghost.timer.left) for ghost in game.world.ghosts if maze]
        trace.update(json.dumps([game.describe(), places, clocks]).encode())
    return f"{game.tick} ticks, {game.score} points, {trace.hexdigest()[:12]}"


def digests(mode, seeds=SEEDS, ticks=TICKS, maps=MAPS):
    found = {}
    for name, seed in product([None] if mode == "grid" else maps, range(seeds)):
        maze = name and maze_called(name, seed)
        for player in PLAYERS:
            found[f"{name or mode}, {player}, {seed}"] = digest(mode, maze, player, seed, ticks)
    return found


if __name__ == "__main__":
    sizes = [int(number) for number in sys.argv[1:]]
    modes = "classic", "arcade", "tour", "grid"
    print(json.dumps({mode: digests(mode, *sizes) for mode in modes}, indent=1))
