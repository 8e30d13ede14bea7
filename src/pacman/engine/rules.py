"""What a maze mode is made of: rules, levels and goals."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from pacman.engine.scoring import Points
from pacman.engine.world import World
from pacman.model.body import Player
from pacman.model.clock import Timer, ticks
from pacman.model.maze import Maze
from pacman.model.stateful import Stateful
from pacman.observer.events import Event, FrightEnded, LevelCleared, PowerPelletEaten, StageEnded
from pacman.state.frightened import Frightened
from pacman.state.ghost import Transitions
from pacman.strategy.base import TargetStrategy

INTERLUDE_TICKS = ticks(2)
"""The length of `dying`, and the usual one of `ready` and `cleared`."""

LAST_DROPS = 8

Tuning = TypeVar("Tuning")
"""A mode's own record of the speeds, times and counts for one level."""


class Rule(Stateful, Generic[Tuning]):
    """One small rule of a mode. The game calls its hooks, which do nothing unless overridden.

    A rule that lasts the whole game subscribes to the events that it needs. A goal and its
    companions last for one stage, and are told every event by `on_event`.
    """

    level: Tuning

    def __init__(self, world: World) -> None:
        self.world = world

    def start_level(self, level: Tuning) -> None:
        self.level = level

    def start_life(self) -> None:
        """The actors are at their starts and all timers are stopped: a new level, or a death."""

    def before_move(self) -> None:
        """A tick of play begins, and nobody has moved yet."""

    def after_move(self) -> None:
        """Everyone has moved and eaten, and nobody has been caught yet."""

    def on_event(self, event: Event) -> None:
        """A stage's own rule hears every event here."""


class GhostCycle(Rule[Tuning], Transitions):
    """The rule that says which ghost state follows which. Every maze mode has one."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        world.transitions = self

    def start_life(self) -> None:
        for ghost in self.world.ghosts:
            ghost.calm_down()


class Fright(Rule[Tuning], ABC):
    """The rule by which a power pellet frightens every ghost. Each mode supplies its `state`."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._period = Timer(world.clock, self.end)
        world.bus.subscribe(PowerPelletEaten, self.begin)

    @abstractmethod
    def state(self) -> Frightened:
        """Make a `Frightened` state, with the speed and the duration that this level has."""

    def begin(self, event: PowerPelletEaten) -> None:
        """Put every ghost in the state `Frightened`, where it is edible and looks frightened.

        A ghost's `behaviour` is its present state, and `on_fright` makes it enter the new one. Only
        a ghost that is in the nest, or on its way there, does otherwise.
        """
        fright = self.state()
        if fright.duration:
            for ghost in self.world.ghosts:
                ghost.behaviour.on_fright(ghost, fright)
            self._period.start(fright.duration)

    def end(self) -> None:
        """Publish `FrightEnded`. Each ghost's own timer has already ended its fright."""
        self.world.bus.publish(FrightEnded())


class Goal(Rule[Any], ABC):
    """The rule that wins a stage, and lasts as long as that does."""

    @abstractmethod
    def reached(self) -> bool: ...

    @property
    @abstractmethod
    def progress(self) -> tuple[int, int]:
        """How much is done, and of how much."""

    @property
    def ticks_left(self) -> int | None:
        """The ticks until the level ends, or None if it ends at no set time."""
        return None

    @property
    def is_down_to_last_drops(self) -> bool:
        return False

    def companions(self, level: Any) -> Sequence[Rule[Any]]:  # noqa: ANN401
        """Make the other rules that last for this stage only."""
        return ()

    def ending(self) -> StageEnded:
        """Make the event that is published when the goal is reached."""
        return LevelCleared()


class EatEverything(Goal):
    """The usual goal, which is to eat every pellet. A maze without pellets is never won."""

    def reached(self) -> bool:
        return not self.world.pellets.left and self.world.maze.pellets.left > 0

    @property
    def progress(self) -> tuple[int, int]:
        at_first = self.world.maze.pellets.left
        return at_first - self.world.pellets.left, at_first

    @property
    def is_down_to_last_drops(self) -> bool:
        return 0 < self.world.pellets.left <= min(LAST_DROPS, self.world.maze.pellets.left // 5)


class StageSetup(NamedTuple):
    """One maze with one goal. Most modes have one stage for each level."""

    level: int
    maze: Maze
    tuning: Any
    """What the rules get in `start_level`."""
    goal: Callable[[World], Goal] = EatEverything
    dark: bool = False
    ready_ticks: int = INTERLUDE_TICKS
    cleared_ticks: int = INTERLUDE_TICKS


class Course(Stateful, ABC):
    """The order of a game's stages. Every game in a maze has one."""

    @abstractmethod
    def first(self, level: int) -> StageSetup: ...

    @abstractmethod
    def after(self, level: int, goal: Goal) -> StageSetup | None:
        """Give the stage that follows once `goal` is reached, or None to win the game."""


class LevelByLevel(Course):
    """The usual course: one stage for each level, up to the `last` if there is one."""

    def __init__(self, setup: Callable[[int], StageSetup], last: int | None) -> None:
        self._setup, self._last = setup, last

    def first(self, level: int) -> StageSetup:
        return self._setup(level)

    def after(self, level: int, goal: Goal) -> StageSetup | None:
        return None if level == self._last else self._setup(level + 1)


class RuleSet(NamedTuple):
    """All that a maze mode tells the engine."""

    lives: int
    points: Points
    course: Callable[[World], Course]
    rules: Callable[[World], Sequence[Rule[Any]]]
    """The rules hear an event in the order of this list."""
    player_type: type[Player]
    player_count: int
    strategies: Mapping[str, TargetStrategy]
