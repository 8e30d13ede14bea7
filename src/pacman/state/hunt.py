from pacman.model.geometry import Direction, Tile
from pacman.model.routes import Exits
from pacman.state.base import Roaming, StateName
from pacman.state.ghost import Ghost


class Hunt(Roaming):
    """The tour's Chase: by Manhattan distance `aggression` percent of the time, else at random."""

    name = StateName.CHASE
    dangerous = True

    def __init__(self, speed: int, aggression: int) -> None:
        self.speed = speed
        self._aggression = aggression

    def target(self, ghost: Ghost) -> Tile:
        return ghost.world.pacman.tile

    def choose(self, ghost: Ghost, exits: Exits) -> Direction:
        dice, pacman = ghost.world.dice, self.target(ghost)
        if dice.chance(self._aggression):
            return min(exits, key=lambda direction: pacman.manhattan(exits[direction]))
        return dice.pick(list(exits))
