"""The states in which a ghost stands still, harmless and not edible."""

from pacman.state.ghost import Ghost, GhostState, Look, StateName


class Respawning(GhostState):
    """Waits at its start."""

    name = StateName.RESPAWNING

    def __init__(self, duration: int) -> None:
        self.duration = duration

    def on_enter(self, ghost: Ghost) -> None:
        ghost.return_to_start()

    def on_timeout(self, ghost: Ghost) -> None:
        ghost.enter(ghost.world.transitions.respawned(ghost))


class Asleep(GhostState):
    """Afterwards the ghost goes on as it was."""

    name = StateName.ASLEEP

    def __init__(self, duration: int, sleeper: Ghost) -> None:
        self.duration = duration
        self._interrupted, self._ticks_left = sleeper.behaviour, sleeper.timer.left

    def look(self, ghost: Ghost) -> Look:
        return Look.ASLEEP

    def on_timeout(self, ghost: Ghost) -> None:
        ghost.resume(self._interrupted, self._ticks_left)


class Housed(GhostState):
    """Waits at its start until it is released. It feels a fright, and takes the rest of it out."""

    name = StateName.HOUSED

    def __init__(self, fright: GhostState | None = None) -> None:
        self._fright = fright
        self.duration = fright.duration if fright else None

    def look(self, ghost: Ghost) -> Look:
        return self._fright.look(ghost) if self._fright else Look.NORMAL

    def on_fright(self, ghost: Ghost, fright: GhostState) -> None:
        ghost.enter(Housed(fright))

    def on_timeout(self, ghost: Ghost) -> None:
        ghost.enter(Housed())

    def on_release(self, ghost: Ghost) -> None:
        if self._fright and ghost.timer.left:
            ghost.resume(self._fright, ghost.timer.left)
        else:
            ghost.calm_down()
