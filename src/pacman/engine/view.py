"""What every mode's world shows of itself: to a bot as a `View`, and as a state line."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, Protocol

from pacman.engine.darkness import seen_tiles
from pacman.model.cell import Cell, Pickup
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

    @property
    def down(self) -> bool: ...


class GhostActor(Actor, Protocol):
    @property
    def name(self) -> str: ...

    @property
    def state(self) -> StateName: ...

    @property
    def target(self) -> Tile | None: ...


class AnyWorld(Protocol):
    @property
    def dark(self) -> bool: ...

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
    down: bool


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
        players = [
            make(PlayerView, (p.node, p.direction, p.invincible, p.down)) for p in world.players
        ]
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
        return _DarkView.dimmed(view, world) if world.dark else view

    @cached_property
    def visible(self) -> frozenset[Tile]:
        """Every tile, but in a dark level. There all else in a view tells only of these."""
        return frozenset(self._maze.find(self._maze.cells))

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


class _DarkView(View):
    """Its maze has a wall on every tile that cannot be seen, so no way leads through the dark."""

    _whole: tuple[Layout, Pellets]

    @classmethod
    def dimmed(cls, view: View, world: AnyWorld) -> View:
        hidden, dim = hidden_ghosts(world), object.__new__(cls)
        ghosts = tuple(
            GhostView(it.tile, it.direction, str(Cell.GHOST), StateName.CHASE)
            if it in hidden
            else seen
            for it, seen in zip(world.ghosts, view.ghosts, strict=True)
        )
        vars(dim).update(
            vars(view), ghosts=ghosts, visible=_seen_in(world), distance=dim._seen_distance
        )
        vars(dim)["_whole"] = vars(dim).pop("_maze"), vars(dim).pop("_pellets")
        return dim

    def _seen_distance(self, start: Tile, goal: Tile) -> int | None:
        return self._maze.exits.distance(start, goal)

    def __getattr__(self, name: str) -> Layout | Pellets:
        """The maze and the pellets are worked out only for a bot that asks about them."""
        if name not in ("_maze", "_pellets"):
            raise AttributeError(name)
        (maze, pellets), visible = self._whole, self.visible
        rows = [[Cell.WALL] * maze.width for _ in maze.rows]
        for tile in visible:
            cell = maze.at(tile)
            rows[tile.y][tile.x] = (pellets.at(tile) or Cell.FLOOR) if cell.pickup else cell
        layout = Layout(rows)
        vars(self).update(_maze=layout, _pellets=layout.pellets)
        return layout if name == "_maze" else layout.pellets

    @property
    def walls(self) -> frozenset[Tile]:
        return self._maze.walls & self.visible


def hidden_ghosts(world: AnyWorld) -> list[GhostActor]:
    """Those of whom only a glint shows in the dark. A blazing lantern shows the frightened."""
    seen = _seen_in(world)
    return [it for it in world.ghosts if it.tile not in seen and it.state != StateName.FRIGHTENED]


def _seen_in(world: AnyWorld) -> frozenset[Tile]:
    return seen_tiles(world.maze, world.pellets, tuple(player.tile for player in world.players))


def describe_world(world: AnyWorld) -> dict[str, object]:
    return {
        "pellets": world.pellets_left,
        "pacman": _describe_player(world.pacman),
        "ghosts": [_describe_ghost(ghost) for ghost in world.ghosts],
        "items": [{"kind": item.kind, "tile": list(item.tile)} for item in world.items],
    }


def describe_players(world: AnyWorld, scores: Sequence[int]) -> list[dict[str, object]]:
    return [
        {**_describe_player(player), "down": player.down, "score": score}
        for player, score in zip(world.players, scores, strict=False)
    ]


def _describe_player(player: PlayerActor) -> dict[str, object]:
    return {**_describe_actor(player), "invincible": player.invincible}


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
