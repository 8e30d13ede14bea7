"""The games in which a bot tries its moves. They hold nothing that a player could not know."""

from typing import TYPE_CHECKING
from zlib import crc32

from pacman.engine.darkness import hidden_ghosts, seen_in, seen_part
from pacman.engine.world import World
from pacman.model.cell import Cell
from pacman.model.maze import Maze
from pacman.model.stateful import Snapshot
from pacman.state.ghost import Ghost
from pacman.state.roaming import Chase, Pace
from pacman.strategy.blinky import BlinkyStrategy

if TYPE_CHECKING:
    from pacman.engine.game import Game


class Moment:
    """The game as it was when a view was made.

    Nothing is copied unless a bot looks ahead, or still holds the view when the game goes on.
    """

    def __init__(self, game: "Game") -> None:
        self._game, self._looks = game, 0
        self._kept: Snapshot | None = None

    def __getstate__(self) -> dict[str, object]:
        return {**vars(self), "_game": self.game, "_kept": None}

    @property
    def game(self) -> "Game":
        if self._kept:
            live, now = self._game, self._game.snapshot()
            self._kept.restore(live)
            self._game, self._kept = live.clone(), None
            now.restore(live)
        return self._game

    def keep(self, game: "Game") -> None:
        """That game is about to change."""
        if game is self._game and not self._kept:
            self._kept = game.snapshot()

    def look_ahead(self) -> "Game":
        game = self.game.clone()
        self._looks += 1
        game.forget_secrets(seed=crc32(f"{game.seed} {game.tick} {self._looks}".encode()))
        return game


def forget_the_unseen(world: World) -> None:
    """What lies in the dark becomes hedge, but for the tiles that somebody is known to be on."""
    hidden, seen = hidden_ghosts(world), seen_in(world)
    rows = [list(row) for row in seen_part(world.maze, world.pellets, seen).rows]
    for body in world.bodies:
        for x, y in {body.start, body.origin, body.heading} - seen:
            rows[y][x] = Cell.FLOOR
    x, y = world.maze.pacman_start
    rows[y][x] = Cell.PACMAN
    world.laid = {tile: cell for tile, cell in world.laid.items() if tile in seen}
    world.set_maze(Maze(rows, name=world.maze.name))
    world.pellets = world.maze.pellets
    for ghost in world.ghosts:
        if ghost in hidden:
            _make_a_stranger(ghost)
    if world.blinky in hidden:
        world.blinky = None


def _make_a_stranger(ghost: Ghost) -> None:
    """A glint could be any hunter, so the worst is assumed: it makes straight for her."""
    speed = ghost.world.transitions.calm(ghost).speed
    ghost.name, ghost.strategy = str(Cell.GHOST), BlinkyStrategy()
    ghost.enter(Chase(Pace(speed, speed)))
