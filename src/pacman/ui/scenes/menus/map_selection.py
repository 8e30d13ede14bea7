"""Thumbnails to play or to edit: one for each map's file, a random maze, and a blank page."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial

from pygame import Surface

from pacman.content.maps.catalogue import MapEntry, random_maze
from pacman.content.maps.loading import inspect_map
from pacman.content.wording import counted
from pacman.model.cell import EDIBLE
from pacman.model.geometry import Size
from pacman.model.layout import Layout
from pacman.model.problem import InvalidFile, Problem, has_errors
from pacman.ui.app import App
from pacman.ui.input.actions import Action, Press
from pacman.ui.render.art import Art
from pacman.ui.render.thumbnail import thumbnail
from pacman.ui.scenes.choice import Choice, draw_maze_seed
from pacman.ui.scenes.pages.loading import problems_shown
from pacman.ui.scenes.pages.page import Page
from pacman.ui.theme.theme import Theme
from pacman.ui.widgets.canvas import SMALL, Box, Canvas
from pacman.ui.widgets.menu import Entry, Pager
from pacman.ui.wording import problem_text
from pacman.workshop.editing.document import Document

_PER_PAGE = 10
_CARD_WIDTH, _CARD_HEIGHT, _GAP = 70, 80, 3
_LEFT, _TOP = 19, 36


class Card(ABC):
    name: str
    symbol = "!"
    """The symbol stands in for a picture where there is none."""
    caption = ""
    is_chosen = False

    def __init__(self, art: Art, choice: Choice) -> None:
        self._art, self._choice = art, choice
        self._layout: Layout | None = None
        self._problems: Sequence[Problem] = ()
        self.is_read = False

    @property
    def title(self) -> str:
        return self.name

    @property
    def is_broken(self) -> bool:
        return has_errors(self._problems)

    def read(self) -> None:
        self.is_read = True

    def picture(self, room: Size) -> Surface | None:
        if self._layout is None:
            return None
        return thumbnail(self._art, self._layout, room, self._problems, self.name)

    @abstractmethod
    def choose(self) -> bool:
        """Choose the map, unless it has yet to be drawn. A broken one raises `InvalidFile`."""

    @abstractmethod
    def document(self) -> Document: ...


class FileCard(Card):
    def __init__(self, art: Art, choice: Choice, entry: MapEntry) -> None:
        super().__init__(art, choice)
        self._entry = entry
        self.name, self.is_chosen = entry.name, choice.name_of(entry) == choice.map

    @property
    def title(self) -> str:
        return self._art.theme.map_name(self.name) if self._entry.bundled else self.name

    def read(self) -> None:
        super().read()
        try:
            report = inspect_map(self._entry.path)
            layout, self._problems = report.layout, report.problems
        except InvalidFile as failure:
            self._problems = failure.problems
        else:
            if layout.height > 1:  # A line of prose makes no picture.
                self._layout = Layout(layout.rows)  # Without its routes, which are large.
            self.caption = f"{_summary(layout, self._art.theme)}. "
        if self.is_broken:
            self.caption = problem_text(InvalidFile(self._problems).first_error, self._art.theme)
        elif self._problems:
            self.caption += problem_text(self._problems[0], self._art.theme)
        elif not self._entry.bundled:
            self.caption += f"In {self._entry.path.parent}"

    def choose(self) -> bool:
        self.read()
        if self.is_broken:
            raise InvalidFile(self._problems)
        self._choice.choose_file(self._entry)
        return True

    def document(self) -> Document:
        return Document.open(self._entry.path, self._choice.catalogue)


class RandomCard(Card):
    name = "Random maze"

    def __init__(self, art: Art, choice: Choice) -> None:
        super().__init__(art, choice)
        self._seed = draw_maze_seed()
        self.is_chosen = choice.random_seed is not None
        self.caption = f"A new maze each time you come here. This one has seed {self._seed}."

    def read(self) -> None:
        super().read()
        self._layout = random_maze(self._seed)

    def choose(self) -> bool:
        self._choice.choose_random(self._seed)
        return True

    def document(self) -> Document:
        maze = random_maze(self._seed)
        return Document.new(self._choice.catalogue, maze.rows, maze.name)


class BlankCard(Card):
    name = "New map"
    symbol = "+"

    def read(self) -> None:
        super().read()
        self.caption = f"Draw your own, or put map files in {self._choice.catalogue.user_folder}"

    def choose(self) -> bool:
        return False

    def document(self) -> Document:
        return Document.new(self._choice.catalogue)


def _summary(layout: Layout, theme: Theme) -> str:
    pellets = counted(sum(1 for _ in layout.find(EDIBLE)), theme.name("pellet"))
    ghosts = counted(len(layout.ghost_starts), theme.name("ghost"))
    return f"{layout.width} \N{MULTIPLICATION SIGN} {layout.height}, {pellets}, {ghosts}"


class MapSelection(Page):
    columns = 5

    def __init__(
        self, app: App, choice: Choice, edit: Callable[[Document], object], present_map: str
    ) -> None:
        super().__init__(app)
        self._choice, self._open_editor, self._present_map = choice, edit, present_map
        self._cards: list[Card] = []

    def on_enter(self) -> None:
        """The maps are listed anew each time, since the editor may have saved one."""
        art, choice, known = self.app.art, self._choice, {card.name for card in self._cards}
        files = [FileCard(art, choice, entry) for entry in choice.catalogue.entries()]
        self._cards = [*files, RandomCard(art, choice), BlankCard(art, choice)]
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
        if card := next((card for _, card in self._page() if not card.is_read), None):
            card.read()
            self.stale = True

    def on_press(self, press: Press) -> None:
        if press.action is Action.EDIT and not press.repeat:
            self._edit()
        else:
            super().on_press(press)

    def paint(self, canvas: Canvas) -> None:
        canvas.card((8, 5, 384, 227))
        canvas.heading("Maps", 22)
        for place, card in self._page():
            row, column = divmod(place % _PER_PAGE, self.columns)
            left, top = _LEFT + column * (_CARD_WIDTH + _GAP), _TOP + row * (_CARD_HEIGHT + _GAP)
            self._paint_card(canvas, place, card, (left, top, _CARD_WIDTH, _CARD_HEIGHT))
        self._pager.draw(canvas, 346, 23, self.menu.select)
        card = self._cards[self.menu.selected]
        colour = canvas.colours.error if card.is_broken else canvas.colours.dim
        canvas.paragraph(card.caption, 208, colour, lines=2, room=320, size=SMALL)
        edit = self.hint(Action.EDIT, "Edit", self._edit)
        canvas.hints_below([self.choose_hint, edit, self.back_hint])

    def _paint_card(self, canvas: Canvas, place: int, card: Card, box: Box) -> None:
        left, top, width, height = box
        selected, middle = place == self.menu.selected, left + width / 2
        ink = canvas.colours
        if selected:
            canvas.plate(box, ink.highlight, ink.accent)
        room, y = (canvas.pixels(width - 6), canvas.pixels(height - 18)), top + height / 2 - 6
        if picture := card.picture(room):
            canvas.sprite(picture, middle, y)
        elif card.is_read:
            canvas.text(card.symbol, middle, y, ink.error if card.is_broken else ink.dim, size=4)
        colour = ink.error if card.is_broken else ink.accent if selected else ink.text
        canvas.text(card.title, middle, top + height - 8, colour, room=width - 4, size=0.9)
        self.menu.make_clickable(canvas, place, box)
        corner = left + width - 22, top, 22, 11
        canvas.hotspot(corner, partial(self._edit, place), partial(self.menu.select, place))
        if selected:
            canvas.plate(corner, ink.accent)
            canvas.text("Edit", left + width - 11, top + 5.5, ink.ground, size=SMALL)

    @property
    def _pager(self) -> Pager:
        return Pager(self.menu.selected, len(self._cards), _PER_PAGE)

    def _is_present(self, card: Card) -> bool:
        """With no choice made, a mode plays a map of its own."""
        return card.is_chosen if self._choice.map else card.name == self._present_map

    def _page(self) -> list[tuple[int, Card]]:
        return [(place, self._cards[place]) for place in self._pager.shown]

    def _choose(self, card: Card) -> None:
        with problems_shown(self.app):
            if card.choose():
                self.close()
            else:
                self._edit()

    def _edit(self, place: int | None = None) -> None:
        with problems_shown(self.app):
            card = self._cards[self.menu.selected if place is None else place]
            self._open_editor(card.document())
