"""The board of a match, which says whose round it is."""

from pacman.engine.game import Phase
from pacman.modes.versus import Match
from pacman.ui.views.maze_view import MazeView
from pacman.ui.views.seats import seat_name
from pacman.ui.views.status import Fact


class MatchView(MazeView):
    game: Match

    @property
    def verdict(self) -> str:
        winner = self.game.winner
        return "A draw!" if winner is None else f"{seat_name(self.art, winner)} wins!"

    def _score_facts(self) -> list[Fact]:
        match = self.game
        hunting = f"is {self.art.theme.title(match.hunter.name)}"
        seats = [
            fact._replace(label=f"{fact.label} {'flies' if seat == match.flyer else hunting}")
            for seat, fact in enumerate(self._seat_facts())
        ]
        return [*seats, Fact("Round", f"{match.flyer + 1} of {match.seats}")]

    def _banner_words(self) -> str:
        match = self.game
        if match.phase is Phase.READY:
            return f"Round {match.flyer + 1}: {seat_name(self.art, match.flyer)} flies"
        return self.verdict if match.over else super()._banner_words()
