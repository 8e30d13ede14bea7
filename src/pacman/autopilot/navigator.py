"""Chooses Pip's way from one tile: to the nearest thing worth having that leaves a way out."""

from collections.abc import Sequence
from heapq import nsmallest
from operator import or_

from pacman.autopilot.bitboard import Bitboard, Tiles, corner_of_window
from pacman.autopilot.danger import Sighting, every_course, forecast, likely_course
from pacman.autopilot.priorities import ByGoal, Priorities, Wishes, rescues, shared_out
from pacman.autopilot.skill import Skill
from pacman.autopilot.ways import Compass, SafeWays
from pacman.engine.darkness import seen_tiles
from pacman.engine.game import MazeGame
from pacman.engine.onlookers.view import HazardView
from pacman.model.body import Player
from pacman.model.geometry import HALF_TILE, TILE, Direction, Tile

MAX_GHOSTS_WATCHED = 8
CAUTIOUS_STEPS = 5
"""The pilot never counts on a ghost's likely course for this many steps."""
ITEM_STEPS = 14
_HAZARD_MARGIN = 12
"""The pilot keeps off marked tiles for this many ticks before and after a strike."""


class Navigator:
    def __init__(self, game: MazeGame, seat: int, skill: Skill, by_goal: ByGoal) -> None:
        self._game, self._world, self._seat, self._skill = game, game.world, seat, skill
        self._by_goal, self.is_pushing = by_goal, False
        self._seen: set[Tile] = set()
        """The tiles that the pilot remembers of a dark level."""
        self._board = self._new_board()
        self._compass: Compass | None = None

    @property
    def player(self) -> Player:
        return self._world.players[self._seat]

    def forget(self) -> None:
        if self._seen:
            self._seen, self._compass, self._board = set(), None, self._new_board()

    def survey(self) -> None:
        """Call this each tick, so that a search for a far pellet goes on."""
        if self._compass and self._compass.pellets is not self._world.pellets:
            self._compass = None
        if self._compass:
            self._compass.survey(self.player.node)

    def best_ways(
        self, ghosts: Sequence[Sighting], hazards: Sequence[HazardView], age: float, foresight: int
    ) -> list[Direction]:
        """List the best exits of Pip's tile, given the others as they were `age` ticks ago."""
        self._refresh_board()
        board, here = self._board, self.player.node
        ghosts = nsmallest(MAX_GHOSTS_WATCHED, ghosts, key=lambda ghost: self._gap(here, ghost))
        kind = self._by_goal.get(type(self._game.goal), Priorities)
        priorities = kind(self._game, board, self.player, self._skill)
        times = self._arrival_times(age, foresight)
        barred = [self._marked(hazards, time, times[-1]) | priorities.shunned() for time in times]
        ways = self._safe_ways(priorities.feared(ghosts), times, barred, priorities.refuges())
        push = priorities.push(ways.cut_off)
        self.is_pushing = push is not None
        if push:
            return [push]
        steps = self._toward_a_goal(ways, ghosts, priorities) or ways.first_steps
        # On a map one tile thick, an exit wraps round to its own tile.
        exits = {way: to for way, to in board.maze.exits[here].items() if to != here}
        if safe := [way for way, to in exits.items() if board.arrival(to) & steps]:
            return safe
        return sorted(exits, key=lambda way: self._room(exits[way], ghosts))[-1:]

    def _new_board(self) -> Bitboard:
        world = self._world
        corner = corner_of_window(world.maze, self.player.node)
        return Bitboard(world.maze, corner, world.pellets, self.player.slow_tiles)

    def _refresh_board(self) -> None:
        board, world = self._board, self._world
        if board.maze is world.maze and board.corner == corner_of_window(
            board.maze, self.player.node
        ):
            board.update(world.pellets, self.player.slow_tiles)
        else:
            self._board = self._new_board()
        if world.dark:
            self._look_round(is_new=self._board is not board)

    def _look_round(self, is_new: bool) -> None:
        board, world = self._board, self._world
        lanterns = tuple(player.node for player in world.players)
        (x, y), (width, height) = self.player.node, world.maze.size
        # No light crosses an edge, but a player learns what is there by flying at it.
        felt = {Tile((x + way.dx) % width, (y + way.dy) % height) for way in Direction}
        news = (seen_tiles(world.maze.size, world.light, lanterns) | felt) - self._seen
        if is_new or not self._seen:
            board.know(board.all_of(self._seen | news))
        elif news:
            board.know(board.known | board.all_of(news))
        if news:
            self._seen |= news
            self._compass = None

    def _arrival_times(self, now: float, steps: int) -> list[float]:
        pacman = self.player
        to_centre = pacman.ahead if pacman.tile == pacman.heading else pacman.ahead - TILE
        now += (to_centre + HALF_TILE) * (1 / pacman.stride - 1 / pacman.speed)
        return [now + (to_centre + step * TILE) / pacman.speed for step in range(1, steps + 1)]

    def _marked(self, hazards: Sequence[HazardView], time: float, last: float) -> Tiles:
        """Find the tiles that are struck about `time`. At the `last`, all marked ones count."""
        return self._board.all_of(
            tile
            for hazard in hazards
            if time == last or hazard.danger.start - _HAZARD_MARGIN <= time
            if time <= hazard.danger.stop + _HAZARD_MARGIN
            for tile in hazard.marked
        )

    def _safe_ways(
        self,
        ghosts: Sequence[Sighting],
        times: Sequence[float],
        barred: Sequence[Tiles],
        refuges: Tiles,
    ) -> SafeWays:
        """Find the ways that are safe whatever the ghosts do, or else on their likely course."""
        board = self._board
        start = board.leaving(self.player.node)

        def ways(danger: Sequence[Tiles]) -> SafeWays:
            return SafeWays(
                board, start, list(map(or_, danger, map(board.touching, barred))), refuges
            )

        possible = forecast(board, ghosts, times, every_course)
        if not (safe := ways(possible)).cut_off:
            return safe
        likely = forecast(board, ghosts, times, likely_course)
        return ways(possible[:CAUTIOUS_STEPS] + likely[CAUTIOUS_STEPS:])

    def _toward_a_goal(
        self, ways: SafeWays, ghosts: Sequence[Sighting], priorities: Priorities
    ) -> Tiles:
        for goals, within in self._wishes(ghosts, priorities):
            if steps := ways.first_steps_to(goals, within):
                return priorities.best_of(steps)
        world = self._world
        # On a board that holds the whole maze, all that a compass could add is what is unseen.
        if self._compass is None and not ways.cut_off and not (world.dark and self._board.is_whole):
            seen = self._seen if world.dark else None
            self._compass = Compass(world.maze, world.pellets, self.player.node, seen)
        return 0

    def _wishes(self, ghosts: Sequence[Sighting], priorities: Priorities) -> Wishes:
        board = self._board
        yield from rescues(self._game, board, self.player)
        yield from priorities.urgent(ghosts)
        yield board.all_of(item.tile for item in self._world.items if not item.stays), ITEM_STEPS
        if self._compass is None:
            yield from shared_out(priorities.staple(), self._game, board, self.player)
        elif waypoint := self._compass.waypoint(self.player.node):
            yield board.arrival(waypoint), board.range
        yield from priorities.idle()

    def _room(self, tile: Tile, ghosts: Sequence[Sighting]) -> int:
        return min((self._gap(tile, ghost) for ghost in ghosts), default=0)

    def _gap(self, tile: Tile, ghost: Sighting) -> int:
        """Measure the Manhattan distance, across an edge where that is shorter."""
        width, height = self._world.maze.size
        dx, dy = abs(tile.x - ghost.origin.x), abs(tile.y - ghost.origin.y)
        return min(dx, width - dx) + min(dy, height - dy)
