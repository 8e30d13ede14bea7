"""A hunter that tails Pip from afar, and pounces from near. A map has it wherever it has a `u`."""

from pacman import Corner, TargetStrategy, register_ghost


class Tail(TargetStrategy):
    corner = Corner.TOP_LEFT

    def aim(self, sight):
        steps = sight.distance(sight.ghost, sight.pacman)
        if steps is not None and steps <= 6:
            return sight.pacman
        return sight.ahead_of_pacman(-3)


register_ghost("moth", Tail(), letter="u")
