"""What every mode's world shows of itself, whether or not it has a maze."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from pacman.model.cell import Cell
from pacman.model.entity import Hazard, Item
from pacman.model.geometry import Direction, Tile
from pacman.model.layout import Layout
from pacman.model.light import Light
from pacman.model.pellets import Pellets
from pacman.state.ghost import StateName


class Positioned(Protocol):
    """Where an actor is and how it moves, in any kind of world."""

    @property
    def tile(self) -> Tile: ...
    @property
    def node(self) -> Tile: ...
    @property
    def position(self) -> tuple[int, int]: ...
    @property
    def direction(self) -> Direction: ...
    @property
    def stride(self) -> int: ...


class PlayerActor(Positioned, Protocol):
    """A player, as every kind of world shows her."""

    @property
    def invincible(self) -> bool: ...
    @property
    def down(self) -> bool: ...


class GhostActor(Positioned, Protocol):
    """A ghost, as every kind of world shows it."""

    @property
    def name(self) -> str: ...
    @property
    def state(self) -> StateName: ...
    @property
    def fright_ticks(self) -> int: ...
    @property
    def shows_in_the_dark(self) -> bool: ...
    @property
    def target(self) -> Tile | None: ...


class AnyWorld(Protocol):
    """What the window, the bots and the state line may read of any game's world."""

    @property
    def dark(self) -> bool: ...
    @property
    def maze(self) -> Layout: ...
    @property
    def pellets(self) -> Pellets: ...
    @property
    def light(self) -> Light: ...
    @property
    def pellets_left(self) -> int: ...
    @property
    def items(self) -> tuple[Item, ...]: ...
    @property
    def hazards(self) -> Sequence[Hazard]: ...
    @property
    def laid(self) -> Mapping[Tile, Cell]: ...
    @property
    def pacman(self) -> PlayerActor: ...
    @property
    def players(self) -> Sequence[PlayerActor]: ...
    @property
    def ghosts(self) -> Sequence[GhostActor]: ...
