"""A game in a maze: its tick, phases, lives and levels."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from pacman.engine.comeback import Comeback
from pacman.engine.game import PLAYING, Game, Phase, ScoreEntry
from pacman.engine.lookahead import forget_the_unseen
from pacman.engine.rules import INTERLUDE_TICKS, LevelByLevel, Rule, RuleSet, StageSetup
from pacman.engine.world import World
from pacman.model.body import Body
from pacman.model.geometry import Direction
from pacman.model.stateful import Stateful
from pacman.observer.events import Event, LifeLost, StageEnded

R = TypeVar("R", bound=Rule[Any])

LAST_DROPS = 8


class MazeGame(Game):
    world: World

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
        self._rules = *rule_set.rules(self.world), self._course
        self.bus.subscribe(Event, self._tell_attached)
        self._start_stage(self._course.first(level))
        self.events = ()
        if not ready:
            self._enter(Phase.PLAYING)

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
    def level_score(self) -> int:
        return self.score - self._before_level[0]

    @property
    def level_ticks(self) -> int:
        """Of play in this level. The pauses do not count."""
        return self.world.clock.now - self._before_level[1]

    @property
    def is_down_to_last_drops(self) -> bool:
        left, at_first = self.world.pellets.left, self.world.maze.pellets.left
        return self.goal.needs_all_dew and 0 < left <= min(LAST_DROPS, at_first // 5)

    def rule(self, kind: type[R]) -> R:
        rule = self.find_rule(kind)
        assert rule
        return rule

    def find_rule(self, kind: type[R]) -> R | None:
        return next((it for it in self._rules + self._attached if isinstance(it, kind)), None)

    def attach(self, rule: Rule[Any]) -> None:
        """Add a rule until the stage ends. A snapshot keeps which are attached."""
        self._set_attached((*self._attached, rule))

    def detach(self, rule: Rule[Any]) -> None:
        self._set_attached(tuple(each for each in self._attached if each is not rule))

    def forget_secrets(self, seed: int) -> None:
        super().forget_secrets(seed)
        self._course = LevelByLevel(self.world, self._course.first, last=self.level)
        if self.world.dark:
            forget_the_unseen(self.world)

    def _set_attached(self, attached: tuple[Rule[Any], ...]) -> None:
        """Most rules leave most hooks empty, and a tick calls only the others."""
        self._attached, rules = attached, self._rules + attached
        self._before_move = tuple(
            it for it in rules if type(it).before_move is not Rule.before_move
        )
        self._after_move = tuple(it for it in rules if type(it).after_move is not Rule.after_move)
        self._listeners = tuple(it for it in attached if type(it).on_event is not Rule.on_event)

    def _play_tick(self, inputs: Sequence[Direction | None]) -> None:
        world = self.world
        if self.phase is not PLAYING:
            if self.phase_age >= self._pauses[self.phase]:
                self._end_interlude()
        elif world.clock.frozen_ticks:
            world.clock.frozen_ticks -= 1
        else:
            for seat, body in enumerate(world.seats):
                body.wanted = inputs[seat]
            for rule in self._before_move:
                rule.before_move()
            world.move_and_eat()
            for rule in self._after_move:
                rule.after_move()
            won = self.goal.reached()  # The last pellet wins, whoever is touching the player.
            if not won and world.collide():
                won = self.phase is PLAYING and self.goal.reached()
            if won:
                self.bus.publish(self.goal.ending())

    def _end_interlude(self) -> None:
        match self.phase:
            case Phase.READY:
                self._enter(Phase.PLAYING)
            case Phase.DYING if self.lives:
                self._start_life()
            case Phase.DYING:
                self._end(Phase.GAME_OVER)
            case Phase.CLEARED if stage := self._course.after(self.level, self.goal):
                self._start_stage(stage)
            case Phase.CLEARED:
                self._end(Phase.WON)

    def _end(self, phase: Phase) -> None:
        result = ScoreEntry(self.score, self.level)
        if any(rule.wants_another_round(result) for rule in self._rules):
            self.round += 1
            self.lives = self._rule_set.lives
            self._scoreboard.clear()
            self._dice.reseed(self.seed)
            self._start_stage(self._course.first(self._first_level))
        else:  # A game of several rounds has a winner, however its last round ends.
            self._enter(phase if self.round == 1 else Phase.WON)

    def _has_lives(self) -> bool:
        return self.lives > 0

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
        self._set_attached((self.goal,))
        for rule in *self._rules, self.goal:
            rule.start_level(stage.tuning)
        for rule in self.goal.companions():
            self.attach(rule)
            rule.start_level(stage.tuning)
        self._start_life()

    def _start_life(self) -> None:
        self.world.reset()
        for rule in self._rules + self._attached:
            rule.start_life()
        self._enter(Phase.READY)

    def _die(self, _: LifeLost) -> None:
        if not self.world.flying:
            self._enter(Phase.DYING)

    def _celebrate(self, _: StageEnded) -> None:
        self._enter(Phase.CLEARED)

    def _tell_attached(self, event: Event) -> None:
        for rule in self._listeners:
            rule.on_event(event)

    def _parts(self) -> Iterable[Stateful]:
        return *self.world.parts(), *self.comebacks, *self._rules, *self._attached
