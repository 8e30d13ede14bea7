"""The way from dusk to dawn: an hour, a bower, and the next hour."""

from functools import cache, partial
from typing import Any, NamedTuple

from pacman.engine.rules import INTERLUDE_TICKS, Course, Goal, Rule, StageSetup
from pacman.engine.world import World
from pacman.model.body import Player
from pacman.model.cell import Cell
from pacman.model.clock import ticks
from pacman.model.dice import Dice
from pacman.model.entity import Item
from pacman.model.geometry import Direction, Tile
from pacman.model.maze import Maze
from pacman.modes.classic import ClassicLevel
from pacman.modes.mode import Plan
from pacman.modes.night.charms.charm import Charm
from pacman.modes.night.charms.families import BONUSES
from pacman.modes.night.charms.roster import CHARMS, FAMILY_SIZE, FIRST_EDITION, kin
from pacman.modes.night.finale import Finale
from pacman.modes.night.hardships import HARDSHIPS
from pacman.modes.night.hour import Hour
from pacman.modes.night.light import Lantern, Squint
from pacman.modes.night.tuning import AREA_VISITORS, HOURS, NightTuning, areas_of
from pacman.modes.visitors import VISITORS
from pacman.observer.events import CharmTaken, LifeGained, LifeSpent, StageEnded

PUSH_TICKS = ticks(0.5)
_PITCH, _WIDTH, _HEIGHT, _ALCOVE_ROW = 4, 23, 11, 5


@cache
def bower_maze(alcoves: int) -> Maze:
    """Draw the bower: a loop, with alcoves along its top. Pip starts below them."""
    rows = [[Cell.WALL] * _WIDTH for _ in range(_HEIGHT)]
    middle, top = _WIDTH // 2, _ALCOVE_ROW + 2
    left, right = middle - 2 * _PITCH, middle + 2 * _PITCH
    paths = [(x, y) for x in range(left, right + 1) for y in (top, top + 2)]
    paths += [(x, top + 1) for x in (left, middle - 2, middle + 2, right)]
    paths += [(x, y + down) for x, y in _alcoves(alcoves) for down in (0, 1)]
    for x, y in paths:
        rows[y][x] = Cell.FLOOR
    rows[top + 2][middle] = Cell.PACMAN
    return Maze(rows, name="bower")


def _alcoves(count: int) -> list[Tile]:
    first = _WIDTH // 2 - _PITCH * (count - 1) // 2
    return [Tile(first + _PITCH * place, _ALCOVE_ROW) for place in range(count)]


class Bower(Goal):
    """The safe garden between two hours, which is left by choosing a charm."""

    def __init__(self, world: World, offer: tuple[str, ...], patience: int | None) -> None:
        super().__init__(world)
        self._ends_at = patience and world.clock.now + patience
        self.offer = dict(zip(_alcoves(len(offer)), offer, strict=True))
        self.pushed = (0,) * len(world.players)
        """The ticks for which each player has pushed on into her alcove."""

    @property
    def progress(self) -> tuple[int, int]:
        return max(self.pushed), PUSH_TICKS

    @property
    def chooser(self) -> Player:
        return self.world.players[self.pushed.index(max(self.pushed))]

    @property
    def alcove(self) -> Tile:
        """The alcove that the chooser is in, or is nearest to."""
        return min(self.offer, key=self.chooser.tile.manhattan)

    @property
    def chosen(self) -> str:
        """The charm that was chosen, once the goal is reached."""
        return self.offer[self.alcove]

    def start_life(self) -> None:
        world = self.world
        world.items = tuple(
            Item(id, at, 0, f"charm.{id}", stays=True) for at, id in self.offer.items()
        )
        for tile in world.maze.exits:
            world.light = world.light.with_lit(tile)

    def after_move(self) -> None:
        self.pushed = tuple(map(self._pushed_by, self.world.players))

    def _pushed_by(self, player: Player) -> int:
        is_pushing = player.wanted is Direction.UP and not player.ahead
        return self.pushed[player.id] + 1 if is_pushing and player.tile in self.offer else 0

    def reached(self) -> bool:
        return max(self.pushed) >= PUSH_TICKS or self.world.clock.now == self._ends_at

    def ending(self) -> StageEnded:
        return CharmTaken(kind=self.chosen, tile=self.alcove, player_id=self.chooser.id)


OFFERED = 3
BOWER_AREA = "heather"
_COMPANIONS = {"toad": "owl", "owl": "toad", "spider": "dragonfly", "dragonfly": "spider"}
"""Of two visitors at once, one is on the ground and one in the air."""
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
        """The charms that have been offered so far."""
        self.flown: tuple[HourFlown, ...] = ()
        self.drops = 0
        """What the lantern held when the last hour ended."""
        self._lives, self._lives_to_regain = self.tuning.lives, 0
        self.tallies: dict[str, int] = {}
        """How often each charm, and each family's bonus, has worked."""

    @property
    def is_first_edition(self) -> bool:
        return self.tuning.charm_edition == 1

    @property
    def bonuses(self) -> tuple[str, ...]:
        """The families whose bonus she has."""
        families = () if self.is_first_edition else BONUSES
        return tuple(it for it in families if kin(it, self.charms) >= FAMILY_SIZE)

    def tally(self, id: str) -> None:
        self.tallies = {**self.tallies, id: self.tallies.get(id, 0) + 1}

    def _worn(self) -> list[type[Charm]]:
        kinds = {**CHARMS, **(FIRST_EDITION if self.is_first_edition else BONUSES)}
        return [kinds[id] for id in (*self.charms, *self.bonuses)]

    def visitor_at(self, hour: int) -> str | None:
        has_one = self.tuning.level(hour).visitor_haste
        return AREA_VISITORS[self.areas[hour - 1]] if has_one else None

    def visitors_at(self, hour: int) -> tuple[str, ...]:
        """List the hour's own visitor, and any that comes with it."""
        if not (own := self.visitor_at(hour)):
            return ()
        return (own, _COMPANIONS[own])[: self.tuning.visitors_at_once]

    def forget_what_follows(self, hour: int) -> None:
        """Keep no maze, and nothing that tells of later hours or offers."""
        self.mazes, self.areas, self._seed = (), self.areas[:hour], 0

    def first(self, level: int) -> StageSetup:
        figures: ClassicLevel = self.tuning.level(level)
        for charm in self._worn():
            figures = charm.adjusted(figures)
        maze, dark = self.mazes[level - 1], self.tuning.level(level).dark
        hour, ready = partial(self._hour, level), _READY_TICKS if self.flown else INTERLUDE_TICKS
        return StageSetup(level, maze, figures, hour, dark, ready, _CLEARED_TICKS)

    def after(self, level: int, goal: Goal) -> StageSetup | None:
        if isinstance(goal, Bower):
            self.charms += (goal.chosen,)
            for _ in range(CHARMS[goal.chosen].price_in_lives):
                self._lives -= 1
                self.world.bus.publish(LifeSpent())
            return self.first(level + 1)
        assert isinstance(goal, Hour)
        self.flown += (HourFlown(goal.is_all_drunk, goal.lives_lost),)
        self.drops = goal.lantern.drops
        if level == HOURS:
            return None
        self._give_lives_back(level, goal)
        if not (offer := self._offer(level, OFFERED + goal.is_all_drunk)):
            return self.first(level + 1)
        self.offered += offer
        maze, figures = bower_maze(len(offer)), self.tuning.level(level)
        bower = partial(Bower, offer=offer, patience=self.tuning.bower_ticks)
        return StageSetup(level, maze, figures, bower, False, _BOWER_READY_TICKS, _TAKEN_TICKS)

    def _hour(self, level: int, world: World) -> Hour:
        tuning, hunters = self.tuning, self.tuning.level(level).hunters
        lantern = Lantern(world, self.drops, tuning.lantern_drops)
        hour = Hour(world, hunters, lantern, Squint(world, tuning.squint_percent))
        hour.rules += tuple(HARDSHIPS[id](hour) for id in tuning.hardships)
        hour.rules += self._visits(level, hour)
        hour.rules += tuple(charm(hour, self) for charm in self._worn())
        return hour

    def _visits(self, level: int, hour: Hour) -> tuple[Rule[Any], ...]:
        tuning, names = self.tuning, self.visitors_at(level)
        haste, as_seen = tuning.level(level).visitor_haste, tuning.visitors_as_seen
        if names and level == HOURS and tuning.has_finale:
            turns = tuple(filter(None, map(self.visitors_at, range(1, HOURS + 1))))
            return (Finale(hour, turns, haste),)
        return tuple(VISITORS[name](self.world, haste, as_seen=as_seen) for name in names)

    def _give_lives_back(self, level: int, hour: Hour) -> None:
        """Two players can fall more often than they have lives."""
        self._lives = max(self._lives - hour.lives_lost, 0)
        self._lives_to_regain = min(self._lives_to_regain + hour.lives_lost, self.tuning.lives)
        ends_a_watch = bool(self.visitor_at(level)) and self.tuning.gives_lives_back
        for _ in range(min(hour.lives_owed + ends_a_watch, self._lives_to_regain)):
            self._lives, self._lives_to_regain = self._lives + 1, self._lives_to_regain - 1
            self.world.bus.publish(LifeGained())

    def _offer(self, level: int, count: int) -> tuple[str, ...]:
        """An offer has dice of its own, so that all who play one seed get much the same."""
        dice = Dice(self._seed * HOURS + level)
        known = FIRST_EDITION if self.is_first_edition else CHARMS
        order = sorted(known, key=lambda _: dice.below(2**32))
        fit = (id for id in order if self.is_first_edition or self._may_offer(id, level))
        return tuple(id for id in fit if id not in self.charms)[:count]

    def _may_offer(self, id: str, level: int) -> bool:
        clear_hours = sum(not (it.dark or it.visitor_haste) for it in self.tuning.hours[level:])
        is_open = self.tuning.open is None or id in self.tuning.open
        return is_open and CHARMS[id].is_worth_offering(self._lives, clear_hours)
