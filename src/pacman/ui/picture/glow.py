"""The light that moves. The light that stands still is painted into the ground."""

import math
from collections import deque
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import Any

import pygame
from pygame import Rect, Surface

from pacman.engine.game import MazeGame
from pacman.model.clock import ticks
from pacman.model.garden import BRAMBLE
from pacman.model.geometry import Direction, Tile
from pacman.observer import events
from pacman.ui.picture.actors import Actors, wave_from
from pacman.ui.picture.board import Board, Frame, Layer
from pacman.ui.picture.effects import Effects, Once
from pacman.ui.picture.fireflies import halo, pixels_of
from pacman.ui.picture.motion import Position, centre_of
from pacman.ui.render import light, shapes
from pacman.ui.render.art import FIREFLIES
from pacman.ui.render.planting import scatter
from pacman.ui.render.sprites import Placed, centred, opaque
from pacman.ui.theme.theme import blend

_WAKE_TICKS, _TICKS_A_STAMP, _WAKE_TILES = 24, 2, 1.3
_LAMP_TILES, _BLAZING_LAMP_TILES, _LAMP_STRENGTH = 5, 6.5, 1.3
_GLIMMERS, _GLIMMER_TICKS, _TRIES = 10, ticks(1.4), 8
_SWELL_TILES, _SWELL_STRENGTH, _SWELL_STEPS = 1.6, 0.22, 12
_MOST_WITHERING = 100


class Lamplight(Layer[Any]):
    """A firefly lights what is near her, and leaves a bright wake that settles into her trail."""

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._wakes = [deque[Position](maxlen=_WAKE_TICKS) for _ in self.game.world.players]
        self._tick = self.game.tick

    def lay_out(self) -> None:
        colours = [self.art.cast_colour(name) for name in FIREFLIES[: len(self._wakes)]]
        self._tints = [blend(light.colour_of(self.board.palette), it, 0.3) for it in colours]
        fading = [1 - age / _WAKE_TICKS for age in range(0, _WAKE_TICKS, _TICKS_A_STAMP)]
        side = self.board.tile * _WAKE_TILES
        stamps = [(round(side * (0.4 + 0.6 * it)), round(it, 2)) for it in fading]
        self._stamps = [[light.spot(size, it, power) for size, power in stamps] for it in colours]

    def follow(self) -> None:
        goes_on, self._tick = self.game.tick - self._tick in (0, 1), self.game.tick
        for wake, player in zip(self._wakes, self.game.world.players, strict=True):
            if not (goes_on and self.game.is_playing and self.art.lively):
                wake.clear()
            wake.appendleft(self.board.motion.before[player])

    def draw(self, surface: Surface, frame: Frame) -> Iterable[Rect]:
        for seat, player in enumerate(() if self.art.high_contrast else self.game.world.players):
            look = self.board.layer(Actors).sprite_of(player).look
            tiles = _BLAZING_LAMP_TILES if look.pose == "blaze" else _LAMP_TILES
            if not (side := round(frame.tile * tiles * look.halo)):
                continue
            # What is dim grows brighter in its own colours, and what is bright does not glare.
            lamp = opaque(shapes.shade(side, _LAMP_STRENGTH, self._tints[seat]))
            _, (x, y) = centred(lamp, *frame.pixel(player))
            lamp.blit(surface, (-x, -y), None, pygame.BLEND_RGB_SUB)
            lamp.blit(surface, (-x, -y), None, pygame.BLEND_RGB_MULT)
            places = dict.fromkeys(islice(self._wakes[seat], 0, None, _TICKS_A_STAMP))
            wake = zip(self._stamps[seat], map(frame.viewport.pixel, places), strict=False)
            lights = [(lamp, (x, y))] * 2 + [centred(stamp, *at) for stamp, at in wake][1:]
            first, *others = (surface.blit(*it, None, pygame.BLEND_RGB_ADD) for it in lights)
            yield first.unionall(others)


class Halos(Layer[Any]):
    """The fireflies' own light, which lies under everyone and is what the eye finds first."""

    def lay_out(self) -> None:
        halo(self.art, FIREFLIES[0], self.board.tile, blazing=True)

    def pictures(self, frame: Frame) -> Iterator[Placed]:
        for sprite in map(self.board.layer(Actors).sprite_of, reversed(self.game.world.players)):
            if size := frame.tile * sprite.look.halo:
                light = halo(self.art, sprite.name, size, blazing=sprite.look.pose == "blaze")
                for at in pixels_of(self.board, frame, sprite.entity):
                    yield centred(light, *at)


class Glimmers(Layer[MazeGame]):
    """Here and there dew twinkles, and the trail swells. Both follow from the time alone."""

    def lay_out(self) -> None:
        art, side = self.art, self.board.viewport.tile
        colour, steps = light.colour_of(self.board.palette), range(_SWELL_STEPS)
        strengths = (_SWELL_STRENGTH * math.sin(math.pi * it / _SWELL_STEPS) for it in steps)
        self._swells = [shapes.shade(round(side * _SWELL_TILES), it, colour) for it in strengths]
        self._twinkles = art.frames(art.theme.clips["sparkle"], side * 0.85)
        next(light.strokes([Direction.UP], 0, side, colour))  # The first stroke makes all stamps.
        self._tile_for = lru_cache(maxsize=2 * _GLIMMERS)(self._find_a_path)

    def draw(self, surface: Surface, frame: Frame) -> Iterable[Rect]:
        world, art, now = self.game.world, self.art, self.shimmer(frame)
        is_shown = art.lively and not (art.steady or art.high_contrast)
        for number in range(_GLIMMERS * is_shown):
            turn, share = divmod(now / _GLIMMER_TICKS + number / _GLIMMERS, 1)
            tile = self._tile_for(int(turn), number)
            if tile and world.light.at(tile):
                swell = self._swells[int(share * _SWELL_STEPS)]
                yield surface.blit(*frame.on(tile, swell), None, pygame.BLEND_RGB_ADD)
            elif tile and world.pellets.at(tile) and not world.dark:
                twinkle = self._twinkles[int(share * len(self._twinkles))]
                yield surface.blit(*frame.on(tile, twinkle))

    def _find_a_path(self, turn: int, number: int) -> Tile | None:
        view, paths = self.board.viewport.visible_tiles(), self.game.world.maze.exits
        spots = (divmod(scatter(turn, number * _TRIES + it), view.w) for it in range(_TRIES))
        tiles = (Tile(view.x + column, view.y + row % view.h) for row, column in spots)
        return next(filter(paths.__contains__, tiles), None)


class Trails(Effects):
    """What glows on the ground: a firefly's sparks, and a moonflower's wave."""

    def follow(self) -> None:
        super().follow()
        board = self.board
        for player in self.game.world.players:
            if place := board.motion.wake(player):
                is_blazing = board.layer(Actors).sprite_of(player).look.pose == "blaze"
                self.burst("blazing_trail" if is_blazing else "trail", place)

    def on_event(self, event: events.Event, place: Position, scale: float) -> None:
        if isinstance(event, events.PowerPelletEaten):
            for tile, delay in wave_from(event.tile, self.game).items():
                self.burst("wave", centre_of(tile), delay=delay)
        elif isinstance(event, events.BramblesWithered):
            maze, clip = self.game.world.maze, self.art.theme.clips["bramble.wither"]
            for tile in getattr(maze, "planted", maze).places[BRAMBLE][:_MOST_WITHERING]:
                self.start(Once(self.art, centre_of(tile), clip))
