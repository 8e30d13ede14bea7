"""What a player can tell about a ghost by watching it."""

from typing import NamedTuple

from pacman.engine.world import World
from pacman.model.clock import ticks
from pacman.model.geometry import Direction, Tile
from pacman.state.base import StateName
from pacman.state.ghost import Ghost

UNKNOWN_WAIT_TICKS = ticks(0.5)
"""How long to trust a ghost that waits for something other than the clock."""


class Sighting(NamedTuple):
    origin: Tile
    heading: Tile
    ahead: int
    direction: Direction
    speed: int
    harmless_ticks: int
    """What is left of a fright, a sleep or a wait. Their lengths are fixed, so one can count."""
    edible: bool


def sight_ghosts(world: World) -> list[Sighting]:
    return [_sight(ghost) for ghost in world.ghosts if ghost.state is not StateName.EYES]


def _sight(ghost: Ghost) -> Sighting:
    state = ghost.behaviour
    harmless_ticks = 0 if state.dangerous else ghost.timer.left or UNKNOWN_WAIT_TICKS
    return Sighting(
        ghost.origin,
        ghost.heading,
        ghost.ahead,
        ghost.direction,
        state.speed,
        harmless_ticks,
        state.edible,
    )
