"""Where the ghosts may be at each of Pac-Man's next steps."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice

from pacman.autopilot.bitboard import Bitboard, Tiles
from pacman.autopilot.sighting import Sighting
from pacman.model.geometry import Direction

LEAD = 1.1
"""Tiles of room to leave before a ghost."""
WAKE = 1.5
"""Tiles to leave behind one. It may turn round, and the two must not swap tiles unnoticed."""
MAX_GHOST_STEPS = 32

Course = Callable[[Bitboard, Sighting], Iterator[Tiles]]
"""A ghost's origin, its heading, and then the tiles that each further step may take it to."""


def forecast(
    board: Bitboard, ghosts: Iterable[Sighting], times: Sequence[float], course: Course
) -> list[Tiles]:
    """The tiles to keep off at each of `times`, in ticks since the ghosts were sighted."""
    danger = [0] * len(times)
    for ghost in ghosts:
        if ghost.harmless_ticks > times[-1]:
            continue
        furthest = min(int(ghost.progress(times[-1]) + LEAD), MAX_GHOST_STEPS)
        stages = list(islice(course(board, ghost), furthest + 1))
        for step, time in enumerate(times):
            if time >= ghost.harmless_ticks:
                progress = ghost.progress(time)
                for tiles in stages[max(int(progress - WAKE), 0) : int(progress + LEAD) + 1]:
                    danger[step] |= tiles
    return danger


def every_course(board: Bitboard, ghost: Sighting) -> Iterator[Tiles]:
    """It takes all exits at once, and turns round only in a dead end."""
    yield board.only(ghost.origin)
    heading = board.all_of([ghost.heading, board.maze.jumps.get(ghost.heading, ghost.heading)])
    at_start = ghost.origin == ghost.heading
    up, left, down, right = (
        heading if at_start or way is ghost.direction else 0 for way in Direction
    )
    while True:
        upright, sideways = up | down, left | right
        yield upright | sideways
        turning_round = (upright | sideways) & board.dead_ends
        up, left, down, right = board.ghost_steps(
            up | sideways | turning_round,
            left | upright | turning_round,
            down | sideways | turning_round,
            right | upright | turning_round,
        )


def likely_course(board: Bitboard, ghost: Sighting) -> Iterator[Tiles]:
    """It keeps making for the target that it has now."""
    if ghost.target is None or ghost.heading not in board.maze.reachable:
        yield from every_course(board, ghost)
        return
    behind, tile = ghost.origin, ghost.heading
    while True:
        yield board.only(behind)
        onward = [to for to in board.maze.ghost_exits[tile].values() if to != behind]
        behind, tile = tile, min(onward, key=ghost.target.distance_squared, default=behind)
