from pacman.state.base import GhostState, NextState, StateName
from pacman.state.ghost import Ghost


class Respawning(GhostState):
    """Waits at its start: harmless, and not edible."""

    name = StateName.RESPAWNING

    def __init__(self, duration: int, *, then: NextState) -> None:
        self.duration = duration
        self._then = then

    def on_enter(self, ghost: Ghost) -> None:
        ghost.return_to_start()

    def on_timeout(self, ghost: Ghost) -> None:
        ghost.enter(self._then(ghost))
