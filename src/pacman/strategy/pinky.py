from pacman.model.geometry import Tile
from pacman.strategy.base import Corner, Guide, Line, Sight, TargetStrategy

TILES_AHEAD = 4


class PinkyStrategy(TargetStrategy):
    """Pinky cuts Pip off by aiming four tiles ahead of her."""

    corner = Corner.TOP_LEFT

    def aim(self, sight: Sight) -> Tile:
        return sight.ahead_of_pacman(TILES_AHEAD)

    def guides(self, sight: Sight) -> list[Guide]:
        return [Line((sight.pacman, self.aim(sight)))]
