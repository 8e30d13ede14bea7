"""Versus: one seat flies and the other steers Blinky, and then they swap."""

from collections.abc import Sequence
from typing import Any

from pacman.engine.game import Phase
from pacman.engine.maze_game import MazeGame
from pacman.engine.view import View
from pacman.engine.world import Inputs
from pacman.model.body import Body
from pacman.state.ghost import Ghost


class Match(MazeGame):
    """Each seat flies one round: the same level, with the same lives and the same dice.

    The score, the lives and the world are those of the present round.
    """

    earlier_scores: tuple[int, ...] = ()

    @property
    def flyer(self) -> int:
        """The seat that flies in this round."""
        return len(self.earlier_scores)

    @property
    def hunter(self) -> Ghost:
        assert self.world.blinky
        return self.world.blinky

    @property
    def actors(self) -> Sequence[Body]:
        flyer = self.flyer
        return [self.world.pacman if seat == flyer else self.hunter for seat in range(self.seats)]

    @property
    def scores(self) -> tuple[int, ...]:
        return (*self.earlier_scores, self.score) + (0,) * (self.seats - self.flyer - 1)

    @property
    def final_score(self) -> int:
        return max(self.scores)

    @property
    def winner(self) -> int | None:
        """Its seat. None until the end, and after a draw."""
        scores, best = self.scores, self.final_score
        return scores.index(best) if self.over and scores.count(best) == 1 else None

    def view(self, seat: int = 0) -> View:
        """Both seats see the same."""
        return super().view()

    def describe(self) -> dict[str, Any]:
        match = {"round": self.flyer + 1, "scores": list(self.scores), "winner": self.winner}
        return {**super().describe(), "match": match}

    def _player_ids(self) -> range:
        return range(1)

    def _advance(self, inputs: Inputs) -> None:
        flyer = len(self.earlier_scores)
        self.hunter.wanted = inputs[flyer - 1]
        super()._advance((inputs[flyer],))

    def _start_life(self) -> None:
        self.hunter.is_steered = True
        super()._start_life()

    def _end(self, phase: Phase) -> None:
        if self.flyer == self.seats - 1:
            super()._end(Phase.WON)
            return
        self.earlier_scores += (self.score,)
        self.lives = self._rule_set.lives
        self._scoreboard.clear()
        self._dice.reseed(self.seed)
        self._start_level()
