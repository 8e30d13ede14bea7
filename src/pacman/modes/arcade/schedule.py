from pacman.engine.rules import Rule
from pacman.engine.world import World
from pacman.model.clock import Timer
from pacman.modes.arcade.patrol import Patrol
from pacman.modes.arcade.tables import ArcadeLevel
from pacman.observer.events import FrightEnded, PowerPelletEaten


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
