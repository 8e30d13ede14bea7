"""The games in which a bot tries its moves. They hold nothing that a player could not know."""

from typing import Generic, TypeVar
from zlib import crc32

from pacman.engine.darkness import hidden_ghosts, seen_in, seen_part
from pacman.engine.onlookers.standing import Standing
from pacman.engine.world import World
from pacman.model.cell import Cell
from pacman.model.clock import ticks
from pacman.model.geometry import Direction
from pacman.model.maze import Maze
from pacman.model.stateful import clone
from pacman.observer.events import Event
from pacman.state.ghost import Ghost
from pacman.state.roaming import Chase, Pace
from pacman.strategy.blinky import BlinkyStrategy

G = TypeVar("G", bound=Standing)

_LONGEST_ADVANCE = ticks(20)
"""An advance ends after this long, because a ring of path has no junction."""


class Lookout(Generic[G]):
    """A lookout keeps one moment of a game, and makes games that go on from there."""

    def __init__(self, game: G) -> None:
        self._game, self._moment, self._looks = game, game.snapshot(), 0

    def look_ahead(self) -> G:
        game = clone(self._game, self._moment)
        game.bus.dismiss_audience()
        self._looks += 1
        game.forget_secrets(seed=crc32(f"{game.seed} {game.tick} {self._looks}".encode()))
        return game


def advance(game: Standing, direction: Direction | None) -> list[Event]:
    """Play through any pause, and then on to Pip's next choice. Return all that happened."""
    events: list[Event] = []
    held: list[Direction | None] = [None] * game.seats
    while not (game.is_playing or game.over):
        events += game.step_all(held)
    world, pip = game.world, game.world.pacman
    held[0] = None if direction is None else Direction(direction)
    tile, end = pip.node, game.tick + _LONGEST_ADVANCE
    is_open = held[0] in world.maze.exits[tile]
    while game.is_playing and game.tick < end and not pip.down:
        place = None if is_open else pip.position
        events += game.step_all(held)
        if pip.node != tile:
            tile, is_open = pip.node, True
            onward = world.maze.exits[tile].keys() - {pip.direction.opposite}
            if len(onward) != 1 or tile in world.maze.jumps:
                break
            [held[0]] = onward
        elif place and pip.position == place:  # Pip has run into the hedge.
            break
    return events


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
