"""The safe garden between two hours, where a charm is chosen."""

from functools import cache

from pacman.engine.rules import Goal
from pacman.engine.world import World
from pacman.model.body import Player
from pacman.model.cell import Cell
from pacman.model.clock import ticks
from pacman.model.entity import Item
from pacman.model.geometry import Direction, Tile
from pacman.model.maze import Maze
from pacman.observer.events import CharmTaken, StageEnded

PUSH_TICKS = ticks(0.5)
NEAR_TILES = 2
_PITCH, _WIDTH, _HEIGHT, _ALCOVE_ROW = 4, 23, 11, 5


@cache
def bower_maze(alcoves: int) -> Maze:
    """A loop, with alcoves along its top. Pip starts below them."""
    rows = [[Cell.WALL] * _WIDTH for _ in range(_HEIGHT)]
    middle, top = _WIDTH // 2, _ALCOVE_ROW + 2
    left, right = middle - 2 * _PITCH, middle + 2 * _PITCH
    paths = [(x, y) for x in range(left, right + 1) for y in (top, top + 2)]
    paths += [(x, top + 1) for x in (left, middle - 2, middle + 2, right)]
    paths += [(x, y + down) for x, y in _alcoves(alcoves) for down in (0, 1)]
    for x, y in paths:
        rows[y][x] = Cell.FLOOR
    rows[top + 2][middle] = Cell.PACMAN
    return Maze(rows, name="bower")


def _alcoves(count: int) -> list[Tile]:
    first = _WIDTH // 2 - _PITCH * (count - 1) // 2
    return [Tile(first + _PITCH * place, _ALCOVE_ROW) for place in range(count)]


class Bower(Goal):
    def __init__(self, world: World, offer: tuple[str, ...]) -> None:
        super().__init__(world)
        self.offer = dict(zip(_alcoves(len(offer)), offer, strict=True))
        self.pushed = (0,) * len(world.players)
        """For how many ticks each player has pushed on into her alcove."""

    @property
    def progress(self) -> tuple[int, int]:
        return max(self.pushed), PUSH_TICKS

    @property
    def chooser(self) -> Player:
        return self.world.players[self.pushed.index(max(self.pushed))]

    @property
    def chosen(self) -> str:
        """Once it is reached."""
        return self.offer[self.chooser.tile]

    def near(self, player: Player) -> Tile | None:
        """The alcove whose charm she can read."""
        x, y = player.tile
        return next(
            (it for it in self.offer if abs(it.x - x) < NEAR_TILES and y - it.y <= NEAR_TILES), None
        )

    def start_life(self) -> None:
        world = self.world
        world.items = tuple(
            Item(id, at, 0, f"charm.{id}", stays=True) for at, id in self.offer.items()
        )
        for tile in world.maze.exits:
            world.light = world.light.with_lit(tile)

    def after_move(self) -> None:
        self.pushed = tuple(
            pushed + 1
            if it.wanted is Direction.UP and not it.ahead and it.tile in self.offer
            else 0
            for it, pushed in zip(self.world.players, self.pushed, strict=True)
        )

    def reached(self) -> bool:
        return max(self.pushed) >= PUSH_TICKS

    def ending(self) -> StageEnded:
        return CharmTaken(kind=self.chosen, tile=self.chooser.tile, player_id=self.chooser.id)
