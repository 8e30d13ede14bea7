from pacman.engine.rules import Rule
from pacman.modes.arcade.tables import ArcadeLevel, speed
from pacman.state.base import GhostState
from pacman.state.ghost import Ghost
from pacman.state.patrol import Chase, Pace, Scatter


class Patrol(Rule[ArcadeLevel]):
    """What an undisturbed ghost does now. The schedule and Cruise Elroy both have a say in it."""

    def start_life(self) -> None:
        self._chasing = False
        self._elroy_percent: int | None = None
        for ghost in self.world.ghosts:
            ghost.enter(self.state_for(ghost))

    def state_for(self, ghost: Ghost) -> GhostState:
        if self._elroy_percent and ghost is self.world.blinky:
            return Chase(_steady(self._elroy_percent))
        pace = _steady(self.level.percents.ghost)
        return Chase(pace) if self._chasing else Scatter(pace)

    def switch(self) -> None:
        """Go from scatter to chase or back, which turns the ghosts round."""
        self._chasing = not self._chasing
        for ghost in self._patrolling():
            ghost.enter(self.state_for(ghost))
            ghost.reverse()

    def set_elroy(self, percent: int | None) -> None:
        if percent != self._elroy_percent:
            self._elroy_percent = percent
            for ghost in self._patrolling():
                ghost.enter(self.state_for(ghost))

    def _patrolling(self) -> list[Ghost]:
        return [ghost for ghost in self.world.ghosts if ghost.behaviour.patrols]


def _steady(percent: int) -> Pace:
    return Pace(speed(percent), speed(percent))
