from pacman.model.geometry import Tile
from pacman.strategy.base import Circle, Corner, Guide, Sight, TargetStrategy

SHY_RADIUS = 8


class ClydeStrategy(TargetStrategy):
    """Clyde chases Pip from afar, and makes for his corner within eight tiles of her."""

    corner = Corner.BOTTOM_LEFT

    def aim(self, sight: Sight) -> Tile:
        if sight.ghost.distance_squared(sight.pacman) > SHY_RADIUS**2:
            return sight.pacman
        return self.scatter_target(sight.size)

    def guides(self, sight: Sight) -> list[Guide]:
        return [Circle(sight.pacman, SHY_RADIUS)]
