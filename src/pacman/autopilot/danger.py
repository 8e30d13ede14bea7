"""Where the ghosts could be at each of Pac-Man's next steps, whichever way they turn."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from pacman.autopilot.sighting import Sighting
from pacman.autopilot.view import Tiles, View
from pacman.model.geometry import TILE, Direction

LEAD = 0.2
"""Tiles of room to leave before a ghost, beyond the one that keeps them from touching."""
WAKE = 0.8
"""Tiles to leave behind one. It may turn round, and the two must not swap tiles unnoticed."""
MAX_GHOST_STEPS = 32


def forecast(
    view: View, ghosts: Iterable[Sighting], times: Sequence[float], usual_speed: int
) -> list[Tiles]:
    """The tiles to keep off at each of `times`, in ticks since the ghosts were sighted.

    A ghost that is harmless now is expected to go on at `usual_speed` when that ends.
    """
    danger = [0] * len(times)
    for ghost in ghosts:
        if ghost.harmless_ticks > times[-1]:
            continue
        furthest = min(int(_progress(ghost, times[-1], usual_speed) + LEAD) + 2, MAX_GHOST_STEPS)
        spread = list(islice(_spread(view, ghost), furthest))
        for step, time in enumerate(times):
            if time >= ghost.harmless_ticks:
                progress = _progress(ghost, time, usual_speed)
                for tiles in spread[max(int(progress - WAKE), 0) : int(progress + LEAD) + 2]:
                    danger[step] |= tiles
    return danger


def _progress(ghost: Sighting, time: float, usual_speed: int) -> float:
    """How many tiles past its origin the ghost is by then."""
    calm = ghost.harmless_ticks
    travelled = calm * ghost.speed + (time - calm) * usual_speed if calm else time * ghost.speed
    return (TILE - ghost.ahead + travelled) / TILE


def _spread(view: View, ghost: Sighting) -> Iterator[Tiles]:
    """Its origin, its heading, and then all the tiles that each further step could take it to."""
    yield view.only(ghost.origin)
    heading, floor = view.only(ghost.heading), view.ghost_floor
    at_start = ghost.origin == ghost.heading
    up, left, down, right = (heading * (at_start or way is ghost.direction) for way in Direction)
    while True:
        upright, sideways = up | down, left | right
        yield upright | sideways
        turning_round = (upright | sideways) & view.dead_ends
        up, left, down, right = (
            view.up(up | sideways | turning_round) & floor,
            view.left(left | upright | turning_round) & floor,
            view.down(down | sideways | turning_round) & floor,
            view.right(right | upright | turning_round) & floor,
        )
