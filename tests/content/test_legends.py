import pytest

from pacman.content.maps.legends import LEGENDS, known_cells, parse_legend
from pacman.content.maps.loading import parse_map
from pacman.model.garden import GARDEN_CELLS
from tests.content.examples import ASCII_MAP, DIGITS_MAP, errors_of


def ghosts(maze):
    return [ghost.name for ghost in maze.ghost_starts]


@pytest.mark.parametrize("legend", LEGENDS.values(), ids=LEGENDS)
def test_every_cell_has_a_character_of_its_own(legend):
    lacking = set() if legend.name == "garden" else GARDEN_CELLS
    assert set(legend.table.values()) == set(known_cells()) - lacking


def test_legend_that_knows_more_cells_is_used():
    assert (parse_map(ASCII_MAP).legend, parse_map(DIGITS_MAP).legend) == ("ascii", "digits")


def test_1_to_4_are_ghosts_in_ascii_and_walls_in_digits():
    assert ghosts(parse_map("#P.1234G#")) == ["blinky", "pinky", "inky", "clyde", "blinky"]
    assert ghosts(parse_map("1p234")) == []


def test_naming_a_legend_forces_it():
    [error] = errors_of(parse_map, ASCII_MAP, legend="digits")
    assert "digits legend" in error.message


def test_small_p_is_pacman_alone_and_pinky_beside_a_capital():
    assert parse_map("#p.#").pacman_start == (1, 0)
    assert ghosts(parse_map("#p.P#")) == ["pinky"]


def test_small_p_among_b_i_and_c_gets_a_warning():
    [warning] = parse_map("#o.bpic#").warnings
    assert warning.tile == (4, 0)
    assert "--legend" in warning.message


@pytest.mark.parametrize(
    ("text", "legend"), [("#.bpics#", None), ("#P.bpic#", None), ("#o.bpic#", "o=pacman,p=pinky")]
)
def test_small_p_that_is_beyond_doubt_gets_none(text, legend):
    assert parse_map(text, legend=legend).warnings == []


def test_own_characters_are_laid_over_the_legend():
    maze = parse_map("WPCc.W", legend="W=wall, C=pellet")
    assert maze.rows == (("wall", "pacman", "pellet", "clyde", "pellet", "wall"),)


def test_comma_and_equals_sign_can_be_own_characters():
    maze = parse_map("=P,G,=", legend="ascii,==wall,,=pellet")
    assert maze.rows == (("wall", "pacman", "pellet", "ghost", "pellet", "wall"),)


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("digit", "did you mean 'digits'"),
        ("W=wal", "did you mean 'wall'"),
        ("W W=wall", "nor a symbol with its meaning"),
        ("W=wall,W=door", "both hedge and root arch"),
        ("digits,ascii", "one legend"),
    ],
)
def test_bad_legend_says_what_is_wrong(text, advice):
    with pytest.raises(ValueError, match=advice):
        parse_legend(text)
