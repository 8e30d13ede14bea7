from pacman.state.base import GhostState, Look, StateName
from pacman.state.frightened import Frightened
from pacman.state.ghost import Ghost


class Housed(GhostState):
    """Waits at its start until it is released. It feels a fright, and takes the rest of it out."""

    name = StateName.HOUSED

    def __init__(self, fright: Frightened | None = None) -> None:
        self._fright = fright
        self.duration = fright.duration if fright else None

    def look(self, ghost: Ghost) -> Look:
        return self._fright.look(ghost) if self._fright else Look.NORMAL

    def on_fright(self, ghost: Ghost, fright: Frightened) -> None:
        ghost.enter(Housed(fright))

    def on_timeout(self, ghost: Ghost) -> None:
        ghost.enter(Housed())

    def on_release(self, ghost: Ghost, calm: GhostState) -> None:
        if self._fright and ghost.timer.left:
            ghost.resume(self._fright, ghost.timer.left)
        else:
            ghost.enter(calm)
