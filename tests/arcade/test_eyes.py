"""An eaten ghost's way home."""

import pytest

from pacman import GhostEaten, LifeLost, PowerPelletEaten, Tile
from pacman.model.geometry import TILE
from pacman.model.graph import distances
from pacman.state.ghost import Look
from tests.arcade.machine import percent
from tests.support import (
    BUNDLED_MAPS,
    LEFT,
    RIGHT,
    SECOND,
    bundled,
    play,
    play_until,
    position,
    start,
    states,
    ticks_until,
)

EYES_TICKS_PER_TILE = 4
"""160% is 15 tiles a second."""


def eaten_far_from_home(street):
    """The ghost comes left along the street. Pac-Man takes the power pellet and runs it down."""
    game = start("arcade", street)
    ghost = game.world.ghosts[0]
    ticks_until(game, lambda: ghost.tile.x <= 8)
    play_until(game, GhostEaten, RIGHT)
    return game, ghost


WITH_A_HOUSE = f"#Po{' ' * 24}o.   - s#"
WITHOUT = f"#Po{' ' * 24}.     s#"


def test_an_eaten_ghost_freezes_play_for_one_second():
    game, ghost = eaten_far_from_home(WITH_A_HOUSE)

    def everything():
        return position(game.world.pacman), position(ghost), game.world.clock.now

    frozen = everything()
    play(game, SECOND)
    assert everything() == frozen
    game.step(None)
    assert all(now != then for now, then in zip(everything(), frozen, strict=True))


def test_eyes_hurry_home_at_160_percent():
    game, ghost = eaten_far_from_home(WITH_A_HOUSE)
    play(game, SECOND)
    assert (ghost.state, ghost.look, percent(game, ghost)) == ("eyes", Look.EYES, 160)


def test_eyes_are_harmless_and_not_edible():
    game, ghost = eaten_far_from_home(WITH_A_HOUSE)
    play(game, SECOND)
    ghost.origin = ghost.heading = Tile(1, 0)  # So that its way home leads through Pac-Man.
    assert play(game, SECOND, LEFT) == []
    assert ghost.tile.x > game.world.pacman.tile.x


def test_a_power_pellet_neither_frightens_nor_turns_eyes():
    game, ghost = eaten_far_from_home(WITH_A_HOUSE)
    play(game, SECOND + 1)
    game.bus.publish(PowerPelletEaten())
    assert (ghost.state, ghost.direction) == ("eyes", RIGHT)


def test_eyes_revive_in_the_house_and_come_out_dangerous_while_fright_still_lasts():
    game, ghost = eaten_far_from_home(WITH_A_HOUSE.replace("o.", " ."))
    ticks_until(game, lambda: ghost.state != "eyes", LEFT)
    assert (ghost.tile, ghost.state) == (ghost.start, "scatter")
    assert play_until(game, LifeLost, RIGHT).ghost == "pinky"


def test_with_no_house_a_ghost_revives_at_its_start_after_a_second():
    game, ghost = eaten_far_from_home(WITHOUT)
    ticks_until(game, lambda: ghost.state != "eyes", LEFT)
    assert position(ghost) == ghost.start
    play(game, SECOND - 2)  # The tick in which it arrived is the first of the wait.
    assert ghost.state == "respawning"
    play(game, 1)
    assert ghost.state == "scatter"


def test_a_ghost_that_starts_outside_the_house_revives_inside_it():
    game = start("arcade", "#.Po     b -  #")
    play_until(game, GhostEaten, RIGHT)
    ticks_until(game, lambda: states(game) != ["eyes"], LEFT)
    assert game.world.ghosts[0].tile.x > 11


def eyes_in_a_tunnel():
    """The row is a ring, and so all tunnel. Blinky is eaten as he flees to the right."""
    game = start("arcade", f"{'#' * 30}\n.P  b{' ' * 25}\n{'#' * 30}")
    blinky = game.world.ghosts[0]
    game.bus.publish(PowerPelletEaten())
    blinky.heading, blinky.direction, blinky.ahead = Tile(5, 1), RIGHT, TILE
    play_until(game, GhostEaten, RIGHT)
    play(game, SECOND)
    return game, blinky


def test_eyes_turn_round_at_once_when_home_lies_behind_them():
    _, blinky = eyes_in_a_tunnel()
    assert (blinky.tile.x > blinky.start.x, blinky.direction) == (True, LEFT)


def test_a_tunnel_does_not_slow_eyes():
    assert percent(*eyes_in_a_tunnel()) == 160


@pytest.mark.parametrize("name", BUNDLED_MAPS)
def test_eyes_get_home_by_the_shortest_way_from_every_tile(name):
    maze = bundled(name)
    game = start("arcade", maze, level=3)  # From level 3 on nobody waits in the house.
    game.bus.publish(PowerPelletEaten())
    frightened = game.snapshot()
    for ghost in game.world.ghosts:
        steps_home = None
        for tile in maze.reachable:
            game.restore(frightened)
            ghost.origin = ghost.heading = tile
            ghost.behaviour.on_eaten(ghost)
            home = ghost.target
            steps_home = steps_home or distances(maze.passages, [home])
            for _ in range(steps_home[tile] * EYES_TICKS_PER_TILE):
                ghost.move()
            assert (ghost.state, position(ghost)) == ("eyes", home), (ghost.name, tile)
            ghost.move()
            assert ghost.state != "eyes"
            assert home in maze.way_out or (home == ghost.start and not maze.way_out)
