"""Classic's two rules: how a life starts, and what a power pellet does."""

from pacman.engine.rules import Rule
from pacman.engine.world import World
from pacman.model.clock import Timer, ticks
from pacman.modes.classic.tuning import ClassicLevel
from pacman.observer.events import FrightEnded, PowerPelletEaten
from pacman.state.frightened import Frightened
from pacman.state.ghost import Ghost
from pacman.state.patrol import Pace, Scatter
from pacman.state.respawning import Respawning

RESPAWN_TICKS = ticks(1)


def fresh_scatter(level: ClassicLevel) -> Scatter:
    pace = Pace(level.scatter_speed, level.chase_speed, level.scatter_ticks, level.chase_ticks)
    return Scatter(pace)


class Opening(Rule[ClassicLevel]):
    def start_life(self) -> None:
        self.world.pacman.speed = self.level.pacman_speed
        for ghost in self.world.ghosts:
            ghost.enter(fresh_scatter(self.level))


class Fright(Rule[ClassicLevel]):
    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._period = Timer(world.clock, self._end)
        world.bus.subscribe(PowerPelletEaten, self._begin)

    def _begin(self, _: PowerPelletEaten) -> None:
        speed, length = self.level.frightened_speed, self.level.frightened_ticks
        if not length:
            return
        fright = Frightened(speed, length, then=self._scatter, eaten=self._respawn)
        for ghost in self.world.ghosts:
            ghost.behaviour.on_fright(ghost, fright)
        self._period.start(length)

    def _end(self) -> None:
        """A frightened ghost calms down by itself. Those that were eaten start afresh with it."""
        for ghost in self.world.ghosts:
            if ghost.behaviour.patrols:
                ghost.enter(self._scatter(ghost))
        self.world.bus.publish(FrightEnded())

    def _scatter(self, _: Ghost) -> Scatter:
        return fresh_scatter(self.level)

    def _respawn(self, _: Ghost) -> Respawning:
        return Respawning(RESPAWN_TICKS, then=self._scatter)
