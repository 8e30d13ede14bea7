"""Paints any part of a maze: ground, hedges, the light where dew was drunk, and the dew left."""

from collections.abc import Callable, Collection, Iterator
from copy import copy
from functools import partial

import pygame
from pygame import Rect, Surface

from pacman.model.cell import EDIBLE, Cell
from pacman.model.garden import BRAMBLE, GARDEN_CELLS, LOGS, PUDDLE, SEED, Gate, kind_of
from pacman.model.geometry import Direction, Tile
from pacman.model.layout import Layout
from pacman.model.light import Light
from pacman.model.pellets import Pellets
from pacman.ui.render import shapes
from pacman.ui.render.art import Art
from pacman.ui.render.light import colour_of, strokes
from pacman.ui.render.planting import HEDGE, Planting, Spot, scatter
from pacman.ui.render.scenery import Scenery
from pacman.ui.render.sprites import Placed, centred, mix
from pacman.ui.render.viewport import Pixel
from pacman.ui.theme.theme import Palette

REACH = 2
"""A tile's light shows so many tiles round it, and what stands on the tile less far."""

_HAZE_TILES, _HAZE_STRENGTH = 3, 0.15
"""The haze over a lit path spills onto the hedges beside it."""
_LIGHT_STRENGTH = 0.85
_GLOW_STRENGTH = 1.3
"""In the dark, light of this strength is about half as bright at the limit that the rules set."""
_STREAM_TILES, _STREAM_STRENGTH = 1.1, 4
_STANDING = GARDEN_CELLS - {PUDDLE, SEED}
"""Standing things are drawn over the hedges' edges."""
_FURNITURE, _PICKUPS = {Cell.DOOR, PUDDLE}, EDIBLE | _STANDING | {SEED}

Varnish = Callable[[Surface, Rect, Pixel], None]
"""A varnish goes over tiles that have just been painted, and is given where tile (0, 0) begins."""


class GardenPainter:
    """A part comes out the same alone as within the whole, so only what changes is repainted."""

    def __init__(
        self,
        art: Art,
        layout: Layout,
        tile: int,
        palette: Palette,
        *,
        mode: str = "",
        plain: bool = False,
    ) -> None:
        """A designer's picture is `plain`: it has no landscape, and hollows are left open."""
        self.layout, self.tile, self.palette = layout, tile, palette
        self.pellets: Pellets | None = None
        """What is left to drink, or None for all that the layout has."""
        self.light = Light(layout.width)
        self.special: Tile | None = None
        self.nest: Collection[tuple[int, int]] = ()
        self.withered = False
        self.dark = False
        """Whether nothing shows but by the light."""
        self.aglow = False
        """Whether all of it is lit."""
        self.in_bloom = False
        self.left_out: Collection[tuple[int, int]] = ()
        """The tiles of things that the caller draws, because they move."""
        self.varnish: Varnish | None = None
        self._art, self._mode = art, mode
        self._planting = Planting(layout, plain=plain or art.high_contrast, fill_hollows=not plain)
        self._scenery = Scenery(art, self._planting, tile, palette)

    def paint(self, surface: Surface, tiles: Rect, corner: Pixel) -> None:
        """Paint a rectangle of tiles. `corner` is where tile (0, 0) would begin."""
        tiles = tiles.clip(Rect((0, 0), self.layout.size).inflate(2, 2))
        if not (area := self._area(tiles, corner)):
            return
        clip = surface.get_clip()
        surface.set_clip(area.clip(clip))
        near = spots_near(tiles, REACH, self.layout) if self.light.bits else ()
        lights = list(filter(self.light.at, near))
        if self.dark and not self.aglow:
            self._paint_in_the_dark(surface, tiles, corner, lights)
        else:
            self._paint_layer(surface, tiles, corner, self.aglow, lights)
            if lights and not self.aglow:
                lit = Surface(area.size, depth=32)
                self._paint_layer(
                    lit, tiles, (corner[0] - area.x, corner[1] - area.y), True, lights
                )
                mix(surface, area, lit, self._brightness(tiles, lights, _LIGHT_STRENGTH))
            surface.blits(self._pickups(tiles, corner), False)
        if self.varnish:
            self.varnish(surface, tiles, corner)
        surface.set_clip(clip)

    def paint_beyond(self, surface: Surface, whole: Rect, tiles: Rect, corner: Pixel) -> None:
        """Paint the `tiles` that lie round `whole`: landscape, and the outer hedge's shade."""
        surface.blits(self._scenery.open_land(tiles, corner), False)
        for part in shapes.beside(whole.inflate(2, 2), tiles):
            surface.blits(self._scenery.props(part, corner), False)
        unlit = copy(self)  # Nothing out here is painted again when the light changes.
        unlit.light = Light(self.layout.width)
        for rim in shapes.beside(whole, whole.inflate(2, 2)):
            unlit.paint(surface, rim, corner)

    def _paint_in_the_dark(
        self, surface: Surface, tiles: Rect, corner: Pixel, lights: list[Spot]
    ) -> None:
        """Only the tiles that some light reaches are painted, and then dimmed by that light."""
        area, reached = self._area(tiles, corner), [tiles_round(it, REACH) for it in lights]
        greys = self._brightness(tiles, lights, _GLOW_STRENGTH)
        if reached:
            seen = reached[0].unionall(reached).clip(tiles)
            self._paint_layer(surface, seen, corner, True, lights)
            surface.blits(self._pickups(seen, corner), False)
        surface.blit(greys, area, None, pygame.BLEND_RGB_MULT)
        shapes.fill(greys, greys.get_rect(), self._art.dark)
        surface.blit(greys, area, None, pygame.BLEND_RGB_MAX)

    def _area(self, tiles: Rect, corner: Pixel) -> Rect:
        return Rect([each * self.tile for each in tiles]).move(corner)

    def _cells_near(self, tiles: Rect, kinds: Collection[Cell]) -> list[Spot]:
        spots = () if self.layout.cells.isdisjoint(kinds) else spots_near(tiles, 1, self.layout)
        return [(x, y) for x, y in spots if self.layout.rows[y][x] in kinds]

    def _brightness(self, tiles: Rect, lights: list[tuple[int, int]], strength: float) -> Surface:
        """A picture of those tiles in greys, from black where no light reaches to white."""
        side, add = self.tile, pygame.BLEND_RGB_ADD
        greys = Surface((tiles.w * side, tiles.h * side), depth=32)
        light = shapes.shade((2 * REACH + 1) * side, strength)
        left, top = tiles.x + REACH, tiles.y + REACH
        for x, y in lights:
            greys.blit(light, ((x - left) * side, (y - top) * side), None, add)
        return greys

    def _paint_layer(
        self, surface: Surface, tiles: Rect, corner: Pixel, lit: bool, near: list[Spot]
    ) -> None:
        scenery = self._scenery
        surface.blits(scenery.ground(tiles, corner, lit), False)
        lights = set(near if lit and not self._art.high_contrast else ())
        if lights:
            self._paint_trail(surface, tiles, corner, lights)
        surface.blits(list(scenery.land(tiles, corner)), False)
        pictures = [*scenery.props(tiles, corner), *self._furniture(tiles, corner)]
        if PUDDLE in self.layout.cells:
            pictures += self._streams(tiles, corner)
        pictures += scenery.hedges(tiles, corner, lit)
        if not self._art.high_contrast:
            pictures += scenery.plants(tiles, corner, lit, self.in_bloom)
        surface.blits(pictures, False)
        haze = shapes.shade(_HAZE_TILES * self.tile, _HAZE_STRENGTH, colour_of(self.palette))
        for x, y in filter(tiles.inflate(2, 2).collidepoint, lights):
            surface.blit(*self._on(haze, x, y, corner), None, pygame.BLEND_RGB_ADD)

    def _paint_trail(self, surface: Surface, tiles: Rect, corner: Pixel, lights: set[Spot]) -> None:
        """Strokes overlap, so they are first joined on black, where the brighter of two wins."""
        side, colour = self.tile, colour_of(self.palette)
        trail = Surface((tiles.w * side, tiles.h * side), depth=32)
        for x, y in filter(tiles.inflate(2, 2).collidepoint, lights):
            ways = [way for way in Direction if (x + way.dx, y + way.dy) in lights]
            place = (x - tiles.x) * side - side // 2, (y - tiles.y) * side - side // 2
            for stroke in strokes(ways, x + y, side, colour):
                trail.blit(stroke, place, None, pygame.BLEND_RGB_MAX)
        surface.blit(trail, self._area(tiles, corner), None, pygame.BLEND_RGB_ADD)

    def _furniture(self, tiles: Rect, corner: Pixel) -> Iterator[Placed]:
        """What lies on the ground, and so partly under the hedges."""
        art, clips, at = self._art, self._art.theme.clips, self._planting.at
        for x, y in sorted(filter(tiles.inflate(2, 2).collidepoint, self.nest)):
            yield self._on(art.sprite(clips["nest"], self.tile), x, y, corner)
        for x, y in self._cells_near(tiles, _FURNITURE):
            if (cell := self.layout.rows[y][x]) is Cell.DOOR:
                ends, sides = (at(x, y - 1), at(x, y + 1)), (at(x - 1, y), at(x + 1, y))
                upright = ends.count(HEDGE) > sides.count(HEDGE)
                way = Direction.LEFT if upright else Direction.UP
                yield self._on(art.sprite(clips["door"], self.tile, 0, way), x, y, corner)
            else:
                yield self._on(tile_sprite(art, cell, self.tile, scatter(x, y)), x, y, corner)

    def _streams(self, tiles: Rect, corner: Pixel) -> Iterator[Placed]:
        """Water over the banks between puddles, so that a row of them runs together."""
        side, rows = self.tile, self.layout.rows
        puddle = tile_sprite(self._art, PUDDLE, side)
        middle = puddle.get_rect().inflate(-side // 2, -side // 2)
        red, green, blue, _ = pygame.transform.average_color(puddle, middle)
        water = shapes.glow(round(side * _STREAM_TILES), (red, green, blue), _STREAM_STRENGTH)
        for x, y in self._cells_near(tiles, {PUDDLE}):
            if x and rows[y][x - 1] is PUDDLE:
                yield self._on(water, x, y, (corner[0] - side // 2, corner[1]))
            if y and rows[y - 1][x] is PUDDLE:
                yield self._on(water, x, y, (corner[0], corner[1] - side // 2))

    def _pickups(self, tiles: Rect, corner: Pixel) -> list[Placed]:
        art, rows = self._art, (self.pellets or self.layout).rows
        dew = partial(dew_sprite, art, mode=self._mode, tile=self.tile)
        drop, placed = dew("pellet"), []
        for x, y in self._cells_near(tiles, _PICKUPS):
            planted = self.layout.rows[y][x]
            if (x, y) in self.left_out or (self.withered and planted is BRAMBLE):
                continue
            if (cell := rows[y][x]) is Cell.POWER:
                placed.append(self._on(dew("power"), x, y, corner))
            elif cell is SEED or planted in _STANDING:
                placed.append(self._on(tile_sprite(art, planted, self.tile), x, y, corner))
            elif cell in EDIBLE:
                special = (x, y) == self.special and dew("special")
                placed.append(self._on(special or drop, x, y, corner))
        return placed

    def _on(self, picture: Surface, x: int, y: int, corner: Pixel) -> Placed:
        side = self.tile
        return centred(picture, corner[0] + x * side + side // 2, corner[1] + y * side + side // 2)


def tiles_round(tile: Spot, reach: int) -> Rect:
    return Rect(tile, (1, 1)).inflate(2 * reach, 2 * reach)


def spots_near(tiles: Rect, reach: int, layout: Layout) -> Iterator[Spot]:
    near = tiles.inflate(2 * reach, 2 * reach).clip((0, 0), layout.size)
    return ((x, y) for y in range(near.top, near.bottom) for x in range(near.left, near.right))


def dew_sprite(art: Art, name: str, mode: str, tile: int, tick: int = 0) -> Surface:
    """Sizes follow from the dewdrop's whole pixels, so that twice its size is exactly twice."""
    size = art.theme.clip("pellet", mode).size
    return art.sprite(art.theme.clip(name, mode), max(round(tile * size), 1) / size, tick)


def tile_sprite(art: Art, cell: Cell, tile: float, tick: int = 0) -> Surface:
    """The picture of a garden tile, such as a gate or a log."""
    clip = art.theme.clips[kind_of(cell)]
    if isinstance(cell.terrain, Gate):
        return art.sprite(clip, tile, tick, cell.terrain.way)
    return art.sprite(clip, tile, LOGS.index(cell) * clip.ticks if cell in LOGS else tick)
