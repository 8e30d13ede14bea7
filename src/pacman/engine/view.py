"""What every mode's world shows of itself: to a bot as a `View`, and as a state line."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from pacman.model.cell import Pickup
from pacman.model.geometry import TILE, Direction, Size, Tile
from pacman.model.layout import Layout
from pacman.model.pellets import Item, Pellets
from pacman.state.ghost import StateName


class Actor(Protocol):
    @property
    def tile(self) -> Tile: ...

    @property
    def node(self) -> Tile: ...

    @property
    def position(self) -> tuple[int, int]: ...

    @property
    def direction(self) -> Direction: ...


class PlayerActor(Actor, Protocol):
    @property
    def invincible(self) -> bool: ...


class GhostActor(Actor, Protocol):
    @property
    def name(self) -> str: ...

    @property
    def state(self) -> StateName: ...

    @property
    def target(self) -> Tile | None: ...


class AnyWorld(Protocol):
    @property
    def maze(self) -> Layout: ...

    @property
    def pellets(self) -> Pellets: ...

    @property
    def pellets_left(self) -> int: ...

    @property
    def items(self) -> tuple[Item, ...]: ...

    @property
    def pacman(self) -> PlayerActor: ...

    @property
    def players(self) -> Sequence[PlayerActor]: ...

    @property
    def ghosts(self) -> Sequence[GhostActor]: ...


class PlayerView(NamedTuple):
    tile: Tile
    direction: Direction
    invincible: bool


class GhostView(NamedTuple):
    tile: Tile
    direction: Direction
    name: str
    state: StateName


@dataclass(frozen=True, eq=False)
class View:
    """One moment of a game, as the player in one seat sees it. It has no way back to the game."""

    pacman: PlayerView
    """The player in that seat."""
    players: tuple[PlayerView, ...]
    ghosts: tuple[GhostView, ...]
    items: tuple[Item, ...]
    score: int
    lives: int
    level: int
    tick: int
    distance: Callable[[Tile, Tile], int | None] = field(repr=False)
    """A player's steps by the shortest way, or None. It is no method, which would be slower."""
    _maze: Layout = field(repr=False)
    _pellets: Pellets = field(repr=False)

    @classmethod
    def of(cls, world: AnyWorld, seat: int, status: dict[str, int]) -> "View":
        # A bot asks on every tick, and these classes' own constructors would take twice as long.
        make, view = tuple.__new__, object.__new__(cls)
        players = [make(PlayerView, (p.node, p.direction, p.invincible)) for p in world.players]
        ghosts = [make(GhostView, (g.node, g.direction, g.name, g.state)) for g in world.ghosts]
        vars(view).update(
            status,
            pacman=players[seat],
            players=tuple(players),
            ghosts=tuple(ghosts),
            items=world.items,
            distance=world.maze.exits.distance,
            _maze=world.maze,
            _pellets=world.pellets,
        )
        return view

    @property
    def size(self) -> Size:
        return self._maze.size

    @property
    def walls(self) -> frozenset[Tile]:
        return self._maze.walls

    @property
    def pellets(self) -> frozenset[Tile]:
        return self._pellets.by_pickup[Pickup.PELLET]

    @property
    def power_pellets(self) -> frozenset[Tile]:
        return self._pellets.by_pickup[Pickup.POWER]

    @property
    def seeds(self) -> frozenset[Tile]:
        return self._pellets.by_pickup[Pickup.SEED]

    @property
    def features(self) -> dict[Tile, str]:
        """The doors, gates, logs, puddles, webs and brambles, each by its meaning in a legend."""
        return {tile: str(cell) for tile, cell in self._maze.features.items()}

    def exits(self, tile: Tile) -> dict[Direction, Tile]:
        """Where a player gets to by each open direction. A wall has none."""
        return dict(self._maze.exits.get(tile, {}))


def describe_world(world: AnyWorld) -> dict[str, object]:
    return {
        "pellets": world.pellets_left,
        "pacman": {**_describe_actor(world.pacman), "invincible": world.pacman.invincible},
        "ghosts": [_describe_ghost(ghost) for ghost in world.ghosts],
        "items": [{"kind": item.kind, "tile": list(item.tile)} for item in world.items],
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
