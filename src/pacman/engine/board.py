"""What every mode's world shows of itself, and how a state line describes that."""

from collections.abc import Sequence
from typing import Protocol

from pacman.model.geometry import TILE, Direction, Tile
from pacman.model.item import Item
from pacman.state.base import StateName


class Actor(Protocol):
    @property
    def tile(self) -> Tile: ...

    @property
    def position(self) -> tuple[int, int]: ...

    @property
    def direction(self) -> Direction: ...


class PacManActor(Actor, Protocol):
    @property
    def invincible(self) -> bool: ...


class GhostActor(Actor, Protocol):
    @property
    def name(self) -> str: ...

    @property
    def state(self) -> StateName: ...

    @property
    def target(self) -> Tile | None: ...


class Board(Protocol):
    @property
    def pacman(self) -> PacManActor: ...

    @property
    def ghosts(self) -> Sequence[GhostActor]: ...

    @property
    def items(self) -> Sequence[Item]: ...

    @property
    def pellets_left(self) -> int: ...


def describe_board(board: Board) -> dict[str, object]:
    return {
        "pellets": board.pellets_left,
        "pacman": {**_describe_actor(board.pacman), "invincible": board.pacman.invincible},
        "ghosts": [_describe_ghost(ghost) for ghost in board.ghosts],
        "items": [{"kind": item.kind, "tile": list(item.tile)} for item in board.items],
    }


def _describe_actor(actor: Actor) -> dict[str, object]:
    return {
        "tile": list(actor.tile),
        "pos": [units / TILE for units in actor.position],
        "direction": str(actor.direction),
    }


def _describe_ghost(ghost: GhostActor) -> dict[str, object]:
    target = ghost.target
    return {
        "name": ghost.name,
        **_describe_actor(ghost),
        "state": str(ghost.state),
        "target": list(target) if target else None,
    }
