"""In the ninth hour the night's visitors come back in turn, while dawn crosses the maze."""

from typing import Any

from pacman.engine.rules import Rule
from pacman.model.geometry import HALF_TILE, TILE
from pacman.modes.night.hour import Hour
from pacman.modes.visiting import Visitor
from pacman.modes.visitors import VISITORS
from pacman.state.ghost import Ghost

_DAWN_SPEED = TILE // 20


class Finale(Rule[Any]):
    """Dawn comes from the east as she drinks, and is across when the arch opens.

    Hunters squint wherever it has come. Each equal part of its way has its own visitors.
    """

    def __init__(self, hour: Hour, turns: tuple[tuple[str, ...], ...], haste_percent: int) -> None:
        super().__init__(hour.world)
        self._hour, self.turns, self._haste_percent = hour, turns, haste_percent
        self._width = self.world.maze.width * TILE
        self.edge = self._width
        """Dawn has come this near to the maze's western side, in units."""
        self.turn = 0
        self._call_visitors()
        hour.squint.exceptions += (self._squints,)

    def start_life(self) -> None:
        self.world.hazards = tuple(it for it in self._visitors if not it.is_leaving)
        for visitor in self._visitors:
            visitor.start_life()

    def before_move(self) -> None:
        drunk, to_go = self._hour.progress[0], self._hour.drops_to_arch
        due = self._width * to_go // max(drunk + to_go, 1)
        self.edge -= min(max(self.edge - due, 0), _DAWN_SPEED)
        turn = (self._width - self.edge) * len(self.turns) // self._width
        if self.turn < turn < len(self.turns):
            self.turn = turn
            for visitor in self._visitors:
                visitor.leave()
            for visitor in self._call_visitors():
                visitor.start_life()
        for visitor in self._visitors:
            visitor.before_move()

    def after_move(self) -> None:
        for visitor in self._visitors:
            visitor.after_move()

    @property
    def _visitors(self) -> list[Visitor]:
        return [it for it in self.world.hazards if isinstance(it, Visitor)]

    def _call_visitors(self) -> list[Visitor]:
        """Only the last turn's visitors have not been met earlier in the night."""
        known = self.turn < len(self.turns) - 1
        kinds = (VISITORS[name] for name in self.turns[self.turn])
        return [kind(self.world, self._haste_percent, as_seen=True, known=known) for kind in kinds]

    def _squints(self, ghost: Ghost, would: bool) -> bool:
        return would or ghost.position[0] + HALF_TILE >= self.edge
