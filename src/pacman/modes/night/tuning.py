"""The figures of the hours and the moons."""

from dataclasses import dataclass, field, replace
from datetime import date
from typing import Annotated

from pacman.content.limits import MAX_GHOSTS
from pacman.engine.scoring import Points
from pacman.model.bounds import Bounds, Lives, SpeedPercent
from pacman.model.clock import ticks
from pacman.model.dice import Dice
from pacman.modes.classic import ClassicLevel, units_per_tick
from pacman.modes.mode import BadChoice
from pacman.modes.night.charms.roster import check_charms
from pacman.modes.night.hardships import HARDSHIPS

HOURS = 9
HOURS_IN_A_WATCH = 3
"""A watch is spent in one area, and ends with that area's visitor."""
AREA_VISITORS = {"lawn": "toad", "orchard": "spider", "pond": "dragonfly", "frost": "owl"}
PIP_SPEED = units_per_tick(3.7)


@dataclass(frozen=True)
class HourLevel(ClassicLevel):
    hunters: Annotated[int, Bounds(0, MAX_GHOSTS // 2)]
    dark: bool
    visitor_haste: Annotated[int, Bounds(0, 1000)]
    """A percentage, or 0 in an hour with no visitor."""


def _hour(hunters: int, percent: int, *, dark: bool = False, haste: int = 0) -> HourLevel:
    """`percent` is the hunters' speed in the dark, against Pip's."""
    speed, times = PIP_SPEED * percent // 100, (ticks(4), ticks(20), ticks(5))
    return HourLevel(PIP_SPEED, speed, speed, speed * 6 // 10, *times, hunters, dark, haste)


_HOURS = (
    _hour(2, 72),
    _hour(3, 98),
    _hour(3, 98, haste=100),
    _hour(4, 108),
    _hour(6, 118, dark=True),
    _hour(7, 120, haste=150),
    _hour(8, 132),
    _hour(10, 142, dark=True),
    _hour(12, 178, haste=260),
)


@dataclass(frozen=True)
class NightTuning:
    moon: Annotated[int, Bounds(1, 99)] = 1
    charms: tuple[str, ...] = ()
    """The charms that the night begins with."""
    day: Annotated[str, Bounds(0, 10)] = ""
    """The date, if the night is a Tonight."""
    lives: Lives = 3
    points: Points = field(default=Points())
    hours: Annotated[tuple[HourLevel, ...], Bounds(HOURS, HOURS)] = _HOURS
    lantern_drops: Annotated[int, Bounds(2, 1000)] = 50
    squint_percent: SpeedPercent = 70
    gives_lives_back: bool = True
    bower_ticks: Annotated[int, Bounds(1, ticks(3600))] | None = None
    """After so long in a bower Pip gets the nearest charm. With None the bower waits for her."""
    charm_edition: Annotated[int, Bounds(1, 2)] = 1
    """The first edition has release 3.0's charms, offers any of them, and gives no bonuses."""
    open: tuple[str, ...] | None = None
    """The charms that may be offered. With None they all may."""
    hardships: tuple[str, ...] = ()
    """The moon adds these rules to every hour."""
    visitors_at_once: Annotated[int, Bounds(1, 2)] = 1
    visitors_as_seen: bool = False
    """Whether a flash finds a visitor exactly where the picture has it."""
    has_finale: bool = False

    def __post_init__(self) -> None:
        check_charms(self.charms)
        check_charms(self.open or ())
        if len(HARDSHIPS.keys() & self.hardships) != len(self.hardships):
            raise BadChoice(f"the hardships are {', '.join(HARDSHIPS)}, each at most once")
        if self.day:
            date.fromisoformat(self.day)  # A stored game with any other text there is refused.

    def level(self, number: int) -> HourLevel:
        return self.hours[number - 1]


_UNDER_EACH_MOON = (
    NightTuning(1),
    NightTuning(2, hardships=("tracker",)),
    NightTuning(3, hardships=("tracker", "mist"), lantern_drops=56),
    NightTuning(4, hardships=("tracker", "mist", "fading"), lantern_drops=62),
    NightTuning(5, hardships=("tracker", "mist", "fading"), lantern_drops=80, visitors_at_once=2),
)
MOONS = range(1, len(_UNDER_EACH_MOON) + 1)


def under_moon(moon: int) -> NightTuning:
    if type(moon) is not int or moon not in MOONS:
        raise BadChoice(f"there is no moon {moon!r}: choose from 1 to {MOONS[-1]}")
    return replace(_UNDER_EACH_MOON[moon - 1], visitors_as_seen=True, has_finale=True)


def areas_of(seed: int) -> tuple[str, ...]:
    """Draw each hour's area. A night visits three of the four."""
    dice, left = Dice(~seed), list(AREA_VISITORS)
    watches = [left.pop(dice.below(len(left))) for _ in range(HOURS // HOURS_IN_A_WATCH)]
    return tuple(area for area in watches for _ in range(HOURS_IN_A_WATCH))


def last_open_moon(dawns: list[int]) -> int:
    """Each moon opens once dawn has been reached under the one before."""
    return max(min(max(dawns, default=0) + 1, MOONS[-1]), 1)
