"""Thumbnails to play or to edit: one for each map's file, a random maze, and a blank page."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from pacman.content.maps.catalogue import MapCatalogue, MapEntry, random_maze
from pacman.content.maps.loading import inspect_map
from pacman.content.wording import counted
from pacman.model.cell import EDIBLE
from pacman.model.layout import Layout
from pacman.model.problem import InvalidFile, Problem, has_errors
from pacman.ui.app import App
from pacman.ui.input.actions import Action
from pacman.ui.render.thumbnail import thumbnail
from pacman.ui.scenes.choice import Choice, draw_maze_seed
from pacman.ui.scenes.pages.loading import ProblemPage, problems_shown
from pacman.ui.scenes.pages.page import Page
from pacman.ui.theme.theme import Theme
from pacman.ui.widgets.canvas import SMALL, Box, Canvas
from pacman.ui.widgets.menu import Entry
from pacman.ui.wording import problem_text
from pacman.workshop.editing.document import Document

_CARD_WIDTH, _CARD_HEIGHT, _GAP = 70, 80, 3
_LEFT, _TOP = 19, 36


class Face(NamedTuple):
    """What a card shows once its map has been read."""

    caption: str
    layout: Layout | None = None
    problems: Sequence[Problem] = ()


@dataclass
class Card:
    """A card with nothing to `choose` is a map that has yet to be drawn."""

    name: str
    title: str
    read: Callable[[], Face]
    document: Callable[[], Document]
    choose: Callable[[], object] | None = None
    is_chosen: bool = False
    face: Face | None = None


def _file_card(choice: Choice, entry: MapEntry, theme: Theme) -> Card:
    return Card(
        entry.name,
        theme.map_name(entry.name) if entry.bundled else entry.name,
        partial(_read_file, entry, theme),
        partial(Document.open, entry.path, choice.catalogue),
        partial(choice.choose_file, entry),
        is_chosen=choice.name_of(entry) == choice.map,
    )


def _random_card(choice: Choice) -> Card:
    seed = draw_maze_seed()
    caption = f"A new maze each time you come here. This one has seed {seed}."

    def document() -> Document:
        maze = random_maze(seed)
        return Document.new(choice.catalogue, maze.rows, maze.name)

    return Card(
        "Random maze",
        "Random maze",
        lambda: Face(caption, random_maze(seed)),
        document,
        partial(choice.choose_random, seed),
        is_chosen=choice.random_seed is not None,
    )


def _blank_card(catalogue: MapCatalogue) -> Card:
    caption = f"Draw your own, or put map files in {catalogue.user_folder}"
    return Card("New map", "New map", partial(Face, caption), partial(Document.new, catalogue))


def _read_file(entry: MapEntry, theme: Theme) -> Face:
    try:
        report = inspect_map(entry.path)
    except InvalidFile as failure:
        return Face(problem_text(failure.first_error, theme), None, failure.problems)
    layout, problems = report.layout, report.problems
    caption = f"{_summary(layout, theme)}. "
    if has_errors(problems):
        caption = problem_text(InvalidFile(problems).first_error, theme)
    elif problems:
        caption += problem_text(problems[0], theme)
    elif not entry.bundled:
        caption += f"In {entry.path.parent}"
    # A line of prose makes no picture. A layout is kept without its routes, which are large.
    return Face(caption, Layout(layout.rows) if layout.height > 1 else None, problems)


def _summary(layout: Layout, theme: Theme) -> str:
    pellets = counted(sum(1 for _ in layout.find(EDIBLE)), theme.name("pellet"))
    ghosts = counted(len(layout.ghost_starts), theme.name("ghost"))
    return f"{layout.width} \N{MULTIPLICATION SIGN} {layout.height}, {pellets}, {ghosts}"


class MapSelection(Page):
    columns, per_page = 5, 10

    def __init__(
        self, app: App, choice: Choice, edit: Callable[[Document], object], present_map: str
    ) -> None:
        super().__init__(app)
        self._choice, self._open_editor, self._present_map = choice, edit, present_map
        self._cards: list[Card] = []

    def on_enter(self) -> None:
        """The maps are listed anew each time, since the editor may have saved one."""
        theme, choice, known = self.app.art.theme, self._choice, {it.name for it in self._cards}
        files = [_file_card(choice, entry, theme) for entry in choice.catalogue.entries()]
        self._cards = [*files, _random_card(choice), _blank_card(choice.catalogue)]
        of_interest = (
            place
            for place, card in enumerate(self._cards)
            if (card.name not in known if known else self._is_present(card))
        )
        self.menu.selected = next(of_interest, min(self.menu.selected, len(self._cards) - 1))

    def entries(self) -> list[Entry]:
        return [Entry(card.title, partial(self._choose, card)) for card in self._cards]

    def update(self, seconds: float) -> None:
        """Read one map a frame, so that a folder of large ones does not hold up the keys."""
        shown = (self._cards[place] for place in self.pager.shown)
        if card := next((card for card in shown if not card.face), None):
            card.face, self.stale = card.read(), True

    def on_edit(self) -> None:
        self._edit(self._cards[self.menu.selected])

    def paint(self, canvas: Canvas) -> None:
        canvas.card((8, 5, 384, 227))
        canvas.heading("Maps", 22)
        for place in self.pager.shown:
            row, column = divmod(place % self.per_page, self.columns)
            left, top = _LEFT + column * (_CARD_WIDTH + _GAP), _TOP + row * (_CARD_HEIGHT + _GAP)
            self._paint_card(canvas, place, (left, top, _CARD_WIDTH, _CARD_HEIGHT))
        self.pager.draw(canvas, 346, 23, self.menu.select)
        if face := self._cards[self.menu.selected].face:
            colour = canvas.colours.error if has_errors(face.problems) else canvas.colours.dim
            canvas.paragraph(face.caption, 208, colour, lines=2, room=320, size=SMALL)
        edit = self.hint(Action.EDIT, "Edit", self.on_edit)
        canvas.hints_below([self.choose_hint, edit, self.back_hint])

    def _paint_card(self, canvas: Canvas, place: int, box: Box) -> None:
        (left, top, width, height), card = box, self._cards[place]
        selected, middle = place == self.menu.selected, left + width / 2
        ink, face = canvas.colours, card.face
        is_broken = face and has_errors(face.problems)
        if selected:
            canvas.plate(box, ink.highlight, ink.accent)
        room, y = (canvas.pixels(width - 6), canvas.pixels(height - 18)), top + height / 2 - 6
        if face and face.layout:
            picture = thumbnail(canvas.art, face.layout, room, face.problems, card.name)
            canvas.sprite(picture, middle, y)
        elif face:
            symbol = "!" if card.choose else "+"
            canvas.text(symbol, middle, y, ink.error if is_broken else ink.dim, size=4)
        colour = ink.error if is_broken else ink.accent if selected else ink.text
        canvas.text(card.title, middle, top + height - 8, colour, room=width - 4, size=0.9)
        self.menu.make_clickable(canvas, place, box)
        corner = left + width - 22, top, 22, 11
        canvas.hotspot(corner, partial(self._edit, card), partial(self.menu.select, place))
        if selected:
            canvas.plate(corner, ink.accent)
            canvas.text("Edit", left + width - 11, top + 5.5, ink.ground, size=SMALL)

    def _is_present(self, card: Card) -> bool:
        """With no choice made, a mode plays a map of its own."""
        return card.is_chosen if self._choice.map else card.name == self._present_map

    def _choose(self, card: Card) -> None:
        card.face = face = card.read()  # The file may have changed.
        if has_errors(face.problems):
            self.app.push(ProblemPage(self.app, InvalidFile(face.problems)))
        elif card.choose:
            card.choose()
            self.close()
        else:
            self._edit(card)

    def _edit(self, card: Card) -> None:
        with problems_shown(self.app):
            self._open_editor(card.document())
