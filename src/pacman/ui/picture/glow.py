"""The light that moves. The light that stands still is painted into the ground."""

import math
from collections import deque
from collections.abc import Iterable, Iterator
from typing import Any

import pygame
from pygame import Rect, Surface

from pacman.engine.game import MazeGame
from pacman.model.clock import TICKS_PER_SECOND
from pacman.model.geometry import Tile
from pacman.ui.picture.board import Board, Frame, Layer
from pacman.ui.picture.motion import Position
from pacman.ui.picture.things import as_seen
from pacman.ui.render import light, shapes
from pacman.ui.render.art import FIREFLIES
from pacman.ui.render.planting import scatter
from pacman.ui.render.sprites import Placed, centred
from pacman.ui.theme.theme import blend

_WAKE_TICKS, _WAKE_TILES = 26, 1.25
_LAMP_TILES, _BLAZING_LAMP_TILES, _LAMP_STRENGTH = 6, 7.5, 1.15
_GLIMMERS, _GLIMMER_SECONDS = 40, 1.6
_SWELL_TILES, _SWELL_STRENGTH, _SWELL_STEPS = 1.5, 0.16, 8


class Lamplight(Layer[Any]):
    """A firefly lights what is near her, and leaves a bright wake that settles into her trail."""

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._wakes = [deque[Position](maxlen=_WAKE_TICKS) for _ in self.game.world.players]
        self._tick = self.game.tick

    def follow(self) -> None:
        goes_on, self._tick = self.game.tick - self._tick in (0, 1), self.game.tick
        for wake, player in zip(self._wakes, self.game.world.players, strict=True):
            if not (goes_on and self.game.is_playing and self.art.lively):
                wake.clear()
            wake.appendleft(self.board.motion.before[player])

    def draw(self, surface: Surface, frame: Frame) -> Iterable[Rect]:
        board, colour = self.board, light.colour_of(self.board.palette)
        for seat, player in enumerate(() if self.art.high_contrast else self.game.world.players):
            look = board.staging.firefly(board, player)
            tiles = _BLAZING_LAMP_TILES if look.pose == "blaze" else _LAMP_TILES
            if side := round(frame.tile * tiles * look.halo):
                # What is dim grows brighter in its own colours, and what is bright does not glare.
                tint = blend(colour, self.art.cast_colour(FIREFLIES[seat]), 0.3)
                lamp, place = centred(
                    shapes.shade(side, _LAMP_STRENGTH, tint).copy(), *frame.pixel(player)
                )
                under = -place[0], -place[1]
                lamp.blit(surface, under, None, pygame.BLEND_RGB_SUB)
                lamp.blit(surface, under, None, pygame.BLEND_RGB_MULT)
                surface.blit(lamp, place, None, pygame.BLEND_RGB_ADD)
                drawn = surface.blit(lamp, place, None, pygame.BLEND_RGB_ADD)
                yield drawn.unionall(list(self._draw_wake(surface, frame, seat)))

    def _draw_wake(self, surface: Surface, frame: Frame, seat: int) -> Iterator[Rect]:
        colour, wake = self.art.cast_colour(FIREFLIES[seat]), self._wakes[seat]
        for age, place in enumerate(wake):
            if age and place != wake[age - 1]:
                left = 1 - age / _WAKE_TICKS
                side = round(frame.tile * _WAKE_TILES * (0.4 + 0.6 * left))
                stamp = light.spot(side, colour, round(0.55 * left, 2))
                at = centred(stamp, *frame.viewport.pixel(place))
                yield surface.blit(*at, None, pygame.BLEND_RGB_ADD)


class Glimmers(Layer[MazeGame]):
    """Here and there dew twinkles, and the trail swells. Both follow from the time alone."""

    def draw(self, surface: Surface, frame: Frame) -> Iterable[Rect]:
        world, art, side = self.game.world, self.art, frame.viewport.tile
        colour, twinkles = light.colour_of(self.board.palette), list[Placed]()
        for tile, share in self._places(frame):
            if world.pellets.at(tile):
                frames = art.frames(art.theme.clips["sparkle"], side * 1.3)
                twinkles += as_seen(self.board, frame, tile, frames[int(share * len(frames))])
            elif world.light.at(tile):
                strength = round(math.sin(share * math.pi) * _SWELL_STEPS) / _SWELL_STEPS
                swell = shapes.shade(round(side * _SWELL_TILES), strength * _SWELL_STRENGTH, colour)
                yield surface.blit(*frame.on(tile, swell), None, pygame.BLEND_RGB_ADD)
        yield from surface.blits(twinkles) or ()

    def _places(self, frame: Frame) -> Iterator[tuple[Tile, float]]:
        """The tiles that glimmer now, each with the share of its glimmer that is over."""
        art, view = self.art, frame.viewport.visible_tiles().clip((0, 0), self.game.world.maze.size)
        count = min(_GLIMMERS, view.w * view.h // 12) * (art.lively and not art.high_contrast)
        for number in range(0 if art.steady else count):
            turn, share = divmod(
                self.shimmer(frame) / TICKS_PER_SECOND / _GLIMMER_SECONDS + number / count, 1
            )
            row, column = divmod(scatter(int(turn), number), view.w)
            yield Tile(view.x + column, view.y + row % view.h), share
