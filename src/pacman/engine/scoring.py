"""What things are worth, and the running score."""

from dataclasses import dataclass
from math import prod
from typing import Annotated, NamedTuple

from pacman.model.bounds import SOME, Count
from pacman.model.stateful import Stateful
from pacman.observer.bus import EventBus
from pacman.observer.events import Event, Flashed, GhostEaten, PowerPelletEaten


@dataclass(frozen=True)
class Points:
    """What pellets and ghosts are worth in a mode."""

    pellet: Count = 10
    power_pellet: Count = 50
    ghosts: Annotated[tuple[Count, ...], SOME] = (200, 400, 800, 1600)
    """The points for each ghost in a row. The last value serves for all further ones."""


class ScoreEntry(NamedTuple):
    """What a finished game puts into a score table."""

    score: int
    level: int


class Scoreboard(Stateful):
    """The scoreboard adds up the points of all events. Nothing else changes the score."""

    def __init__(self, points: Points, bus: EventBus, seats: int) -> None:
        self.points = self._base_points = points
        """What things are worth now."""
        self._factors: dict[str, int] = {}
        self._seats = seats
        self.clear()
        bus.subscribe(Event, self._add)
        bus.subscribe(GhostEaten, self._raise_ghost_points)
        bus.subscribe(PowerPelletEaten, self._restart_ghost_points)
        bus.subscribe(Flashed, self._restart_ghost_points)

    def clear(self) -> None:
        self.score = 0
        self.by_player = (0,) * self._seats
        self.ghosts_in_a_row = 0

    @property
    def factor(self) -> int:
        return prod(self._factors.values())

    def multiply(self, cause: str, factor: int) -> None:
        """Replace the factor that has this cause. It holds to the end of the stage."""
        self._factors = {**self._factors, cause: factor}
        base, times = self._base_points, self.factor
        ladder = tuple(each * times for each in base.ghosts)
        self.points = Points(base.pellet * times, base.power_pellet * times, ladder)

    def drop_factors(self) -> None:
        self.points, self._factors = self._base_points, {}

    @property
    def next_ghost_points(self) -> int:
        ladder = self.points.ghosts
        return ladder[min(self.ghosts_in_a_row, len(ladder) - 1)]

    def _add(self, event: Event) -> None:
        self.score += event.points
        if event.player_id is not None:
            scores = list(self.by_player)
            scores[event.player_id] += event.points
            self.by_player = tuple(scores)

    def _raise_ghost_points(self, _: GhostEaten) -> None:
        self.ghosts_in_a_row += 1

    def _restart_ghost_points(self, _: Event) -> None:
        self.ghosts_in_a_row = 0
