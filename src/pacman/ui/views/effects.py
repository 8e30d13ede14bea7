"""Sprites that show for a moment. Each one's picture follows from its age, so it can be rewound."""

import math
from abc import ABC, abstractmethod

import pygame
from pygame import Rect, Surface
from pygame.sprite import Sprite

from pacman.model.clock import ticks
from pacman.model.dice import Dice
from pacman.model.geometry import TILE, Direction
from pacman.ui.render.art import Art
from pacman.ui.render.sprites import faded
from pacman.ui.render.viewport import Viewport
from pacman.ui.theme.theme import Clip, Effect
from pacman.ui.views.motion import Position

_TUMBLE_TILES, _TUMBLE_DEGREES = 3, 540


class Passing(Sprite, ABC):
    """`tile` is always the side in pixels that sets the size of pictures."""

    image: Surface
    rect: Rect
    raised = born = 0
    """The tick of its event, and the tick at which it first shows."""

    def __init__(self, art: Art, place: Position, life: int) -> None:
        super().__init__()
        self.art, self.place, self.life = art, place, life
        self.rect = Rect(
            0, 0, 0, 0
        )  # It may be over before it is drawn, and pygame-ce rubs it out.

    @abstractmethod
    def picture(self, share: float, tile: float) -> Surface:
        """`share` is how much of its life is over."""

    def offset(self, share: float) -> tuple[float, float]:
        """In tiles."""
        return 0, 0

    def update(self, now: float, viewport: Viewport, tile: float) -> None:
        share = min(max(now - self.born, 0) / self.life, 0.999)
        (x, y), (right, down) = viewport.pixel(self.place), self.offset(share)
        self.image = self.picture(share, tile)
        self.rect = self.image.get_rect(center=(x + round(right * tile), y + round(down * tile)))


class Once(Passing):
    """A clip that plays once over its life."""

    def __init__(
        self, art: Art, place: Position, clip: Clip, life: int = 0, scale: float = 1
    ) -> None:
        super().__init__(art, place, life or art.length(clip))
        self._clip, self._scale, self._tile = clip, scale, 0.0

    def picture(self, share: float, tile: float) -> Surface:
        if tile != self._tile:
            self._tile, self._frames = tile, self.art.frames(self._clip, tile * self._scale)
        return self._frames[int(share * len(self._frames))]


class Particle(Once):
    def __init__(
        self, art: Art, place: Position, effect: Effect, dice: Dice, scale: float = 1
    ) -> None:
        life = ticks(effect.seconds * (80 + dice.below(21)) / 100)
        super().__init__(art, place, effect.clip, life, scale)
        angle, far = math.radians(dice.below(360)), effect.reach * scale * (40 + dice.below(61))
        self._flight = math.cos(angle) * far / 100, math.sin(angle) * far / 100
        self._drift = effect.drift

    def offset(self, share: float) -> tuple[float, float]:
        flown = 1 - (1 - share) ** 2
        (x, y), (right, down) = self._flight, self._drift
        return x * flown + right * share, y * flown + down * share


class Points(Passing):
    """It pops up, and rises."""

    def __init__(self, art: Art, place: Position, points: int, scale: float) -> None:
        super().__init__(art, place, ticks(1))
        self._text, self._scale = f"{points:,}", scale

    def offset(self, share: float) -> tuple[float, float]:
        return 0, -0.5 - 0.4 * self._scale - share * 0.7

    def picture(self, share: float, tile: float) -> Surface:
        night, size = self.art.night, max(round(tile * 0.85 * self._scale), 12)
        text = self.art.font.outlined(self._text, night.accent, size, night.shadow)
        if share < 0.12:
            return pygame.transform.rotozoom(text, 0, 1.5 - share * 4)
        return faded(text, (1 - share) * 5) if share > 0.8 else text


class Tumble(Passing):
    """A hunter that is bowled away."""

    def __init__(self, art: Art, place: Position, name: str, way: Direction) -> None:
        super().__init__(art, place, ticks(0.55))
        self._name, self._way = name, way

    def offset(self, share: float) -> tuple[float, float]:
        far = (1 - (1 - share) ** 2) * _TUMBLE_TILES
        return self._way.dx * far, self._way.dy * far - math.sin(share * math.pi)

    def picture(self, share: float, tile: float) -> Surface:
        hunter, size = self.art.actor(self._name, "dazed", tile), 1 + math.sin(share * 4.2) * 0.45
        hunter = pygame.transform.rotozoom(hunter, share * _TUMBLE_DEGREES, size)
        return faded(hunter, 1 - share**3)


def centre_of(tile: tuple[int, int]) -> Position:
    return tile[0] * TILE, tile[1] * TILE
