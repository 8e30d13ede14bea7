from pacman.state.base import GhostState, Look, StateName
from pacman.state.ghost import Ghost


class Asleep(GhostState):
    """Still, harmless and not edible. Afterwards the ghost goes on as it was."""

    name = StateName.ASLEEP

    def __init__(self, duration: int, sleeper: Ghost) -> None:
        self.duration = duration
        self._interrupted, self._ticks_left = sleeper.behaviour, sleeper.timer.left

    def look(self, ghost: Ghost) -> Look:
        return Look.ASLEEP

    def on_timeout(self, ghost: Ghost) -> None:
        ghost.resume(self._interrupted, self._ticks_left)
