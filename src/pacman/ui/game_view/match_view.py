"""The board of a match, which says whose round it is."""

from pacman.engine.game import Phase
from pacman.engine.match import Match
from pacman.ui.game_view.maze_view import MazeView
from pacman.ui.game_view.seats import seat_name
from pacman.ui.game_view.status import Fact
from pacman.ui.graphics.art import Art


def verdict(art: Art, match: Match) -> str:
    return "A draw!" if match.winner is None else f"{seat_name(art, match.winner)} wins!"


class MatchView(MazeView):
    game: Match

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
        return verdict(self.art, match)
