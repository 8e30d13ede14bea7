"""Cruise Elroy: Blinky's spurt as the dots run out."""

from tests.arcade.machine import dotted_street, eat_dots, measured_levels, percent
from tests.support import ghost_named, lose_a_life, states, ticks_until

DOTS = 244


@measured_levels
def test_blinky_speeds_up_at_the_tables_dots_left_and_again_at_half(table):
    game = dotted_street(f"#b{' ' * 240}", level=table.level)
    blinky, speeds = game.world.ghosts[0], []
    for left in table.elroy_dots, table.elroy_dots // 2:
        for dots_left in left + 1, left:
            eat_dots(game, DOTS - dots_left)
            speeds.append(percent(game, blinky))
    first, second = table.elroy
    assert speeds == [table.ghost, first, first, second]


def test_the_dots_left_scale_with_the_size_of_the_map():
    game = dotted_street(f"#b{' ' * 120}", dots=DOTS // 2)
    eat_dots(game, DOTS // 2 - 11)
    assert percent(game, game.world.ghosts[0]) == 75
    eat_dots(game, DOTS // 2 - 10)
    assert percent(game, game.world.ghosts[0]) == 80


def test_only_blinky_speeds_up():
    game = dotted_street(f"#s{' ' * 240}")
    eat_dots(game, DOTS - 5)
    assert percent(game, game.world.ghosts[0]) == 75


def test_elroy_chases_while_the_others_scatter():
    game = dotted_street("#b#s#", level=21)
    eat_dots(game, DOTS - 120)
    ticks_until(game, lambda: ghost_named(game, "pinky").state == "scatter")
    blinky = ghost_named(game, "blinky")
    assert (blinky.state, blinky.target) == ("chase", game.world.pacman.tile)


def test_after_a_death_elroy_is_off_until_clyde_leaves_the_house():
    game = dotted_street(f"#c#b{' ' * 240}")
    eat_dots(game, DOTS - 20)
    lose_a_life(game)
    blinky = ghost_named(game, "blinky")
    assert (states(game), percent(game, blinky)) == (["housed", "scatter"], 75)
    ticks_until(game, lambda: states(game) != ["housed", "scatter"])
    assert (states(game), percent(game, blinky)) == (["scatter", "chase"], 80)
