"""When Pac-Man and a ghost meet, and what happens first."""

import pytest

from pacman import GhostEaten, LevelCleared, LifeLost, PowerPelletEaten
from tests.support import (
    CRAWL,
    LEFT,
    MAZE_MODES,
    RIGHT,
    SECOND,
    UP,
    classic,
    only,
    play,
    play_until,
    position,
    start,
    states,
    ticks_until,
)

SPEEDS = [0.7, 3, 4, 7.3, 11, 15.9, 16]


def test_pacman_and_a_ghost_meet_when_their_centres_are_half_a_tile_apart():
    game = classic("#b P#", pacman_speed=1, ghost_speed=1)  # The gap closes by 1/16 each tick.
    assert play(game, 23) == []
    assert game.step(None) == [LifeLost(ghost="blinky")]


def test_the_half_tile_is_measured_in_a_straight_line():
    corner = """
        ####
        # P#
        #b##
        ####
    """
    game = classic(corner, pacman_speed=1, ghost_speed=1)
    assert play(game, 20) == []  # Each is 12/32 from the corner, so they are 0.53 apart.
    assert game.step(None) == [LifeLost(ghost="blinky")]


@pytest.mark.parametrize(
    ("drawing", "way"),
    [("####\nP##b\n####", LEFT), ("#P#\n###\n###\n#b#", UP)],
    ids=["sideways", "upwards"],
)
def test_they_meet_across_a_wrapping_edge(drawing, way):
    game = classic(drawing, pacman_speed=1, ghost_speed=1)
    assert play(game, 7, way) == []
    assert game.step(way) == [LifeLost(ghost="blinky")]


def test_a_wall_keeps_them_apart():
    assert classic("#b#P#").run(LEFT, seconds=5) == []


def head_on(gap, across_the_edge):
    """Pac-Man walks left and Blinky right, with `gap` tiles between their centres."""
    row = f"#b{' ' * (gap - 1)}P#"
    if across_the_edge:
        cut = 2 + gap // 2
        row = row[cut:] + row[:cut]
    wall = "#" * len(row)
    return f"{wall}\n{row}\n{wall}"


@pytest.mark.parametrize("across_the_edge", [False, True], ids=["corridor", "tunnel"])
@pytest.mark.parametrize("pacman_speed", SPEEDS)
def test_head_on_they_meet_at_every_offset_and_speed(pacman_speed, across_the_edge):
    for ghost_speed in SPEEDS:
        for gap in range(2, 6):
            drawing = head_on(gap, across_the_edge)
            game = classic(drawing, pacman_speed=pacman_speed, ghost_speed=ghost_speed)
            closing = (pacman_speed + ghost_speed) / 32
            play_until(game, LifeLost)
            assert -0.5 < gap - game.tick * closing <= 0.5 + 1e-9, (ghost_speed, gap)


@pytest.mark.parametrize("across_the_edge", [False, True], ids=["corridor", "tunnel"])
@pytest.mark.parametrize("mode", ["arcade", "tour"])
def test_head_on_they_meet_at_every_levels_speeds(mode, across_the_edge):
    for level in 1, 2, 5, 11, 21:
        for gap in range(2, 9):
            game = start(mode, head_on(gap, across_the_edge), level=level)
            play_until(game, LifeLost)
            assert game.world.ghosts[0].direction == RIGHT, "it got past him and came back"
            assert game.tick < gap * SECOND / 12


@pytest.mark.parametrize("mode", MAZE_MODES)
@pytest.mark.parametrize("delay", range(0, 24, 2))
def test_turning_a_corner_does_not_slip_past_a_ghost(mode, delay):
    game = start(mode, "######\n#b####\n# ####\n# ####\n#   P#\n######")
    play(game, delay, RIGHT)
    game.step(LEFT)
    play_until(game, LifeLost, UP, limit=SECOND)
    (_, pacman_y), (_, ghost_y) = position(game.world.pacman), position(game.world.ghosts[0])
    assert ghost_y <= pacman_y


@pytest.mark.scoring
def test_a_power_pellet_is_eaten_before_the_ghost_on_it_can_kill():
    # In the third tick Pac-Man reaches the pellet's tile, and Blinky comes within half a tile.
    game = classic("#.P ob#", pacman_speed=16, ghost_speed=12)
    play(game, 2, RIGHT)
    assert game.step(RIGHT) == [PowerPelletEaten(points=50), GhostEaten(ghost="blinky", points=200)]


def test_the_last_pellet_clears_the_level_before_a_ghost_can_kill():
    game = classic("#P .b#", pacman_speed=16, ghost_speed=12)
    assert [event.type for event in play(game, 3, RIGHT)] == ["pellet_eaten", "level_cleared"]
    assert (game.phase, game.lives) == ("cleared", 3)


@pytest.mark.scoring
def test_the_last_power_pellet_clears_the_level_before_a_ghost_is_eaten():
    game = classic("#P ob#", pacman_speed=16, ghost_speed=12)
    assert play(game, 3, RIGHT) == [PowerPelletEaten(points=50), LevelCleared()]


def put_on_pacmans_tile(game, ghost):
    ghost.origin = ghost.heading = game.world.pacman.tile
    ghost.ahead = 0


@pytest.mark.parametrize("names", ["bs", "sb"])
@pytest.mark.scoring
def test_two_frightened_ghosts_on_one_tile_are_both_eaten(names):
    game = classic(f"#{names}#oP.#", ghost_speed=CRAWL)
    play(game, SECOND)
    for ghost in game.world.ghosts:
        put_on_pacmans_tile(game, ghost)
    assert [event.points for event in game.step(None)] == [200, 400]
    assert states(game) == ["respawning"] * 2


def test_two_dangerous_ghosts_on_one_tile_take_one_life():
    game = classic("#b P s#", pacman_speed=CRAWL)
    for ghost in game.world.ghosts:
        put_on_pacmans_tile(game, ghost)
    assert len(only(LifeLost, game.step(None))) == 1
    assert game.lives == 2


@pytest.mark.parametrize("drawing", ["#s#   b oP.#", "#   b oP.#s#"], ids=["first", "second"])
@pytest.mark.scoring
def test_an_edible_ghost_is_eaten_before_a_dangerous_one_kills_in_either_order(drawing):
    game = classic(drawing, ghost_speed=CRAWL)
    ticks_until(game, lambda: sorted(states(game)) == ["frightened", "scatter"])
    for ghost in game.world.ghosts:
        put_on_pacmans_tile(game, ghost)
    assert game.step(None) == [GhostEaten(ghost="pinky", points=400), LifeLost(ghost="blinky")]
