"""What the ghosts do: the shared schedule, the energizer, and the way home."""

from pacman.engine.rules import Fright, GhostCycle, Rule
from pacman.engine.world import World
from pacman.model.body import SpeedModifier
from pacman.model.cell import Cell
from pacman.model.clock import Timer, ticks
from pacman.model.geometry import Tile
from pacman.modes.arcade.tables import ArcadeLevel, speed
from pacman.observer.events import FrightEnded, PowerPelletEaten
from pacman.state.frightened import Frightened
from pacman.state.ghost import Ghost, GhostState
from pacman.state.roaming import Chase, Pace, Scatter
from pacman.state.travelling import Eyes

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
    """Its start if that is in a house, else the house's nearest room, else its start after all."""
    maze = ghost.maze
    if ghost.start in maze.way_out:
        return ghost.start
    rooms = (tile for tile in maze.way_out if maze.at(tile) is not Cell.DOOR)
    housed = [start.tile for start in maze.ghost_starts if start.tile in maze.way_out]
    return min(housed, key=ghost.start.manhattan, default=None) or next(rooms, ghost.start)


class Schedule(Rule[ArcadeLevel]):
    """One scatter and chase clock for all ghosts. It stops during fright."""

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
