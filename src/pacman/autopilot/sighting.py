"""What a player who knows the game can tell about a ghost by watching it."""

from typing import NamedTuple

from pacman.engine.darkness import hidden_ghosts
from pacman.engine.world import World
from pacman.model.clock import ticks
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
        """How many tiles past its origin it is, `time` ticks on and no longer harmless."""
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
    """Eyes in the dark show where it is and how it moves, but not whose they are."""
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
