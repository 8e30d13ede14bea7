"""Where the actors are between two ticks, so that motion is even at any frame rate."""

from math import dist

from pygame import Rect

from pacman.engine.world import World
from pacman.model.body import Player
from pacman.model.geometry import TILE
from pacman.ui.render.sprites import DEGREES

Position = tuple[int, int]
_SWING = 0.6


class Motion:
    def __init__(self, world: World) -> None:
        self._world = world
        self._before = self._now = self._positions()
        self.headings = [float(DEGREES[player.direction]) for player in world.players]
        """Each player swings round to her new way over a few ticks."""
        self._span_x, self._span_y = (tiles * TILE for tiles in world.maze.size)
        self._inland = Rect(0, 0, self._span_x - TILE + 1, self._span_y - TILE + 1)

    def after_tick(self) -> None:
        before, self._now = self._now, self._positions()
        if max(map(dist, before, self._now)) > TILE:
            before = list(map(self._came_from, before, self._now))
        self._before = before
        for player in self._world.players:
            self.headings[player.id] = DEGREES[player.direction] + self.lean(player) * _SWING

    def lean(self, player: Player) -> float:
        """The degrees that she has yet to turn."""
        degrees = (self.headings[player.id] - DEGREES[player.direction] + 180) % 360 - 180
        return degrees if abs(degrees) > 3 else 0

    def has_moved(self, player: Player) -> bool:
        return self._before[player.id] != self._now[player.id]

    def positions(self, between: float) -> list[Position]:
        """Each player's, and then each ghost's."""
        behind = 1 - between
        return [
            (x - int((x - old_x) * behind), y - int((y - old_y) * behind))
            for (x, y), (old_x, old_y) in zip(self._now, self._before, strict=True)
        ]

    def twins(self, positions: list[Position]) -> list[tuple[int, Position]]:
        """An actor that is half way over an edge also shows at the opposite one: who, and where."""
        if all(map(self._inland.collidepoint, positions)):
            return []
        twins = []
        for place, (x, y) in enumerate(positions):
            if not 0 <= x <= self._span_x - TILE:
                twins.append((place, (x + (self._span_x if x < 0 else -self._span_x), y)))
            elif not 0 <= y <= self._span_y - TILE:
                twins.append((place, (x, y + (self._span_y if y < 0 else -self._span_y))))
        return twins

    def _came_from(self, old: Position, new: Position) -> Position:
        """The short way round an edge, or no way at all for an actor that was put somewhere."""
        dx = (new[0] - old[0] + self._span_x // 2) % self._span_x - self._span_x // 2
        dy = (new[1] - old[1] + self._span_y // 2) % self._span_y - self._span_y // 2
        return (new[0] - dx, new[1] - dy) if abs(dx) + abs(dy) <= TILE else new

    def _positions(self) -> list[Position]:
        return [actor.position for actor in (*self._world.players, *self._world.ghosts)]
