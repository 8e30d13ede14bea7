"""The bands above and below a maze: score, high score, level, lives and trophies."""

from typing import NamedTuple

from pygame import Rect, Surface

from pacman.model.geometry import Direction, Size
from pacman.ui.graphics.colours import BACKGROUND, DIM, TEXT, Colour
from pacman.ui.graphics.kit import Kit, centred
from pacman.ui.graphics.still import HALF_OPEN

# In HUD pixels, of which each is a whole number of the window's.
TOP, BOTTOM, WIDTH = 24, 16, 224
_LEAST_HEIGHT = 240
_MARGIN, _ICON, _ICON_PITCH = 4, 12, 14
_MOST_LIFE_ICONS = 5


def hud_scale(size: Size) -> int:
    width, height = size
    return max(min(width // WIDTH, height // _LEAST_HEIGHT), 1)


class Scores(NamedTuple):
    score: int
    best: int
    level: int


class Stock(NamedTuple):
    lives: int | None
    """None for endless."""
    trophies: tuple[str, ...]
    caption: str


class Hud:
    def __init__(self, kit: Kit, area: Rect, board: Rect) -> None:
        self._kit = kit
        scale = self._scale = hud_scale(area.size)
        width = min(max(board.w, WIDTH * scale), area.w)
        left = area.centerx - width // 2
        self._top = Rect(left, board.top - TOP * scale, width, TOP * scale)
        self._bottom = Rect(left, board.bottom, width, BOTTOM * scale)
        self._left, self._right = left + _MARGIN * scale, left + width - _MARGIN * scale
        self._scores: Scores | None = None
        self._stock: Stock | None = None

    def draw(self, surface: Surface, scores: Scores, stock: Stock, fresh: bool) -> list[Rect]:
        changed = []
        if fresh:
            self._row(surface, 1, ("SCORE", "HIGH SCORE", "LEVEL"), DIM)
        if fresh or scores != self._scores:
            changed.append(self._row(surface, 11, tuple(map(str, scores)), TEXT))
        if fresh or stock != self._stock:
            changed.append(surface.fill(BACKGROUND, self._bottom))
            self._draw_lives(surface, stock.lives)
            self._draw_trophies(surface, stock)
        self._scores, self._stock = scores, stock
        return changed

    def _row(self, surface: Surface, y: int, texts: tuple[str, ...], colour: Colour) -> Rect:
        top = self._top.top + y * self._scale
        row = surface.fill(
            BACKGROUND, (self._top.x, top + 3 * self._scale, self._top.w, 7 * self._scale)
        )
        left, middle, right = (self._kit.font.render(text, colour, self._scale) for text in texts)
        surface.blit(left, (self._left, top))
        surface.blit(middle, middle.get_rect(midtop=(self._top.centerx, top)))
        surface.blit(right, right.get_rect(topright=(self._right, top)))
        return row

    def _draw_lives(self, surface: Surface, lives: int | None) -> None:
        scale, y = self._scale, self._bottom.centery
        icon = self._kit.sprites.pacman(_ICON * scale, Direction.LEFT, HALF_OPEN)
        icons = lives if lives is not None and lives <= _MOST_LIFE_ICONS else 1
        for place in range(icons):
            surface.blit(icon, icon.get_rect(midleft=(self._left + place * _ICON_PITCH * scale, y)))
        if icons != lives:
            text = self._kit.font.render(
                f"\N{MULTIPLICATION SIGN} {lives}" if lives else "ENDLESS", TEXT, scale
            )
            surface.blit(text, text.get_rect(midleft=(self._left + (_ICON_PITCH + 2) * scale, y)))

    def _draw_trophies(self, surface: Surface, stock: Stock) -> None:
        scale, font, y = self._scale, self._kit.font, self._bottom.centery
        for place, name in enumerate(stock.trophies):
            x = self._right - (place * _ICON_PITCH + _ICON // 2) * scale
            surface.blit(*centred(self._kit.sprites.frame(name, _ICON * scale), x, y))
        if not stock.trophies:
            text = font.render(
                font.shortened(stock.caption, self._bottom.w // 2, scale), DIM, scale
            )
            surface.blit(text, text.get_rect(midright=(self._right, y)))
