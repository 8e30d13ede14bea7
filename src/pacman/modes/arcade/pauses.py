from pacman.engine.rules import Rule
from pacman.engine.world import World
from pacman.model.clock import ticks
from pacman.modes.arcade.cornering import CorneringPacMan
from pacman.modes.arcade.tables import ArcadeLevel
from pacman.observer.events import GhostEaten, PelletEaten, PowerPelletEaten

DOT_TICKS = 1
POWER_PELLET_TICKS = 3
GHOST_TICKS = ticks(1)


class EatingPauses(Rule[ArcadeLevel]):
    """Pac-Man stops for each dot, and everything stops for an eaten ghost."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        world.bus.subscribe(PelletEaten, lambda _: self._rest(DOT_TICKS))
        world.bus.subscribe(PowerPelletEaten, lambda _: self._rest(POWER_PELLET_TICKS))
        world.bus.subscribe(GhostEaten, self._freeze)

    def _rest(self, length: int) -> None:
        assert isinstance(self.world.pacman, CorneringPacMan)
        self.world.pacman.resting_ticks = length

    def _freeze(self, _: GhostEaten) -> None:
        self.world.frozen_ticks = GHOST_TICKS
