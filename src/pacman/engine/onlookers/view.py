"""What a bot is shown of a game."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, NamedTuple

from pacman.engine.any_world import AnyWorld, Positioned
from pacman.engine.darkness import hidden_ghosts, seen_in, seen_part
from pacman.engine.onlookers.lookahead import G, Lookout
from pacman.model.cell import Cell, Pickup
from pacman.model.clock import TICKS_PER_SECOND
from pacman.model.entity import Item
from pacman.model.geometry import TILE, Direction, Size, Tile
from pacman.model.layout import Layout
from pacman.model.light import Light
from pacman.model.pellets import Pellets
from pacman.state.ghost import StateName


class PlayerView(NamedTuple):
    """A player, as a bot sees her."""

    tile: Tile
    direction: Direction
    invincible: bool
    down: bool
    pos: tuple[float, float]
    """The player's centre, in tiles."""
    speed: float
    """The player's speed, in tiles a second."""


class GhostView(NamedTuple):
    """A ghost, as a bot sees it."""

    tile: Tile
    direction: Direction
    name: str
    state: StateName
    pos: tuple[float, float]
    speed: float
    fright_ticks: int


class HazardView(NamedTuple):
    """A visitor, as a bot sees it."""

    name: str
    tile: Tile
    marked: frozenset[Tile]
    danger: range
    """The ticks from now in which the marked tiles are struck."""


def hazard_views(world: AnyWorld) -> tuple[HazardView, ...]:
    return tuple([HazardView(it.name, it.tile, it.marked, it.danger) for it in world.hazards])


_SHOWN = "pacman", "ghosts", "items", "visitors", "score", "lives", "level", "tick"


@dataclass(frozen=True, eq=False)
class View(Generic[G]):
    """One moment of a game, as the player in one seat sees it.

    A view holds only values that never change. The larger sets are worked out when asked for.
    """

    score: int
    lives: int
    level: int
    tick: int
    pacman: PlayerView
    """The player in the view's own seat."""
    players: tuple[PlayerView, ...]
    ghosts: tuple[GhostView, ...]
    items: tuple[Item, ...]
    visitors: tuple[HazardView, ...]
    _whole_maze: Layout
    _pellets: Pellets
    _light: Light
    _laid: Mapping[Tile, Cell]
    _seen: frozenset[Tile] | None
    """The tiles that show in a dark level. In any other level this is None."""
    _extras: dict[str, Any]
    _lookout: Lookout[G]

    @classmethod
    def of(cls, game: G, seat: int) -> "View[G]":
        world = game.world
        players = tuple(
            PlayerView(it.node, it.direction, it.invincible, it.down, *_motion(it))
            for it in world.players
        )
        hidden = hidden_ghosts(world) if world.dark else ()
        ghosts = tuple(
            GhostView(it.tile, it.direction, str(Cell.GHOST), StateName.CHASE, *_motion(it), 0)
            if it in hidden
            else GhostView(it.node, it.direction, it.name, it.state, *_motion(it), it.fright_ticks)
            for it in world.ghosts
        )
        return cls(
            game.score,
            game.lives,
            game.level,
            game.tick,
            players[seat],
            players,
            ghosts,
            world.items,
            hazard_views(world),
            world.maze,
            world.pellets,
            world.light,
            world.laid,
            seen_in(world) if world.dark else None,
            game.extras,
            Lookout(game),
        )

    def __repr__(self) -> str:
        return f"View({', '.join(f'{name}={getattr(self, name)!r}' for name in _SHOWN)})"

    def __getattr__(self, name: str) -> Any:  # noqa: ANN401
        """What a mode adds to the state line is an attribute of its views too."""
        if name.startswith("_") or name not in self._extras:
            raise AttributeError(f"'View' object has no attribute {name!r}", name=name, obj=self)
        return self._extras[name]

    def lookahead(self) -> G:
        """Make a game to try moves in. Each has other luck, and ends with this level."""
        return self._lookout.look_ahead()

    @property
    def fright_ticks(self) -> int:
        """The ticks until no hunter can be bowled over any more."""
        return max((ghost.fright_ticks for ghost in self.ghosts), default=0)

    @cached_property
    def visible(self) -> frozenset[Tile]:
        """The tiles that can be seen. In a dark level, all else in a view tells only of these."""
        return self._seen or frozenset(self._maze.find(self._maze.cells))

    @property
    def size(self) -> Size:
        return self._maze.size

    @property
    def walls(self) -> frozenset[Tile]:
        return self._maze.walls & self._seen if self._seen else self._maze.walls

    @property
    def pellets(self) -> frozenset[Tile]:
        return self._pickups[Pickup.PELLET]

    @property
    def power_pellets(self) -> frozenset[Tile]:
        return self._pickups[Pickup.POWER]

    @property
    def seeds(self) -> frozenset[Tile]:
        return self._pickups[Pickup.SEED]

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

    def ghost_exits(self, tile: Tile) -> dict[Direction, Tile]:
        """Where a hunter gets to by each open direction."""
        return dict(self._maze.ghost_exits.get(tile, {}))

    def distance(self, start: Tile, goal: Tile) -> int | None:
        """A player's steps by the shortest way, or None."""
        return self._maze.exits.distance(start, goal)

    @cached_property
    def _maze(self) -> Layout:
        maze = self._whole_maze
        return seen_part(maze, self._pellets, self._seen) if self._seen else maze

    @property
    def _pickups(self) -> dict[Pickup, frozenset[Tile]]:
        return (self._maze.pellets if self._seen else self._pellets).by_pickup


def _motion(actor: Positioned) -> tuple[tuple[float, float], float]:
    x, y = actor.position
    return (x / TILE, y / TILE), actor.stride * TICKS_PER_SECOND / TILE
