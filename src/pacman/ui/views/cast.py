"""Where a maze's actors are in the window, and what shows of each."""

from collections.abc import Callable, Sequence

import pygame
from pygame import Surface

from pacman.engine.game import Phase
from pacman.engine.maze_game import MazeGame
from pacman.model.body import Body
from pacman.model.geometry import HALF_TILE
from pacman.state.ghost import Ghost
from pacman.ui.render.art import Art
from pacman.ui.render.sprites import Placed
from pacman.ui.render.viewport import Pixel, Viewport
from pacman.ui.views import actors
from pacman.ui.views.actors import DAZED, SHOCK_TICKS
from pacman.ui.views.fireflies import badges, firefly, seat_tags
from pacman.ui.views.motion import Motion, Position
from pacman.ui.views.seats import FIREFLIES

Clarity = Callable[[Pixel], float]
"""How well a thing is seen at each place, from 0 to 1."""

_SHOCKING = Phase.DYING, Phase.CLEARED


class Cast:
    def __init__(self, game: MazeGame, art: Art) -> None:
        self._game, self._art = game, art
        self.ghosts = game.world.ghosts
        self.motion = Motion(game.world)
        self.positions: list[Position] = []
        """Each player's, and then each ghost's, as the frame shows them."""

    def position(self, actor: Body) -> Position:
        return self.positions[actor.id + len(self._game.world.players) * isinstance(actor, Ghost)]

    def placed(
        self, viewport: Viewport, tile: float, steady: bool, clarity: Clarity | None
    ) -> list[Placed]:
        """From the bottom up. `tile` sets the size of the pictures."""
        game, art, world = self._game, self._art, self._game.world
        pixels, ducks = viewport.pixels(self.positions), world.maze.jumps
        cast: list[tuple[Surface | None, Pixel]] = []
        flying: list[tuple[Surface | None, Pixel]] = []
        for player in reversed(world.players):
            (halo, body, ring), at = firefly(art, tile, game, player), pixels[player.id]
            cast.append((None if clarity else halo, at))  # In the dark she has a real light.
            flying += (_ducking(body, player) if body and ducks else body, at), (ring, at)
        are_gone = (game.phase in _SHOCKING and game.phase_age > SHOCK_TICKS) or game.over
        for ghost in () if are_gone else self.ghosts:
            at = pixels[len(world.players) + ghost.id]
            if ghost.is_steered:
                name = FIREFLIES[game.actors.index(ghost)]
                cast.append((actors.halo(art, name, tile, False), at))
            # The blazing lantern shows those that it has dazzled.
            seen = clarity(at) if clarity and ghost.behaviour.name is not DAZED else 1
            for picture in actors.hunter(art, tile, game.tick, ghost, steady, seen):
                cast.append((_ducking(picture, ghost) if ducks else picture, at))
        cast += flying
        if twins := self.motion.twins(self.positions):
            other = {pixels[place]: viewport.pixel(twin) for place, twin in twins}
            cast += [(it, other[at]) for it, at in cast if at in other]
        return [(it, it.get_rect(center=at).topleft) for it, at in cast if it]

    def seat_marks(
        self, viewport: Viewport, tile: float, notes: Sequence[str], *, named: bool
    ) -> list[Placed]:
        game, art = self._game, self._art
        places = viewport.pixels(map(self.position, game.actors))
        marks = badges(art, tile, places) if game.seats > 1 else []
        return marks + seat_tags(art, tile, game, places, notes, viewport.rect) if named else marks

    def name_tags(self, viewport: Viewport, tile: float, ghosts: Sequence[Ghost]) -> list[Placed]:
        return [
            actors.name_tag(self._art, ghost.name, tile, viewport.pixel(self.position(ghost)))
            for ghost in ghosts
        ]


def _ducking(picture: Surface, actor: Body) -> Surface:
    """An actor dwindles into a log."""
    if actor.node == actor.tile:
        return picture
    return pygame.transform.rotozoom(picture, 0, 0.3 + 0.7 * min(actor.ahead / HALF_TILE, 1))
