"""What must hold on every tick of seeded random play, in every mode."""

import random
from functools import cache
from itertools import pairwise

import pytest

from pacman import Direction, parse_map
from pacman.model.cell import Cell
from tests.support import bundled, config_of, level_of, start

TICKS = 1200
# Small, so that random play clears levels and eats ghosts, and each with some awkward feature.
DRAWN_MAPS = {
    "tunnels": "##.###.##\n#o.. ..o#\n.b#.#.#s.\n#o..P..o#\n##.###.##",
    "house": "#########\n#o.. ..o#\n#.##-##.#\n#.#bic#.#\n#.#####.#\n#o.oPo.o#\n#########",
    "dead ends": "#########\n#o#b#o#c#\n#o.oPo..#\n###o###.#\n#########",
    "no walls": "o...b\n.oPo.\ns...o",
}
FAST_AND_FICKLE = config_of(
    level_of(pacman_speed=5.3, ghost_speed=3.7, scatter=0.4, chase=0.9, frightened=1.3),
    *[level_of(pacman_speed=16, ghost_speed=15.1, scatter=1, chase=1, frightened=2)] * 20,
)
GAMES = [
    *[(mode, name) for mode in ("classic", "arcade", "tour") for name in DRAWN_MAPS],
    ("classic", "new-map"),
    ("arcade", "arcade"),
    ("tour", "harbour"),
    ("grid", None),
]
every_game = pytest.mark.parametrize(("mode", "name"), GAMES)
every_maze_game = pytest.mark.parametrize(("mode", "name"), GAMES[:-1])


@cache
def maze_named(name):
    return parse_map(DRAWN_MAPS[name]) if name in DRAWN_MAPS else bundled(name)


def new(mode, name, seed=1):
    maze = maze_named(name) if name else None
    game = start(mode, maze, seed=seed, config=FAST_AND_FICKLE if mode == "classic" else None)
    if maze:
        game.refund_lost_lives()
    return game


@cache
def random_keys():
    """Held for a while, tapped for a tick, or let go."""
    dice, keys = random.Random(1), []
    while len(keys) < TICKS:
        keys += [dice.choice([*Direction, None])] * dice.choice([1, 2, 5, 12, 20])
    return keys[:TICKS]


def lines_of(game, keys):
    """The state line after each key. The pauses between lives and levels use up no key."""
    lines = []
    for key in keys:
        while game.phase in ("ready", "dying", "cleared"):
            game.step(None)
        game.step(key)
        lines.append(game.describe())
    return lines


@cache
def played(mode, name):
    return lines_of(new(mode, name), random_keys())


def maze_of(line, name):
    """A tour moves on from the map that it began with."""
    return (
        bundled(line["map"]) if line["mode"] == "tour" and line["level"] > 1 else maze_named(name)
    )


def consecutive_ticks(mode, name):
    return [(a, b) for a, b in pairwise(played(mode, name)) if a["tick"] + 1 == b["tick"]]


def gap(one, other, size):
    """From one position to another, the short way round the edges."""
    return [
        (b - a + span / 2) % span - span / 2 for a, b, span in zip(one, other, size, strict=True)
    ]


@every_maze_game
def test_nobody_is_ever_in_a_wall_nor_pacman_in_a_door(mode, name):
    for line in played(mode, name):
        rows = maze_of(line, name).rows
        for actor in line["pacman"], *line["ghosts"]:
            (x, y), position = actor["tile"], actor["pos"]
            assert rows[y][x] is not Cell.WALL, line
            assert max(abs(position[0] - x), abs(position[1] - y)) <= 0.5, line
        x, y = line["pacman"]["tile"]
        assert rows[y][x] is not Cell.DOOR, line


@every_maze_game
def test_nobody_jumps_and_a_ghost_with_an_exit_always_moves(mode, name):
    roaming, frozen_until = {"scatter", "chase", "setup", "frightened"}, 0
    for before, after in consecutive_ticks(mode, name):
        size = maze_of(after, name).size
        assert max(map(abs, gap(before["pacman"]["pos"], after["pacman"]["pos"], size))) <= 0.5
        for was, now in zip(before["ghosts"], after["ghosts"], strict=True):
            if {was["state"], now["state"]} <= roaming and after["tick"] > frozen_until:
                assert max(map(abs, gap(was["pos"], now["pos"], size))) <= 0.5, after
                assert (was["pos"], was["direction"]) != (now["pos"], now["direction"]), after
        if mode == "arcade" and any(event["type"] == "ghost_eaten" for event in after["events"]):
            frozen_until = after["tick"] + 60


@every_maze_game
def test_play_never_goes_on_with_a_ghost_within_half_a_tile(mode, name):
    for line in played(mode, name):
        size = maze_of(line, name).size
        for ghost in line["ghosts"]:
            dx, dy = gap(line["pacman"]["pos"], ghost["pos"], size)
            if dx * dx + dy * dy < 0.25 and line["phase"] == "playing":
                assert ghost["state"] in ("respawning", "asleep", "housed", "eyes"), line


@pytest.mark.parametrize("seed", range(10))
def test_grid_pieces_stay_on_the_board_and_ghosts_never_step_diagonally(seed):
    for before, after in pairwise(lines_of(new("grid", None, seed), random_keys()[:300])):
        for piece in after["pacman"], *after["ghosts"]:
            assert 0 <= min(piece["tile"]) <= max(piece["tile"]) <= 9
        for was, now in zip(before["ghosts"], after["ghosts"], strict=True):
            steps = sum(abs(a - b) for a, b in zip(was["tile"], now["tile"], strict=True))
            assert steps <= 1 or after["events"]


@every_game
def test_scoring_adds_up_to_the_points_of_all_events(mode, name):
    total = 0
    for line in {line["tick"]: line for line in played(mode, name)}.values():
        total += sum(event["points"] for event in line["events"])
        assert line["score"] == total


@every_game
def test_the_same_seed_and_inputs_give_the_same_game(mode, name):
    assert lines_of(new(mode, name), random_keys()) == played(mode, name)


@pytest.mark.parametrize(("mode", "name"), [("classic", "tunnels"), ("tour", "tunnels"), GAMES[-1]])
def test_another_seed_gives_another_game(mode, name):
    def ghosts(lines):
        return [line["ghosts"] for line in lines]

    assert ghosts(lines_of(new(mode, name, seed=2), random_keys())) != ghosts(played(mode, name))


@every_game
def test_play_after_a_restore_is_as_if_nothing_had_happened_in_between(mode, name):
    game, keys, lines = new(mode, name), random_keys(), []
    for first in range(0, TICKS, 200):
        snapshot = game.snapshot()
        for key in reversed(keys[first : first + 400]):
            game.step(key)
        game.restore(snapshot)
        lines += lines_of(game, keys[first : first + 200])
    assert lines == played(mode, name)


@pytest.mark.parametrize("mode", ["classic", "arcade", "tour"])
def test_this_random_play_reaches_the_events_that_matter(mode):
    lines = [line for name in DRAWN_MAPS for line in played(mode, name)]
    seen = {event["type"] for line in lines for event in line["events"]}
    assert seen >= {"power_pellet_eaten", "ghost_eaten", "life_lost", "level_cleared"}
