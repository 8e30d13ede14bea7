from pacman.engine.rules import Rule
from pacman.engine.world import World
from pacman.model.clock import Timer, ticks
from pacman.modes.arcade.homing import Homing
from pacman.modes.arcade.patrol import Patrol
from pacman.modes.arcade.tables import ArcadeLevel, speed
from pacman.observer.events import FrightEnded, PowerPelletEaten
from pacman.state.frightened import Frightened

FLASHES = 5
FLASHES_IN_ONE_SECOND = 3


class Energizer(Rule[ArcadeLevel]):
    """A power pellet turns the ghosts round, frightens them, and speeds Pac-Man up."""

    def __init__(self, world: World, patrol: Patrol, homing: Homing) -> None:
        super().__init__(world)
        self._patrol, self._homing = patrol, homing
        self._period = Timer(world.clock, self._end)
        world.bus.subscribe(PowerPelletEaten, self._reverse_ghosts)
        world.bus.subscribe(PowerPelletEaten, self._begin)

    def start_life(self) -> None:
        self.world.pacman.speed = speed(self.level.percents.pacman)

    def _reverse_ghosts(self, _: PowerPelletEaten) -> None:
        for ghost in self.world.ghosts:
            if ghost.behaviour.roams:
                ghost.reverse()

    def _begin(self, _: PowerPelletEaten) -> None:
        percents, length = self.level.percents, self.level.fright_ticks
        if not length:
            return
        fright = Frightened(
            speed(percents.ghost_in_fright),
            length,
            then=self._patrol.state_for,
            eaten=self._homing.eyes_for,
            flashes=FLASHES if length > ticks(1) else FLASHES_IN_ONE_SECOND,
        )
        for ghost in self.world.ghosts:
            ghost.behaviour.on_fright(ghost, fright)
        self.world.pacman.speed = speed(percents.pacman_in_fright)
        self._period.start(length)

    def _end(self) -> None:
        self.world.pacman.speed = speed(self.level.percents.pacman)
        self.world.bus.publish(FrightEnded())
