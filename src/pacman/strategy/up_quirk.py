from pacman.model.geometry import Direction, Size, Tile
from pacman.strategy.base import Corner, Guide, Sight, TargetStrategy

_UP = (0, -1)
_UP_AND_LEFT = (-1, -1)


class UpQuirk(TargetStrategy):
    """A Decorator that gives a strategy the 1980 machine's bug: "ahead" of up is up and left."""

    def __init__(self, plain: TargetStrategy) -> None:
        self._plain = plain

    @property
    def corner(self) -> Corner:  # type: ignore[override]
        return self._plain.corner

    def aim(self, sight: Sight) -> Tile:
        return self._plain.aim(_skewed(sight))

    def choose_exit(self, sight: Sight, exits: dict[Direction, Tile]) -> Direction | None:
        return self._plain.choose_exit(_skewed(sight), exits)

    def scatter_target(self, size: Size) -> Tile:
        return self._plain.scatter_target(size)

    def guides(self, sight: Sight) -> list[Guide]:
        return self._plain.guides(_skewed(sight))


def _skewed(sight: Sight) -> Sight:
    return sight._replace(facing=_UP_AND_LEFT) if sight.facing == _UP else sight
