"""Takes a seat in versus: it flies in its own round, and steers Bram in the other."""

from collections import deque
from itertools import islice
from math import inf

from pacman.autopilot.maze_pilot import MazePilot
from pacman.autopilot.reflexes import Reflexes, pilot_dice
from pacman.autopilot.skill import Skill
from pacman.engine.game import Phase
from pacman.model.geometry import Direction, Tile
from pacman.model.graph import search
from pacman.modes.versus import Match

MOST_TILES_SEARCHED = 600
"""Further off he goes as the crow flies, so that a large map makes no frame late."""


class HunterPilot:
    """Takes the shortest way to where he has seen the player, and the longest when frightened."""

    def __init__(self, match: Match, skill: Skill, seat: int) -> None:
        self._match, self._seat = match, seat
        self._reflexes = Reflexes(skill, lambda: match.world.pacman.next_node)
        self._next_tick = match.tick
        self._decided_for: Tile | None = None
        self._wanted: Direction | None = None

    def steer(self) -> Direction | None:
        match, hunter = self._match, self._match.hunter
        if match.phase is not Phase.PLAYING:
            return None
        if match.tick != self._next_tick:  # After a pause, or a rewind.
            self._reflexes.forget()
            self._decided_for = None
        self._next_tick = match.tick + 1
        # He makes up his mind in the last half tile, as a person presses just before the turn.
        if hunter.tile == hunter.heading != self._decided_for:
            self._decided_for, self._wanted = hunter.heading, self._decide()
        self._reflexes.watch()
        return self._wanted

    def _decide(self) -> Direction | None:
        hunter = self._match.hunter
        graph = hunter.maze.ghost_exits
        exits = dict(graph.get(hunter.next_node, {}))
        if hunter.next_node == hunter.heading != hunter.origin:
            exits.pop(hunter.direction.opposite, None)
        if len(exits) < 2:
            return None
        prey, _ = self._reflexes.recall(pilot_dice(self._match, self._seat))
        steps = {prey: 0}
        deque(islice(search(graph.backwards, steps), MOST_TILES_SEARCHED), maxlen=0)

        def remoteness(way: Direction) -> tuple[float, int]:
            return steps.get(exits[way], inf), prey.distance_squared(exits[way])

        return (max if hunter.behaviour.edible else min)(exits, key=remoteness)


class MatchPilot:
    def __init__(self, match: Match, skill: Skill, seat: int) -> None:
        self._match, self._seat = match, seat
        self._flying, self._hunting = MazePilot(match, skill, 0), HunterPilot(match, skill, seat)

    def steer(self) -> Direction | None:
        return (self._flying if self._match.flyer == self._seat else self._hunting).steer()
