"""Thumbnails of all maps, to play or to edit."""

from functools import partial

from pacman.ui.app import App
from pacman.ui.input.actions import Action, Press
from pacman.ui.scenes.choice import Choice
from pacman.ui.scenes.editor.opening import Editors
from pacman.ui.scenes.menus.map_cards import BlankCard, Card, FileCard, RandomCard
from pacman.ui.scenes.pages.page import Page
from pacman.ui.scenes.pages.problem import problems_shown
from pacman.ui.widgets.canvas import SMALL, Box, Canvas, Hint
from pacman.ui.widgets.menu import Entry
from pacman.ui.widgets.pager import Pager

_PER_PAGE = 10
_CARD_WIDTH, _CARD_HEIGHT, _GAP = 70, 80, 3
_LEFT, _TOP = 19, 36


class MapSelection(Page):
    columns = 5

    def __init__(self, app: App, choice: Choice, editors: Editors, present_map: str) -> None:
        super().__init__(app)
        self._choice, self._editors, self._present_map = choice, editors, present_map
        self._cards: list[Card] = []

    def on_enter(self) -> None:
        """Also on coming back from the editor, which may have saved a map."""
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
        """One map a frame, so that a folder of large ones does not hold up the keys."""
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
        choose = Hint("Enter", "Choose", partial(self.menu.choose, self.menu.selected))
        edit = Hint(self.app.controls.bindings.label(Action.EDIT), "Edit", self._edit)
        canvas.hints_below([choose, edit, self.back_hint])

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
            self._editors.edit_map(card.document())
