"""A game, one tick at a time. Read `Game.step_all`, and then `MazeGame._play_tick`."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from enum import StrEnum, auto
from typing import Any, Self, TypeVar

from pacman.engine.comeback import Comeback
from pacman.engine.onlookers.lookahead import forget_the_unseen
from pacman.engine.onlookers.standing import Standing
from pacman.engine.onlookers.view import View
from pacman.engine.rules import INTERLUDE_TICKS, Rule, RuleSet, StageSetup
from pacman.engine.scoring import Points
from pacman.engine.world import World
from pacman.model.body import Body
from pacman.model.clock import ticks
from pacman.model.dice import Dice
from pacman.model.geometry import Direction
from pacman.model.stateful import Snapshot, Stateful, clone
from pacman.observer.events import Event, LifeLost, StageEnded

R = TypeVar("R", bound=Rule[Any])
_LONGEST_ADVANCE = ticks(20)
"""An advance ends after this long, because a ring of path has no junction."""


class Phase(StrEnum):
    """The part that a game is in: play, one of the pauses round it, or one of the two endings."""

    READY = auto()
    PLAYING = auto()
    DYING = auto()
    CLEARED = auto()
    WON = auto()
    GAME_OVER = auto()


class Game(Standing):
    """A game of any mode. It is a pure function of its mode, maps, tuning, seed and inputs.

    `step_all` is a Template Method, and each kind of game fills in `_play_tick`.
    """

    phase: Phase

    def __init__(
        self, mode: str, *, points: Points, lives: int, level: int, seed: int, seats: int = 1
    ) -> None:
        super().__init__(mode, points, lives, level, seed, seats)
        self._dice = Dice(seed)
        self._enter(Phase.PLAYING)

    def step_all(self, directions: Sequence[Direction | None]) -> list[Event]:
        """Play one tick with a direction or None for each seat, and return what happened."""
        if len(directions) != self.seats:
            raise ValueError(
                f"step_all takes one input for each seat: {self.seats}, not {len(directions)}"
            )
        if self.over:
            return []
        for direction in directions:
            if direction is not None and type(direction) is not Direction:  # It may be "up".
                return self.step_all([None if it is None else Direction(it) for it in directions])
        return [*self._step(directions)]

    def _step(self, inputs: Sequence[Direction | None]) -> tuple[Event, ...]:
        self.tick += 1
        self.events = ()
        self._play_tick(inputs)
        return self.events

    def step(self, direction: Direction | None = None) -> list[Event]:
        """Play one tick with `direction` held in the first seat. After the end nothing changes."""
        return self.step_all((direction,) if self.seats == 1 else (direction, None))

    def run(self, direction: Direction | None, seconds: float) -> list[Event]:
        """Hold `direction` for a time, and return all that happened."""
        return [event for _ in range(ticks(seconds)) for event in self.step(direction)]

    def advance(self, direction: Direction | None) -> list[Event]:
        """Fly that way, and round any corners, until Pip has a choice to make or play pauses."""
        events: list[Event] = []
        held: list[Direction | None] = [None] * self.seats
        while not (self.is_playing or self.over):
            events += self._step(held)
        world, pip = self.world, self.world.pacman
        held[0] = None if direction is None else Direction(direction)
        tile, end = pip.node, self.tick + _LONGEST_ADVANCE
        is_open = held[0] in world.maze.exits[tile]
        while self.is_playing and self.tick < end and not pip.down:
            place = None if is_open else pip.position
            events += self._step(held)
            if pip.node != tile:
                tile, is_open = pip.node, True
                onward = world.maze.exits[tile].keys() - {pip.direction.opposite}
                if len(onward) != 1 or tile in world.maze.jumps:
                    break
                [held[0]] = onward
            elif place and pip.position == place:  # Pip has run into the hedge.
                break
        return events

    def view(self, seat: int = 0) -> View[Self]:
        """Show this moment as the player in that seat sees it."""
        return View.of(self, seat)

    def snapshot(self) -> Snapshot:
        """Save this moment, for `restore` to return to."""
        return Snapshot((self, self._dice, self._scoreboard, *self._parts()))

    def restore(self, snapshot: Snapshot) -> None:
        snapshot.restore(self)

    def clone(self) -> Self:
        """Make an independent game that plays on as this one would. Nobody watches it."""
        twin = clone(self)
        twin.bus.dismiss_audience()
        return twin

    __copy__ = clone

    def forget_secrets(self, seed: int) -> None:
        """Become a game that tells a bot nothing that a player could not know."""
        self.seed = seed
        self._dice.reseed(seed)

    @abstractmethod
    def _play_tick(self, inputs: Sequence[Direction | None]) -> None: ...

    @abstractmethod
    def _parts(self) -> Iterable[Stateful]:
        """List what changes during play, besides the game, its dice and its score."""

    def _enter(self, phase: Phase) -> None:
        self.phase, self._phase_began = phase, self.tick
        self.is_playing = phase is Phase.PLAYING
        self.over = phase in (Phase.WON, Phase.GAME_OVER)


class MazeGame(Game):
    """A game in a maze. The world moves and says what happens, and the mode's rules react."""

    world: World
    _knows_next_stage = True
    """This is False in a bot's copy for looking ahead, which ends when its stage does."""

    def __init__(
        self, mode: str, rule_set: RuleSet, *, level: int, seed: int, ready: bool, seats: int = 1
    ) -> None:
        super().__init__(
            mode, points=rule_set.points, lives=rule_set.lives, level=level, seed=seed, seats=seats
        )
        self.world = World(self.bus, self._dice, self._scoreboard)
        self.comebacks = tuple(
            Comeback(self.world, id, self._has_lives) for id in range(rule_set.player_count)
        )
        self.bus.subscribe(LifeLost, self._die)
        self.bus.subscribe(StageEnded, self._celebrate)
        self._rule_set = rule_set
        self._course = rule_set.course(self.world)
        self._lasting_rules = tuple(rule_set.rules(self.world))
        self.bus.subscribe(Event, self._tell_stage_rules)
        self._start_stage(self._course.first(level))
        self.events = ()
        if not ready:
            self._enter(Phase.PLAYING)

    def _play_tick(self, inputs: Sequence[Direction | None]) -> None:
        world = self.world
        if not self.is_playing:
            if self.phase_age >= self._pauses[self.phase]:
                self._end_pause()
        elif world.clock.frozen_ticks:
            world.clock.frozen_ticks -= 1
        else:
            for seat, body in enumerate(world.seats):
                body.wanted = inputs[seat]
            for rule in self._rules:
                rule.before_move()
            world.move_and_eat()
            for rule in self._rules:
                rule.after_move()
            won = self.goal.reached()  # The last pellet wins, whoever is touching the player.
            if not won and world.collide():
                won = self.is_playing and self.goal.reached()
            if won:
                self.bus.publish(self.goal.ending())

    def _end_pause(self) -> None:
        match self.phase:
            case Phase.READY:
                self._enter(Phase.PLAYING)
            case Phase.DYING if self.lives:
                self._start_life()
            case Phase.DYING:
                self._end(Phase.GAME_OVER)
            case Phase.CLEARED:
                if self._knows_next_stage and (stage := self._course.after(self.level, self.goal)):
                    self._start_stage(stage)
                else:
                    self._end(Phase.WON)

    def _start_stage(self, stage: StageSetup) -> None:
        rule_set, maze, self.level = self._rule_set, stage.maze, stage.level
        self.stage += 1
        self._pauses = {
            Phase.READY: stage.ready_ticks,
            Phase.DYING: INTERLUDE_TICKS,
            Phase.CLEARED: stage.cleared_ticks,
        }
        players = [
            rule_set.player_type(id, maze, maze.pacman_start) for id in range(rule_set.player_count)
        ]
        self.world.load(maze, players, rule_set.strategies, stage.dark)
        self._before_level = self.score, self.world.clock.now
        self.goal = stage.goal(self.world)
        self._stage_rules = self.goal, *self.goal.companions(stage.tuning)
        self._rules = self._lasting_rules + self._stage_rules
        for rule in self._rules:
            rule.start_level(stage.tuning)
        self._start_life()

    def _start_life(self) -> None:
        self.world.reset()
        for rule in self._rules:
            rule.start_life()
        self._enter(Phase.READY)

    def _die(self, _: LifeLost) -> None:
        if not self.world.flying:
            self._enter(Phase.DYING)

    def _celebrate(self, _: StageEnded) -> None:
        self._enter(Phase.CLEARED)

    def _end(self, ending: Phase) -> None:
        self._enter(ending)

    def _tell_stage_rules(self, event: Event) -> None:
        for rule in self._stage_rules:
            rule.on_event(event)

    def _has_lives(self) -> bool:
        return self.lives > 0

    def _parts(self) -> Iterable[Stateful]:
        return *self.world.parts(), self._course, *self.comebacks, *self._rules

    def rule(self, kind: type[R]) -> R:
        rule = self.find_rule(kind)
        assert rule
        return rule

    def find_rule(self, kind: type[R]) -> R | None:
        return next((rule for rule in self._rules if isinstance(rule, kind)), None)

    def forget_secrets(self, seed: int) -> None:
        super().forget_secrets(seed)
        self._knows_next_stage = False
        if self.world.dark:
            forget_the_unseen(self.world)

    @property
    def map_name(self) -> str:
        return self.world.maze.name

    @property
    def actors(self) -> Sequence[Body]:
        return self.world.seats

    @property
    def progress(self) -> tuple[int, int]:
        return self.goal.progress

    @property
    def ticks_left(self) -> int | None:
        return self.goal.ticks_left

    @property
    def is_down_to_last_drops(self) -> bool:
        return self.goal.is_down_to_last_drops

    @property
    def level_score(self) -> int:
        return self.score - self._before_level[0]

    @property
    def level_ticks(self) -> int:
        return self.world.clock.now - self._before_level[1]
