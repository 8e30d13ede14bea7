"""The entities in a maze, and what one tick does to them."""

from collections.abc import Callable

from pacman.engine.meetings import Meetings
from pacman.engine.pacman import PacMan
from pacman.engine.scoring import Scoreboard
from pacman.model.cell import Cell
from pacman.model.clock import Clock
from pacman.model.dice import Dice
from pacman.model.geometry import Direction, Tile
from pacman.model.item import Item
from pacman.model.maze import Maze
from pacman.model.stateful import Stateful
from pacman.observer.bus import EventBus
from pacman.observer.events import (
    GhostEaten,
    ItemAppeared,
    ItemEaten,
    LevelCleared,
    LifeLost,
    PelletEaten,
    PowerPelletEaten,
)
from pacman.state.ghost import Ghost
from pacman.strategy.base import TargetStrategy
from pacman.strategy.roster import is_blinky


class World(Stateful):
    """Moves the actors and publishes what happens. What follows from that is up to the rules."""

    def __init__(self, bus: EventBus, dice: Dice, scoreboard: Scoreboard) -> None:
        self.bus = bus
        self.dice = dice
        self.scoreboard = scoreboard
        self.clock = Clock()
        self.before_moving: tuple[Callable[[], None], ...] = ()

    def load(self, pacman: PacMan, strategy_for: Callable[[str], TargetStrategy]) -> None:
        """Lay out a level in the maze that `pacman` stands in."""
        self.pacman = pacman
        self.maze: Maze = pacman.maze
        self.pellets = self.maze.pellets
        self.special_tile: Tile | None = None
        """Where the pellet lies that the mode makes special, if any."""
        self.ghosts = tuple(
            Ghost(start, strategy_for(start.name), self) for start in self.maze.ghost_starts
        )
        self.blinky = next((ghost for ghost in self.ghosts if is_blinky(ghost.name)), None)
        self._meetings = Meetings(self.maze.size)

    def reset(self) -> None:
        """Put the actors back and end every effect. Eaten pellets stay eaten."""
        self.clock.stop_all()
        self.items: tuple[Item, ...] = ()
        self.frozen_ticks = 0
        for actor in self.pacman, *self.ghosts:
            actor.return_to_start()

    @property
    def pellets_left(self) -> int:
        return self.pellets.left

    def parts(self) -> tuple[Stateful, ...]:
        return self, self.clock, self.pacman, *self.ghosts

    def place(self, item: Item) -> None:
        """Put an item on the board, in place of any other of its kind."""
        self.remove(item.kind)
        self.items = (*self.items, item)
        self.bus.publish(ItemAppeared(kind=item.kind, tile=item.tile))

    def remove(self, kind: str) -> None:
        self.items = tuple(item for item in self.items if item.kind != kind)

    def tick(self, direction: Direction | None) -> None:
        if self.frozen_ticks:
            self.frozen_ticks -= 1
            return
        for hook in self.before_moving:
            hook()
        self.pacman.move(direction)
        for ghost in self.ghosts:
            ghost.move()
        self.clock.tick()

        tile = self.pacman.tile
        if self.pellets.at(tile):
            self._eat_pellet(tile)
            if not self.pellets.left:
                self.bus.publish(LevelCleared())
                return
        for item in self.items:
            if item.tile == tile:
                self.remove(item.kind)
                self.bus.publish(ItemEaten(kind=item.kind, points=item.points, tile=tile))
        if met := self._meetings.touching(self.pacman, self.ghosts):
            self._meet(met)

    def _eat_pellet(self, tile: Tile) -> None:
        is_power = self.pellets.at(tile) is Cell.POWER
        self.pellets = self.pellets.without(tile)
        points = self.scoreboard.points
        if is_power:
            self.bus.publish(PowerPelletEaten(points=points.power_pellet, tile=tile))
        else:
            self.bus.publish(PelletEaten(points=points.pellet, tile=tile))

    def _meet(self, ghosts: list[Ghost]) -> None:
        """Every edible ghost is eaten before a dangerous one kills."""
        killer = next((ghost for ghost in ghosts if ghost.behaviour.dangerous), None)
        for ghost in ghosts:
            if ghost.behaviour.edible:
                points = self.scoreboard.next_ghost_points
                self.bus.publish(GhostEaten(ghost=ghost.name, points=points, tile=ghost.tile))
                ghost.behaviour.on_eaten(ghost)
        if killer:
            self.bus.publish(LifeLost(ghost=killer.name, tile=self.pacman.tile))
