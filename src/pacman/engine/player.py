"""How a player's character moves."""

from pacman.model.body import Body
from pacman.model.cell import Mover
from pacman.model.geometry import MAX_SPEED, TILE, Direction

LATE_TURN = TILE // 4
"""How far past a tile's centre a player may still turn there."""


class Player(Body):
    mover = Mover.PLAYER
    invincible = False

    def move(self, wanted: Direction | None) -> None:
        self._wanted = wanted
        distance = self.stride if self._can_be_slowed else self.speed
        if wanted and wanted is not self.direction and self.ahead:
            # A slide back to the centre counts toward the speed limit, or it could jump a ghost.
            distance = min(distance, MAX_SPEED - self._turn_between_centres(wanted))
        if distance <= self.ahead:
            self.ahead -= distance
        else:
            self.advance(distance)

    def choose_way(self) -> Direction | None:
        exits = self.maze.exits[self.heading]
        if self._wanted in exits:
            return self._wanted
        return self.direction if self.direction in exits else None

    def _turn_between_centres(self, wanted: Direction) -> int:
        """Reverse or turn late, where that is allowed, and say how far it slid back to do it."""
        past_centre = TILE - self.ahead
        if wanted is self.direction.opposite:
            self.turn_round()
        elif (
            past_centre <= LATE_TURN
            and wanted in self.maze.exits[self.origin]
            and self.may_leave(self.origin)
        ):
            self.heading, self.ahead = self.origin, 0
            return past_centre
        return 0
