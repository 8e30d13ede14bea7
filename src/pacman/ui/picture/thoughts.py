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
from pacman.strategy.base import Circle, Guide
from pacman.ui.picture.board import Frame, Layer
from pacman.ui.picture.tags import hunters_in_sight
from pacman.ui.render import shapes
from pacman.ui.render.art import Art
from pacman.ui.render.viewport import Viewport
from pacman.ui.theme.theme import Colour, blend

_IDLE_GUIDE_FADE = 0.5
_LANES = 4
_LEGEND_EMS = 40
"""About how wide the whole legend is."""


class Aims(Layer[MazeGame]):
    """A layer that shows each hunter's target, how it is found, and its expected path."""

    def draw(self, surface: Surface, frame: Frame) -> Iterable[Rect]:
        if self.options.shows_thoughts and self.game.phase in (Phase.READY, Phase.PLAYING):
            paths = () if self.game.world.dark else self.options.paths
            self._sketch(_Sketch(surface, frame.viewport, self.art), frame, paths)
            yield frame.viewport.rect

    def _sketch(self, sketch: "_Sketch", frame: Frame, paths: Sequence[Sequence[Tile]]) -> None:
        sketch.draw_aims(hunters_in_sight(self.game), paths)


class AimLabels(Aims):
    """The words that go with the aims, over all the sprites."""

    def _sketch(self, sketch: "_Sketch", frame: Frame, paths: Sequence[Sequence[Tile]]) -> None:
        if self.options.shows_words:
            ghosts = hunters_in_sight(self.game)
            sketch.draw_labels(ghosts, [frame.places[ghost] for ghost in ghosts])
            sketch.draw_legend(with_paths=bool(paths))


class _Sketch:
    def __init__(self, surface: Surface, viewport: Viewport, art: Art) -> None:
        self._surface, self._viewport, self._art = surface, viewport, art
        self._stroke = max(round(viewport.tile**0.5 / 2.6), 1)
        self._labels: list[Rect] = []

    def draw_aims(self, ghosts: Sequence[Ghost], paths: Sequence[Sequence[Tile]]) -> None:
        for place, ghost in enumerate(ghosts):
            colour = self._art.cast_colour(ghost.name)
            if place < len(paths):
                self._draw_path(paths[place], place, colour)
            self._draw_aim(ghost, place, colour)

    def draw_labels(self, ghosts: Sequence[Ghost], positions: Sequence[tuple[int, int]]) -> None:
        """Write each hunter's state and the seconds left in it, and its target's numbers."""
        for ghost, position in zip(ghosts, positions, strict=True):
            left, colour = ghost.timer.left, self._art.cast_colour(ghost.name)
            words = self._art.theme.name(ghost.state)
            words += f" {left / TICKS_PER_SECOND:.1f}" if left else ""
            if self._viewport.rect.collidepoint(centre := self._viewport.pixel(position)):
                self._write_above(centre, words, colour)
            if target := ghost.target:
                square = self._viewport.square(target).clamp(self._viewport.rect)
                self._write_above(square.center, f"{target.x},{target.y}", colour)

    def draw_legend(self, *, with_paths: bool) -> None:
        """The legend lies along the bottom of the board, where most maps have only hedge."""
        surface, board, night = self._surface, self._viewport.rect, self._art.night
        size = max(min(board.w // _LEGEND_EMS, self._viewport.tile * 2 // 3), 9)
        keys = [
            (self._key_target, "target"),
            (self._key_guide, "how it is found"),
            *[(self._key_path, "way ahead")] * with_paths,
            (self._key_seconds, "seconds left"),
        ]
        texts = [self._art.font.render(words, night.text, size) for _, words in keys]
        strip = Rect(0, 0, sum(text.get_width() + 3 * size for text in texts), size * 3 // 2)
        strip.midbottom = board.midbottom
        shapes.plate(surface, strip, night.ground, size // 2)
        x = strip.x + size // 2
        for (draw_key, _), text in zip(keys, texts, strict=True):
            draw_key(Rect(x, strip.centery - size // 2, size * 3 // 2, size), night.accent)
            surface.blit(text, text.get_rect(midleft=(x + size * 2, strip.centery)))
            x += text.get_width() + 3 * size

    def _key_target(self, box: Rect, colour: Colour) -> None:
        pygame.draw.rect(self._surface, colour, box.inflate(box.h - box.w, 0), 2)

    def _key_guide(self, box: Rect, colour: Colour) -> None:
        self._draw_line([box.midleft, box.midright], colour)

    def _key_path(self, box: Rect, colour: Colour) -> None:
        pygame.draw.line(self._surface, colour, box.midleft, box.midright, self._stroke + 2)

    def _key_seconds(self, box: Rect, colour: Colour) -> None:
        text = self._art.font.render("7.0", colour, box.h)
        self._surface.blit(text, text.get_rect(center=box.center))

    def _draw_aim(self, ghost: Ghost, place: int, colour: Colour) -> None:
        """Draw a hunter's target, and how it finds its chase target: faintly unless it chases."""
        if isinstance(ghost.behaviour, Targeting):
            fade = 0 if ghost.state is StateName.CHASE else _IDLE_GUIDE_FADE
            for guide in ghost.strategy.guides(ghost.sight()):
                self._draw_guide(guide, blend(colour, self._art.night.shadow, fade))
        if target := ghost.target:
            # Nested, so that hunters with one target all show.
            shrink = -2 * self._stroke * (place % _LANES)
            # One that is out of view shows at the nearest edge.
            square = self._viewport.square(target).clamp(self._viewport.rect)
            pygame.draw.rect(
                self._surface, colour, square.inflate(shrink, shrink), self._stroke + 1
            )

    def _draw_path(self, path: Sequence[Tile], place: int, colour: Colour) -> None:
        lane = round((place % _LANES - (_LANES - 1) / 2) * (self._stroke + 2))
        for step in pairwise(path):
            if Tile.manhattan(*step) == 1:
                start, end = (self._viewport.square(tile).move(lane, lane).center for tile in step)
                pygame.draw.line(self._surface, colour, start, end, self._stroke + 2)

    def _write_above(self, centre: tuple[int, int], words: str, colour: Colour) -> None:
        """The words keep clear of what has been written so far."""
        (x, y), tile, art = centre, self._viewport.tile, self._art
        text = art.font.outlined(words, colour, max(tile * 2 // 3, 13), art.night.shadow)
        rect = text.get_rect(midbottom=(x, y - tile * 2 // 3)).clamp(self._viewport.rect)
        step = rect.h * (-1 if y > self._viewport.rect.centery else 1)
        while rect.collidepoint(centre) or rect.collidelist(self._labels) >= 0:
            rect.y += step
        self._labels.append(rect)
        self._surface.blit(text, rect)

    def _draw_guide(self, guide: Guide, colour: Colour) -> None:
        square = self._viewport.square
        if isinstance(guide, Circle):
            centre, radius = square(guide.centre).center, guide.radius * self._viewport.tile
            pygame.draw.circle(self._surface, colour, centre, radius, self._stroke)
        else:
            self._draw_line([square(tile).center for tile in guide.points], colour)

    def _draw_line(self, points: list[tuple[int, int]], colour: Colour) -> None:
        pygame.draw.lines(self._surface, colour, False, points, self._stroke)
        for point in points:
            pygame.draw.circle(self._surface, colour, point, self._stroke + 2)
