"""Every generated maze keeps the generator's promises, whatever its size and seed."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from pacman.content.maps.generator.generate import MAX_SIDE, MIN_SIDE, generate_text
from pacman.content.maps.loading import parse_map

STARTS_AS_FLOOR = str.maketrans("Pbsic$", " " * 6)
SIDES = st.integers(MIN_SIDE, 45)


class Board:
    """A map's text, read without the game's reader so that the two cannot share a mistake."""

    def __init__(self, text):
        self.rows = text.splitlines()
        self.width, self.height = len(self.rows[0]), len(self.rows)
        self.tiles = {(x, y): c for y, row in enumerate(self.rows) for x, c in enumerate(row)}
        self.walls = self.find("#")
        self.floor = set(self.tiles) - self.find("#-")
        self.corridors = self.region(self.only("P"), self.floor)
        self.house = self.region(self.only("s"), self.floor)

    def find(self, characters):
        return {tile for tile, character in self.tiles.items() if character in characters}

    def only(self, character):
        (tile,) = self.find(character)
        return tile

    def neighbours(self, tile):
        x, y = tile
        return {((x - 1) % self.width, y), ((x + 1) % self.width, y), (x, y - 1), (x, y + 1)}

    def region(self, start, within):
        reached, frontier = {start}, [start]
        while frontier:
            found = (self.neighbours(frontier.pop()) & within) - reached
            reached |= found
            frontier += found
        return reached

    def wall_shapes(self):
        """Each separate wall, moved to the origin."""
        remaining = set(self.walls)
        while remaining:
            wall = self.region(min(remaining), remaining)
            remaining -= wall
            left, top = min(x for x, _ in wall), min(y for _, y in wall)
            yield frozenset((x - left, y - top) for x, y in wall)


def assert_mirrored(board):
    for row in board.rows:
        bare = row.translate(STARTS_AS_FLOOR)
        assert bare == bare[::-1]


def assert_connected_without_dead_ends(board):
    assert board.corridors | board.house == board.floor
    assert all(len(board.neighbours(tile) & board.corridors) >= 2 for tile in board.corridors)


def assert_narrow_corridors_and_clean_corners(board):
    for x, y in board.tiles:
        falling, rising = {(x, y), (x + 1, y + 1)}, {(x + 1, y), (x, y + 1)}
        assert not falling | rising <= board.corridors
        assert (falling | rising) & board.walls not in (falling, rising)


def assert_house_holds_the_ghosts(board):
    assert board.house.isdisjoint(board.corridors)
    assert sorted(board.tiles[tile] for tile in board.house & board.find("bsic.o")) == list("cis")
    x, y = board.only("b")
    assert board.tiles[x, y + 1] == "-"
    assert (x, y + 2) in board.house
    assert board.only("$") == (x, max(y for _, y in board.house) + 2)


def assert_one_side_tunnel(board):
    assert set(board.rows[0] + board.rows[-1]) == {"#"}
    assert [row[0] + row[-1] for row in board.rows if row[0] != "#"] == ["  "]


def assert_pacman_can_run_left(board):
    x, y = board.only("P")
    assert {(x - step, y) for step in (1, 2, 3)} <= board.corridors


def is_rectangle(shape):
    return len(shape) == len({x for x, _ in shape}) * len({y for _, y in shape})


@settings(derandomize=True, max_examples=20, deadline=None)
@given(width=SIDES, height=SIDES, seed=st.integers())
@example(width=MIN_SIDE, height=MIN_SIDE, seed=0)
@example(width=MAX_SIDE, height=MIN_SIDE, seed=-1)
@example(width=MIN_SIDE, height=MAX_SIDE, seed=2**80)
@example(width=28, height=31, seed=1)
def test_every_maze_is_fit_to_play(width, height, seed):
    text = generate_text(width, height, seed)
    board = Board(text)

    assert text.endswith("\n")
    assert [len(row) for row in board.rows] == [width] * height
    assert len(board.find("o")) == 4
    assert_mirrored(board)
    assert_connected_without_dead_ends(board)
    assert_narrow_corridors_and_clean_corners(board)
    assert_house_holds_the_ghosts(board)
    assert_one_side_tunnel(board)
    assert_pacman_can_run_left(board)
    assert not parse_map(text).warnings


@settings(derandomize=True, max_examples=5, deadline=None)
@given(seed=st.integers())
def test_an_arcade_sized_maze_has_varied_walls(seed):
    shapes = set(Board(generate_text(28, 31, seed)).wall_shapes())
    assert sum(not is_rectangle(shape) for shape in shapes) >= 6


def test_the_seed_decides_the_maze():
    assert generate_text(28, 31, 7) == generate_text(28, 31, 7)
    assert len({generate_text(28, 31, seed) for seed in range(-2, 3)}) == 5


@pytest.mark.parametrize(("width", "height"), [(14, 31), (28, 14), (257, 31), (28, 257), (0, -1)])
def test_a_size_out_of_range_is_refused(width, height):
    with pytest.raises(ValueError, match=f"{width} x {height} maze.* from 15 to 256"):
        generate_text(width, height, 0)
