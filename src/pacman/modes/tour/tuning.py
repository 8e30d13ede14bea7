"""The tour's figures."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pacman.engine.scoring import Points
from pacman.model.clock import TICKS_PER_SECOND, ticks
from pacman.model.geometry import TILE


@dataclass(frozen=True)
class Ramp:
    """A figure that moves by `step` each level, from `first` as far as `limit`."""

    first: int
    step: int
    limit: int

    def at(self, level: int) -> int:
        change = self.step * (level - 1)
        if self.limit > self.first:
            return min(self.first + change, self.limit)
        return max(self.first - change, self.limit)


class TourLevel(NamedTuple):
    ghost_speed: int
    aggression: int
    fear_ticks: int
    tuning: "TourTuning"


@dataclass(frozen=True)
class TourTuning:
    lives: int = 3
    points: Points = field(default=Points(ghosts=(200,)))
    pacman_speed: int = 7 * TILE // TICKS_PER_SECOND
    ghost_speed_percent: Ramp = field(default=Ramp(75, 3, 105))
    # Below 100, because purely greedy ghosts circle for ever and leave safe places to stand.
    aggression_percent: Ramp = field(default=Ramp(50, 6, 90))
    fear_ticks: Ramp = field(default=Ramp(ticks(7), ticks(0.5), ticks(2)))
    wait_ticks: int = ticks(1)
    banana_points: int = 100
    banana_every_ticks: int = ticks(15)
    banana_stays_ticks: int = ticks(10)
    sleep_ticks: int = ticks(4)

    def level(self, number: int) -> TourLevel:
        return TourLevel(
            ghost_speed=self.pacman_speed * self.ghost_speed_percent.at(number) // 100,
            aggression=self.aggression_percent.at(number),
            fear_ticks=self.fear_ticks.at(number),
            tuning=self,
        )
