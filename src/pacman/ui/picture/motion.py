"""Where the actors are between two ticks, so that motion is even at any frame rate."""

from math import dist
from typing import Any

from pacman.engine.game import Game
from pacman.model.geometry import TILE
from pacman.ui.render.sprites import DEGREES

Position = tuple[int, int]
_SWING = 0.6
_TRAIL_TICKS = 3


def centre_of(tile: tuple[int, int]) -> Position:
    return tile[0] * TILE, tile[1] * TILE


class Motion:
    """Each actor is shown on its way from where it was a tick ago to where it is."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.before: dict[Any, Position] = {}
        self.now: dict[Any, Position] = {}
        self._headings: dict[Any, float] = {}
        """Each player swings round to her new way over a few ticks."""
        self._tick, self._goes_on = game.tick, False

    def follow(self, smoothly: bool) -> None:
        world, old = self.game.world, self.now if smoothly else {}
        self._goes_on, self._tick = self.game.tick > self._tick, self.game.tick
        self._spans = [tiles * TILE for tiles in world.maze.size]
        self.now = {actor: actor.position for actor in (*world.players, *world.ghosts)}
        self.before = {it: self._came_from(old.get(it, at), at) for it, at in self.now.items()}
        self._headings = {
            player: DEGREES[player.direction] + self._lag(player) * _SWING * smoothly
            for player in world.players
        }

    def places(self, between: float) -> dict[Any, Position]:
        behind, places = 1 - between, {}
        for actor, (x, y) in self.now.items():
            old_x, old_y = self.before[actor]
            places[actor] = x - int((x - old_x) * behind), y - int((y - old_y) * behind)
        return places

    def lean(self, player: object) -> float:
        """The degrees that she has yet to turn."""
        return self._lag(player) if self.game.is_playing else 0

    def wake(self, player: object) -> Position | None:
        """Where she leaves a spark in this tick, if she does."""
        is_due = self._goes_on and self.game.is_playing and self._tick % _TRAIL_TICKS == 0
        return self.now[player] if is_due and self.before[player] != self.now[player] else None

    def both_ends(self, place: Position) -> list[Position]:
        """An actor that is half way over an edge also shows at the opposite one."""
        (x, y), (across, down) = place, self._spans
        if not 0 <= x <= across - TILE:
            return [place, (x + (across if x < 0 else -across), y)]
        if not 0 <= y <= down - TILE:
            return [place, (x, y + (down if y < 0 else -down))]
        return [place]

    def _lag(self, player: Any) -> float:  # noqa: ANN401
        wanted = DEGREES[player.direction]
        degrees = (self._headings.get(player, wanted) - wanted + 180) % 360 - 180
        return degrees if abs(degrees) > 3 else 0

    def _came_from(self, old: Position, new: Position) -> Position:
        """The short way round an edge, or no way at all for an actor that was put somewhere."""
        if dist(old, new) <= TILE:
            return old
        across, down = self._spans
        dx = (new[0] - old[0] + across // 2) % across - across // 2
        dy = (new[1] - old[1] + down // 2) % down - down // 2
        return (new[0] - dx, new[1] - dy) if abs(dx) + abs(dy) <= TILE else new
