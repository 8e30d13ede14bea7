"""What every mode's world shows of itself: to a bot as a `View`, and as a state line."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple, Protocol

from pacman.engine.darkness import seen_tiles
from pacman.model.cell import Cell, Pickup
from pacman.model.entity import Hazard, Item
from pacman.model.geometry import TILE, Direction, Size, Tile
from pacman.model.layout import Layout
from pacman.model.light import Light
from pacman.model.pellets import Pellets
from pacman.state.ghost import StateName


class _Placed(Protocol):
    """What an `Actor` shows of itself."""

    @property
    def tile(self) -> Tile: ...
    @property
    def node(self) -> Tile: ...
    @property
    def position(self) -> tuple[int, int]: ...
    @property
    def direction(self) -> Direction: ...


class PlayerActor(_Placed, Protocol):
    @property
    def invincible(self) -> bool: ...

    @property
    def down(self) -> bool: ...


class GhostActor(_Placed, Protocol):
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


class HazardView(NamedTuple):
    name: str
    tile: Tile
    marked: frozenset[Tile]
    danger: range
    """The ticks from now in which the marked tiles are struck."""


def hazard_views(world: AnyWorld) -> tuple[HazardView, ...]:
    return tuple([HazardView(it.name, it.tile, it.marked, it.danger) for it in world.hazards])


@dataclass(frozen=True, eq=False)
class View:
    """One moment of a game, as the player in one seat sees it. It has no way back to the game."""

    pacman: PlayerView
    """The player in that seat."""
    players: tuple[PlayerView, ...]
    ghosts: tuple[GhostView, ...]
    items: tuple[Item, ...]
    visitors: tuple[HazardView, ...]
    score: int
    lives: int
    level: int
    tick: int
    _maze: Layout = field(repr=False)
    _pellets: Pellets = field(repr=False)
    _seen: frozenset[Tile] | None = field(repr=False)
    _light: Light = field(repr=False)
    _laid: Mapping[Tile, Cell] = field(repr=False)

    def distance(self, start: Tile, goal: Tile) -> int | None:
        """A player's steps by the shortest way, or None."""
        return self._maze.exits.distance(start, goal)

    @cached_property
    def visible(self) -> frozenset[Tile]:
        """Every tile, but in a dark level. There all else in a view tells only of these."""
        return frozenset(self._maze.find(self._maze.cells)) if self._seen is None else self._seen

    @property
    def size(self) -> Size:
        return self._maze.size

    @property
    def walls(self) -> frozenset[Tile]:
        return self._maze.walls if self._seen is None else self._maze.walls & self._seen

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
        laid = {tile: cell for tile, cell in self._laid.items() if tile in self.visible}
        return {tile: str(cell) for tile, cell in (self._maze.features | laid).items()}

    @cached_property
    def lit(self) -> frozenset[Tile]:
        return frozenset(self._light.tiles())

    def exits(self, tile: Tile) -> dict[Direction, Tile]:
        """Where a player gets to by each open direction. A wall has none."""
        return dict(self._maze.exits.get(tile, {}))


def view_of(world: AnyWorld, seat: int, score: int, lives: int, level: int, tick: int) -> View:
    players = tuple(PlayerView(p.node, p.direction, p.invincible, p.down) for p in world.players)
    maze, pellets, seen, hidden = world.maze, world.pellets, None, []
    if world.dark:
        seen, hidden = seen_in(world), hidden_ghosts(world)
        maze = _seen_part(maze, pellets, seen)
        pellets = maze.pellets
    ghosts = tuple(
        GhostView(it.tile, it.direction, str(Cell.GHOST), StateName.CHASE)
        if it in hidden
        else GhostView(it.node, it.direction, it.name, it.state)
        for it in world.ghosts
    )
    return View(
        players[seat],
        players,
        ghosts,
        world.items,
        hazard_views(world),
        score,
        lives,
        level,
        tick,
        maze,
        pellets,
        seen,
        world.light,
        world.laid,
    )


@lru_cache(maxsize=2)
def _seen_part(maze: Layout, pellets: Pellets, seen: frozenset[Tile]) -> Layout:
    """With a wall on every tile that cannot be seen, so that no way leads through the dark."""
    rows = [[Cell.WALL] * maze.width for _ in maze.rows]
    for tile in seen:
        cell = maze.at(tile)
        rows[tile.y][tile.x] = (pellets.at(tile) or Cell.FLOOR) if cell.pickup else cell
    return Layout(rows)


def hidden_ghosts(world: AnyWorld) -> list[GhostActor]:
    """Those of whom only a glint shows in the dark. A blazing lantern shows the frightened."""
    seen = seen_in(world)
    return [it for it in world.ghosts if it.tile not in seen and it.state != StateName.FRIGHTENED]


def seen_in(world: AnyWorld) -> frozenset[Tile]:
    return seen_tiles(world.maze.size, world.light, tuple(player.tile for player in world.players))


def describe_world(world: AnyWorld) -> dict[str, object]:
    visitors = [
        {"name": it.name, "tile": list(it.tile), "marked": sorted(map(list, it.marked))}
        for it in world.hazards
    ]
    return {
        "pellets": world.pellets_left,
        "pacman": _describe_player(world.pacman),
        "ghosts": [_describe_ghost(ghost) for ghost in world.ghosts],
        "items": [{"kind": item.kind, "tile": list(item.tile)} for item in world.items],
        **({"visitors": visitors} if visitors else {}),
    }


def describe_players(world: AnyWorld, scores: Sequence[int]) -> list[dict[str, object]]:
    return [
        {**_describe_player(player), "down": player.down, "score": score}
        for player, score in zip(world.players, scores, strict=False)
    ]


def _describe_player(player: PlayerActor) -> dict[str, object]:
    return {**_describe_actor(player), "invincible": player.invincible}


def _describe_actor(actor: _Placed) -> dict[str, object]:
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
