"""Lays out the pictures of ground, landscape, hedges and plants for any part of a maze."""

from collections.abc import Callable, Iterator
from functools import cache, cached_property, lru_cache, partial
from itertools import compress, repeat

import pygame
from pygame import Rect, Surface

from pacman.ui.render import sprites
from pacman.ui.render.art import Art
from pacman.ui.render.cache import cached
from pacman.ui.render.hedges import GROUND_TILES, layers
from pacman.ui.render.planting import HEDGE, LAND, MARGIN, PATH, Planting, scatter
from pacman.ui.render.sprites import Factors, Placed, centred
from pacman.ui.render.viewport import Pixel
from pacman.ui.theme.theme import Clip, File, Palette

LAND_TILES = 8
"""One landscape picture is so many tiles across."""
# A hedge is drawn twice, so many tiles down: its shaded side, and then its top.
_SIDE, _TOP = 0.1, -0.1
_ONE_IN_PLANT, _ONE_IN_BLOSSOM, _ONE_IN_TUFT, _ONE_IN_BLOOM = 5, 4, 9, 3
_UNLIT = 135, 145, 175, 190
_LAND_LEVEL, _PROP_LEVEL = 30, 38
_AFTERGLOW = 4, 7, 22
"""The blue of the evening sky, which lies on all the land."""


class Scenery:
    """`corner` is always where tile (0, 0) would begin."""

    def __init__(self, art: Art, planting: Planting, tile: int, palette: Palette) -> None:
        self._art, self._planting, self._tile, self._palette = art, planting, tile, palette
        self._layers = layers(palette, tile)
        self._pieces = cache(partial(_pieces, planting))
        self._land = cache(partial(_land, planting))

    def ground(self, tiles: Rect, corner: Pixel, lit: bool) -> list[Placed]:
        return self._laid(self._layers[lit].ground, GROUND_TILES, tiles, corner)

    def open_land(self, tiles: Rect, corner: Pixel) -> list[Placed]:
        """The landscape, for tiles that hold nothing else."""
        return self._laid(self._land_picture, LAND_TILES, tiles, corner)

    def land(self, tiles: Rect, corner: Pixel) -> Iterator[tuple[Surface, Pixel, Rect]]:
        """The landscape among those tiles, which reaches to the middle of the hedge beside it."""
        (left, top), side = corner, self._tile
        half = side // 2
        for y in range(tiles.top, tiles.bottom + 1):
            row = self._land(y)[tiles.left + MARGIN - 1 :]
            for x in compress(range(tiles.left, tiles.right + 1), row):
                part = Rect(x % LAND_TILES * side, y % LAND_TILES * side, side, side)
                yield self._land_picture, (left + x * side - half, top + y * side - half), part

    def hedges(self, tiles: Rect, corner: Pixel, lit: bool) -> Iterator[Placed]:
        (left, top), side, layer = corner, self._tile, self._layers[lit]
        first, last = tiles.left + MARGIN - 1, tiles.right + MARGIN
        xs = range(left + tiles.left * side - side // 2, left + (tiles.right + 1) * side, side)
        for pieces, down in (layer.sides, _SIDE), (layer.tops, _TOP):
            for y in range(tiles.top, tiles.bottom + 1):
                places = zip(xs, repeat(top + y * side - side // 2 + round(down * side)))
                for (shape, phase), place in zip(self._pieces(y)[first:last], places, strict=False):
                    if shape:
                        yield pieces[shape][phase], place

    def props(self, tiles: Rect, corner: Pixel) -> list[Placed]:
        palette, planting = self._palette, self._planting
        spots = self._spots(tiles.inflate(4, 4), LAND)
        tufts = [spot for spot in spots if spot[2] % _ONE_IN_TUFT == 0]
        props = [spot for spot in spots if planting.has_prop(*spot[:2])]
        dimmed = partial(at_dusk, factors=dusk_over(palette.landscape, _PROP_LEVEL))
        return [
            *self._set(palette.tufts, tufts, corner, dimmed),
            *self._set(palette.props, props, corner, dimmed),
        ]

    def plants(self, tiles: Rect, corner: Pixel, lit: bool, in_bloom: bool) -> list[Placed]:
        """What grows on hedges. A lit hedge flowers, and in a cleared maze everything does."""
        clips, near = self._art.theme.clips, tiles.inflate(2, 2)
        raised = corner[0], corner[1] + round(_TOP * self._tile)
        spots = self._spots(near, HEDGE)
        plants = [spot for spot in spots if spot[2] % _ONE_IN_PLANT == 0]
        placed = self._set(self._palette.plants, plants, raised, None if lit else _unlit)
        bare = [spot for spot in spots if spot[2] % _ONE_IN_PLANT]
        if in_bloom:
            bare += (spot for spot in self._spots(near, LAND) if spot[2] % _ONE_IN_BLOOM == 1)
            placed += self._set(clips["bloom"], bare, raised)
        elif lit:
            blossoms = [spot for spot in bare if spot[2] % _ONE_IN_BLOSSOM == 0]
            placed += self._set(clips["blossom"], blossoms, raised)
        return placed

    def _spots(self, tiles: Rect, kind: int) -> list[tuple[int, int, int]]:
        """The tiles of that kind, each with its luck."""
        spots = self._planting.spots(tiles.left, tiles.right, range(tiles.top, tiles.bottom), kind)
        return [(x, y, scatter(x, y)) for x, y in spots]

    def _set(
        self,
        clip: Clip,
        spots: list[tuple[int, int, int]],
        corner: Pixel,
        change: Callable[[Surface], Surface] | None = None,
    ) -> list[Placed]:
        """Luck picks the frame, and moves it a little off the tile's middle."""
        (left, top), side, placed = corner, self._tile, []
        for x, y, luck in spots:
            picture = self._art.sprite(clip, side, (luck >> 4) * clip.ticks)
            across, down = (side * (13 + (luck >> bits & 7)) // 32 for bits in (9, 12))
            picture = change(picture) if change else picture
            placed.append(centred(picture, left + x * side + across, top + y * side + down))
        return placed

    @cached_property
    def _land_picture(self) -> Surface:
        """With large tiles the cache has no room for this picture, so it is held here too."""
        return _land_at_dusk(self._palette.landscape, LAND_TILES * self._tile)

    def _laid(self, picture: Surface, across: int, tiles: Rect, corner: Pixel) -> list[Placed]:
        """A repeating picture, which like the hedges begins half a tile before tile (0, 0)."""
        side = self._tile
        left, top = (edge - side // 2 for edge in corner)
        return [
            (picture, (left + x * side, top + y * side))
            for y in range(tiles.top - tiles.top % across, tiles.bottom + 1, across)
            for x in range(tiles.left - tiles.left % across, tiles.right + 1, across)
        ]


def _pieces(planting: Planting, y: int) -> list[tuple[int, int]]:
    """The shape and the phase of each hedge piece along the top edge of a row."""
    return [
        (sum(1 << n for n, kind in enumerate(four) if kind == HEDGE), x % 2 + y % 2 * 2)
        for x, four in enumerate(planting.corners(y), 1 - MARGIN)
    ]


def _land(planting: Planting, y: int) -> list[bool]:
    return [LAND in four and PATH not in four for four in planting.corners(y)]


@cached
def _land_at_dusk(file: File, side: int) -> Surface:
    land = sprites.square(file, side)
    wash = Surface(land.get_size(), depth=32)  # A blended blit is much quicker than such a fill.
    for colour, flag in (
        (dusk_over(file, _LAND_LEVEL), pygame.BLEND_RGB_MULT),
        (_AFTERGLOW, pygame.BLEND_RGB_ADD),
    ):
        wash.fill(colour)
        land.blit(wash, (0, 0), None, flag)
    return land


def dusk_over(land: File, level: int) -> Factors:
    """The factors that dim a landscape to a mean grey of `level`, so that the maze outshines it."""
    share = min(level / (_mean_grey(land) + 1), 1)
    return round(195 * share), round(215 * share), round(255 * share), 255


@lru_cache(maxsize=8)
def _mean_grey(land: File) -> float:
    red, green, blue, _ = pygame.transform.average_color(sprites.square(land, 16))
    return 0.25 * red + 0.65 * green + 0.1 * blue


at_dusk = cached(sprites.multiplied)
_unlit = partial(at_dusk, factors=_UNLIT)
