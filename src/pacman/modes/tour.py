"""A run through a series of maps, with coins, fruit and bananas."""

from dataclasses import dataclass, field
from typing import Annotated, Generic, NamedTuple, TypeVar

from pacman.content.maps.catalogue import MapCatalogue
from pacman.engine.rules import Fright, GhostCycle, Rule
from pacman.engine.scoring import Points
from pacman.engine.world import World
from pacman.model.bounds import MAX_NUMBER, Bounds, Chance, Count, Lives, Speed, SpeedPercent, Ticks
from pacman.model.clock import TICKS_PER_SECOND, Timer, ticks
from pacman.model.entity import Item
from pacman.model.geometry import TILE, Tile
from pacman.model.maze import Maze
from pacman.modes.mode import MazeMode
from pacman.observer.events import ItemEaten
from pacman.state.frightened import Fear
from pacman.state.ghost import Ghost, GhostState
from pacman.state.roaming import Hunt
from pacman.state.travelling import Setup
from pacman.state.waiting import Asleep, Respawning

SERIES = ("meadow", "harbour", "canyon", "temple", "citadel")
"""The bundled maps, easiest first."""
BANANA = "banana"

Value = TypeVar("Value", bound=int)


@dataclass(frozen=True)
class Ramp(Generic[Value]):
    """A ramp's value moves by `step` each level, from `first` as far as `limit`."""

    first: Value
    step: Count
    limit: Value

    def at(self, level: int) -> int:
        change = self.step * (level - 1)
        if self.limit > self.first:
            return min(self.first + change, int(self.limit))
        return max(self.first - change, int(self.limit))


class TourLevel(NamedTuple):
    ghost_speed: int
    aggression: int
    fear_ticks: int
    tuning: "TourTuning"


@dataclass(frozen=True)
class TourTuning:
    lives: Lives = 3
    points: Points = field(default=Points(ghosts=(200,)))
    pacman_speed: Speed = 7 * TILE // TICKS_PER_SECOND
    ghost_speed_percent: Ramp[SpeedPercent] = field(default=Ramp(75, 3, 105))
    # Below 100, because purely greedy ghosts circle for ever and leave safe places to stand.
    aggression_percent: Ramp[Chance] = field(default=Ramp(50, 6, 90))
    fear_ticks: Ramp[Ticks] = field(default=Ramp(ticks(7), ticks(0.5), ticks(2)))
    wait_ticks: Ticks = ticks(1)
    banana_points: Count = 100
    # One each tick could make a large map crawl.
    banana_every_ticks: Annotated[int, Bounds(ticks(1), ticks(MAX_NUMBER))] = ticks(15)
    banana_stays_ticks: Ticks = ticks(10)
    sleep_ticks: Ticks = ticks(4)

    def level(self, number: int) -> TourLevel:
        return TourLevel(
            ghost_speed=self.pacman_speed * self.ghost_speed_percent.at(number) // 100,
            aggression=self.aggression_percent.at(number),
            fear_ticks=self.fear_ticks.at(number),
            tuning=self,
        )


class TourCycle(GhostCycle[TourLevel]):
    """A ghost waits, sets out for the special coin, and chases from there."""

    def start_life(self) -> None:
        for player in self.world.players:
            player.set_base_speed(self.level.tuning.pacman_speed)
        for ghost in self.world.ghosts:
            ghost.enter(Respawning(ghost.id * self.level.tuning.wait_ticks))

    def respawned(self, ghost: Ghost) -> GhostState:
        coin, graph = ghost.maze.special_coin, ghost.maze.ghost_exits
        if coin and not ghost.is_steered and ghost.tile in graph.steps_to(coin):
            return Setup(self.level.ghost_speed, coin, graph)
        return self.calm(ghost)

    def calm(self, ghost: Ghost) -> Hunt:
        return Hunt(self.level.ghost_speed, self.level.aggression)

    def eaten(self, ghost: Ghost) -> Respawning:
        return Respawning(self.level.tuning.wait_ticks)


class TourFright(Fright[TourLevel]):
    def state(self) -> Fear:
        return Fear(self.level.ghost_speed * 2 // 3, self.level.fear_ticks)

    def end(self) -> None:
        """Sleep stops a ghost's timer, so Fear has no one end to announce."""


class BananaSleep(Rule[TourLevel]):
    """Now and then a banana appears for a while. Eating it puts all ghosts to sleep."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._next_banana = Timer(world.clock, self._appear)
        self._spoil = Timer(world.clock, self._remove)
        world.bus.subscribe(ItemEaten, self._lull)

    def start_life(self) -> None:
        self._next_banana.start(self.level.tuning.banana_every_ticks)

    def _appear(self) -> None:
        tuning = self.level.tuning
        self._next_banana.start(tuning.banana_every_ticks)
        if tiles := self._cleared_tiles():
            tile = self.world.dice.pick(tiles)
            self._remove()
            self.world.place(Item(BANANA, tile, tuning.banana_points, sprite=BANANA))
            self._spoil.start(tuning.banana_stays_ticks)

    def _remove(self) -> None:
        self.world.remove_all(BANANA)

    def _cleared_tiles(self) -> list[Tile]:
        """List where coins were eaten, or any bare tile while none was, but no player's tile."""
        maze, pellets = self.world.maze, self.world.pellets
        taken = {player.tile for player in self.world.players}
        eaten = [tile for tile in pellets.differences(maze.pellets) if tile not in taken]
        return eaten or [tile for tile in maze.reachable if not (tile in taken or pellets.at(tile))]

    def _lull(self, event: ItemEaten) -> None:
        if event.kind == BANANA:
            for ghost in self.world.ghosts:
                ghost.enter(Asleep(self.level.tuning.sleep_ticks, ghost))


class TourMode(MazeMode[TourTuning]):
    name = "tour"
    tuning_type = TourTuning
    uses_strategies = False

    def rules(self, world: World) -> list[Rule[TourLevel]]:
        return [TourCycle(world), TourFright(world), BananaSleep(world)]

    def mazes(
        self, chosen: Maze | None, config: object, catalogue: MapCatalogue, level: int
    ) -> tuple[Maze, ...]:
        """Give the chosen map, and then the series from the map after it, or from its start."""
        series = [catalogue.bundled(name) for name in SERIES]
        first = chosen or series[0]
        after = next((n for n, maze in enumerate(series, 1) if maze.rows == first.rows), 0)
        return first, *series[after:], *series[:after]
