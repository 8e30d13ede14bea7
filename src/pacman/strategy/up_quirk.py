from pacman.model.geometry import Tile
from pacman.strategy.base import Guide, Sight, TargetStrategy

_UP = (0, -1)
_UP_AND_LEFT = (-1, -1)


class UpQuirk(TargetStrategy):
    """Decorates any strategy with the 1980 machine's overflow: "ahead" of up is up and left."""

    def __init__(self, plain: TargetStrategy) -> None:
        self._plain = plain
        self.corner = plain.corner

    def aim(self, sight: Sight) -> Tile:
        return self._plain.aim(_skewed(sight))

    def guides(self, sight: Sight) -> list[Guide]:
        return self._plain.guides(_skewed(sight))


def _skewed(sight: Sight) -> Sight:
    return sight._replace(facing=_UP_AND_LEFT) if sight.facing == _UP else sight
