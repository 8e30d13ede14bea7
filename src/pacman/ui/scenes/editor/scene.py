"""The editor's scene: what a click or a key does, and where everything is drawn."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect, Surface

from pacman.model.geometry import Tile
from pacman.ui.app import App
from pacman.ui.input.actions import Action, Pointer, Press
from pacman.ui.input.keyboard import shortcut
from pacman.ui.render.thumbnail import problem_colour
from pacman.ui.scenes.editor.commands import Command, Commands
from pacman.ui.scenes.editor.drawing_area import DrawingArea
from pacman.ui.scenes.editor.saving import MapSaving
from pacman.ui.scenes.editor.toolbox import (
    BRUSHES,
    PALETTE_WIDTH,
    Toolbox,
    brush_name,
    draw_palette,
)
from pacman.ui.scenes.pages.page import Page
from pacman.ui.widgets.canvas import HEIGHT, MIDDLE, SMALL, WIDTH, Box, Canvas, Hint
from pacman.ui.widgets.menu import cycled
from pacman.ui.wording import sentence, short_path
from pacman.workshop.editing.draft import Checker
from pacman.workshop.editing.instruments import Clipboard
from pacman.workshop.editing.rescue import RescueCopy

_BOARD_TOP, _BOARD_BOTTOM, _SIDE_WIDTH = 20, 213, 38
_BRUSH_KEYS = {ord(digit): cell for digit, cell in zip("1234567890", BRUSHES, strict=False)}
_ERASE_KEYS = pygame.K_DELETE, pygame.K_BACKSPACE
_PAD_BRUSH_STEPS: dict[Action | None, int] = {Action.REWIND: -1, Action.SLOW: +1}


class Editor(Page):
    letters_are_text, has_music = True, False

    def __init__(
        self, app: App, rescue: RescueCopy, test: Callable[[], None], clipboard: Clipboard
    ) -> None:
        super().__init__(app)
        self._rescue, document = rescue, rescue.document
        self.document, self._draft = document, document.draft
        self.drawing = DrawingArea(app.art, document.draft)
        self.toolbox = Toolbox(document.draft, clipboard)
        self._saving = MapSaving(self, self._rescue)
        self._commands = Commands(self, self._draft, self._saving, test, self.toolbox, self.drawing)
        self._checker = Checker(document.draft, document.problems_of, app.jobs)
        app.notices.add(*(each.short for each in document.reading_problems))

    def back(self) -> None:
        self._saving.leave(self.close)

    def on_enter(self) -> None:
        self.toolbox.end()
        self._checker.check_again()

    def on_close(self) -> None:
        self._rescue.close()

    def on_interrupt(self, why: str) -> None:
        self.toolbox.end()

    def on_quit_request(self) -> bool:
        return self._leave_for(self.app.request_quit)

    def on_drop(self, path: Path) -> bool:
        return self._leave_for(partial(self.app.drop, path))

    def _leave_for(self, pass_it_on: Callable[[], None]) -> bool:
        def leave() -> None:
            self.close()
            pass_it_on()

        self.app.uncover(self)
        self._saving.leave(leave)
        return True

    def on_press(self, press: Press) -> None:
        self.stale, keys = True, shortcut(press)
        if direction := press.direction:
            x, y = start = self.drawing.cursor
            self.drawing.move_cursor(Tile(x + direction.dx, y + direction.dy))
            self.toolbox.drag(start, self.drawing.cursor)
        elif command := next((it for it in self._commands.all() if it.keys == keys), None):
            if not press.repeat or command.use in (self._draft.undo, self._draft.redo):
                self.toolbox.end()
                command.use()
        elif not press.repeat:
            self._on_other_press(press)

    def on_release(self, press: Press) -> None:
        if self.toolbox.source == press.source:
            self.stale = True
            self.toolbox.end()

    def on_pointer(self, pointer: Pointer) -> None:
        start = self.drawing.cursor
        on_map = self.drawing.point_at(pointer.position)
        self.stale |= self.drawing.cursor != start
        if self.toolbox.source is Pointer and not pointer.held:
            self.stale = True
            self.toolbox.end()
        elif on_map and pointer.pressed:
            self.stale = True
            erases = pointer.pressed != pygame.BUTTON_LEFT
            self.toolbox.begin(Pointer, self.drawing.cursor, erases=erases)
        elif pointer.pressed == pygame.BUTTON_LEFT:
            super().on_pointer(pointer)
        elif self.drawing.cursor != start:
            self.toolbox.drag(start, self.drawing.cursor)

    def on_wheel(self, right: int, up: int) -> None:
        self.stale = True
        sideways = pygame.key.get_mods() & pygame.KMOD_SHIFT
        self.drawing.scroll(*((-up, 0) if sideways else (right, up)))

    def update(self, seconds: float) -> None:
        self.stale |= self._checker.update()

    def update_always(self, seconds: float) -> None:
        if notice := self._rescue.update(seconds):
            self.app.notices.add(notice)

    def paint_behind(self, surface: Surface) -> None:
        surface.fill(self.app.art.night.ground)

    def paint(self, canvas: Canvas) -> None:
        canvas.anchor(0)
        draw_palette(canvas, 3, _BOARD_TOP, self.toolbox)
        self._paint_buttons(canvas, top=3)
        left, top = canvas.point(PALETTE_WIDTH + 6, _BOARD_TOP)
        canvas.anchor(1)
        right, bottom = canvas.point(WIDTH - _SIDE_WIDTH - 6, _BOARD_BOTTOM)
        area = Rect(left, top, right - left, bottom - top)
        self.drawing.draw(canvas.surface, area, self._checker.problems, self.toolbox.selector.area)
        self._paint_status(canvas, y=_BOARD_BOTTOM + 17)

    def _paint_buttons(self, canvas: Canvas, top: float) -> None:
        """The buttons for a selection stand on the right."""
        left, commands = 3.0, [it for it in self._commands.for_the_map() if it.button]
        for command in *commands, Command("", "", self._commands.show_menu, "More"):
            box = left, top, canvas.width_of(command.button, SMALL) + 12, 13
            _paint_button(canvas, command, box)
            left += box[2] + 2
        for row, command in enumerate(it for it in self._commands.for_a_selection() if it.button):
            box = WIDTH - _SIDE_WIDTH - 3, _BOARD_TOP + 15 * row, _SIDE_WIDTH, 13
            _paint_button(canvas, command, box)
        name = "*" * self.document.has_unsaved_work + self.document.name
        canvas.text(name, WIDTH - 4, top + 6.5, align="right", room=WIDTH - 8 - left)

    def _paint_status(self, canvas: Canvas, y: float) -> None:
        ink, cursor, problems = canvas.colours, self.drawing.cursor, self._checker.problems
        place = "{}, {} in {}\N{MULTIPLICATION SIGN}{}".format(*cursor, *self._draft.layout.size)
        held = f"{self.toolbox.tool.label}: {brush_name(canvas.art, self.toolbox.brush)}"
        canvas.text(held, 4, HEIGHT - 8, ink.accent, "left", room=84, size=SMALL)
        canvas.text(place, WIDTH - 4, HEIGHT - 8, ink.dim, "right", room=60, size=SMALL)
        path = self.document.path
        where = short_path(path) if path else "It has no file yet. Saving puts it among your maps."
        canvas.text(where, MIDDLE, y - 11, ink.dim, size=SMALL, scale=1)
        if problems:
            problem = next((each for each in problems if each.tile == cursor), problems[0])
            more = len(problems) - 1
            text = sentence(problem.message, canvas.art.theme) + f" (+{more})" * (more > 0)
            canvas.text(text, MIDDLE, y, problem_colour(problem, ink), size=SMALL)
            if tile := problem.tile:
                canvas.hotspot((0, y - 6, WIDTH, 12), partial(self.drawing.move_cursor, tile))
        else:
            canvas.text("No problems", MIDDLE, y, ink.good, size=SMALL)
        keys = Hint("F1", "All keys", self._commands.show_menu)
        canvas.hints_below([Hint("Tab", "Brush"), keys, self.back_hint])

    def _on_other_press(self, press: Press) -> None:
        key, action = press.key, press.action
        if action is Action.CONFIRM or key == pygame.K_SPACE:
            self.toolbox.begin(press.source, self.drawing.cursor)
        elif (action is Action.EDIT or key in _ERASE_KEYS) and self.toolbox.selector.area:
            self.toolbox.selector.erase()
        elif action is Action.EDIT or key in _ERASE_KEYS:
            self.toolbox.begin(press.source, self.drawing.cursor, erases=True)
        elif key in _BRUSH_KEYS:
            self.toolbox.dip(_BRUSH_KEYS[key])
        elif key == pygame.K_TAB or action in _PAD_BRUSH_STEPS:
            step = _PAD_BRUSH_STEPS.get(action, -1 if press.modifiers & pygame.KMOD_SHIFT else +1)
            self.toolbox.dip(cycled(BRUSHES, self.toolbox.brush, step))
        elif action is Action.PAUSE or key == pygame.K_F1:
            self._commands.show_menu()
        elif action is Action.BACK and self.toolbox.selector.area:
            self.toolbox.selector.area = None
        elif action is Action.BACK:
            self.back()


def _paint_button(canvas: Canvas, command: Command, box: Box) -> None:
    ink, (left, top, width, height) = canvas.colours, box
    canvas.plate(box, ink.accent if command.lit else ink.highlight)
    colour = ink.ground if command.lit else ink.text if command.enabled else ink.faint
    x, y = left + width / 2, top + height / 2
    canvas.text(command.button, x, y, colour, room=width - 3, size=SMALL)
    canvas.hotspot(box, command.use)
