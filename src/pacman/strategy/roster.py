"""The registry of ghosts. `pacman.register_ghost` adds to it."""

from pacman.model.geometry import Direction, Size, Tile
from pacman.strategy.base import Sight, TargetStrategy
from pacman.strategy.blinky import BlinkyStrategy
from pacman.strategy.clyde import ClydeStrategy
from pacman.strategy.inky import InkyStrategy
from pacman.strategy.pinky import PinkyStrategy

GHOST_NAME = r"[^\W\d_]\w{0,31}"
STRATEGIES: dict[str, TargetStrategy] = {}
LETTERS: dict[str, str] = {}
"""What each ghost's start is written as, in every legend. Empty for one that has no letter."""


def add_ghost(name: str, strategy: TargetStrategy, letter: str) -> None:
    STRATEGIES[name], LETTERS[name] = strategy, letter


add_ghost("blinky", BlinkyStrategy(), letter="b")
add_ghost("pinky", PinkyStrategy(), letter="s")
add_ghost("inky", InkyStrategy(), letter="i")
add_ghost("clyde", ClydeStrategy(), letter="c")
BUILT_IN = frozenset(STRATEGIES)


def is_blinky(name: str) -> bool:
    return name == "blinky"


def strategy_for(name: str) -> TargetStrategy:
    if name not in STRATEGIES:
        raise ValueError(f"no ghost is called {name!r}: choose from {', '.join(STRATEGIES)}")
    return STRATEGIES[name]


def chase_target(
    name: str,
    *,
    pacman: tuple[int, int],
    facing: Direction,
    ghost: tuple[int, int],
    blinky: tuple[int, int] | None = None,
    size: Size,
) -> Tile:
    """The tile that the ghost `name` aims at in CHASE, on a grid of `size` (width, height)."""
    facing = Direction(facing)
    blinky_tile = None if blinky is None else Tile(*blinky)
    sight = Sight(Tile(*pacman), (facing.dx, facing.dy), Tile(*ghost), blinky_tile, size)
    return strategy_for(name).chase_target(sight)


def scatter_target(name: str, *, size: Size) -> Tile:
    """The corner that the ghost `name` aims at in SCATTER."""
    return strategy_for(name).scatter_target(size)
