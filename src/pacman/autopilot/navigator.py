"""Chooses Pac-Man's way from one tile: to the nearest thing worth having that leaves a way out."""

from collections.abc import Iterator, Sequence
from heapq import nsmallest

from pacman.autopilot.bitboard import Bitboard, Tiles, corner_of_window
from pacman.autopilot.compass import Compass
from pacman.autopilot.danger import every_course, forecast, likely_course
from pacman.autopilot.safe_ways import SafeWays
from pacman.autopilot.sighting import Sighting
from pacman.engine.world import World
from pacman.model.body import Player
from pacman.model.geometry import TILE, Direction, Tile

MAX_GHOSTS_WATCHED = 8
CAUTIOUS_STEPS = 5
"""For this many steps he never counts on a ghost to take its likely course."""
PREY_STEPS = 8
ITEM_STEPS = 14


class Navigator:
    def __init__(self, world: World, seat: int) -> None:
        self._world, self._seat = world, seat
        self._board = self._new_board()
        self._compass: Compass | None = None

    @property
    def player(self) -> Player:
        return self._world.players[self._seat]

    def survey(self) -> None:
        """Call this each tick, so that a search for a far pellet goes on."""
        if self._compass and self._compass.pellets is not self._world.pellets:
            self._compass = None
        if self._compass:
            self._compass.survey(self.player.node)

    def best_ways(self, ghosts: Sequence[Sighting], age: float, foresight: int) -> list[Direction]:
        """The equally good exits of his tile, given the ghosts as they were `age` ticks ago."""
        self._refresh_board()
        board, here = self._board, self.player.node
        ghosts = nsmallest(MAX_GHOSTS_WATCHED, ghosts, key=lambda ghost: self._gap(here, ghost))
        ways = self._safe_ways(ghosts, self._arrival_times(age, foresight))
        steps = self._toward_a_goal(ways, ghosts) or ways.first_steps
        # On a map one tile thick, an exit wraps round to its own tile.
        exits = {way: to for way, to in board.maze.exits[here].items() if to != here}
        if safe := [way for way, to in exits.items() if board.only(to) & steps]:
            return safe
        return sorted(exits, key=lambda way: self._room(exits[way], ghosts))[-1:]

    def _new_board(self) -> Bitboard:
        world = self._world
        return Bitboard(world.maze, corner_of_window(world.maze, self.player.node), world.pellets)

    def _refresh_board(self) -> None:
        board, world = self._board, self._world
        if board.maze is world.maze and board.corner == corner_of_window(
            board.maze, self.player.node
        ):
            board.update(world.pellets)
        else:
            self._board = self._new_board()

    def _arrival_times(self, now: float, steps: int) -> list[float]:
        pacman = self.player
        to_centre = pacman.ahead if pacman.tile == pacman.heading else pacman.ahead - TILE
        return [now + (to_centre + step * TILE) / pacman.speed for step in range(1, steps + 1)]

    def _safe_ways(self, ghosts: Sequence[Sighting], times: Sequence[float]) -> SafeWays:
        """Safe whatever the ghosts do or, failing that, if they do what they probably will."""
        board, refuges = self._board, self._refuges()
        start = board.only(self.player.node)
        possible = forecast(board, ghosts, times, every_course)
        ways = SafeWays(board, start, possible, refuges)
        if not ways.cut_off:
            return ways
        likely = forecast(board, ghosts, times, likely_course)
        return SafeWays(board, start, possible[:CAUTIOUS_STEPS] + likely[CAUTIOUS_STEPS:], refuges)

    def _refuges(self) -> Tiles:
        """The tiles that end all danger: power pellets, and the level's last pellet."""
        board = self._board
        return board.pellets if self._world.pellets.left == 1 else board.pellets & board.power_spots

    def _toward_a_goal(self, ways: SafeWays, ghosts: Sequence[Sighting]) -> Tiles:
        for goals, within in self._goals(ghosts):
            if steps := ways.first_steps_to(goals, within):
                return steps
        if self._compass is None and not ways.cut_off:
            world = self._world
            self._compass = Compass(world.maze.exits, world.pellets, self.player.node)
        return 0

    def _goals(self, ghosts: Sequence[Sighting]) -> Iterator[tuple[Tiles, int]]:
        """What he would like, best first, and how many steps he would go for it."""
        board, world = self._board, self._world
        chase_ticks = PREY_STEPS * TILE / self.player.speed
        prey = [ghost for ghost in ghosts if ghost.edible and ghost.harmless_ticks > chase_ticks]
        yield board.all_of(ghost.heading for ghost in prey), PREY_STEPS
        yield board.all_of(item.tile for item in world.items), ITEM_STEPS
        if self._compass is None:
            yield board.pellets, board.range
        elif waypoint := self._compass.waypoint(self.player.node):
            yield board.only(waypoint), board.range

    def _room(self, tile: Tile, ghosts: Sequence[Sighting]) -> int:
        return min((self._gap(tile, ghost) for ghost in ghosts), default=0)

    def _gap(self, tile: Tile, ghost: Sighting) -> int:
        """Manhattan distance, across an edge where that is shorter."""
        width, height = self._world.maze.size
        dx, dy = abs(tile.x - ghost.origin.x), abs(tile.y - ghost.origin.y)
        return min(dx, width - dx) + min(dy, height - dy)
