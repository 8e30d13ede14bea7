from pacman.model.geometry import Tile
from pacman.strategy.base import Corner, Sight, TargetStrategy


class BlinkyStrategy(TargetStrategy):
    """Shadow: straight at Pac-Man."""

    corner = Corner.TOP_RIGHT

    def aim(self, sight: Sight) -> Tile:
        return sight.pacman
