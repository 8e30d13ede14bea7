"""One level of a pack at a time, with classic's hunters, a goal and three medals.

A goal's clock is the world's, which a lost life does not set back.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from pacman.autopilot.bitboard import Tiles
from pacman.autopilot.danger import Sighting
from pacman.autopilot.pilot import MazePilot
from pacman.autopilot.priorities import PREY_STEPS, Priorities, Wishes
from pacman.autopilot.skill import Skill
from pacman.content.maps.catalogue import MapCatalogue
from pacman.content.packs.listing import GARDEN
from pacman.engine.game import MazeGame, Phase
from pacman.engine.rules import EatEverything, Goal, Rule, StageSetup
from pacman.engine.world import World
from pacman.model.body import SpeedModifier
from pacman.model.cell import Cell, Pickup
from pacman.model.clock import ticks
from pacman.model.geometry import Tile
from pacman.model.layout import Layout
from pacman.model.maze import Maze
from pacman.model.problem import InvalidFile
from pacman.modes.classic import ClassicCycle, ClassicFright, ClassicLevel, ClassicMode
from pacman.modes.mode import MazeMode, Party, Plan
from pacman.modes.pack_levels import MEDALS, GoalName, PackLevel, PackTuning
from pacman.modes.visitors import VISITORS
from pacman.observer.events import (
    DOT_EVENTS,
    Event,
    GhostEaten,
    LifeLost,
    PowerPelletEaten,
    Regrown,
)

if TYPE_CHECKING:  # A bot's process plays without pydantic.
    from pacman.content.config.loading import Config

T = TypeVar("T")

FLOWER_REST_TICKS = ticks(3)
"""A moonflower grows back this long after its fright ends, so that nobody is safe for good."""
DEW_REST_TICKS = ticks(2)
"""How long a half must be left alone. Without it, one could shuttle across the middle."""
CHAIN_GAP_TICKS = ticks(0.75)
CHAIN_LENGTH, CHAIN_PERCENT, MOST_CHAINS = 10, 5, 5


class GardenGoal(Goal):
    level: PackLevel

    def companions(self, level: PackLevel) -> Sequence[Rule[Any]]:
        return [VISITORS[level.visitor](self.world)] if level.visitor else []


class Clear(GardenGoal, EatEverything):
    """The goal is to drink all the dew."""


class Catch(GardenGoal):
    """The goal is to bowl over so many hunters. Moonflowers grow back."""

    def start_level(self, level: PackLevel) -> None:
        super().start_level(level)
        self._caught = 0
        self.buds: tuple[tuple[int, Tile], ...] = ()
        """When each moonflower that was taken is back, soonest first."""

    @property
    def progress(self) -> tuple[int, int]:
        return min(self._caught, self.level.count), self.level.count

    @property
    def growing_ticks(self) -> int:
        return self.level.frightened_ticks + FLOWER_REST_TICKS

    def reached(self) -> bool:
        return self._caught >= self.level.count

    def on_event(self, event: Event) -> None:
        if isinstance(event, GhostEaten):
            self._caught += 1
        elif isinstance(event, PowerPelletEaten) and event.tile:
            self.buds += ((self.world.clock.now + self.growing_ticks, event.tile),)

    def before_move(self) -> None:
        world = self.world
        while self.buds and self.buds[0][0] <= world.clock.now:
            tile, self.buds = self.buds[0][1], self.buds[1:]
            world.pellets = world.pellets.with_cell(tile, Cell.POWER)
            world.light = world.light.without([tile])
            world.bus.publish(Regrown(kind=str(Cell.POWER), tile=tile))


class Rush(GardenGoal):
    """The goal is to last until time is up. Dew grows back, and chains of it speed a player up."""

    def start_level(self, level: PackLevel) -> None:
        super().start_level(level)
        self._visited_at: tuple[tuple[int, ...], ...] = ((0, 0),) * len(self.world.players)
        """The tick at which each player was last in each half."""

    def start_life(self) -> None:
        self.chains = self._drank_at = (0,) * len(self.world.players)
        """The dewdrops in each player's present chain."""

    @property
    def progress(self) -> tuple[int, int]:
        return self.world.clock.now, self.level.rush_ticks

    @property
    def ticks_left(self) -> int:
        return self.level.rush_ticks - self.world.clock.now

    def extra_percent(self, seat: int = 0) -> int:
        return min(self.chains[seat] // CHAIN_LENGTH, MOST_CHAINS) * CHAIN_PERCENT

    def reached(self) -> bool:
        return self.world.clock.now >= self.level.rush_ticks

    def on_event(self, event: Event) -> None:
        if isinstance(event, DOT_EVENTS) and (seat := event.player_id) is not None:
            self._drank_at = _with(self._drank_at, seat, self.world.clock.now)
            self._set_chain(seat, self.chains[seat] + 1)

    def before_move(self) -> None:
        world, now = self.world, self.world.clock.now
        for player in world.players:
            if self.chains[player.id] and now - self._drank_at[player.id] >= CHAIN_GAP_TICKS:
                self._set_chain(player.id, 0)
            visits = _with(self._visited_at[player.id], half_of(world.maze, player.tile), now)
            self._visited_at = _with(self._visited_at, player.id, visits)
            if now - DEW_REST_TICKS in visits:
                self._regrow(visits.index(now - DEW_REST_TICKS))

    def _set_chain(self, seat: int, length: int) -> None:
        self.chains = _with(self.chains, seat, length)
        modifier = SpeedModifier(100 + self.extra_percent(seat), 100)
        self.world.players[seat].modify_speed("chain", modifier)

    def _regrow(self, half: int) -> None:
        world, full = self.world, self.world.maze.pellets
        drunk = world.pellets.differences(full)
        dew = full.by_pickup[Pickup.PELLET]
        if tiles := [tile for tile in drunk if tile in dew and half_of(world.maze, tile) == half]:
            world.pellets = world.pellets.regrown(tiles, full)
            world.light = world.light.without(tiles)
            world.bus.publish(Regrown(kind=str(Cell.PELLET)))


def half_of(maze: Layout, tile: Tile) -> int:
    """A tile's half is 0 on the left and 1 on the right, or top and bottom in a tall maze."""
    return 2 * tile.x // maze.width if maze.width >= maze.height else 2 * tile.y // maze.height


def _with(values: tuple[T, ...], place: int, value: T) -> tuple[T, ...]:
    return *values[:place], value, *values[place + 1 :]


GOALS: dict[GoalName, type[GardenGoal]] = {"clear": Clear, "catch": Catch, "rush": Rush}


HUNT_STEPS = 4, PREY_STEPS, 16, 24
LURE_TILES = 9
"""The pilot saves a power pellet until a ghost is this near."""


class Hunting(Priorities):
    """What the pilot goes for in a level where hunters must be caught."""

    def refuges(self) -> Tiles:
        return self._board.flowers

    def urgent(self, ghosts: Sequence[Sighting]) -> Wishes:
        for steps in HUNT_STEPS:
            yield self._prey(ghosts, steps), steps
        here = self._player.tile
        if any(not it.edible and here.manhattan(it.heading) <= LURE_TILES for it in ghosts):
            yield self._board.flowers, self._board.range

    def staple(self) -> Wishes:
        board = self._board
        yield board.pellets & board.seed_spots, board.range
        yield board.pellets & ~board.flowers | board.unexplored, board.range
        yield board.flowers, board.range

    def idle(self) -> Wishes:
        yield self._board.power_spots, self._board.range


class Rushing(Priorities):
    """What the pilot goes for in a rush."""

    def refuges(self) -> Tiles:
        return self._board.flowers

    def idle(self) -> Wishes:
        """Dew grows back only in a half that is left alone."""
        board, maze = self._board, self._world.maze
        half = half_of(maze, self._player.tile)
        if {half_of(maze, tile) for tile in self._world.light.tiles()} == {half}:
            away = (tile for tile in maze.exits if half_of(maze, tile) != half)
            yield board.all_of(away), board.range

    def best_of(self, steps: Tiles) -> Tiles:
        """Pick the steps with the longest unbroken chain behind them."""
        runs = {step: self._run(step) for step in self._board.each(steps)}
        longest = max(runs.values(), default=0)
        return sum(step for step, run in runs.items() if run == longest)

    def _run(self, front: Tiles) -> int:
        board = self._board
        left = board.dew & ~board.only(self._player.node)
        for length in range(CHAIN_LENGTH):
            if not (front := front & left):
                return length
            left, front = left & ~front, board.after(front)
        return CHAIN_LENGTH


class Tally(Rule[ClassicLevel]):
    """The tally counts what the medals and the results page go by."""

    caught = lives_lost = 0

    def __init__(self, world: World) -> None:
        super().__init__(world)
        world.bus.subscribe(GhostEaten, self._count_catch)
        world.bus.subscribe(LifeLost, self._count_loss)

    def _count_catch(self, _: GhostEaten) -> None:
        self.caught += 1

    def _count_loss(self, _: LifeLost) -> None:
        self.lives_lost += 1


class GardenGame(MazeGame):
    """A game that tells how its level stands: its goal, its time and its medals."""

    goal: GardenGoal

    @property
    def tally(self) -> Tally:
        return self.rule(Tally)

    @property
    def rules(self) -> PackLevel:
        return self.goal.level

    @property
    def medals(self) -> tuple[str, ...]:
        if self.phase not in (Phase.CLEARED, Phase.WON):
            return ()
        won = True, not self.tally.lives_lost, self.rules.meets_par(self.level_ticks, self.score)
        return tuple(medal for medal, is_won in zip(MEDALS, won, strict=True) if is_won)

    def pilot(self, skill: Skill, seat: int) -> MazePilot:
        return MazePilot(self, skill, seat, {Catch: Hunting, Rush: Rushing})

    def describe(self) -> dict[str, Any]:
        done, of = self.goal.progress
        line = {**super().describe(), "goal": {"type": self.rules.goal, "done": done, "of": of}}
        return {**line, "medals": list(self.medals)} if self.over else line


class GardenMode(MazeMode[PackTuning]):
    name = "garden"
    tuning_type = PackTuning
    uses_config = True
    parties = Party.SOLO, Party.TOGETHER
    has_medals = True
    default_map = ClassicMode.default_map
    game_type = GardenGame

    def rules(self, world: World) -> list[Rule[ClassicLevel]]:
        return [ClassicCycle(world), ClassicFright(world), Tally(world)]

    def mazes(
        self, chosen: Maze | None, config: Config | None, catalogue: MapCatalogue, level: int
    ) -> tuple[Maze, ...]:
        if chosen is None and config is not None and (config.map or config.level(level).map):
            chosen = config.maze(level)
            if problems := config.goal_problems(level, chosen):
                raise InvalidFile(problems)
        return super().mazes(chosen, config, catalogue, level)

    def level(self, plan: Plan, number: int) -> StageSetup:
        tuning: PackLevel = plan.tuning.level(number)
        return StageSetup(number, plan.mazes[0], tuning, GOALS[tuning.goal], tuning.dark)

    def level_title(self, plan: Plan) -> str:
        return str(plan.tuning.level(plan.level).name or f"Level {plan.level}")

    def config_path(self) -> Path:
        return GARDEN

    def tuning(self, config: Config | None) -> PackTuning:
        assert config is not None
        return PackTuning.of(config)

    def last_level(self, tuning: PackTuning) -> int:
        return tuning.skipped + len(tuning.levels)

    def played_part(self, tuning: PackTuning, level: int) -> PackTuning:
        return replace(tuning, levels=(tuning.level(level),), skipped=level - 1)
