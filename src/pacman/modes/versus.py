"""Versus: one seat flies and the other steers Bram, and then they swap."""

from collections import deque
from itertools import islice
from math import inf
from typing import Any, Self

from pacman.autopilot.pilot import MazePilot
from pacman.autopilot.skill import Reflexes, Skill, pilot_dice
from pacman.engine.game import MazeGame, Phase
from pacman.engine.onlookers.view import View
from pacman.engine.rules import Rule
from pacman.engine.scoring import ScoreEntry
from pacman.model.geometry import Direction, Tile
from pacman.model.graph import search
from pacman.state.ghost import Ghost


class TakingTurns(Rule[Any]):
    """Each seat flies one round, which is a whole game from the same start, with the same dice."""

    first_round: ScoreEntry | None = None

    def start_life(self) -> None:
        world = self.world
        assert world.blinky
        world.blinky.is_steered = True
        seats = world.pacman, world.blinky
        world.seats = seats[::-1] if self.first_round else seats


class Match(MazeGame):
    """A match has two rounds. Its score, lives, level and world are the present round's."""

    round = 1

    @property
    def flyer(self) -> int:
        """The seat that flies in this round."""
        return self.round - 1

    @property
    def hunter(self) -> Ghost:
        assert self.world.blinky
        return self.world.blinky

    @property
    def rounds(self) -> tuple[ScoreEntry, ...]:
        """The results of the rounds that have begun."""
        first, present = self.rule(TakingTurns).first_round, ScoreEntry(self.score, self.level)
        return (first, present) if first else (present,)

    @property
    def scores(self) -> tuple[int, ...]:
        return (*(score for score, _ in self.rounds), 0)[: self.seats]

    @property
    def score_entry(self) -> ScoreEntry:
        return max(self.rounds)

    @property
    def winner(self) -> int | None:
        scores, best = self.scores, self.score_entry.score
        return scores.index(best) if self.over and scores.count(best) == 1 else None

    def pilot(self, skill: Skill, seat: int) -> "MatchPilot":
        return MatchPilot(self, skill, seat)

    def _end(self, ending: Phase) -> None:
        """The first round's end begins the second, and a match is won however that one ends."""
        if self.round > 1:
            self._enter(Phase.WON)
            return
        self.rule(TakingTurns).first_round = ScoreEntry(self.score, self.level)
        self.round, self.lives = 2, self._rule_set.lives
        self._scoreboard.clear()
        self._dice.reseed(self.seed)
        self._start_stage(self._course.first(self._first_level))

    def view(self, seat: int = 0) -> View[Self]:
        """Both seats see the same."""
        return super().view()

    def describe(self) -> dict[str, Any]:
        match = {"round": self.round, "scores": list(self.scores), "winner": self.winner}
        return {**super().describe(), "match": match}


MOST_TILES_SEARCHED = 600
"""Beyond this search Bram goes as the crow flies, so that a large map makes no frame late."""


class MatchPilot:
    """The pilot flies in its own round, and steers Bram in the other."""

    def __init__(self, match: Match, skill: Skill, seat: int) -> None:
        self._match, self._seat = match, seat
        self._flying = MazePilot(match, skill, 0, {})
        self._reflexes = Reflexes(skill, lambda: match.world.pacman.next_node)
        self._decided_for: Tile | None = None
        self._wanted: Direction | None = None

    def steer(self) -> Direction | None:
        match, hunter = self._match, self._match.hunter
        if match.flyer == self._seat:
            return self._flying.steer()
        if match.phase is not Phase.PLAYING:
            return None
        if self._reflexes.starts_afresh(match.tick):
            self._decided_for = None
        # He makes up his mind in the last half tile, as a person presses just before the turn.
        if hunter.tile == hunter.heading != self._decided_for:
            self._decided_for, self._wanted = hunter.heading, self._decide()
        self._reflexes.watch()
        return self._wanted

    def _decide(self) -> Direction | None:
        """Bram takes the shortest way to where he saw the player, or the longest if frightened."""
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
