from pacman.engine.rules import Rule
from pacman.engine.world import World
from pacman.modes.arcade.house import House
from pacman.modes.arcade.patrol import Patrol
from pacman.modes.arcade.tables import ArcadeLevel, scaled
from pacman.observer.events import DOT_EVENTS, GhostReleased


class CruiseElroy(Rule[ArcadeLevel]):
    """Blinky speeds up twice as the dots run out. After a death he waits for the house to empty."""

    def __init__(self, world: World, patrol: Patrol, house: House) -> None:
        super().__init__(world)
        self._patrol, self._house = patrol, house
        for kind in *DOT_EVENTS, GhostReleased:
            world.bus.subscribe(kind, lambda _: self._update())

    def start_life(self) -> None:
        self._update()

    def _update(self) -> None:
        left, maze, level = self.world.pellets.left, self.world.maze, self.level
        suspended = self._house.after_death and self._house.waiting
        if suspended or not 0 < left <= scaled(level.elroy_dots, maze):
            self._patrol.set_elroy(None)
        elif left > scaled(level.elroy_dots // 2, maze):
            self._patrol.set_elroy(level.percents.elroy_1)
        else:
            self._patrol.set_elroy(level.percents.elroy_2)
