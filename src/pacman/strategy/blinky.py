from pacman.model.geometry import Tile
from pacman.strategy.base import Corner, Sight, TargetStrategy


class BlinkyStrategy(TargetStrategy):
    """Blinky aims straight at Pip."""

    corner = Corner.TOP_RIGHT

    def aim(self, sight: Sight) -> Tile:
        return sight.pacman
