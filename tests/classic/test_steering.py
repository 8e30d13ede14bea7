"""Which way a ghost goes in a game, given its target."""

import pytest

from tests.support import CRAWL, DOWN, LEFT, RIGHT, UP, classic, ghost_named, trail

pytestmark = pytest.mark.targeting


def first_move(drawing, name="blinky"):
    """In CHASE, while Pip faces left and stays on her tile."""
    game = classic(drawing, scatter=0, pacman_speed=CRAWL)
    game.step(None)
    return ghost_named(game, name).direction


def test_blinky_steers_straight_at_pacman():
    room = """
        #########
        #       #
        #   b   #
        #       #
        #    P  #
        #########
    """
    assert first_move(room) == DOWN


def test_pinky_steers_for_the_tile_four_ahead_and_not_for_pacman():
    # The target is (3, 4). Pip is to the right, and the corner to the left.
    room = """
        #########
        #       #
        #   s   #
        #       #
        #      P#
        #########
    """
    assert first_move(room, "pinky") == DOWN


def test_inky_steers_for_the_mirror_image_of_blinky_and_not_for_pacman():
    # Blinky at (6, 5), mirrored in (5, 3), is (4, 1). Pip is to the right.
    room = """
        #########
        #       #
        #       #
        #   i  P#
        #       #
        #     b #
        #########
    """
    assert first_move(room, "inky") == UP


def test_clyde_steers_at_pacman_from_nine_tiles():
    assert first_move("#  c        P#", "clyde") == RIGHT


def test_clyde_steers_for_his_corner_from_eight_tiles():
    assert first_move("#  c       P#", "clyde") == LEFT


def test_a_ghost_steers_by_its_target_after_that_is_moved_onto_the_grid():
    # Down is nearer to (0, 4). Left would be nearer to (-3, 4), which is four ahead of Pip.
    room = """
        #####
        # s #
        #   #
        #   #
        #P  #
        #####
    """
    assert first_move(room, "pinky") == DOWN


def test_a_ghost_does_not_turn_back_at_a_junction_though_its_target_is_behind_it():
    game = classic(
        """
        #######
        #P#b  #
        #### ##
        #######
        """,
        scatter=0,
    )
    assert trail(game, game.world.ghosts[0], 3) == [(3, 1), (4, 1), (4, 2)]


def test_a_ghost_aims_afresh_at_each_junction():
    # Pip starts to the left of the junction, and has passed it when Blinky gets there.
    game = classic(
        """
        #########
        ####b####
        #### ####
        #### ####
        ###   ###
        #########
        ##P     #
        #########
        """,
        scatter=0,
        pacman_speed=8,
    )
    assert trail(game, game.world.ghosts[0], 5, RIGHT)[-2:] == [(4, 4), (5, 4)]


@pytest.mark.parametrize(
    ("letter", "corner"), [("b", (5, 1)), ("s", (1, 1)), ("i", (5, 5)), ("c", (1, 5))]
)
def test_in_scatter_each_ghost_steers_for_its_own_corner(letter, corner):
    room = f"""
        ###P###
        #     #
        #     #
        #  {letter}  #
        #     #
        #     #
        #######
    """
    game = classic(room)
    assert trail(game, game.world.ghosts[0], 5)[-1] == corner


def test_a_ghost_takes_the_exit_closest_to_its_target_in_a_straight_line():
    # By rows plus columns, left would be as good as down, and would win the tie.
    room = """
        #####
        # b #
        #   #
        #   #
        #P  #
        #####
    """
    assert first_move(room) == DOWN


def test_a_ghost_takes_the_closest_exit_even_into_a_dead_end():
    detour = """
        #######
        #P#  b#
        # ### #
        #     #
        #######
    """
    assert first_move(detour) == LEFT


@pytest.mark.parametrize(
    ("rows", "winner"),
    [
        pytest.param(["P  ", " b ", "   "], UP, id="up before left"),
        pytest.param(["  P", " b ", "   "], UP, id="up before right"),
        pytest.param(["## ", "P#b", "## "], UP, id="up before down"),
        pytest.param(["   ", " b ", "P  "], LEFT, id="left before down"),
        pytest.param([" b ", "###", "#P#"], LEFT, id="left before right"),
        pytest.param(["   ", " b ", "  P"], DOWN, id="down before right"),
    ],
)
def test_ties_go_up_left_down_right(rows, winner):
    walled = "\n".join(f"#{row}#" for row in ["###", *rows, "###"])
    assert first_move(walled) == winner


@pytest.mark.parametrize(("drawing", "way"), [("#P  b   #", LEFT), ("#   b  P#", RIGHT)])
def test_a_ghost_may_take_any_exit_on_its_first_move(drawing, way):
    assert first_move(drawing) == way


def test_a_ghost_in_scatter_walks_to_its_corner_and_circles_there():
    game = classic("""
        #######
        #P#   #
        ### # #
        #b    #
        #######
    """)
    to_the_corner = [(1, 3), (2, 3), (3, 3), (3, 2), (3, 1), (4, 1), (5, 1)]
    round_the_block = [(5, 2), (5, 3), (4, 3), (3, 3), (3, 2), (3, 1), (4, 1), (5, 1)]
    assert trail(game, game.world.ghosts[0], 15) == to_the_corner + round_the_block
