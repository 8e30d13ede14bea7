"""What the rest of the program asks of a mode, what maze modes share, and a game's plan."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from enum import StrEnum, auto
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, TypeVar

from pacman.content.maps.catalogue import MapCatalogue, bundled_config_path
from pacman.content.names import name_of
from pacman.engine.game import Game, MazeGame
from pacman.engine.rules import Course, LevelByLevel, Rule, RuleSet, StageSetup
from pacman.engine.world import World
from pacman.model.body import Player
from pacman.model.cell import Cell
from pacman.model.maze import Maze
from pacman.modes.versus import Match, TakingTurns
from pacman.strategy.base import TargetStrategy
from pacman.strategy.roster import STRATEGIES, is_blinky

if TYPE_CHECKING:  # A bot's process plays without pydantic.
    from pacman.content.config.loading import Config


class Party(StrEnum):
    """The values are stored in replays and in the names of score tables."""

    SOLO = auto()
    TOGETHER = auto()
    VERSUS = auto()

    @property
    def seats(self) -> int:
        return 1 if self is Party.SOLO else 2

    def label(self, name: str) -> str:
        """Name a mode or a game as this party plays it: two add "together" or "versus"."""
        return name if self is Party.SOLO else f"{name} {self}"


Tuning = TypeVar("Tuning")
"""A frozen dataclass of every value in a mode that could be tuned. Replays store it."""
ModeOptions = Mapping[str, Any]
"""What a player has chosen besides the usual, by names that only the mode knows."""


class BadChoice(ValueError):
    """The mode, level or option does not exist, or means nothing in the chosen mode."""


def check_level(level: int, last: int | None) -> None:
    if level < 1 or (last is not None and level > last):
        levels = "1 and up" if last is None else "only 1" if last == 1 else f"1 to {last}"
        raise BadChoice(f"there is no level {level}: this game has {levels}")


class Plan(NamedTuple):
    """A plan is all that decides a game, but for the players' inputs."""

    mode: Mode[Any]
    mazes: Sequence[Maze]
    """`Mode.maze_at` says which is played when. A mode without maps has none."""
    tuning: Any
    level: int
    seed: int
    ready: bool = True
    endless_lives: bool = False
    strategies: Mapping[str, TargetStrategy] = {}
    """These strategies replace the registered ones, by ghost name."""
    party: Party = Party.SOLO
    pack: str = ""
    """The title of the pack, in a run through one."""

    @property
    def seats(self) -> int:
        return self.party.seats

    @property
    def map_name(self) -> str:
        return self.mode.map_name(self)

    @property
    def first_maze(self) -> Maze:
        """The one that play begins on."""
        return self.mode.maze_at(self, self.level)

    @property
    def last_level(self) -> int | None:
        return self.mode.last_level(self.tuning)

    @property
    def played_tuning(self) -> object:
        return self.mode.played_part(self.tuning, self.level)

    def with_seed(self, seed: int) -> Plan:
        """Plan the same game with other luck. In some modes that means other mazes too."""
        return self._replace(seed=seed, mazes=self.mode.seeded_mazes(seed) or self.mazes)

    def at_level(self, level: int) -> Plan:
        """Plan to start from `level`, or from the nearest that there is."""
        if self.mode.has_medals:
            return self
        return self._replace(level=max(min(level, self.last_level or level), 1))

    def going_on_from(self, level: int) -> Plan:
        """Plan to start from `level`, with the mazes that this game would have there and after."""
        moved = self._replace(level=level)
        mazes = tuple(self.mode.maze_at(self, level + n) for n in range(len(self.mazes)))
        return moved if moved.first_maze is mazes[0] else moved._replace(mazes=mazes)

    def checked(self) -> Plan:
        check_level(self.level, self.last_level)
        self.mode.check_party(self.party)
        self.mode.check_mazes(self.mazes)
        for maze in self.mazes if self.party is Party.VERSUS else ():
            if not any(cell is Cell.GHOST or is_blinky(cell) for cell in maze.cells):
                raise BadChoice(f"versus needs {name_of('blinky')}, and he is not on {maze.name}")
        return self

    def prepared(self) -> Plan:
        """Do the slow part of starting now: draw every maze, and build the first one's graphs."""
        plan = self._replace(mazes=tuple(self.mazes))
        if plan.mazes:
            plan.first_maze.prepared()
        return plan

    def start(self) -> Game:
        game = self.mode.build(self)
        if self.endless_lives:
            game.refund_lost_lives()
        return game


class Mode(ABC, Generic[Tuning]):
    name: ClassVar[str]
    tuning_type: type[Tuning]
    uses_map: ClassVar[bool] = True
    """Whether the mode can be given a map."""
    has_mazes: ClassVar[bool] = True
    is_a_run: ClassVar[bool] = False
    """Whether only a whole game counts. It then has its own page, and a playtest plays it all."""
    uses_config: ClassVar[bool] = False
    uses_strategies: ClassVar[bool] = True
    parties: ClassVar[tuple[Party, ...]] = (Party.SOLO,)
    has_medals: ClassVar[bool] = False
    """Whether a game is just one level, which wins medals and no place in the top five."""
    steps_on_release: ClassVar[bool] = False
    """Whether a direction given to `step` is one key release, and not a key held."""

    def mazes(
        self, chosen: Maze | None, config: Config | None, catalogue: MapCatalogue, level: int
    ) -> tuple[Maze, ...]:
        return ()

    @abstractmethod
    def build(self, plan: Plan) -> Game: ...

    def seeded_mazes(self, seed: int) -> Sequence[Maze]:
        """Make the mazes that follow from a seed. Most modes have none."""
        return ()

    def check_mazes(self, mazes: Sequence[Maze]) -> None:
        """Raise `BadChoice` if the mode cannot be played on `mazes`."""

    def map_name(self, plan: Plan) -> str:
        """Give the name that the plan's score table goes by."""
        return plan.pack or (plan.mazes[0].name if plan.mazes else self.name)

    def why_unscored(self, plan: Plan) -> str:
        """Say how the plan's options have made the game easier, if they have."""
        return ""

    def maze_at(self, plan: Plan, level: int) -> Maze:
        raise TypeError(f"{self.name} mode has no maze")

    @property
    def rules_name(self) -> str:
        """The name of the mode whose rules this one plays by, which the state line gives."""
        return self.name

    def level_label(self, level: int) -> str:
        """Say in a score table how far a game came."""
        return f"Level {level}"

    def level_title(self, plan: Plan) -> str:
        """Give the first level's own name, if the mode's levels have names."""
        return ""

    def scored_mazes(self, plan: Plan) -> Maze | Sequence[Maze] | None:
        """Give what tells one score table from another, besides a config's figures."""
        return plan.mazes if plan.pack else next(iter(plan.mazes), None)

    def check_party(self, party: Party) -> None:
        if party not in self.parties:
            whom = "one player, or two together" if Party.TOGETHER in self.parties else "one player"
            what = "versus" if party is Party.VERSUS else "second seat"
            raise BadChoice(f"{self.name} mode has no {what}: it is for {whom}")

    def config_path(self) -> Path:
        """Give the config that is played when none is named, if the mode uses one."""
        return bundled_config_path()

    def tuning(self, config: Config | None) -> Tuning:
        return self.tuning_type()

    def with_options(self, tuning: Tuning, options: ModeOptions) -> Tuning | None:
        """Tune the game by the options, or give None if this mode has none. Raises `BadChoice`."""
        return None if options else tuning

    def for_people(self, tuning: Tuning) -> Tuning:
        """Take away any limit that is there only so that a program cannot stall."""
        return tuning

    def played_part(self, tuning: Tuning, level: int) -> Tuning:
        """Cut a tuning down to what a game from `level` can meet. Replays keep no more."""
        return tuning

    def last_level(self, tuning: Tuning) -> int | None:
        return None


class MazeMode(Mode[Tuning]):
    """A maze mode is made of rules. Its tuning has `lives`, `points` and `level(number)`."""

    parties: ClassVar[tuple[Party, ...]] = tuple(Party)
    default_map: ClassVar[str]
    player_type: ClassVar[type[Player]] = Player
    game_type: ClassVar[type[MazeGame]] = MazeGame

    @abstractmethod
    def rules(self, world: World) -> Sequence[Rule[Any]]: ...

    def mazes(
        self, chosen: Maze | None, config: Config | None, catalogue: MapCatalogue, level: int
    ) -> tuple[Maze, ...]:
        return (chosen or catalogue.bundled(self.default_map),)

    def maze_at(self, plan: Plan, level: int) -> Maze:
        """Play begins on the plan's first maze, and then goes round and round any others."""
        played, later = level - plan.level, plan.mazes[1:] or plan.mazes
        return later[(played - 1) % len(later)] if played else plan.mazes[0]

    def level(self, plan: Plan, number: int) -> StageSetup:
        return StageSetup(number, self.maze_at(plan, number), plan.tuning.level(number))

    def course(self, plan: Plan, world: World) -> Course:
        last = plan.level if self.has_medals else plan.last_level
        return LevelByLevel(partial(self.level, plan), last)

    def strategy(self, plain: TargetStrategy) -> TargetStrategy:
        """A mode may wrap each ghost's strategy here."""
        return plain

    def build(self, plan: Plan) -> MazeGame:
        strategies = {**STRATEGIES, **plan.strategies}
        is_versus = plan.party is Party.VERSUS
        rule_set = RuleSet(
            plan.tuning.lives,
            plan.tuning.points,
            partial(self.course, plan),
            self._versus_rules if is_versus else self.rules,
            self.player_type,
            1 if is_versus else plan.seats,
            {name: self.strategy(plain) for name, plain in strategies.items()},
        )
        return (Match if is_versus else self.game_type)(
            self.rules_name,
            rule_set,
            level=plan.level,
            seed=plan.seed,
            ready=plan.ready,
            seats=plan.seats,
        )

    def _versus_rules(self, world: World) -> Sequence[Rule[Any]]:
        return TakingTurns(world), *self.rules(world)
