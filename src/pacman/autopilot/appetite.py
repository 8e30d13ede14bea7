"""What the pilot goes for, which depends on the level's goal."""

from collections.abc import Iterator, Sequence

from pacman.autopilot.bitboard import Bitboard, Tiles
from pacman.autopilot.sighting import Sighting
from pacman.autopilot.skill import Skill
from pacman.engine.game import MazeGame
from pacman.model.body import Player
from pacman.model.geometry import TILE, Direction
from pacman.modes.garden.goals import CHAIN_LENGTH, half_of

Wishes = Iterator[tuple[Tiles, int]]
"""Best first, each with how many steps it is worth."""

PREY_STEPS = 8
HUNT_STEPS = 4, PREY_STEPS, 16, 24
LURE_TILES = 9
"""A power pellet is saved until a ghost is this near."""


class Appetite:
    """For clearing the maze: the nearest pellet, and a ghost that is close at hand."""

    def __init__(self, game: MazeGame, board: Bitboard, player: Player, skill: Skill) -> None:
        self._game, self._world, self._skill = game, game.world, skill
        self._board, self._player = board, player

    def feared(self, ghosts: Sequence[Sighting]) -> Sequence[Sighting]:
        return ghosts

    def shunned(self) -> Tiles:
        """Tiles to keep off, as long as there is another way."""
        return 0

    def push(self, is_cut_off: bool) -> Direction | None:
        """A way to hold although it is shut."""
        return None

    def refuges(self) -> Tiles:
        """The tiles that end all danger: power pellets, and the level's last pellet."""
        board = self._board
        return board.dew if self._world.pellets.left == 1 else board.flowers

    def urgent(self, ghosts: Sequence[Sighting]) -> Wishes:
        yield self._prey(ghosts, PREY_STEPS), PREY_STEPS

    def staple(self) -> Wishes:
        board = self._board
        yield board.pellets | board.unexplored, board.range

    def idle(self) -> Wishes:
        """With nothing else to go for."""
        yield from ()

    def best_of(self, steps: Tiles) -> Tiles:
        """Of first steps that are equally good otherwise."""
        return steps

    def _prey(self, ghosts: Sequence[Sighting], steps: int) -> Tiles:
        """Those that stay edible for as long as that many steps take."""
        chase_ticks = steps * TILE / self._player.speed
        prey = [ghost for ghost in ghosts if ghost.edible and ghost.harmless_ticks > chase_ticks]
        return self._board.with_far_ends(self._board.all_of(ghost.heading for ghost in prey))


class Hunting(Appetite):
    def refuges(self) -> Tiles:
        return self._board.flowers

    def urgent(self, ghosts: Sequence[Sighting]) -> Wishes:
        for steps in HUNT_STEPS:
            yield self._prey(ghosts, steps), steps
        here = self._player.tile
        if any(not it.edible and here.manhattan(it.heading) <= LURE_TILES for it in ghosts):
            yield self._board.flowers, self._board.range

    def staple(self) -> Wishes:
        board = self._board
        yield board.pellets & board.seed_spots, board.range
        yield board.pellets & ~board.flowers | board.unexplored, board.range
        yield board.flowers, board.range

    def idle(self) -> Wishes:
        yield self._board.power_spots, self._board.range


class Rushing(Appetite):
    def refuges(self) -> Tiles:
        return self._board.flowers

    def idle(self) -> Wishes:
        """Dew grows back only in a half that is left alone."""
        board, maze = self._board, self._world.maze
        half = half_of(maze, self._player.tile)
        if {half_of(maze, tile) for tile in self._world.light.tiles()} == {half}:
            away = (tile for tile in maze.exits if half_of(maze, tile) != half)
            yield board.all_of(away), board.range

    def best_of(self, steps: Tiles) -> Tiles:
        """The one with the longest unbroken chain behind it."""
        runs = {step: self._run(step) for step in self._board.each(steps)}
        longest = max(runs.values(), default=0)
        return sum(step for step, run in runs.items() if run == longest)

    def _run(self, front: Tiles) -> int:
        board = self._board
        left = board.dew & ~board.only(self._player.node)
        for length in range(CHAIN_LENGTH):
            if not (front := front & left):
                return length
            left, front = left & ~front, board.after(front)
        return CHAIN_LENGTH
