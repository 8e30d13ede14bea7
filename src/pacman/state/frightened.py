"""The two forms of FRIGHTENED: at random, and in flight."""

from pacman.model.geometry import Direction
from pacman.model.graph import Exits
from pacman.state.ghost import Ghost, Look, StateName
from pacman.state.roaming import Roaming

FLASH_TICKS = 24
USUAL_FLASHES = 5


class Frightened(Roaming):
    """A frightened ghost is edible, and takes a random exit at each junction until time is up."""

    name = StateName.FRIGHTENED
    edible = shows_in_the_dark = True
    duration: int

    def __init__(self, speed: int, duration: int, flashes: int = 0) -> None:
        """`flashes` counts the warning blinks. 0 gives as many as fit half the time, up to five."""
        self.speed, self.duration = speed, duration
        self._flashes = flashes or min(max(duration // (2 * FLASH_TICKS), 1), USUAL_FLASHES)
        self._flash_ticks = min(FLASH_TICKS, duration // self._flashes)

    def choose(self, ghost: Ghost, exits: Exits) -> Direction:
        return ghost.world.dice.pick(list(exits))

    def look(self, ghost: Ghost) -> Look:
        flashes_left, phase = divmod((ghost.timer.left or 1) - 1, self._flash_ticks)
        if flashes_left >= self._flashes:
            return Look.FRIGHTENED
        return Look.FLASH_ON if phase < self._flash_ticks / 2 else Look.FLASH_OFF

    def on_timeout(self, ghost: Ghost) -> None:
        ghost.calm_down()


class Fear(Frightened):
    """A fright in which the ghost turns round, and then flees from the nearest player."""

    def on_enter(self, ghost: Ghost) -> None:
        ghost.reverse()

    def choose(self, ghost: Ghost, exits: Exits) -> Direction:
        player = ghost.prey.tile
        return max(exits, key=lambda direction: player.manhattan(exits[direction]))
