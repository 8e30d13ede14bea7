"""The words that lie over a board, and where there is room for them on any map."""

from collections.abc import Iterator

import pygame
from pygame import Surface

from pacman.engine.game import MazeGame, Phase
from pacman.engine.world import World
from pacman.model.cell import Cell
from pacman.model.clock import clock_face, ticks
from pacman.model.garden import GARDEN_CELLS
from pacman.ui.picture.board import Frame, Layer
from pacman.ui.render import shapes
from pacman.ui.render.art import Art
from pacman.ui.render.cache import cached
from pacman.ui.render.sprites import Placed, centred
from pacman.ui.render.typeface import Typeface
from pacman.ui.render.viewport import Viewport
from pacman.ui.theme.theme import Colours

Figures = tuple[tuple[str, str], ...]
"""The figures under a banner, each with its label."""
BANNERS = {Phase.READY: "Get ready", Phase.GAME_OVER: "Game over", Phase.WON: "You win!"}
HINT_TICKS = ticks(4)
"""A hint stays for this much play, because the pause before is too short to read it in."""
TALLY_FROM, _TALLY_TICKS = ticks(0.6), ticks(0.5)
_MOST_HINT_LINES = 4
_HALF_WIDTH = 3
_HIDDEN_ACTOR_COST = 100
_HIDDEN_FEATURE_COST = 5
_HIDDEN_TILE_COST = 1.5


class Banners(Layer[MazeGame]):
    """The hint lies along the edge further from Pip's start, and the banner keeps clear of it.

    A mode with words of its own says them in a subclass.
    """

    def hint(self) -> str:
        return ""

    def words(self) -> str:
        if self.game.phase is Phase.CLEARED and self.game.phase_age >= TALLY_FROM:
            return "All aglow!"
        return BANNERS.get(self.game.phase, "")

    def lay_out(self) -> None:
        self._banner_y: int | None = None

    def pictures(self, frame: Frame) -> Iterator[Placed]:
        if not self.options.shows_words:
            return
        game, viewport, board = self.game, frame.viewport, frame.viewport.rect
        room, words = board.copy(), self.options.announcement or self.words()
        hint = self.hint() if game.phase in (Phase.READY, Phase.PLAYING) else ""
        if hint:
            size = max(min(viewport.tile * 5 // 8, board.w // 36), 12)
            plate = hint_plate(self.art, hint, size, board.w)
            rect = plate.get_rect(midtop=board.midtop)
            if viewport.square(game.world.maze.pacman_start).centery > board.centery:
                room.y += rect.h
            else:
                rect.bottom, room.y = board.bottom, room.y - rect.h
            yield plate, rect.topleft
        if not words:
            self._banner_y = None
            return
        figures = tally(game) if game.phase is Phase.CLEARED else ()
        if self._banner_y is None:
            self._banner_y = viewport.square((0, banner_row(game.world, viewport))).centery
        size = max(min(viewport.tile, board.h // 14), board.h // (18 if figures else 26), 12)
        plate = banner(self.art, words, size, board.w, figures)
        rect = plate.get_rect(center=(board.centerx, self._banner_y)).clamp(board).clamp(room)
        yield plate, rect.topleft


def tally(game: MazeGame) -> Figures:
    """What a cleared level came to. The figures count up."""
    share = min(max(game.phase_age - TALLY_FROM, 0) // 3 * 3 / _TALLY_TICKS, 1)
    return (
        ("paths lit", f"{round(game.world.light.bits.bit_count() * share):,}"),
        ("time", clock_face(round(game.level_ticks * share))),
        ("points", f"{round(game.level_score * share):,}"),
    )


def banner(art: Art, words: str, size: int, room: int, figures: Figures = ()) -> Surface:
    """`figures` stand in a row under the words."""
    size = round(size * (1 + art.text_scale) / 2)
    words = art.font.shortened(words, room - 2 * size, size)
    return _banner(art.font, art.paper, words, size, figures)


@cached
def _banner(font: Typeface, paper: Colours, words: str, size: int, figures: Figures) -> Surface:
    text, column = font.render(words, paper.accent, size), size * 3
    width = max(text.get_width(), len(figures) * column) + 3 * size // 2
    height = 3 * size // 2 + bool(figures) * size * 3 // 2
    picture = _plate(paper, (width, height), size * 3 // 4, size)
    picture.blit(*centred(text, width // 2, size * 3 // 4))
    for place, (label, value) in enumerate(figures):
        x = width // 2 + (2 * place + 1 - len(figures)) * column // 2
        picture.blit(*centred(font.render(value, paper.text, size * 3 // 4), x, size * 7 // 4))
        picture.blit(*centred(font.render(label, paper.dim, size // 2), x, size * 5 // 2))
    return picture


def hint_plate(art: Art, hint: str, size: int, room: int) -> Surface:
    size = round(size * art.text_scale)
    lines = art.font.wrap(hint, room - 2 * size, size)[:_MOST_HINT_LINES]
    return _hint_plate(art.font, art.paper, tuple(lines), size)


@cached
def _hint_plate(font: Typeface, paper: Colours, lines: tuple[str, ...], size: int) -> Surface:
    texts, pitch = [font.render(line, paper.text, size) for line in lines], size * 6 // 5
    width = max(text.get_width() for text in texts) + 3 * size // 2
    picture = _plate(paper, (width, len(texts) * pitch + size // 3), size // 2, size)
    for line, text in enumerate(texts):
        picture.blit(*centred(text, width // 2, size // 6 + pitch // 2 + line * pitch))
    return picture


def _plate(paper: Colours, sides: tuple[int, int], radius: int, size: int) -> Surface:
    picture, stroke = Surface(sides, pygame.SRCALPHA), max(size // 14, 1)
    shapes.framed(picture, picture.get_rect(), paper.ground, paper.frame, radius, stroke)
    return picture


def banner_row(world: World, viewport: Viewport) -> int:
    """The row just below the middle of the view where a banner hides the least."""
    maze, view = world.maze, viewport.visible_tiles()
    columns = range(max(view.centerx - _HALF_WIDTH, 0), min(view.centerx + _HALF_WIDTH, maze.width))
    actors = [actor.tile for actor in (*world.players, *world.ghosts)]

    def cost(y: int) -> float:
        hidden_actors = sum(
            max(2 - abs(at.y - y), 0)
            for at in actors
            if abs(at.x - view.centerx) <= _HALF_WIDTH + 1
        )
        bare = sum(
            maze.rows[y][x] in (Cell.FLOOR, Cell.BONUS) and (x, y) in maze.reachable
            for x in columns
        )
        features = sum(maze.rows[y][x] in GARDEN_CELLS for x in columns)
        off_middle = abs(y - view.top - view.h * 0.55)
        hidden = hidden_actors * _HIDDEN_ACTOR_COST + features * _HIDDEN_FEATURE_COST
        return off_middle + hidden - bare * _HIDDEN_TILE_COST

    return min(range(max(view.top, 0), min(view.bottom, maze.height)), key=cost)
