"""The one menu widget, worked by keyboard, pad or mouse, and drawn as rows, pages or cards."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from pacman.ui.render import sprites
from pacman.ui.theme.theme import Colour
from pacman.ui.widgets.canvas import MIDDLE, SMALL, Box, Canvas

T = TypeVar("T")
ROW = 14
_INDENT, _ARROW = 19, 9
_LEVEL_STEP = 5.5
_LEAST_ROW = 9
"""The height that words of the usual size need."""
LEFT_ARROW, RIGHT_ARROW = "\N{BLACK LEFT-POINTING TRIANGLE}", "\N{BLACK RIGHT-POINTING TRIANGLE}"
UP_AND_DOWN = "\N{BLACK UP-POINTING TRIANGLE}\N{BLACK DOWN-POINTING TRIANGLE}"
_GAP, _CAPTION = 6, 25


class Entry(NamedTuple):
    label: str
    choose: Callable[[], object] | None = None
    value: str = ""
    adjust: Callable[[int], object] | None = None
    """`adjust` is called with -1 for left and +1 for right."""
    note: str = ""
    level: tuple[int, int] | None = None
    """A level of so many out of so many shows as a row of drops, in place of a value."""
    beside: bool = False
    """Whether the entry stands to the right of the one before, and not under it."""

    @property
    def enabled(self) -> bool:
        return bool(self.choose or self.adjust)


def cycled(options: Sequence[T], current: T, step: int) -> T:
    place = options.index(current) if current in options else 0
    return options[(place + step) % len(options)]


def on_off(label: str, is_on: bool, toggle: Callable[[], object], note: str = "") -> Entry:
    return Entry(label, toggle, "On" if is_on else "Off", lambda _: toggle(), note)


class Menu:
    """`entries` is asked anew each time, so they always show the present values."""

    def __init__(
        self, entries: Callable[[], Sequence[Entry]], sound: Callable[[str], None], columns: int = 1
    ) -> None:
        self.entries, self._sound, self._columns = entries, sound, columns
        self.selected = 0

    @property
    def current(self) -> Entry:
        entries = self.entries()
        return entries[min(self.selected, len(entries) - 1)]

    def places_from(self, first: int) -> range:
        return range(first, len(self.entries()))

    def row_of(self, place: int) -> range:
        entries, first = self.entries(), place - place % self._columns
        last = min(first + self._columns, len(entries)) - 1
        while first > 0 and first < len(entries) and entries[first].beside:
            first -= 1
        while last + 1 < len(entries) and entries[last + 1].beside:
            last += 1
        return range(first, last + 1)

    def move_sideways(self, step: int) -> None:
        """Move to the next choice of a row. An entry with a row to itself is adjusted instead."""
        if self._columns == 1 and len(self.row_of(self.selected)) == 1:
            self._adjust(self.selected, step)
            return
        entries = self.entries()
        places = ((self.selected + step * far) % len(entries) for far in range(1, len(entries)))
        self.select(next((place for place in places if entries[place].enabled), self.selected))

    def move_to_row(self, step: int) -> None:
        """Move to the same column of the next row with a choice. The last row leads round."""
        entries = self.entries()
        row = self.row_of(min(self.selected, len(entries) - 1))
        column = self.selected - row.start
        for _ in entries:
            row = self.row_of((row.stop if step > 0 else row.start - 1) % len(entries))
            if entries[place := row[min(column, len(row) - 1)]].enabled:
                self.select(place)
                return

    def select(self, place: int) -> None:
        if place != self.selected:
            self.selected = place
            self._sound("menu_move")

    def choose(self, place: int) -> None:
        self.selected = place
        if choose := self.current.choose:
            self._sound("menu_select")
            choose()
        else:
            self._adjust(place, +1)

    def draw(
        self,
        canvas: Canvas,
        top: float,
        width: float = 160,
        row: float = ROW,
        *,
        places: range | None = None,
        middle: float = MIDDLE,
    ) -> None:
        """Draw a column of rows: all the entries, or those at `places`."""
        entries = self.entries()
        for line, place in enumerate(range(len(entries)) if places is None else places):
            box = middle - width / 2, top + line * row, width, row
            self.draw_row(canvas, place, entries[place], box)

    def make_clickable(self, canvas: Canvas, place: int, box: Box) -> None:
        canvas.hotspot(box, partial(self.choose, place), partial(self.select, place))

    def _adjust(self, place: int, step: int) -> None:
        self.selected = place
        if adjust := self.current.adjust:
            adjust(step)
            self._sound("menu_move")

    def _mark(self, canvas: Canvas, place: int, entry: Entry, box: Box) -> Colour:
        """Make an entry clickable, light it if it is selected, and give its label's colour."""
        if entry.enabled:
            self.make_clickable(canvas, place, box)
        if place == self.selected:
            canvas.plate(box, canvas.colours.highlight)
            return canvas.colours.accent
        return canvas.colours.text if entry.enabled else canvas.colours.faint

    def draw_link(self, canvas: Canvas, place: int, box: Box) -> None:
        """Draw an entry's label alone, in small print."""
        (left, top, width, height), entry = box, self.entries()[place]
        colour = self._mark(canvas, place, entry, box)
        x, y, scale = left + width / 2, top + height / 2, min(canvas.art.text_scale, 1.15)
        canvas.text(entry.label, x, y, colour, room=width - 2, size=SMALL, scale=scale)

    def draw_row(self, canvas: Canvas, place: int, entry: Entry, box: Box, size: float = 1) -> None:
        (left, top, width, height), ink = box, canvas.colours
        y, selected = top + height / 2, place == self.selected
        write = partial(canvas.text, scale=max(min(canvas.art.text_scale, height / _LEAST_ROW), 1))
        right = left + width - _ARROW - 3
        colour = self._mark(canvas, place, entry, box)
        if selected:
            canvas.icon("cursor", 11, left + 10, y)
        wanted = canvas.width_of(entry.value, 0.9)
        spare = width - _INDENT - 2 * _ARROW - 7 - canvas.width_of(entry.label, size)
        kept = min(wanted, max(width / 5, spare)) + 2 * _ARROW + 3 if entry.value else 0
        room = width - _INDENT - 4 - kept
        label = write(entry.label, left + _INDENT, y, colour, "left", room=room, size=size)
        colour = ink.text if selected else ink.dim if entry.enabled else ink.faint
        room = right - left - _INDENT - label.w / canvas.unit - 4 - _ARROW * bool(entry.adjust)
        value = write(entry.value, right, y, colour, "right", room=room, size=0.9)
        value_left = right - value.w / canvas.unit
        if entry.level:
            filled, most = entry.level
            value_left = right - most * _LEVEL_STEP
            for step in range(most):
                drop = value_left + step * _LEVEL_STEP + 0.75, y - 2, 4, 4
                canvas.plate(drop, ink.accent if step < filled else ink.faint)
        if entry.adjust and selected:
            for arrow, x, step in (LEFT_ARROW, value_left - 6, -1), (RIGHT_ARROW, right + 6, +1):
                canvas.text(arrow, x, y, ink.accent, size=SMALL)
                canvas.hotspot((x - 6, top, 12, height), partial(self._adjust, place, step))


class Pager(NamedTuple):
    """The page on show is the one that holds `place`."""

    place: int
    total: int
    per_page: int

    @property
    def shown(self) -> range:
        first = min(self.place, self.total - 1) // self.per_page * self.per_page
        return range(first, min(first + self.per_page, self.total))

    @property
    def pages(self) -> int:
        return -(-self.total // self.per_page)

    def turned(self, step: int) -> int:
        """The same place on the next page or the one before. The last leads round to the first."""
        place = (self.place + step * self.per_page) % (self.pages * self.per_page)
        return min(place, self.total - 1)

    def draw(self, canvas: Canvas, x: float, y: float, go_to: Callable[[int], object]) -> None:
        if self.pages > 1:
            text = f"{self.shown.start // self.per_page + 1} / {self.pages}"
            canvas.text(text, x, y, canvas.colours.dim, size=SMALL)
            draw_arrows(canvas, x, y, 24, lambda step: go_to(self.turned(step)))


def draw_arrows(
    canvas: Canvas, x: float, y: float, reach: float, turn: Callable[[int], object]
) -> None:
    """Draw an arrow on each side of `x`, to click on."""
    for arrow, step in (LEFT_ARROW, -1), (RIGHT_ARROW, +1):
        canvas.text(arrow, x + step * reach, y, canvas.colours.accent)
        canvas.hotspot((x + step * reach - 10, y - 8, 20, 16), partial(turn, step))


def draw_cards(canvas: Canvas, menu: Menu, pictures: dict[int, str], box: Box) -> None:
    """Draw entries as cards. `pictures` names the theme's picture for each entry's place."""
    (left, top, width, height), art, entries = box, canvas.art, menu.entries()
    step = (width + _GAP) / len(pictures)
    for column, (place, picture) in enumerate(pictures.items()):
        entry, selected = entries[place], place == menu.selected
        x, y, across = left + column * step, top - 2 * selected, step - _GAP
        if selected:
            canvas.plate((x - 2, y - 2, across + 4, height + 5), art.night.accent)
        canvas.card((x, y, across, height), sprigs=False)
        rect, ink = canvas.rect((x + 3, y + 3, across - 6, height - _CAPTION - 2)), canvas.colours
        canvas.surface.blit(sprites.covering(art.theme.pictures[picture], rect.size), rect)
        middle, foot, colour = x + across / 2, y + height, ink.accent if selected else ink.text
        write = partial(canvas.text, room=across - 6, scale=min(art.text_scale, 1.3))
        write(entry.label, middle, foot - 17.5, colour)
        write(entry.value, middle, foot - 7.5, ink.dim, size=0.72)
        menu.make_clickable(canvas, place, (x, top, across, height))
    canvas.leave_card()
