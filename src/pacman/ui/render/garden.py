"""Paints any part of a maze: ground, hedges, the light where dew was drunk, and the dew left."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from itertools import compress, repeat
from typing import TypeVar

import pygame
from pygame import Rect, Surface

from pacman.model.cell import EDIBLE, Cell
from pacman.model.garden import BRAMBLE, GARDEN_CELLS, LOGS, PUDDLE, SEED, Gate, kind_of
from pacman.model.geometry import Direction, Tile
from pacman.model.layout import Layout
from pacman.model.pellets import Pellets
from pacman.ui.render import shapes
from pacman.ui.render.art import Art
from pacman.ui.render.hedges import GROUND_TILES, Hedges, Layer, hollows, layers
from pacman.ui.render.preloader import Loads
from pacman.ui.render.sprites import Placed, centred, mix
from pacman.ui.theme.theme import Palette

REACH = 2
"""Tiles. The light from a tile shows this far round it, and what stands on it less far."""

_LIGHT_STRENGTH = 0.85
_STREAM_TILES, _STREAM_STRENGTH = 1.1, 4
_ONE_IN_BLOSSOM = 3
_STANDING = GARDEN_CELLS - {PUDDLE, SEED}
"""These are drawn over the hedges' edges."""
_FURNITURE, _PICKUPS = {Cell.DOOR, PUDDLE}, EDIBLE | _STANDING | {SEED}

T = TypeVar("T")


class _Rows(dict[int, T]):
    """Each is made when it is first painted, so a huge maze costs no more to begin than a small."""

    def __init__(self, make: Callable[[int], T]) -> None:
        self._make = make

    def __missing__(self, y: int) -> T:
        row = self[y] = self._make(y)
        return row


class _Places:
    """Where a layout has cells of some kinds."""

    def __init__(self, layout: Layout, kinds: Collection[Cell]) -> None:
        self._bounds = Rect((0, 0), (0, 0) if layout.cells.isdisjoint(kinds) else layout.size)
        self._rows = _Rows(lambda y: bytes(cell in kinds for cell in layout.rows[y]))

    def near(self, tiles: Rect, reach: int = 1) -> list[tuple[int, int]]:
        left, top, width, height = tiles.inflate(2 * reach, 2 * reach).clip(self._bounds)
        xs, rows = range(left, left + width), self._rows
        return [(x, y) for y in range(top, top + height) for x in compress(xs, rows[y][left:])]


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
        fill_hollows: bool = True,
    ) -> None:
        self.layout, self.tile, self.palette = layout, tile, palette
        self.pellets: Pellets | None = None
        """What is left to drink, or None for all that the layout has."""
        self.special: Tile | None = None
        self.nest: Collection[tuple[int, int]] = ()
        self.withered = False
        self.aglow = False
        """Whether all of it is lit."""
        self.left_out: Collection[tuple[int, int]] = ()
        """The tiles of things that the caller draws, because they move."""
        self._art, self._mode = art, mode
        self._scratch: Surface | None = None
        """For the light round a dewdrop. The hedges' packed pieces want the same one each time."""
        self._hedges = hedges = Hedges(layout, hollows(layout) if fill_hollows else ())
        self._layers = layers(palette, tile)
        self._pieces = [_Rows(partial(_pieces, hedges, layer)) for layer in self._layers]
        self._blossoms = _Rows(partial(_blossoms, art, hedges, tile))
        self._edible, self._lying, self._standing = (
            _Places(layout, kinds) for kinds in (EDIBLE, _FURNITURE, _PICKUPS)
        )
        self._pellet, self._power, self._special = (
            art.theme.clip(name, mode) for name in ("pellet", "power", "special")
        )
        # Sizes follow from the dewdrop's whole pixels, so that twice its size is exactly twice.
        self._dew_tile = max(round(tile * self._pellet.size), 1) / self._pellet.size

    def moonflower(self, tick: int = 0) -> Surface:
        return self._art.sprite(self._power, self._dew_tile, tick)

    def preload(self) -> Loads:
        yield partial(shapes.shade, (2 * REACH + 1) * self.tile, _LIGHT_STRENGTH)
        for clip in self._pellet, self._power, self._special:
            yield partial(self._art.sprite, clip, self._dew_tile)
        planted = map(kind_of, self.layout.cells & GARDEN_CELLS)
        withering = ["bramble.wither"] * (BRAMBLE in self.layout.cells)
        for name in "blossom", "door", "nest", *planted, *withering:
            yield partial(self._art.sprite, self._art.theme.clips[name], self.tile)

    def paint(
        self, surface: Surface, tiles: Rect, corner: tuple[int, int], *, lit: bool = False
    ) -> None:
        """Paint a rectangle of tiles. `corner` is where tile (0, 0) would begin."""
        tiles, side = tiles.clip((0, 0, *self.layout.size)), self.tile
        left, top = corner
        area = Rect(left + tiles.x * side, top + tiles.y * side, tiles.w * side, tiles.h * side)
        if not area:
            return
        clip, lit = surface.get_clip(), lit or self.aglow
        surface.set_clip(area.clip(clip))
        self._paint_layer(surface, tiles, corner, lit)
        if not lit and (lights := self.drunk(tiles)):
            self._light(surface, area, tiles, lights)
        surface.blits(self._pickups(tiles, corner), False)
        surface.set_clip(clip)

    def overhang(self, tile: tuple[int, int]) -> int:
        """How many tiles beyond its own the picture of what is planted there can reach."""
        is_dewdrop = self.layout.rows[tile[1]][tile[0]] is Cell.PELLET and tile != self.special
        return 0 if is_dewdrop and self._pellet.size < 1 else 1

    def drunk(self, tiles: Rect) -> list[tuple[int, int]]:
        """The places whose light reaches those tiles."""
        if self.pellets is None:
            return []
        left = self.pellets.rows
        return [(x, y) for x, y in self._edible.near(tiles, REACH) if not left[y][x]]

    def brightness(self, tiles: Rect, lights: list[tuple[int, int]], strength: float) -> Surface:
        """Those tiles in greys, from black where no light reaches to white."""
        side, add = self.tile, pygame.BLEND_RGB_ADD
        greys = Surface((tiles.w * side, tiles.h * side), depth=32)
        light = shapes.shade((2 * REACH + 1) * side, strength)
        left, top = tiles.x + REACH, tiles.y + REACH
        for x, y in lights:
            greys.blit(light, ((x - left) * side, (y - top) * side), None, add)
        return greys

    def _light(
        self, surface: Surface, area: Rect, tiles: Rect, lights: list[tuple[int, int]]
    ) -> None:
        """Blend the lit garden in, as far as the lights reach."""
        corner, size = (-tiles.x * self.tile, -tiles.y * self.tile), (2 * REACH + 1) * self.tile
        lit = self._scratch = self._scratch or Surface((size | 1, size), depth=32)
        if area.w > size or area.h > size:
            lit = Surface(area.size, depth=32)
        lit.set_clip(Rect((0, 0), area.size))
        self._paint_layer(lit, tiles, corner, True)
        mix(surface, area, lit, self.brightness(tiles, lights, _LIGHT_STRENGTH))

    def _paint_layer(
        self, surface: Surface, tiles: Rect, corner: tuple[int, int], lit: bool
    ) -> None:
        (left, top), side, ground = corner, self.tile, self._layers[lit].ground
        pictures: list[Placed] = [
            (ground, (left + x * side, top + y * side))
            for y in range(tiles.top - tiles.top % GROUND_TILES, tiles.bottom, GROUND_TILES)
            for x in range(tiles.left - tiles.left % GROUND_TILES, tiles.right, GROUND_TILES)
        ]
        pictures += self._furniture(tiles, corner)
        if PUDDLE in self.layout.cells:
            pictures += self._streams(tiles, corner)
        first, last, pieces = tiles.left, tiles.right, self._pieces[lit]
        xs = range(left + first * side - side // 2, left + (last + 1) * side - side // 2, side)
        for y in range(tiles.top, tiles.bottom + 1):
            row, places = pieces[y][first : last + 1], zip(xs, repeat(top + y * side - side // 2))
            pictures += compress(zip(row, places, strict=True), row)  # type: ignore[arg-type]
        if lit and not self._art.high_contrast:
            for y in range(tiles.top - 1, tiles.bottom + 1):
                for blossom, (x, down) in filter(None, self._blossoms[y][first : last + 2]):
                    pictures.append((blossom, (left + x, top + down)))
        surface.blits(pictures, False)

    def _furniture(self, tiles: Rect, corner: tuple[int, int]) -> Iterator[Placed]:
        """What lies on the ground, and so partly under the hedges."""
        art, clips, solid = self._art, self._art.theme.clips, self._hedges.solid
        for x, y in sorted(filter(tiles.inflate(2, 2).collidepoint, self.nest)):
            yield self._on(art.sprite(clips["nest"], self.tile), x, y, corner)
        for x, y in self._lying.near(tiles):
            if (cell := self.layout.rows[y][x]) is Cell.DOOR:
                upright = solid(y - 1)[x + 1] + solid(y + 1)[x + 1] > solid(y)[x] + solid(y)[x + 2]
                way = Direction.LEFT if upright else Direction.UP
                yield self._on(art.sprite(clips["door"], self.tile, 0, way), x, y, corner)
            else:
                yield self._on(tile_sprite(art, cell, self.tile, scatter(x, y)), x, y, corner)

    def _streams(self, tiles: Rect, corner: tuple[int, int]) -> Iterator[Placed]:
        """Water over the banks between puddles, so that a row of them runs together."""
        side, rows = self.tile, self.layout.rows
        puddle = tile_sprite(self._art, PUDDLE, side)
        middle = puddle.get_rect().inflate(-side // 2, -side // 2)
        red, green, blue, _ = pygame.transform.average_color(puddle, middle)
        water = shapes.glow(round(side * _STREAM_TILES), (red, green, blue), _STREAM_STRENGTH)
        for x, y in self._lying.near(tiles):
            if rows[y][x] is not PUDDLE:
                continue
            if x and rows[y][x - 1] is PUDDLE:
                yield self._on(water, x, y, (corner[0] - side // 2, corner[1]))
            if y and rows[y - 1][x] is PUDDLE:
                yield self._on(water, x, y, (corner[0], corner[1] - side // 2))

    def _pickups(self, tiles: Rect, corner: tuple[int, int]) -> list[Placed]:
        art, rows = self._art, (self.pellets or self.layout).rows
        drop, placed = art.sprite(self._pellet, self._dew_tile), []
        for x, y in self._standing.near(tiles):
            planted = self.layout.rows[y][x]
            if (x, y) in self.left_out or (self.withered and planted is BRAMBLE):
                continue
            if (cell := rows[y][x]) is Cell.POWER:
                placed.append(self._on(self.moonflower(), x, y, corner))
            elif cell is SEED or planted in _STANDING:
                placed.append(self._on(tile_sprite(art, planted, self.tile), x, y, corner))
            elif cell in EDIBLE:
                special = (x, y) == self.special and art.sprite(self._special, self._dew_tile)
                placed.append(self._on(special or drop, x, y, corner))
        return placed

    def _on(self, picture: Surface, x: int, y: int, corner: tuple[int, int]) -> Placed:
        side = self.tile
        return centred(picture, corner[0] + x * side + side // 2, corner[1] + y * side + side // 2)


def _pieces(hedges: Hedges, layer: Layer, y: int) -> list[Surface | None]:
    """Along the top edge of a row."""
    return [
        layer.pieces[shape][x % 2 + y % 2 * 2] if shape else None
        for x, shape in enumerate(hedges.shapes(y))
    ]


def _blossoms(art: Art, hedges: Hedges, tile: int, y: int) -> list[Placed | None]:
    """For the same tiles as `Hedges.solid`, each in its place on the whole maze's picture."""
    clip, row = art.theme.clips["blossom"], []
    for x, is_hedge in enumerate(hedges.solid(y), -1):
        blooms = is_hedge and (luck := scatter(x, y)) % _ONE_IN_BLOSSOM == 0
        middle = x * tile + tile // 2, y * tile + tile // 2
        row.append(centred(art.sprite(clip, tile, luck >> 4), *middle) if blooms else None)
    return row


def tile_sprite(art: Art, cell: Cell, tile: float, tick: int = 0) -> Surface:
    """One of the garden's own tiles."""
    clip = art.theme.clips[kind_of(cell)]
    if isinstance(cell.terrain, Gate):
        return art.sprite(clip, tile, tick, cell.terrain.way)
    return art.sprite(clip, tile, LOGS.index(cell) * clip.ticks if cell in LOGS else tick)


def scatter(x: int, y: int) -> int:
    """A number for each tile, with no pattern to be seen in it."""
    mixed = (x * 0x9E3779B1 ^ y * 0x85EBCA6B) & 0xFFFFFFFF
    return (mixed ^ mixed >> 15) * 0x2C1B3C6D >> 12 & 0xFFFF
