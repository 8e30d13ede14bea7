"""The machine's numbers, from the Pac-Man Dossier by Jamey Pittman.

Each table maps a level to the value that holds from that level on.
"""

from dataclasses import dataclass, field
from typing import Annotated, NamedTuple, TypeVar

from pacman.engine.scoring import Points
from pacman.model.bounds import SOME, Count, Lives, SpeedPercent, Ticks
from pacman.model.clock import ticks
from pacman.model.geometry import MAX_SPEED, TILE
from pacman.model.maze import Maze

T = TypeVar("T")
ByLevel = Annotated[dict[int, T], SOME]
DotsByGhost = Annotated[dict[str, Count], SOME]

FULL_SPEED = TILE * 5 // 32
"""100% is 9.375 tiles a second."""
MACHINE_DOTS = 244


def scaled(dots: int, maze: Maze) -> int:
    """Turn a dot count for the machine's maze into the nearest whole count for this one."""
    return (2 * dots * maze.pellets.left + MACHINE_DOTS) // (2 * MACHINE_DOTS)


def speed(percent: int) -> int:
    return min(FULL_SPEED * percent // 100, MAX_SPEED)


class Percents(NamedTuple):
    pacman: SpeedPercent
    pacman_in_fright: SpeedPercent
    ghost: SpeedPercent
    ghost_in_fright: SpeedPercent
    ghost_in_tunnel: SpeedPercent
    elroy_1: SpeedPercent
    elroy_2: SpeedPercent


class Fruit(NamedTuple):
    name: str
    points: Count


PERCENTS = {
    1: Percents(80, 90, 75, 50, 40, 80, 85),
    2: Percents(90, 95, 85, 55, 45, 90, 95),
    5: Percents(100, 100, 95, 60, 50, 100, 105),
    21: Percents(90, 90, 95, 60, 50, 100, 105),
}
FRIGHT_SECONDS = dict(enumerate((6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0), 1))
ELROY_DOTS = {1: 20, 2: 30, 3: 40, 6: 50, 9: 60, 12: 80, 15: 100, 19: 120}
SCHEDULE_TICKS = {
    1: tuple(map(ticks, (7, 20, 7, 20, 5, 20, 5))),
    2: tuple(map(ticks, (7, 20, 7, 20, 5, 1033, 1 / 60))),
    5: tuple(map(ticks, (5, 20, 5, 20, 5, 1037, 1 / 60))),
}
HOUSE_DOTS = {
    1: {"pinky": 0, "inky": 30, "clyde": 60},
    2: {"pinky": 0, "inky": 0, "clyde": 50},
    3: {"pinky": 0, "inky": 0, "clyde": 0},
}
HOUSE_DOTS_AFTER_DEATH = {"pinky": 7, "inky": 17, "clyde": 32}
HOUSE_TIMEOUT_SECONDS = {1: 4, 5: 3}
FRUITS = {
    1: Fruit("cherry", 100),
    2: Fruit("strawberry", 300),
    3: Fruit("orange", 500),
    5: Fruit("apple", 700),
    7: Fruit("melon", 1000),
    9: Fruit("ship", 2000),
    11: Fruit("bell", 3000),
    13: Fruit("key", 5000),
}


def row_for(level: int, table: dict[int, T]) -> T:
    return table[max((first for first in table if first <= level), default=min(table))]


class ArcadeLevel(NamedTuple):
    percents: Percents
    fright_ticks: int
    elroy_dots: int
    schedule_ticks: tuple[int, ...]
    house_dots: dict[str, int]
    house_dots_after_death: dict[str, int]
    house_timeout_ticks: int
    fruit: Fruit


@dataclass(frozen=True)
class ArcadeTuning:
    lives: Lives = 3
    points: Points = field(default=Points())
    percents: ByLevel[Percents] = field(default_factory=PERCENTS.copy)
    fright_seconds: ByLevel[Count] = field(default_factory=FRIGHT_SECONDS.copy)
    elroy_dots: ByLevel[Count] = field(default_factory=ELROY_DOTS.copy)
    schedule_ticks: ByLevel[Annotated[tuple[Ticks, ...], SOME]] = field(
        default_factory=SCHEDULE_TICKS.copy
    )
    house_dots: ByLevel[DotsByGhost] = field(default_factory=HOUSE_DOTS.copy)
    house_dots_after_death: DotsByGhost = field(default_factory=HOUSE_DOTS_AFTER_DEATH.copy)
    house_timeout_seconds: ByLevel[Count] = field(default_factory=HOUSE_TIMEOUT_SECONDS.copy)
    fruits: ByLevel[Fruit] = field(default_factory=FRUITS.copy)

    def __post_init__(self) -> None:
        known = {fruit.name for fruit in FRUITS.values()}
        if not known.issuperset(fruit.name for fruit in self.fruits.values()):
            raise ValueError("it names a fruit that this game does not have")

    def level(self, number: int) -> ArcadeLevel:
        return ArcadeLevel(
            percents=row_for(number, self.percents),
            fright_ticks=ticks(row_for(number, self.fright_seconds)),
            elroy_dots=row_for(number, self.elroy_dots),
            schedule_ticks=row_for(number, self.schedule_ticks),
            house_dots=row_for(number, self.house_dots),
            house_dots_after_death=self.house_dots_after_death,
            house_timeout_ticks=ticks(row_for(number, self.house_timeout_seconds)),
            fruit=row_for(number, self.fruits),
        )
