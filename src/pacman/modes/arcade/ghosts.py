"""What the ghosts do: their schedule, the energizer, the house, Cruise Elroy and the tunnels."""

from collections.abc import Iterator
from functools import lru_cache

from pacman.engine.rules import Fright, GhostCycle, Rule
from pacman.engine.world import World
from pacman.model.body import SpeedModifier
from pacman.model.cell import Cell
from pacman.model.clock import Timer, ticks
from pacman.model.geometry import Direction, Tile
from pacman.model.maze import Maze
from pacman.modes.arcade.tables import ArcadeLevel, scaled, speed
from pacman.observer.events import DOT_EVENTS, Event, FrightEnded, GhostReleased, PowerPelletEaten
from pacman.state.frightened import Frightened
from pacman.state.ghost import Ghost, GhostState
from pacman.state.roaming import Chase, Pace, Scatter
from pacman.state.travelling import Eyes
from pacman.state.waiting import Housed

EYES_PERCENT = 160
FLASHES = 5
FLASHES_IN_ONE_SECOND = 3


class Patrol(GhostCycle[ArcadeLevel]):
    """The schedule and Cruise Elroy say what a calm ghost does. An eaten one goes home as eyes."""

    def start_life(self) -> None:
        self._chasing = False
        self._elroy_percent: int | None = None
        super().start_life()

    def calm(self, ghost: Ghost) -> GhostState:
        if self._elroy_percent and ghost is self.world.blinky:
            return Chase(_steady(self._elroy_percent))
        pace = _steady(self.level.percents.ghost)
        return Chase(pace) if self._chasing else Scatter(pace)

    def eaten(self, ghost: Ghost) -> Eyes:
        return Eyes(speed(EYES_PERCENT), home_of(ghost), ghost.maze.passages)

    def switch(self) -> None:
        """Go from scatter to chase or back, which turns the ghosts round."""
        self._chasing = not self._chasing
        for ghost in self._patrolling():
            ghost.calm_down()
            ghost.reverse()

    def set_elroy(self, percent: int | None) -> None:
        if percent != self._elroy_percent:
            self._elroy_percent = percent
            for ghost in self._patrolling():
                ghost.calm_down()

    def _patrolling(self) -> list[Ghost]:
        return [ghost for ghost in self.world.ghosts if ghost.behaviour.patrols]


def _steady(percent: int) -> Pace:
    return Pace(speed(percent), speed(percent))


def home_of(ghost: Ghost) -> Tile:
    """A ghost's home is its start in a house, else the house's nearest room, else its start."""
    maze = ghost.maze
    if ghost.start in maze.way_out:
        return ghost.start
    rooms = (tile for tile in maze.way_out if maze.at(tile) is not Cell.DOOR)
    housed = [start.tile for start in maze.ghost_starts if start.tile in maze.way_out]
    return min(housed, key=ghost.start.manhattan, default=None) or next(rooms, ghost.start)


class Schedule(Rule[ArcadeLevel]):
    """The schedule is one scatter and chase clock for all ghosts. It stops during fright."""

    def __init__(self, world: World, patrol: Patrol) -> None:
        super().__init__(world)
        self._patrol = patrol
        self._timer = Timer(world.clock, self._switch)
        world.bus.subscribe(PowerPelletEaten, self._stop)
        world.bus.subscribe(FrightEnded, self._go_on)

    def start_life(self) -> None:
        self._periods = self.level.schedule_ticks
        self._ticks_saved: int | None = None
        self._start_period()

    def _start_period(self) -> None:
        self._timer.start(self._periods[0] if self._periods else None)
        self._periods = self._periods[1:]

    def _switch(self) -> None:
        self._patrol.switch()
        self._start_period()

    def _stop(self, _: PowerPelletEaten) -> None:
        if self.level.fright_ticks and self._timer.left is not None:
            self._ticks_saved = self._timer.left
            self._timer.stop()

    def _go_on(self, _: FrightEnded) -> None:
        self._timer.start(self._ticks_saved)
        self._ticks_saved = None


class Energizer(Fright[ArcadeLevel]):
    """A power pellet also turns the ghosts round, and speeds the players up."""

    def start_life(self) -> None:
        for player in self.world.players:
            player.set_base_speed(speed(self.level.percents.pacman))

    def state(self) -> Frightened:
        length = self.level.fright_ticks
        flashes = FLASHES if length > ticks(1) else FLASHES_IN_ONE_SECOND
        return Frightened(speed(self.level.percents.ghost_in_fright), length, flashes)

    def begin(self, event: PowerPelletEaten) -> None:
        for ghost in self.world.ghosts:
            if ghost.behaviour.roams:
                ghost.reverse()
        super().begin(event)
        if self.level.fright_ticks:
            percents = self.level.percents
            self._hurry_players(SpeedModifier(percents.pacman_in_fright, percents.pacman))

    def end(self) -> None:
        self._hurry_players(None)
        super().end()

    def _hurry_players(self, modifier: SpeedModifier | None) -> None:
        for player in self.world.players:
            player.modify_speed("fright", modifier)


class House(Rule[ArcadeLevel]):
    """The house lets the waiting ghosts out in turn: by dots eaten, or when Pip stops eating."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._timeout = Timer(world.clock, self._release_by_timeout)
        for kind in DOT_EVENTS:
            world.bus.subscribe(kind, self._count_dot)

    def start_level(self, level: ArcadeLevel) -> None:
        super().start_level(level)
        self._has_begun = False

    def start_life(self) -> None:
        self.after_death, self._has_begun = self._has_begun, True
        queue = list(self._limits())
        housed = [ghost for ghost in self.world.ghosts if ghost.name in queue]
        self.waiting = tuple(sorted(housed, key=lambda ghost: queue.index(ghost.name)))
        for ghost in self.waiting:
            ghost.enter(Housed())
        self._dots = 0
        self._release_by_count()

    def _limits(self) -> dict[str, int]:
        return self.level.house_dots_after_death if self.after_death else self.level.house_dots

    def _count_dot(self, _: Event) -> None:
        if self.waiting:
            self._dots += 1
            self._release_by_count()

    def _release_by_count(self) -> None:
        limits, maze = self._limits(), self.world.maze
        while self.waiting and self._dots >= scaled(limits[self.waiting[0].name], maze):
            self._release_first()
        self._timeout.start(self.level.house_timeout_ticks if self.waiting else None)

    def _release_by_timeout(self) -> None:
        self._release_first()
        self._release_by_count()

    def _release_first(self) -> None:
        ghost, self.waiting = self.waiting[0], self.waiting[1:]
        if not self.after_death:  # Each has its own count, which runs only while it is first.
            self._dots = 0
        ghost.behaviour.on_release(ghost)
        self.world.bus.publish(GhostReleased(ghost=ghost.name, ghost_id=ghost.id))


class CruiseElroy(Rule[ArcadeLevel]):
    """Bram speeds up twice as the dots run out. After a death he waits for the house to empty."""

    def __init__(self, world: World, patrol: Patrol, house: House) -> None:
        super().__init__(world)
        self._patrol, self._house = patrol, house
        for kind in *DOT_EVENTS, GhostReleased:
            world.bus.subscribe(kind, self._update)

    def start_life(self) -> None:
        self._update()

    def _update(self, _: Event | None = None) -> None:
        left, maze, level = self.world.pellets.left, self.world.maze, self.level
        suspended = self._house.after_death and self._house.waiting
        if suspended or not 0 < left <= scaled(level.elroy_dots, maze):
            self._patrol.set_elroy(None)
        elif left > scaled(level.elroy_dots // 2, maze):
            self._patrol.set_elroy(level.percents.elroy_1)
        else:
            self._patrol.set_elroy(level.percents.elroy_2)


def tunnel_tiles(maze: Maze) -> Iterator[Tile]:
    """A tunnel runs straight from a wrapping edge up to the first junction or corner."""
    right, bottom = maze.width - 1, maze.height - 1
    edges = {
        Direction.RIGHT: [Tile(0, y) for y in range(maze.height)],
        Direction.LEFT: [Tile(right, y) for y in range(maze.height)],
        Direction.DOWN: [Tile(x, 0) for x in range(maze.width)],
        Direction.UP: [Tile(x, bottom) for x in range(maze.width)],
    }
    for inward, edge in edges.items():
        straight = {inward, inward.opposite}
        for tile in edge:
            for _ in range(maze.width if inward.dx else maze.height):
                if maze.exits.get(tile, {}).keys() != straight or tile in maze.jumps:
                    break
                yield tile
                tile = maze.exits[tile][inward]


@lru_cache(maxsize=8)
def _tunnels(maze: Maze) -> tuple[frozenset[Tile], frozenset[Tile]]:
    tunnel = frozenset(tunnel_tiles(maze))
    return tunnel, tunnel.union(*(maze.neighbours[tile].values() for tile in tunnel))


class SlowTunnel(Rule[ArcadeLevel]):
    """Ghosts crawl through tunnels. Eyes do not."""

    def start_level(self, level: ArcadeLevel) -> None:
        super().start_level(level)
        self._crawl = SpeedModifier(at_most=speed(level.percents.ghost_in_tunnel))
        self._tunnel, self._tunnel_and_mouths = _tunnels(self.world.maze)

    def before_move(self) -> None:
        for ghost in self.world.ghosts:
            if ghost.heading in self._tunnel_and_mouths:
                slowed = ghost.behaviour.roams and ghost.tile in self._tunnel
                ghost.modify_speed("tunnel", self._crawl if slowed else None)
