"""What a bot is shown of a game."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from pacman.engine.any_world import AnyWorld, Placed
from pacman.engine.darkness import hidden_ghosts, seen_in, seen_part
from pacman.engine.lookahead import Moment
from pacman.model.cell import Cell, Pickup
from pacman.model.clock import TICKS_PER_SECOND
from pacman.model.entity import Item
from pacman.model.geometry import TILE, Direction, Size, Tile
from pacman.model.layout import Layout
from pacman.state.ghost import StateName

if TYPE_CHECKING:
    from pacman.engine.game import Game


class PlayerView(NamedTuple):
    tile: Tile
    direction: Direction
    invincible: bool
    down: bool
    pos: tuple[float, float]
    """Her centre, in tiles."""
    speed: float
    """Tiles a second."""


class GhostView(NamedTuple):
    tile: Tile
    direction: Direction
    name: str
    state: StateName
    pos: tuple[float, float]
    speed: float
    fright_ticks: int


class HazardView(NamedTuple):
    name: str
    tile: Tile
    marked: frozenset[Tile]
    danger: range
    """The ticks from now in which the marked tiles are struck."""


def hazard_views(world: AnyWorld) -> tuple[HazardView, ...]:
    return tuple([HazardView(it.name, it.tile, it.marked, it.danger) for it in world.hazards])


_SHOWN = "pacman", "ghosts", "items", "visitors", "score", "lives", "level", "tick"


@dataclass(frozen=True, eq=False)
class View:
    """One moment of a game, as the player in one seat sees it.

    It is made on every tick, so each part is worked out only if it is asked for.
    """

    _moment: Moment
    _seat: int

    def __repr__(self) -> str:
        return f"View({', '.join(f'{name}={getattr(self, name)!r}' for name in _SHOWN)})"

    def lookahead(self) -> "Game":
        """A game of its own to try moves in. Each has other luck, and ends with this level."""
        return self._moment.look_ahead()

    @property
    def pacman(self) -> PlayerView:
        """The player in that seat."""
        return self.players[self._seat]

    @cached_property
    def players(self) -> tuple[PlayerView, ...]:
        return tuple(
            PlayerView(it.node, it.direction, it.invincible, it.down, *_motion(it))
            for it in self._world.players
        )

    @cached_property
    def ghosts(self) -> tuple[GhostView, ...]:
        hidden = hidden_ghosts(self._world) if self._world.dark else ()
        return tuple(
            GhostView(it.tile, it.direction, str(Cell.GHOST), StateName.CHASE, *_motion(it), 0)
            if it in hidden
            else GhostView(it.node, it.direction, it.name, it.state, *_motion(it), it.fright_ticks)
            for it in self._world.ghosts
        )

    @property
    def fright_ticks(self) -> int:
        """Until no hunter can be bowled over any more."""
        return max((ghost.fright_ticks for ghost in self.ghosts), default=0)

    @property
    def visitors(self) -> tuple[HazardView, ...]:
        return hazard_views(self._world)

    @property
    def items(self) -> tuple[Item, ...]:
        return self._world.items

    @property
    def score(self) -> int:
        return self._moment.game.score

    @property
    def lives(self) -> int:
        return self._moment.game.lives

    @property
    def level(self) -> int:
        return self._moment.game.level

    @property
    def tick(self) -> int:
        return self._moment.game.tick

    @cached_property
    def visible(self) -> frozenset[Tile]:
        """Every tile, but in a dark level. There all else in a view tells only of these."""
        world = self._world
        return seen_in(world) if world.dark else frozenset(world.maze.find(world.maze.cells))

    @property
    def size(self) -> Size:
        return self._maze.size

    @property
    def walls(self) -> frozenset[Tile]:
        return self._maze.walls & self.visible if self._world.dark else self._maze.walls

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
        laid = {tile: cell for tile, cell in self._world.laid.items() if tile in self.visible}
        return {tile: str(cell) for tile, cell in (self._maze.features | laid).items()}

    @cached_property
    def lit(self) -> frozenset[Tile]:
        return frozenset(self._world.light.tiles())

    def exits(self, tile: Tile) -> dict[Direction, Tile]:
        """Where a player gets to by each open direction. A wall has none."""
        return dict(self._maze.exits.get(tile, {}))

    def ghost_exits(self, tile: Tile) -> dict[Direction, Tile]:
        """The same for a hunter."""
        return dict(self._maze.ghost_exits.get(tile, {}))

    def distance(self, start: Tile, goal: Tile) -> int | None:
        """A player's steps by the shortest way, or None."""
        return self._maze.exits.distance(start, goal)

    @property
    def _world(self) -> AnyWorld:
        return self._moment.game.world

    @cached_property
    def _maze(self) -> Layout:
        world = self._world
        return seen_part(world.maze, world.pellets, self.visible) if world.dark else world.maze

    @property
    def _pickups(self) -> dict[Pickup, frozenset[Tile]]:
        world = self._world
        return (self._maze.pellets if world.dark else world.pellets).by_pickup


def _motion(actor: Placed) -> tuple[tuple[float, float], float]:
    x, y = actor.position
    return (x / TILE, y / TILE), actor.stride * TICKS_PER_SECOND / TILE
