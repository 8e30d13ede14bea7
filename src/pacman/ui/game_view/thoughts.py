"""The overlay that shows what each ghost thinks."""

from collections.abc import Sequence
from itertools import pairwise

import pygame
from pygame import Rect, Surface

from pacman.model.clock import TICKS_PER_SECOND
from pacman.model.geometry import Tile
from pacman.state.ghost import Ghost, StateName
from pacman.state.roaming import Targeting
from pacman.strategy.base import Circle, Guide
from pacman.ui.graphics.colours import BACKGROUND, Colour, blend
from pacman.ui.graphics.font import Font
from pacman.ui.graphics.viewport import Viewport

_IDLE_GUIDE_FADE = 0.55
_LANES = 4


class Thoughts:
    def __init__(self, surface: Surface, viewport: Viewport, font: Font) -> None:
        self._surface, self._viewport, self._font = surface, viewport, font
        self._stroke = max(viewport.tile // 12, 1)
        self._labels: list[Rect] = []

    def draw_aim(self, ghost: Ghost, place: int, colour: Colour) -> None:
        """Its target, and how it works out its chase target: faint while it is not chasing."""
        if isinstance(ghost.behaviour, Targeting):
            fade = 0 if ghost.state is StateName.CHASE else _IDLE_GUIDE_FADE
            for guide in ghost.strategy.guides(ghost.sight()):
                self._draw_guide(guide, blend(colour, BACKGROUND, fade))
        if target := ghost.target:
            # Nested, so that ghosts with one target all show.
            shrink = -2 * self._stroke * (place % _LANES)
            # One that is out of view shows at the nearest edge.
            square = self._viewport.square(target).clamp(self._viewport.rect)
            pygame.draw.rect(
                self._surface, colour, square.inflate(shrink, shrink), self._stroke + 1
            )

    def draw_path(self, path: Sequence[Tile], place: int, colour: Colour) -> None:
        lane = round((place % _LANES - (_LANES - 1) / 2) * (self._stroke + 2))
        for step in pairwise(path):
            if Tile.manhattan(*step) == 1:
                start, end = (self._viewport.square(tile).move(lane, lane).center for tile in step)
                pygame.draw.line(self._surface, colour, start, end, self._stroke + 1)

    def draw_label(self, ghost: Ghost, position: tuple[int, int], colour: Colour) -> None:
        """Its state and the seconds left in it, and the numbers of its target."""
        left = ghost.timer.left
        words = ghost.state + (f" {left / TICKS_PER_SECOND:.1f}" if left else "")
        if self._viewport.rect.collidepoint(centre := self._viewport.pixel(position)):
            self._write_above(centre, words, colour)
        if target := ghost.target:
            square = self._viewport.square(target).clamp(self._viewport.rect)
            self._write_above(square.center, f"{target.x},{target.y}", colour)

    def _write_above(self, centre: tuple[int, int], words: str, colour: Colour) -> None:
        """Clear of what has been written so far."""
        (x, y), tile = centre, self._viewport.tile
        text = self._font.outlined(words, colour, max((tile + 4) // 14, 1))
        rect = text.get_rect(midbottom=(x, y - tile // 2)).clamp(self._viewport.rect)
        step = rect.h * (-1 if y > self._viewport.rect.centery else 1)
        while rect.collidepoint(centre) or rect.collidelist(self._labels) >= 0:
            rect.y += step
        self._labels.append(rect)
        self._surface.blit(text, rect)

    def _draw_guide(self, guide: Guide, colour: Colour) -> None:
        if isinstance(guide, Circle):
            centre, radius = self._viewport.square(guide.centre).center, guide.radius
            pygame.draw.circle(
                self._surface, colour, centre, radius * self._viewport.tile, self._stroke
            )
            return
        points = [self._viewport.square(tile).center for tile in guide.points]
        pygame.draw.lines(self._surface, colour, False, points, self._stroke)
        for point in points:
            pygame.draw.circle(self._surface, colour, point, 2 * self._stroke)
