"""Where a maze's actors are in the window, and what shows of each."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

import pygame
from pygame import Surface

from pacman.engine.game import PLAYING, MazeGame, Phase
from pacman.model.body import Body
from pacman.model.geometry import HALF_TILE, Direction, Tile
from pacman.state.ghost import Ghost
from pacman.ui.render.art import Art
from pacman.ui.render.sprites import Placed
from pacman.ui.render.viewport import Pixel, Viewport
from pacman.ui.views import actors
from pacman.ui.views.actors import DAZED, SHOCK_TICKS
from pacman.ui.views.fireflies import badges, firefly, seat_tags
from pacman.ui.views.motion import Motion, Position
from pacman.ui.views.renderer import Renderer
from pacman.ui.views.seats import FIREFLIES

Clarity = Callable[[Position], float]
"""How well a thing is seen at each place, from 0 to 1."""

_SHOCKING = Phase.DYING, Phase.CLEARED
_TRACKS, _RECOIL_TILES, _RECOIL_TICKS = 5, 0.9, 10
Shown = list[tuple[Surface | None, Pixel]]


class Cast:
    def __init__(self, game: MazeGame, art: Art, renderer: Renderer) -> None:
        self._game, self._art, self._renderer = game, art, renderer
        self.ghosts = game.world.ghosts
        self.motion = Motion(game.world)
        self.positions: list[Position] = []
        """Each player's, and then each ghost's, as the frame shows them."""

    def position(self, actor: Body) -> Position:
        return self.positions[actor.id + len(self._game.world.players) * isinstance(actor, Ghost)]

    def placed(
        self, viewport: Viewport, tile: float, steady: bool, clarity: Clarity
    ) -> list[Placed]:
        """From the bottom up. `tile` sets the size of the pictures."""
        game, art, world = self._game, self._art, self._game.world
        pixels, killer = viewport.pixels(self.positions), self._killer()
        cast: Shown = []
        flying: Shown = []
        for player in reversed(world.players):
            (halo, body, ring), at = firefly(art, tile, game, player), pixels[player.id]
            lean = self.motion.lean(player) if game.phase is PLAYING else 0
            cast.append((halo, at))
            flying += (body and _posed(body, player, lean), at), (ring, at)
        are_gone = (game.phase in _SHOCKING and game.phase_age > SHOCK_TICKS) or game.over
        is_blazing = game.phase is PLAYING and actors.fright_left(world.ghosts) > 0
        for ghost in () if are_gone else self.ghosts:
            if ghost is not killer:
                # The blazing lantern shows those that it has dazzled.
                seen = 1 if ghost.state is DAZED else clarity(self.position(ghost))
                at = pixels[len(world.players) + ghost.id]
                layers = self._hunter(ghost, tile, steady, seen, is_blazing)
                cast += [(picture, at) for picture in layers]
        cast += flying
        if killer:
            cast += self._killer_and_tracks(killer, viewport, tile)
        if twins := self.motion.twins(self.positions):
            other = {pixels[place]: viewport.pixel(twin) for place, twin in twins}
            cast += [(it, other[at]) for it, at in cast if at in other]
        return [(it, it.get_rect(center=at).topleft) for it, at in cast if it]

    def killer_tag(self, viewport: Viewport, tile: float) -> list[Placed]:
        game, art, killer = self._game, self._art, self._killer()
        if not (game.phase is Phase.DYING and (loss := game.last_loss)):
            return []
        fallen = game.world.players[loss.player_id or 0]
        x, y = self._recoiled(killer, viewport) if killer else viewport.pixel(fallen.position)
        words = f"Caught by {art.theme.name(loss.ghost)}"
        tag, _ = actors.name_tag(art, loss.ghost, tile, (x, y), words)
        down = (killer and killer.direction.dy * 2.6) or -1.7  # Clear of Pip, and of the tracks.
        rect = tag.get_rect(center=(x, y + round(tile * down)))
        return [(tag, rect.clamp(viewport.rect).topleft)]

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

    def _hunter(
        self, ghost: Ghost, tile: float, steady: bool, seen: float, is_blazing: bool
    ) -> list[Surface]:
        game, art, flinch = self._game, self._art, self._renderer.flinch(ghost.id)
        under = [actors.shadow(art, tile)] if seen == 1 else []
        if ghost.is_steered:
            under.append(actors.halo(art, FIREFLIES[game.actors.index(ghost)], tile, False))
        if is_blazing and ghost.behaviour.dangerous:
            under.append(actors.alarm(art, tile, 0 if steady else game.tick))
        degrees, size = 25 * flinch * math.sin(flinch * 9), 1 + 0.4 * flinch
        layers = actors.hunter(art, tile, game.tick, ghost, steady, seen)
        return under + [_posed(picture, ghost, degrees, size) for picture in layers]

    def _killer(self) -> Ghost | None:
        loss = self._game.last_loss if self._game.phase is Phase.DYING else None
        return self.ghosts[loss.ghost_id] if loss and loss.ghost_id is not None else None

    def _recoiled(self, killer: Ghost, viewport: Viewport) -> Pixel:
        """It bounces back the way that it came, so that both it and Pip can be seen."""
        back = min(self._game.phase_age / _RECOIL_TICKS, 1) * _RECOIL_TILES * viewport.tile
        (x, y), way = viewport.pixel(killer.position), killer.direction
        return x - round(way.dx * back), y - round(way.dy * back)

    def _killer_and_tracks(self, killer: Ghost, viewport: Viewport, tile: float) -> Shown:
        art, at = self._art, self._recoiled(killer, viewport)
        tracks: Shown = [
            (art.sprite(art.theme.clips["track"], tile, 0, way), viewport.square(place).center)
            for place, way in islice(_way_back(killer), _TRACKS)
        ]
        body = art.actor(killer.name, "walk", tile, 0, killer.direction)
        return tracks + [
            (it, at) for it in (actors.shadow(art, tile), actors.alarm(art, tile, 0), body)
        ]


def _way_back(ghost: Ghost) -> Iterator[tuple[Tile, Direction]]:
    """The tiles that it must have come by, as far back as the last junction."""
    tile, way = ghost.origin, ghost.direction
    while True:
        yield tile, way
        behind = {to: at for to, at in ghost.maze.neighbours[tile].items() if to is not way}
        if len(behind) != 1:
            return
        [(back, tile)] = behind.items()
        way = back.opposite


def _posed(picture: Surface, actor: Body, degrees: float, size: float = 1) -> Surface:
    """An actor also dwindles into a log."""
    if actor.can_jump and actor.node != actor.tile:
        size *= 0.3 + 0.7 * min(actor.ahead / HALF_TILE, 1)
    return pygame.transform.rotozoom(picture, degrees, size) if degrees or size != 1 else picture
