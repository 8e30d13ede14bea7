"""Small games to store, and ways to tamper with their replays."""

import json
from functools import reduce
from operator import getitem
from pathlib import Path

from pacman import parse_map
from pacman.content.maps.catalogue import MapCatalogue
from pacman.modes.factory import MODES, plan_game
from pacman.storage.envelope import digest
from pacman.storage.replays.file import encode_replay
from pacman.storage.replays.replay import InputLog, Replay, inputs_at, parse_moves

RELEASED_REPLAYS = Path(__file__).parent / "replays"
SMALL_MAP = """
    #########
    #b.*.#s##
    #.##.#-##
     ..oP$.. 
    #########
"""  # noqa: W291
MOVES = "0:left,40:up,41:none,90:right,200:down"
SECOND_MOVES = "0:right,30:down,70:left,150:up"


def plan_for(mode="classic", **options):
    maze = parse_map(SMALL_MAP) if MODES[mode].uses_map else None
    return plan_game(mode, MapCatalogue(), **{"maze": maze, "seed": 7, "ready": False, **options})


def recorded(plan, ticks=300):
    game = plan.start()
    inputs = [InputLog(parse_moves(moves)) for moves in (MOVES, SECOND_MOVES)[: plan.seats]]
    for tick in range(ticks):
        game.step_all(inputs_at(inputs, tick))
    return Replay.of(plan, inputs, game)


def content_of(replay):
    content = json.loads(encode_replay(replay))
    del content["digest"]
    return content


def sealed(content):
    """What someone who knows the format would make of an edited replay."""
    return json.dumps({**content, "digest": digest(content)}).encode()


def with_value(content, path, value):
    content = json.loads(json.dumps(content))
    reduce(getitem, path[:-1], content)[path[-1]] = value
    return content
