"""The layers that show what each hunter thinks. They draw lines, and so spoil the whole board."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

import pygame
from pygame import Rect, Surface

from pacman.engine.game import MazeGame, Phase
from pacman.model.clock import TICKS_PER_SECOND
from pacman.model.geometry import Tile
from pacman.state.ghost import Ghost, StateName
from pacman.state.roaming import Targeting
from pacman.strategy.base import Circle
from pacman.ui.picture.board import Frame, Layer
from pacman.ui.picture.hud import lettering
from pacman.ui.picture.tags import hunters_in_sight
from pacman.ui.render import shapes
from pacman.ui.render.sprites import centred
from pacman.ui.render.viewport import Pixel
from pacman.ui.theme.theme import Colour, blend

_IDLE_GUIDE_FADE = 0.5
_LANES = 4
_TARGET, _GUIDE, _WAY, _TIME = _KEYS = "target", "how it is found", "way ahead", "seconds left"
_LEGEND_EMS = 40
"""About how wide the whole legend is."""


class _Thoughts(Layer[MazeGame]):
    def lay_out(self) -> None:
        self._viewport = self.board.viewport
        self._stroke = max(round(self._viewport.tile**0.5 / 2.6), 1)

    def draw(self, surface: Surface, frame: Frame) -> Iterable[Rect]:
        if self.options.shows_thoughts and self.game.phase in (Phase.READY, Phase.PLAYING):
            self.sketch(surface, frame, () if self.game.world.dark else self.options.paths)
            yield frame.viewport.rect

    def sketch(self, surface: Surface, frame: Frame, paths: Sequence[Sequence[Tile]]) -> None:
        raise NotImplementedError

    def _square(self, target: Tile) -> Rect:
        """A target that is out of view shows at the nearest edge."""
        return self._viewport.square(target).clamp(self._viewport.rect)

    def _draw_line(self, surface: Surface, points: list[Pixel], colour: Colour) -> None:
        pygame.draw.lines(surface, colour, False, points, self._stroke)
        for point in points:
            pygame.draw.circle(surface, colour, point, self._stroke + 2)


class Aims(_Thoughts):
    """A layer that shows each hunter's target, how it is found, and its expected path."""

    def sketch(self, surface: Surface, frame: Frame, paths: Sequence[Sequence[Tile]]) -> None:
        for place, ghost in enumerate(hunters_in_sight(self.game)):
            colour, lane = self.art.cast_colour(ghost.name), place % _LANES
            if place < len(paths):
                self._draw_path(surface, paths[place], lane, colour)
            if isinstance(ghost.behaviour, Targeting):
                self._draw_guides(surface, ghost, colour)
            if target := ghost.target:
                shrink = -2 * self._stroke * lane  # So that hunters with one target all show.
                square = self._square(target).inflate(shrink, shrink)
                pygame.draw.rect(surface, colour, square, self._stroke + 1)

    def _draw_path(self, surface: Surface, path: Sequence[Tile], lane: int, colour: Colour) -> None:
        aside = round((lane - (_LANES - 1) / 2) * (self._stroke + 2))
        for step in pairwise(path):
            if Tile.manhattan(*step) == 1:
                start, end = (self._viewport.square(it).move(aside, aside).center for it in step)
                pygame.draw.line(surface, colour, start, end, self._stroke + 2)

    def _draw_guides(self, surface: Surface, ghost: Ghost, colour: Colour) -> None:
        """Draw how a hunter finds its chase target: faintly unless it chases."""
        fade = 0 if ghost.state is StateName.CHASE else _IDLE_GUIDE_FADE
        colour, square = blend(colour, self.art.night.shadow, fade), self._viewport.square
        for guide in ghost.strategy.guides(ghost.sight()):
            if isinstance(guide, Circle):
                centre, radius = square(guide.centre).center, guide.radius * self._viewport.tile
                pygame.draw.circle(surface, colour, centre, radius, self._stroke)
            else:
                self._draw_line(surface, [square(tile).center for tile in guide.points], colour)


class AimLabels(_Thoughts):
    """The words over all the sprites: a hunter's state, its seconds left, its target's numbers."""

    def sketch(self, surface: Surface, frame: Frame, paths: Sequence[Sequence[Tile]]) -> None:
        if not self.options.shows_words:
            return
        self._written: list[Rect] = []
        for ghost in hunters_in_sight(self.game):
            left, colour = ghost.timer.left, self.art.cast_colour(ghost.name)
            words = self.art.theme.name(ghost.state)
            words += f" {left / TICKS_PER_SECOND:.1f}" if left else ""
            if self._viewport.rect.collidepoint(centre := frame.pixel(ghost)):
                self._write_above(surface, centre, words, colour)
            if target := ghost.target:
                words = f"{target.x},{target.y}"
                self._write_above(surface, self._square(target).center, words, colour)
        self._draw_legend(surface, [it for it in _KEYS if paths or it != _WAY])

    def _write_above(self, surface: Surface, centre: Pixel, words: str, colour: Colour) -> None:
        """The words keep clear of what has been written so far."""
        (x, y), tile, board = centre, self._viewport.tile, self._viewport.rect
        text = lettering(self.art, words, max(tile * 2 // 3, 13), colour)
        rect = text.get_rect(midbottom=(x, y - tile * 2 // 3)).clamp(board)
        while rect.collidepoint(centre) or rect.collidelist(self._written) >= 0:
            rect.y += -rect.h if y > board.centery else rect.h
        self._written.append(rect)
        surface.blit(text, rect)

    def _draw_legend(self, surface: Surface, keys: list[str]) -> None:
        """The legend lies along the bottom of the board, where most maps have only hedge."""
        board, night, font = self._viewport.rect, self.art.night, self.art.font
        size = max(min(board.w // _LEGEND_EMS, self._viewport.tile * 2 // 3), 9)
        texts = {key: font.render(key, night.text, size) for key in keys}
        strip = Rect(0, 0, sum(it.get_width() + 3 * size for it in texts.values()), size * 3 // 2)
        strip.midbottom = board.midbottom
        shapes.plate(surface, strip, night.ground, size // 2)
        box = Rect(strip.x + size // 2, strip.centery - size // 2, size * 3 // 2, size)
        for key, text in texts.items():
            if key == _TARGET:
                pygame.draw.rect(surface, night.accent, box.inflate(box.h - box.w, 0), 2)
            elif key == _GUIDE:
                self._draw_line(surface, [box.midleft, box.midright], night.accent)
            elif key == _WAY:
                pygame.draw.line(surface, night.accent, box.midleft, box.midright, self._stroke + 2)
            else:
                surface.blit(*centred(font.render("7.0", night.accent, size), *box.center))
            surface.blit(text, text.get_rect(midleft=(box.x + size * 2, strip.centery)))
            box.x += text.get_width() + 3 * size
