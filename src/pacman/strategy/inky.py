from pacman.model.geometry import Tile
from pacman.strategy.base import Corner, Guide, Line, Sight, TargetStrategy

PIVOT_TILES_AHEAD = 2


class InkyStrategy(TargetStrategy):
    """Inky doubles the vector from Blinky to the tile two ahead of Pip."""

    corner = Corner.BOTTOM_RIGHT

    def aim(self, sight: Sight) -> Tile:
        pivot = sight.ahead_of_pacman(PIVOT_TILES_AHEAD)
        if sight.blinky is None:
            return pivot
        return Tile(2 * pivot.x - sight.blinky.x, 2 * pivot.y - sight.blinky.y)

    def guides(self, sight: Sight) -> list[Guide]:
        pivot = sight.ahead_of_pacman(PIVOT_TILES_AHEAD)
        return [Line((sight.blinky or sight.pacman, pivot, self.aim(sight)))]
