"""Versus: one seat flies and the other steers Bram, and then they swap."""

from typing import Any, Self

from pacman.engine.game import MazeGame, Phase
from pacman.engine.onlookers.view import View
from pacman.engine.rules import Rule
from pacman.engine.scoring import ScoreEntry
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
    """Tells how a match stands. Its score, lives, level and world are the present round's."""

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
