import pytest
from hypothesis import given
from hypothesis import strategies as st

from pacman import Direction
from pacman.storage.replays.replay import InputLog, format_moves, parse_moves

DIRECTIONS = st.sampled_from([*Direction, None])


def test_only_changes_are_kept():
    log = InputLog(enumerate([None, Direction.UP, Direction.UP, Direction.UP, None, None]))
    assert list(log) == [(1, Direction.UP), (4, None)]


@given(st.lists(st.tuples(st.sampled_from([0, 0, 0, 1, 5]), DIRECTIONS)))
def test_a_log_with_rewinds_equals_a_plain_list(steps):
    log, given_so_far = InputLog(), []
    for rewound, direction in steps:
        del given_so_far[max(len(given_so_far) - rewound, 0) :]
        log.note(len(given_so_far), direction)
        given_so_far.append(direction)
    assert [log.at(tick) for tick in range(len(given_so_far))] == given_so_far
    assert parse_moves(format_moves(log)) == list(log)


def test_moves_may_be_typed_loosely():
    assert parse_moves(" 0: Left , 130:NONE,") == [(0, Direction.LEFT), (130, None)]


@pytest.mark.parametrize(
    "text", ["left", "0:", "0:sideways", "-1:up", "1.5:up", "²:up", "0:up 5:left", "9" * 30 + ":up"]
)
def test_a_bad_move_is_named(text):
    with pytest.raises(ValueError, match=f"'{text}' is not a tick and a direction"):
        parse_moves(f"0:left,{text}")


@pytest.mark.parametrize("text", ["5:up,5:left", "5:up,4:left"])
def test_ticks_must_rise(text):
    with pytest.raises(ValueError, match="must rise"):
        parse_moves(text)
