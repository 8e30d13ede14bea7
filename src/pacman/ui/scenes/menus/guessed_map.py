"""Shows what was made of another game's map, and lets each symbol's meaning be changed."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect

from pacman.content.maps.catalogue import MapCatalogue
from pacman.content.maps.legends import AUTO, CORRIDOR, spell_entries
from pacman.content.maps.loading import read_map
from pacman.content.maps.meanings import Reading
from pacman.content.maps.playability import layout_problems
from pacman.model.cell import DEALT_GHOSTS, Cell
from pacman.model.maze import Maze
from pacman.model.problem import Code, InvalidFile, Problem
from pacman.system.reading import read_text
from pacman.ui.app import App
from pacman.ui.input.actions import Pointer, Press
from pacman.ui.render import shapes
from pacman.ui.render.thumbnail import thumbnail
from pacman.ui.scenes.pages.page import Page
from pacman.ui.widgets.canvas import SMALL, Canvas, Hint
from pacman.ui.widgets.menu import LEFT_ARROW, RIGHT_ARROW, Entry, Pager, cycled
from pacman.ui.wording import sentence
from pacman.workshop.editing.document import Document
from pacman.workshop.editing.draft import ONE_OF_A_KIND
from pacman.workshop.editing.saving import NeedsConsent

_MEANINGS = (
    *(Cell.WALL, Cell.FLOOR, Cell.PELLET, Cell.POWER, Cell.PACMAN, Cell.GHOST, Cell.DOOR, CORRIDOR),
    *map(Cell.of_ghost, DEALT_GHOSTS),
    *(Cell.SPECIAL, Cell.BONUS),
)
_NUMBERED = 7
"""So many of the meanings have a number key."""
_SHOWN, _DIMMING = 8, 130
"""A page of the list shows this many symbols."""
_ROW, _LIST_TOP, _LIST_WIDTH, _LIST_MIDDLE = 13, 50, 142, 305
_PICTURE_MIDDLE, _PICTURE_ROOM = (128, 122), (200, 142)
_LONGEST_SYMBOL = 8


def page_for(
    app: App,
    catalogue: MapCatalogue,
    path: Path,
    problems: Iterable[Problem],
    play: Callable[[Maze], None],
) -> Page | None:
    """The page, if the map's `problems` point at its legend and its meanings can be guessed."""
    if any(each.code in (Code.WRONG_LEGEND, Code.UNKNOWN_SYMBOL) for each in problems):
        with suppress(InvalidFile):
            return GuessedMap(app, catalogue, path, play)
    return None


class GuessedMap(Page):
    awaits_answer, has_music = True, False

    def __init__(
        self, app: App, catalogue: MapCatalogue, path: Path, play: Callable[[Maze], None]
    ) -> None:
        """Guess at a map, or raise `InvalidFile` if nothing can be made of the file."""
        super().__init__(app)
        self._catalogue, self._path, self._play = catalogue, path, play
        self._text, self._corrections = read_text(path), dict[str, Cell]()
        self._maze: Maze | None = None
        self._show(read_map(self._text, AUTO, path.name))
        self._symbols = [symbol for symbol, _ in self._reading.counts.most_common()]
        self._picture_rect = Rect(0, 0, 0, 0)
        self._saved_as: Path | None = None
        self.menu.selected = len(self._symbols) if self._maze else 0

    def entries(self) -> list[Entry]:
        maze = self._maze
        return [
            *map(self._entry_for, self._symbols),
            Entry("Play", partial(self._play, maze) if maze else None),
            Entry("Save", partial(self._save, maze) if maze and not self._saved_as else None),
            Entry("Back", self.close),
        ]

    def paint(self, canvas: Canvas) -> None:
        canvas.card((14, 8, 372, 224))
        ink, layout = canvas.colours, self._reading.layout
        canvas.heading("A guess: is this the map?", 25)
        size = f"{layout.width} x {layout.height} tiles"
        canvas.text(f"{self._path.name}, {size}", 200, 41, ink.dim, size=SMALL, room=280)
        self._paint_picture(canvas)
        self._paint_list(canvas)
        errors = [problem.message for problem in self._errors]
        notes = [f"{sentence(it, canvas.art.theme)}." for it in errors[:1] or self._reading.notes]
        if self._saved_as:
            notes = [f"Saved as {self._saved_as.name}. It is in Map Selection."]
        text = " ".join(notes) or "Choose a symbol to see its tiles, or to correct it."
        colour = ink.error if errors else ink.dim
        canvas.paragraph(text, 203, colour, lines=3, room=200, x=_PICTURE_MIDDLE[0], size=SMALL)
        hints = [
            Hint(str(number), canvas.art.theme.title(cell), partial(self._correct, cell))
            for number, cell in enumerate(_MEANINGS[:_NUMBERED], 1)
        ]
        more = Hint(LEFT_ARROW + RIGHT_ARROW, "More")
        canvas.hints_below([*hints, more] if self._chosen else [self.back_hint])

    def on_press(self, press: Press) -> None:
        if press.key - pygame.K_1 in range(_NUMBERED):
            self._correct(_MEANINGS[press.key - pygame.K_1])
        else:
            super().on_press(press)

    @property
    def _chosen(self) -> str | None:
        return next(iter(self._symbols[self.menu.selected :]), None)

    def _entry_for(self, symbol: str) -> Entry:
        meaning, change = self._reading.meanings[symbol], self._change
        name_of = self.app.art.theme.name
        name = f"{name_of(Cell.PELLET)} if in reach" if meaning is CORRIDOR else name_of(meaning)
        label = f"{self._label(symbol)} ({self._reading.counts[symbol]:,})"
        return Entry(label, partial(change, +1), name[0].upper() + name[1:], change)

    def _label(self, symbol: str) -> str:
        """The font has few of the signs that maps are drawn with. The picture marks their tiles."""
        if symbol == " ":
            return "space"
        is_legible = all(char.isprintable() and char <= "\xff" for char in symbol)
        return symbol[:_LONGEST_SYMBOL] if is_legible else f"U+{ord(symbol[0]):04X}"

    def _change(self, step: int) -> None:
        if symbol := self._chosen:
            now = self._corrections.get(symbol) or self._reading.meanings[symbol]
            self._correct(cycled(_MEANINGS, now, step))

    def _correct(self, meaning: Cell) -> None:
        """Whatever has not been corrected is guessed anew, so a symbol that was Pip is freed."""
        if not (symbol := self._chosen):
            return
        freed = meaning if meaning in ONE_OF_A_KIND else None
        kept = {each: cell for each, cell in self._corrections.items() if cell is not freed}
        self._corrections, self._saved_as, self.stale = kept | {symbol: meaning}, None, True
        option = f"{AUTO},{spell_entries(self._corrections)}"
        try:
            self._show(read_map(self._text, option, self._path.name))
        except InvalidFile as failure:
            self._errors, self._maze = _errors_in(failure.problems), None

    def _show(self, reading: Reading) -> None:
        self._reading, self._errors = reading, _errors_in(layout_problems(reading.layout))
        self._maze = None if self._errors else Maze(reading.layout.rows, name=self._path.stem)

    def _save(self, maze: Maze) -> None:
        """Save the maze as a map of the game's own, under a name that no other has."""
        document = Document.new(self._catalogue, maze.rows, self._path.stem.strip(". ") or "map")
        try:
            document.save(document.path_for(document.unused_name()))
        except InvalidFile as failure:
            self.app.notices.add(str(failure.first_error))
        except NeedsConsent:
            self.app.notices.add(f"Something in the maps folder is called {document.name} already.")
        else:
            self._saved_as, self.menu.selected = document.path, len(self._symbols)

    def _paint_picture(self, canvas: Canvas) -> None:
        """The tiles of the selected symbol are marked, and a click on a tile selects its symbol."""
        layout, art = self._reading.layout, canvas.art
        room = canvas.pixels(_PICTURE_ROOM[0]), canvas.pixels(_PICTURE_ROOM[1])
        picture = thumbnail(art, layout, room, self._errors).copy()
        tile = picture.get_width() / layout.width
        if symbol := self._chosen:
            bright = picture.copy()
            shapes.veil(picture, art.night.shadow, _DIMMING)
            for y, row in enumerate(self._reading.symbols):
                for x in (x for x, each in enumerate(row) if each == symbol):
                    square = Rect(round(x * tile), round(y * tile), max(tile, 1), max(tile, 1))
                    picture.blit(bright, square, square)
                    pygame.draw.rect(picture, art.night.accent, square, canvas.pixels(0.4))
        canvas.sprite(picture, *_PICTURE_MIDDLE)
        self._picture_rect = picture.get_rect(center=canvas.point(*_PICTURE_MIDDLE))

    def on_pointer(self, pointer: Pointer) -> None:
        rect, layout = self._picture_rect, self._reading.layout
        if pointer.pressed != pygame.BUTTON_LEFT or not rect.collidepoint(pointer.position):
            super().on_pointer(pointer)
            return
        x = int((pointer.position[0] - rect.x) * layout.width / rect.w)
        y = int((pointer.position[1] - rect.y) * layout.height / rect.h)
        place = self._symbols.index(self._reading.symbols[y][x])
        (self.menu.choose if place == self.menu.selected else self.menu.select)(place)
        self.stale = True

    def _paint_list(self, canvas: Canvas) -> None:
        pager = Pager(self.menu.selected, len(self._symbols), _SHOWN)
        foot = _LIST_TOP + _SHOWN * _ROW
        draw = partial(self.menu.draw, canvas, width=_LIST_WIDTH, row=_ROW, middle=_LIST_MIDDLE)
        draw(_LIST_TOP, places=pager.shown)
        pager.draw(canvas, _LIST_MIDDLE, foot + 6, self.menu.select)
        draw(foot + 14, places=self.menu.places_from(pager.total))


def _errors_in(problems: Iterable[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.severity == "error"]
