from pacman.engine.pacman import LATE_TURN, PacMan
from pacman.model.geometry import TILE, Direction


class CorneringPacMan(PacMan):
    """Cuts corners: he turns as soon as he is in the corner's tile, and slides onto the new line.

    He gains on the ghosts that way, because he moves on both axes at full speed meanwhile.
    """

    def return_to_start(self) -> None:
        super().return_to_start()
        self._off_line = 0
        """Units to the right of a vertical line of travel, or below a horizontal one."""
        self.resting_ticks = 0

    @property
    def position(self) -> tuple[int, int]:
        x, y = super().position
        return (x, y + self._off_line) if self.direction.dx else (x + self._off_line, y)

    def move(self, wanted: Direction | None) -> None:
        if wanted and wanted is not self.direction:
            self._turn(wanted)
        if self.resting_ticks:
            self.resting_ticks -= 1
            return
        if self._off_line:
            self._off_line -= max(-self.speed, min(self._off_line, self.speed))
        self._advance(self.speed, wanted)

    def _turn(self, wanted: Direction) -> None:
        if wanted is self.direction.opposite and self.ahead:
            self.turn_round()
            return
        tile = self.tile
        exits = self.maze.exits[tile]
        if wanted not in exits or (tile != self.heading and TILE - self.ahead > LATE_TURN):
            return
        x, y = self.position
        dx, dy = x - tile.x * TILE, y - tile.y * TILE
        past_centre = dx * wanted.dx + dy * wanted.dy
        self._off_line = dy if wanted.dx else dx
        if past_centre >= 0:
            self.origin, self.heading, self.ahead = tile, exits[wanted], TILE - past_centre
        else:  # He turns again before he is on the line, and has yet to cross this tile's centre.
            self.origin, self.heading = exits.get(wanted.opposite, tile), tile
            self.ahead = -past_centre
        self.direction = wanted
