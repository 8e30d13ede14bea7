"""These layers show the mist, the trail that fades, and dawn as it crosses the last maze."""

import math
from collections.abc import Iterable, Iterator
from itertools import product

import pygame
from pygame import Rect, Surface

from pacman.engine.game import Phase
from pacman.model.geometry import TILE
from pacman.modes.night.finale import Finale
from pacman.modes.night.hardships import Fading, Mist
from pacman.modes.night.mode import NightGame
from pacman.modes.visitors import VISITORS
from pacman.ui.picture.board import Frame, Layer
from pacman.ui.picture.ground import Ground
from pacman.ui.picture.things import load_visitor
from pacman.ui.render import light, shapes, sprites
from pacman.ui.render.cache import cached
from pacman.ui.render.planting import scatter
from pacman.ui.render.sprites import Placed
from pacman.ui.theme.theme import Colour, File, blend

_DIMMING_STEPS, _DIMMING_TILES, _DEEPEST_DIMMING = 12, 2.2, 0.9
_DAYLIGHT, _SUNRISE, _RAY_TILES = 0.13, 0.24, 4
_AROUND = tuple(product((0, -1, 1), repeat=2))
_MIST_FRINGE, _LEAST_OPACITY = 1.1, 12
_BLACK = 0, 0, 0


class MistBanks(Layer[NightGame]):
    """Each bank of mist is as wide as its rule, and lies under every creature."""

    def draw(self, surface: Surface, frame: Frame) -> Iterable[Rect]:
        if (mist := self.game.find_rule(Mist)) and self.game.phase is not Phase.CLEARED:
            side = round(2 * mist.RADIUS_TILES * frame.viewport.tile * _MIST_FRINGE)
            is_faint = self.game.world.dark or self.art.high_contrast
            bank, (x, y) = _bank(self.art.theme.clips["mist"].file, side, is_faint)
            for left, top in map(frame.viewport.pixel, mist.banks):
                rect = bank.get_rect(topleft=(left + x, top + y))
                thinned = _thinned(bank, rect, frame.viewport.rect, 2 * frame.viewport.tile)
                yield surface.blit(thinned, rect, None, pygame.BLEND_RGB_ADD)


def _thinned(bank: Surface, rect: Rect, board: Rect, margin: int) -> Surface:
    """Mist thins toward the board's sides, where it would otherwise end in a straight line."""
    if board.left + margin <= rect.left and rect.right <= board.right - margin:
        return bank
    thinned, area = bank.copy(), Rect(board.x - rect.x, 0, board.w, rect.h)
    light.darken_towards_edges(thinned, area, area.inflate(-2 * margin, 0), _BLACK)
    return thinned


class FadingTrail(Layer[NightGame]):
    """The end of the trail dims before it goes out."""

    def lay_out(self) -> None:
        side, shadow = round(self.board.viewport.tile * _DIMMING_TILES), self.art.night.shadow
        shares = (1 - step / _DIMMING_STEPS for step in range(_DIMMING_STEPS + 1))
        if self.game.find_rule(Fading):
            self._shades = [shapes.glow(side, shadow, it * _DEEPEST_DIMMING) for it in shares]

    def pictures(self, frame: Frame) -> Iterator[Placed]:
        if self.game.is_playing and (fading := self.game.find_rule(Fading)):
            for tile, steps in fading.going_out(_DIMMING_STEPS):
                yield frame.on(tile, self._shades[steps])


class Dawn(Layer[NightGame]):
    """Daylight is painted into the ground column by column."""

    _finale: Finale | None = None
    _column = 0
    """Daylight lies on this column, and on all to the east of it."""

    def lay_out(self) -> None:
        for names in self._finale.turns if self._finale else ():
            for name in names:
                load_visitor(self.board, VISITORS[name])

    def follow(self) -> None:
        ground = self.board.layer(Ground)
        ground.varnish, self._finale = self._varnish, self.game.find_rule(Finale)
        if self._finale and (column := self._finale.edge // TILE) != self._column:
            west, east = sorted((column, self._column))
            self._column, height = column, self.game.world.maze.height
            ground.outdated += (Rect(west, 0, east - west, height).inflate(2 * _RAY_TILES + 2, 0),)

    def _varnish(self, picture: Surface, tiles: Rect, corner: tuple[int, int]) -> None:
        """Neighbouring pools of light add up to an even one, which has the maze's own outline."""
        if not self._finale:
            return
        maze, side, near = self.game.world.maze, self.board.viewport.tile, tiles.inflate(2, 2)
        colour = blend(self.art.night.accent, self.art.night.error, 0.4)
        for x, y in product(range(near.x, near.right), range(near.y, near.bottom)):
            strength = self._strength(x - self._column, y)
            if strength and any((x + dx, y + dy) in maze.exits for dx, dy in _AROUND):
                at = corner[0] + x * side - side // 2, corner[1] + y * side - side // 2
                pool = _pool(2 * side, blend(_BLACK, colour, strength))
                picture.blit(pool, at, None, pygame.BLEND_RGB_ADD)

    def _strength(self, east: int, row: int) -> float:
        """Daylight is brightest at its front, and each row has a ray that reaches on ahead."""
        if east >= 0:
            return _DAYLIGHT + _SUNRISE * max(1 - east / _RAY_TILES, 0) * (self._column > 0)
        length = 1 + scatter(0, row) % _RAY_TILES
        return _SUNRISE * max(1 + east / (length + 0.5), 0)


@cached
def _bank(file: File, side: int, is_faint: bool) -> Placed:
    """The picture is cropped, and placed from the bank's centre. Adding it is the quickest blit."""
    whole = sprites.frames(file, side, sprites.Style(), 1)[0]
    box = whole.get_bounding_rect(_LEAST_OPACITY)
    bank = sprites.multiplied(whole.subsurface(box), (255, 255, 255, 130 if is_faint else 210))
    return sprites.opaque(bank), box.move(-side // 2, -side // 2).topleft


@cached
def _pool(side: int, colour: Colour) -> Surface:
    """Pools that overlap by half add up to exactly that colour."""
    across = Surface((side, 1), depth=32)
    for x in range(side):
        across.set_at((x, 0), [round(255 * math.sin(math.pi * (x + 0.5) / side) ** 2)] * 3)
    picture = pygame.transform.scale(across, (side, side))
    picture.blit(pygame.transform.rotate(picture, 90), (0, 0), None, pygame.BLEND_RGB_MULT)
    picture.fill(colour, None, pygame.BLEND_RGB_MULT)
    return picture
