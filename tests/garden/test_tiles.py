"""Gates, logs, puddles, webs, seeds and brambles, in every maze mode."""

import pytest

from pacman import BramblesWithered, LifeLost, SeedTaken, TileEntered
from tests.garden.plots import plot
from tests.support import (
    LEFT,
    MAZE_MODES,
    RIGHT,
    SECOND,
    classic,
    lose_a_life,
    only,
    play,
    play_until,
    position,
    start,
    ticks_until,
    tiles_per_second,
    trail,
)

every_mode = pytest.mark.parametrize("mode", MAZE_MODES)
RING = "#########\n#.P  >  #\n# ##### #\n#       #\n#########"
LOG = "#.  P 5#5   #"


@every_mode
def test_pip_can_turn_back_before_a_gate_but_not_on_it_or_after_it(mode):
    for turn_at, ends_on in (4, 1), (5, 6), (6, 6):
        game = start(mode, plot(RING))
        pip = game.world.pacman
        ticks_until(game, lambda: position(pip)[0] > turn_at + 0.1, RIGHT)  # noqa: B023
        play(game, SECOND, LEFT)
        assert pip.tile == (ends_on, 1)


def test_a_hunter_goes_the_long_way_round_a_gate():
    game = classic(plot("#########\n#P. > b #\n# ##### #\n#       #\n#########"), scatter=0)
    assert trail(game, game.world.ghosts[0], 5) == [(6, 1), (5, 1), (6, 1), (7, 1), (7, 2)]


@every_mode
def test_a_log_takes_pip_once_for_each_visit(mode):
    game = start(mode, plot(LOG))
    pip = game.world.pacman
    assert play_until(game, TileEntered, RIGHT) == TileEntered(kind="log")
    assert pip.tile == (8, 0)
    play(game, SECOND, LEFT)
    assert position(pip) == (8, 0)
    ticks_until(game, lambda: pip.tile == (9, 0), RIGHT)
    assert trail(game, pip, 4, LEFT) == [(9, 0), (8, 0), (6, 0), (5, 0)]


@pytest.mark.parametrize("speed", [1, 3.3, 4, 9.7, 16])
@pytest.mark.parametrize("lead", range(3))
def test_head_on_in_a_log_they_meet(speed, lead):
    maze = plot(f"#5 {' ' * lead}P.#5 b#")
    game = classic(maze, pacman_speed=speed, ghost_speed=speed)
    play_until(game, LifeLost, LEFT, limit=3 * SECOND)
    assert game.world.pacman.tile.x <= maze.pacman_start.x + 2


def test_puddles_slow_hunters_and_webs_pip_to_60_percent():
    for tile, speeds in ("~", (4.5, 7.5)), ("x", (7.5, 4.5)):
        game = classic(plot(f"#b{tile * 5}#.{tile * 5}P#"))
        [hunter], pip = game.world.ghosts, game.world.pacman
        trail(game, hunter, 2)
        assert (tiles_per_second(game, hunter), tiles_per_second(game, pip)) == speeds


@every_mode
def test_brambles_wither_with_the_last_seed_and_stay_so_through_a_lost_life(mode):
    game = start(mode, plot("#.  +k P k#"))
    events = play(game, SECOND, LEFT)
    assert (game.world.pacman.tile, game.world.pellets_left) == ((5, 0), 1)
    assert (len(only(SeedTaken, events)), only(BramblesWithered, events)) == (1, [])
    play_until(game, BramblesWithered, RIGHT)
    lose_a_life(game)
    ticks_until(game, lambda: game.phase == "cleared", LEFT)


def test_a_bramble_holds_a_hunter_back_and_a_rewind_restores_it():
    game = classic(plot("#b +    P k#\n##########.#\n############"))
    before = game.snapshot()
    assert not only(LifeLost, play(game, 3 * SECOND, LEFT))
    play_until(game, BramblesWithered, RIGHT)
    play_until(game, LifeLost)
    game.restore(before)
    assert (game.view().seeds, game.view().features) == ({(10, 0)}, {(3, 0): "bramble"})


def test_a_seed_is_not_dew():
    game = classic(plot("#.P k#"))
    play(game, SECOND)
    assert game.phase == "cleared"


def test_a_row_of_webs_makes_one_event():
    events = play(classic(plot("#.~xxx P#")), 2 * SECOND)
    assert [event.kind for event in only(TileEntered, events)] == ["web", "puddle"]


def test_a_burrowing_hunter_goes_home_through_a_log():
    game = start("arcade", plot("#b 5#5    oP.#"))
    [hunter] = game.world.ghosts
    ticks_until(game, lambda: hunter.tile.x > 5)
    ticks_until(game, lambda: hunter.state == "eyes")
    ticks_until(game, lambda: hunter.state != "eyes", RIGHT)
    assert hunter.tile == (1, 0)
