"""A hunter that tails Pip from afar, and pounces from near. A map has it wherever it has a `u`."""

from pacman import Corner, TargetStrategy, register_ghost


class Tail(TargetStrategy):
    corner = Corner.TOP_LEFT

    def aim(self, sight):
        steps = sight.distance(sight.ghost, sight.pacman)
        if steps is not None and steps <= 6:
            return sight.pacman
        return sight.ahead_of_pacman(-3)

    def choose_exit(self, sight, exits):
        """When it pounces, by the shortest way. None leaves the choice to the game."""
        if self.aim(sight) == sight.pacman:
            steps = {way: sight.distance(tile, sight.pacman) for way, tile in exits.items()}
            return min(exits, key=lambda way: 999 if steps[way] is None else steps[way])
        return None


register_ghost("moth", Tail(), letter="u")
