"""The ways that no ghost can cut off, and the first step of the shortest one to a goal."""

from collections.abc import Sequence

from pacman.autopilot.bitboard import Bitboard, Tiles


class SafeWays:
    """Where Pip can be after each step and still outlast `danger`, or reach a refuge.

    When no way does either, these are the ways that last longest.
    """

    def __init__(
        self, board: Bitboard, start: Tiles, danger: Sequence[Tiles], refuges: Tiles
    ) -> None:
        self._board = board
        layers = [start]
        for deadly in danger:
            reached = board.after(layers[-1]) & ~deadly
            if not reached:
                break
            layers.append(reached)
        self.cut_off = len(layers) <= len(danger)
        has_refuge = any(layer & refuges for layer in layers)
        if self.cut_off and has_refuge:
            layers[-1] &= refuges
        for step in range(len(layers) - 2, 0, -1):
            layers[step] &= board.before(layers[step + 1]) | refuges
        self._layers = layers

    @property
    def first_steps(self) -> Tiles:
        return self._layers[1] if len(self._layers) > 1 else 0

    def first_steps_to(self, goals: Tiles, within: int) -> Tiles:
        """Empty if no goal is that near. Past the end of the forecast every way counts as safe."""
        if not (goals and self.first_steps):
            return 0
        layers, board = self._layers, self._board
        for step in range(1, within + 1):
            if step == len(layers):
                layers.append(board.after(layers[-1]))
            if on_the_way := layers[step] & goals:
                for earlier in reversed(layers[1:step]):
                    on_the_way = board.before(on_the_way) & earlier
                return on_the_way
        return 0
