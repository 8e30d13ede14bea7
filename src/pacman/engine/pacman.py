"""How Pac-Man moves."""

from pacman.model.body import Body
from pacman.model.geometry import MAX_SPEED, TILE, Direction

LATE_TURN = TILE // 4
"""How far past a tile's centre he may still turn there."""


class PacMan(Body):
    invincible = False

    def move(self, wanted: Direction | None) -> None:
        distance = self.speed
        if wanted and wanted is not self.direction and self.ahead:
            # A slide back to the centre counts toward the speed limit, or he could jump a ghost.
            distance = min(distance, MAX_SPEED - self._turn_between_centres(wanted))
        self._advance(distance, wanted)

    def _turn_between_centres(self, wanted: Direction) -> int:
        """Reverse or turn late, where that is allowed, and say how far he slid back to do it."""
        past_centre = TILE - self.ahead
        if wanted is self.direction.opposite:
            self.turn_round()
        elif past_centre <= LATE_TURN and wanted in self.maze.exits[self.origin]:
            self.heading, self.ahead = self.origin, 0
            return past_centre
        return 0

    def _advance(self, distance: int, wanted: Direction | None) -> None:
        while distance > self.ahead:
            distance -= self.ahead
            self.ahead = 0
            exits = self.maze.exits[self.heading]
            direction = wanted if wanted and wanted in exits else self.direction
            if direction not in exits:
                return
            self.depart(direction, exits[direction])
        self.ahead -= distance
