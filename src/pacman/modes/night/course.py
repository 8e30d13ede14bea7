"""The way from dusk to dawn: an hour, a bower, and the next hour."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from pacman.engine.rules import INTERLUDE_TICKS, Course, Goal, Rule, StageSetup
from pacman.engine.world import World
from pacman.model.clock import ticks
from pacman.model.dice import Dice
from pacman.modes.mode import Plan
from pacman.modes.night.bower import Bower, bower_maze
from pacman.modes.night.charms.roster import CHARMS
from pacman.modes.night.hour import Hour
from pacman.modes.night.light import Lantern
from pacman.modes.night.tuning import AREA_VISITORS, HOURS, NightTuning, areas_of
from pacman.modes.visitors.kinds import VISITORS
from pacman.modes.visitors.visitor import Visitor
from pacman.observer.events import LifeGained

OFFERED = 3
BOWER_AREA = "heather"
_READY_TICKS, _CLEARED_TICKS = ticks(1.5), ticks(1.7)
_BOWER_READY_TICKS, _TAKEN_TICKS = ticks(0.4), ticks(0.8)


class HourFlown(NamedTuple):
    drank_all: bool
    lives_lost: int


class NightCourse(Course):
    def __init__(self, world: World, plan: Plan) -> None:
        self.world = world
        self.tuning: NightTuning = plan.tuning
        self.mazes, self.areas, self._seed = plan.mazes, areas_of(plan.seed), plan.seed
        self.charms = self.tuning.charms
        self.offered: tuple[str, ...] = ()
        """All that she has been offered."""
        self.flown: tuple[HourFlown, ...] = ()
        self.drops = 0
        """What the lantern held when the last hour ended."""
        self._lives_to_regain = 0

    def visitor_at(self, hour: int) -> str | None:
        return (
            AREA_VISITORS[self.areas[hour - 1]] if self.tuning.level(hour).visitor_haste else None
        )

    def first(self, level: int) -> StageSetup:
        figures, tuning = self.tuning.level(level), self.tuning
        others: list[Callable[[Hour], Rule[Any]]] = [CHARMS[id] for id in self.charms]
        if visitor := self.visitor_at(level):
            others.insert(0, partial(_visitor, visitor, figures.visitor_haste))
        goal = partial(
            Hour,
            hunters=figures.hunters,
            lantern=partial(Lantern, drops=self.drops, capacity=tuning.lantern_drops),
            squint_percent=tuning.squint_percent,
            others=others,
        )
        ready = _READY_TICKS if self.flown else INTERLUDE_TICKS
        return StageSetup(
            level, self.mazes[level - 1], figures, goal, figures.dark, ready, _CLEARED_TICKS
        )

    def after(self, level: int, goal: Goal) -> StageSetup | None:
        if isinstance(goal, Bower):
            self.charms += (goal.chosen,)
            return self.first(level + 1)
        assert isinstance(goal, Hour)
        self.flown += (HourFlown(goal.is_all_drunk, goal.lives_lost),)
        self.drops = goal.lantern.drops
        if level == HOURS:
            return None
        self._give_a_life_back(level, goal)
        if not (offer := self._offer(level, OFFERED + goal.is_all_drunk)):
            return self.first(level + 1)
        self.offered += offer
        maze, figures, bower = (
            bower_maze(len(offer)),
            self.tuning.level(level),
            partial(Bower, offer=offer),
        )
        return StageSetup(level, maze, figures, bower, False, _BOWER_READY_TICKS, _TAKEN_TICKS)

    def _give_a_life_back(self, level: int, hour: Hour) -> None:
        """Two players can fall more often than they have lives."""
        self._lives_to_regain = min(self._lives_to_regain + hour.lives_lost, self.tuning.lives)
        if self._lives_to_regain and self.visitor_at(level) and self.tuning.gives_lives_back:
            self._lives_to_regain -= 1
            self.world.bus.publish(LifeGained())

    def _offer(self, level: int, count: int) -> tuple[str, ...]:
        """By dice of its own, so that all who play one seed are offered much the same."""
        dice = Dice(self._seed * HOURS + level)
        order = sorted(CHARMS, key=lambda _: dice.below(2**32))
        return tuple(id for id in order if id not in self.charms)[:count]


def _visitor(name: str, haste_percent: int, hour: Hour) -> Visitor:
    return VISITORS[name](hour.world, haste_percent)
