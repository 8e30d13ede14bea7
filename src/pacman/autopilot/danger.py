"""What a player can tell of the ghosts, and where they may be at each of Pip's next steps."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, islice
from typing import NamedTuple

from pacman.autopilot.bitboard import Bitboard, Tiles
from pacman.engine.darkness import hidden_ghosts
from pacman.engine.world import World
from pacman.model.clock import ticks
from pacman.model.garden import SLOW_PERCENT
from pacman.model.geometry import TILE, Direction, Tile
from pacman.state.ghost import Ghost, StateName

UNKNOWN_WAIT_TICKS = ticks(0.5)
"""How long to trust a ghost that waits for something other than the clock."""


class Sighting(NamedTuple):
    origin: Tile
    heading: Tile
    ahead: int
    direction: Direction
    target: Tile | None
    edible: bool
    harmless_ticks: int
    """What is left of a fright, a sleep or a wait. Their lengths are fixed, so one can count."""
    speed: int
    dangerous_speed: int

    def progress(self, time: float) -> float:
        """Say how many tiles past its origin the ghost is, `time` ticks on and dangerous."""
        calm = self.harmless_ticks
        travelled = calm * self.speed + (time - calm) * self.dangerous_speed
        return (TILE - self.ahead + travelled) / TILE


def sight_ghosts(world: World) -> list[Sighting]:
    hidden = hidden_ghosts(world) if world.dark else ()
    return [
        _glint(ghost) if ghost in hidden else _sight(ghost, guessed_speed=world.pacman.speed)
        for ghost in world.ghosts
        if ghost.state is not StateName.EYES
    ]


def _glint(ghost: Ghost) -> Sighting:
    """Eyes in the dark show where a ghost is and how it moves, but not whose they are."""
    motion = ghost.origin, ghost.heading, ghost.ahead, ghost.direction
    return Sighting(*motion, None, False, 0, ghost.speed, ghost.speed)


def _sight(ghost: Ghost, guessed_speed: int) -> Sighting:
    state = ghost.behaviour
    return Sighting(
        ghost.origin,
        ghost.heading,
        ghost.ahead,
        ghost.direction,
        ghost.target,
        state.edible,
        harmless_ticks=0 if state.dangerous else ghost.timer.left or UNKNOWN_WAIT_TICKS,
        speed=state.speed,
        dangerous_speed=max(ghost.speed, state.speed) if state.dangerous else guessed_speed,
    )


LEAD = 1.1
"""The pilot leaves this many tiles of room before a ghost."""
WAKE = 1.5
"""The pilot leaves this many behind a ghost, which may turn round and swap tiles unnoticed."""
MAX_GHOST_STEPS = 32
_WADING_STEPS = 100 / SLOW_PERCENT

Guess = Callable[[Bitboard, Sighting], Iterator[Tiles]]
"""A ghost's origin, its heading, and then the tiles that each further step may take it to."""


def forecast(
    board: Bitboard, ghosts: Iterable[Sighting], times: Sequence[float], course: Guess
) -> list[Tiles]:
    """List the tiles to keep off at each of `times`, in ticks since the ghosts were sighted."""
    danger = [0] * len(times)
    for ghost in ghosts:
        if ghost.harmless_ticks > times[-1]:
            continue
        furthest = min(int(ghost.progress(times[-1]) + LEAD), MAX_GHOST_STEPS)
        stages = list(islice(course(board, ghost), furthest + 1))
        soonest, latest = _reached_at(stages, board.wading)
        for step, time in enumerate(times):
            if time >= ghost.harmless_ticks:
                progress = ghost.progress(time)
                first = bisect_right(latest, progress - WAKE, 1) - 1
                for tiles in stages[first : bisect_right(soonest, progress + LEAD)]:
                    danger[step] |= tiles
    return list(map(board.touching, danger))


def _reached_at(stages: Sequence[Tiles], wading: Tiles) -> tuple[Sequence[float], Sequence[float]]:
    """Give the least and the most progress that each stage takes. A slow tile takes more."""
    if not wading:
        return (range(len(stages) + 1),) * 2
    # Of the tile that it comes from, little or nothing is left.
    least = [1, *(1 if tiles & ~wading else _WADING_STEPS for tiles in stages[1:])]
    most = [_WADING_STEPS if tiles & wading else 1 for tiles in stages]
    return list(accumulate(least, initial=0)), list(accumulate(most, initial=0))


def every_course(board: Bitboard, ghost: Sighting) -> Iterator[Tiles]:
    """Guess that the ghost takes all exits at once, and turns round only in a dead end."""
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
    """Guess that the ghost keeps making for the target that it has now."""
    if ghost.target is None or ghost.heading not in board.maze.reachable:
        yield from every_course(board, ghost)
        return
    maze, gap = board.maze, ghost.target.distance_squared
    behind, tile, way = ghost.origin, maze.jumps.get(ghost.heading, ghost.heading), ghost.direction
    while not board.only(tile) & board.rim:
        yield board.only(behind)
        exits = maze.ghost_exits[tile]
        onward = [each for each, to in exits.items() if to != behind]
        way = min(onward, key=lambda each: gap(exits[each]), default=way.opposite)
        behind, tile = tile, exits[way] if onward else behind
    yield from every_course(board, ghost._replace(origin=behind, heading=tile, direction=way))
