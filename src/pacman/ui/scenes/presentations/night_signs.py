"""The layers that make the night's rules seen: the squint, the flash, and the stakes of staying."""

import math
from collections.abc import Iterable, Iterator

import pygame
from pygame import Rect, Surface

from pacman.engine.game import Phase
from pacman.model.clock import ticks
from pacman.model.geometry import Tile
from pacman.modes.night.hour import ARCH, Hour
from pacman.modes.night.mode import NightGame
from pacman.observer.events import CharmWorked, Flashed, HuntersQuickened
from pacman.ui.picture.board import Board, Frame, Layer
from pacman.ui.picture.effects import Bursts
from pacman.ui.picture.fireflies import time_ring
from pacman.ui.picture.hud import lettering
from pacman.ui.render import light, shapes, sprites
from pacman.ui.render.cache import cached
from pacman.ui.render.sprites import Placed, centred
from pacman.ui.render.viewport import Pixel
from pacman.ui.theme.theme import Colour

_POINTERS, _POINTER_TILES, _POINTER_PITCH = 3, 1.3, 0.7
_PULSE_TICKS, _QUICKEN_TICKS, _SWEEP_TICKS, _FLARE_TICKS = ticks(0.35), ticks(1.2), 9, 34
_FLARE_SAMPLES, _FLARE_GAIN = 192, 3


class Flare(Layer[NightGame]):
    """A flash sweeps out to its true radius, and all that it reaches flares up and fades."""

    _began, _tile = -_FLARE_TICKS, Tile(0, 0)

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.game.bus.watch(Flashed, self._begin)

    def lay_out(self) -> None:
        self.board.layer(Bursts).load(self.art.theme.effects["flashed"].clip)

    def draw(self, surface: Surface, frame: Frame) -> Iterable[Rect]:
        age, hour, art = frame.now - self._began, self.game.hour, self.art
        if not (hour and 0 < age < _FLARE_TICKS):
            return
        swept, left = 1 - max(1 - age / _SWEEP_TICKS, 0) ** 2, 1 - age / _FLARE_TICKS
        radius = max(round(hour.lantern.ring_tiles * frame.viewport.tile * swept), 1)
        centre = frame.viewport.square(self._tile).center
        if not art.steady:
            disc = _disc(light.colour_of(self.board.palette)).copy()
            disc.fill([round(255 * left)] * 3, special_flags=pygame.BLEND_RGB_MULT)
            flare, (x, y) = centred(pygame.transform.scale(disc, (2 * radius,) * 2), *centre)
            yield surface.blit(flare, (x, y), None, pygame.BLEND_RGB_ADD)
            flare.blit(surface, (-x, -y), None, pygame.BLEND_RGB_MULT)
            for _ in range(_FLARE_GAIN):
                surface.blit(flare, (x, y), None, pygame.BLEND_RGB_ADD)
        stroke = max(round(frame.viewport.tile * left / 5), 1)
        yield pygame.draw.circle(surface, art.night.text, centre, radius, stroke)

    def _begin(self, flash: Flashed) -> None:
        self._began, self._tile = self.game.tick, flash.tile or self._tile


@cached
def _disc(colour: Colour) -> Surface:
    """A disc of light with an even body, so that its edge shows how far a flash reaches."""
    disc = shapes.shade(_FLARE_SAMPLES, 9, colour).copy()
    disc.fill((110, 110, 110), special_flags=pygame.BLEND_RGB_MULT)
    return disc


class NightSigns(Layer[NightGame]):
    """Who squints or quickens, how far a full lantern reaches, and what waits at the arch."""

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._ticks: dict[str, int] = {}
        """When each charm last worked, and when the hunters last quickened."""
        self.game.bus.watch(CharmWorked, lambda it: self._note(it.kind))
        self.game.bus.watch(HuntersQuickened, lambda it: self._note(it.type))

    def is_working(self, charm: str) -> bool:
        return not self.art.steady and self._is_within(charm, _PULSE_TICKS)

    @property
    def hunters_quicken(self) -> bool:
        return self._is_within(HuntersQuickened().type, _QUICKEN_TICKS)

    def pictures(self, frame: Frame) -> Iterator[Placed]:
        game, hour, art, clips = self.game, self.game.hour, self.art, self.art.theme.clips
        if game.bower and (pushed := max(game.bower.pushed)):
            ring = time_ring(art, frame.tile * 0.8, min(pushed / game.bower.progress[1], 1))
            yield frame.on(game.bower.chooser.tile, ring)
        if not hour or game.phase not in (Phase.READY, Phase.PLAYING):
            return
        squint, quicken = art.sprite(clips["squint"], frame.tile), self.hunters_quicken
        for ghost, squints in zip(game.world.ghosts, hour.squint.squinting, strict=True):
            if ghost.behaviour.dangerous and (squints or quicken):
                alarm = quicken and art.sprite(clips["alarm"], frame.tile, self.shimmer(frame))
                yield centred(alarm or squint, *frame.pixel(ghost))
        if hour.arch:
            yield from self._stakes(frame, hour, hour.arch)
        for x, y in map(frame.pixel, game.world.flying):
            if hour.lantern.is_full:
                arcs = _arcs(round(hour.lantern.ring_tiles * frame.viewport.tile), art.night.accent)
                yield from ((arc, (x + right, y + down)) for arc, (right, down) in arcs)
            if hour.arch:
                yield from self._pointers(frame, (x, y), hour.arch)

    def _stakes(self, frame: Frame, hour: Hour, arch: Tile) -> Iterator[Placed]:
        """The arch, under the factor, in a ring that counts down to the next."""
        art, tile, (x, y) = self.art, frame.tile, frame.viewport.square(arch).center
        yield centred(art.sprite(art.theme.clips[ARCH], tile, self.game.tick), x, y)
        factor = f"\N{MULTIPLICATION SIGN}{self.game.world.scoreboard.factor}"
        yield centred(time_ring(art, tile * 1.1, hour.share_until_quicker), x, y)
        figure = lettering(art, factor, round(tile * 1.1), art.night.accent)
        yield frame.within(figure, center=(x, y - round(tile * 1.35)))

    def _pointers(self, frame: Frame, at: Pixel, arch: Tile) -> Iterator[Placed]:
        """Arrows march from Pip toward the arch."""
        (x, y), tile = frame.viewport.square(arch).center, frame.tile
        angle, gap = math.atan2(y - at[1], x - at[0]), math.dist(at, (x, y)) / tile
        pointer = self.art.sprite(self.art.theme.clips["pointer"], tile)
        pointer = pygame.transform.rotozoom(pointer, -90 - math.degrees(angle), 1.1)
        for number in range(_POINTERS):
            far = _POINTER_TILES + _POINTER_PITCH * (number + self.shimmer(frame) / 24 % 1)
            if far < gap - 1:
                right, down = (far * tile * it(angle) for it in (math.cos, math.sin))
                yield centred(pointer, at[0] + round(right), at[1] + round(down))

    def _note(self, what: str) -> None:
        self._ticks[what] = self.game.tick

    def _is_within(self, what: str, span: int) -> bool:
        return 0 <= self.game.tick - self._ticks.get(what, -span) < span


@cached
def _arcs(radius: int, colour: Colour) -> list[Placed]:
    """A thin circle in pieces, because one picture of it would be mostly empty, and slow."""
    whole = sprites.blank((4 * radius,) * 2, colour)
    pygame.draw.circle(whole, (*colour, 150), whole.get_rect().center, 2 * radius, 4)
    whole, side = sprites.scaled(whole, (2 * radius,) * 2), radius // 4 + 1
    starts = range(0, 2 * radius, side)
    squares = (Rect(x, y, side, side).clip(whole.get_rect()) for x in starts for y in starts)
    return [
        (part.subsurface(box).copy(), box.move(part.get_offset()).move(-radius, -radius).topleft)
        for part in map(whole.subsurface, squares)
        if (box := part.get_bounding_rect())
    ]
