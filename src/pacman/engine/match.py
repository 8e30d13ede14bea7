"""Versus: one seat flies and the other steers Bram, and then they swap."""

from collections.abc import Sequence
from typing import Any

from pacman.engine.game import Feat, Phase
from pacman.engine.maze_game import MazeGame
from pacman.engine.view import View
from pacman.engine.world import Inputs
from pacman.model.body import Body
from pacman.state.ghost import Ghost


class Match(MazeGame):
    """Each seat flies one round, which is a whole game from the same start and with the same dice.

    The score, the lives, the level and the world are those of the present round.
    """

    _earlier: tuple[Feat, ...] = ()

    @property
    def flyer(self) -> int:
        """The seat that flies in this round."""
        return len(self._earlier)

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
        return tuple(score for score, _ in self.rounds) + (0,) * (self.seats - self.flyer - 1)

    @property
    def rounds(self) -> tuple[Feat, ...]:
        """Those that have begun."""
        return *self._earlier, super().feat

    @property
    def feat(self) -> Feat:
        return max(self.rounds)

    @property
    def winner(self) -> int | None:
        """Its seat. None until the end, and after a draw."""
        scores, best = self.scores, self.feat.score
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
        flyer = len(self._earlier)
        self.hunter.wanted = inputs[flyer - 1]
        super()._advance((inputs[flyer],))

    def _start_life(self) -> None:
        self.hunter.is_steered = True
        super()._start_life()

    def _end(self, phase: Phase) -> None:
        if self.flyer == self.seats - 1:
            super()._end(Phase.WON)
            return
        self._earlier = self.rounds
        self.lives, self.level = self._rule_set.lives, self._first_level
        self._scoreboard.clear()
        self._dice.reseed(self.seed)
        self._start_level()
