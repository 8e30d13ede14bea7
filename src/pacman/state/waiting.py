"""The states in which a ghost stands still, harmless and not edible."""

from pacman.state.ghost import Ghost, GhostState, Look, StateName


class Respawning(GhostState):
    """A respawning ghost waits at its start, harmless, until its time is up."""

    name = StateName.RESPAWNING

    def __init__(self, duration: int) -> None:
        self.duration = duration

    def on_enter(self, ghost: Ghost) -> None:
        ghost.return_to_start()

    def on_timeout(self, ghost: Ghost) -> None:
        ghost.enter(ghost.world.transitions.respawned(ghost))


class Asleep(GhostState):
    """A sleeping ghost stands still for a time, and afterwards goes on as it was."""

    name = StateName.ASLEEP

    def __init__(self, duration: int, sleeper: Ghost) -> None:
        self.duration = duration
        self._interrupted, self._ticks_left = sleeper.behaviour, sleeper.timer.left

    def look(self, ghost: Ghost) -> Look:
        return Look.ASLEEP

    def on_timeout(self, ghost: Ghost) -> None:
        ghost.resume(self._interrupted, self._ticks_left)


class Housed(GhostState):
    """A housed ghost waits to be released. It takes what is left of any fright out with it."""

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
