"""The editor's scene: what a click or a key does, and where everything is drawn."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from pacman.model.cell import Cell
from pacman.model.geometry import Tile
from pacman.model.layout import Layout
from pacman.model.problem import Problem
from pacman.ui.audio.speaker import Music
from pacman.ui.controls.actions import Action, Pointer, Press
from pacman.ui.editor.board import Board
from pacman.ui.editor.palette import BRUSHES, brush_name, draw_palette
from pacman.ui.editor.saving import Saving
from pacman.ui.editor.tools import Tool, Tools, chord
from pacman.ui.graphics.colours import ACCENT, BACKGROUND, DIM, FAINT, GOOD, HIGHLIGHT, TEXT
from pacman.ui.menus.thumbnail import problem_colour, short_form
from pacman.ui.widgets.canvas import HEIGHT, MIDDLE, WIDTH, Canvas, Hint
from pacman.ui.widgets.menu import Entry, cycled
from pacman.ui.widgets.page import Page
from pacman.workshop.document import Document
from pacman.workshop.draft import tiles_between

if TYPE_CHECKING:
    from pacman.ui.app import App

_BOARD_TOP, _BOARD_BOTTOM = 36, 212
_CHECKED_WHILE_PAINTING = 2500
"""Tiles. Checking a larger map would hold up the brush, so it waits for the end of the stroke."""
_BRUSH_KEYS = {ord(digit): cell for digit, cell in zip("1234567890", BRUSHES, strict=False)}
_ERASE_KEYS = pygame.K_DELETE, pygame.K_BACKSPACE
_PAD_BRUSH_STEPS: dict[Action | None, int] = {Action.REWIND: -1, Action.SLOW: +1}


class Editor(Page):
    letters_are_text = True

    def __init__(self, app: App, document: Document) -> None:
        super().__init__(app)
        self.document, self._draft = document, document.draft
        self.board = Board(app.kit, document.draft)
        self.brush = Cell.WALL
        self._saving = Saving(self, document)
        self._tools = Tools(self, document, self._saving)
        self._stroke: tuple[object, Cell] | None = None
        """The key or mouse button that is painting, and with what."""
        self._checked: Layout | None = None
        self._problems: list[Problem] = []
        app.notices.add(
            *(f"{short_form(each)}. Saving tidies this." for each in document.reading_problems)
        )

    def entries(self) -> list[Entry]:
        return []

    def music(self) -> Music | None:
        return None

    def back(self) -> None:
        self._saving.leave(self.close)

    def on_enter(self) -> None:
        self._end_stroke()

    def on_interrupt(self, why: str) -> None:
        self._end_stroke()

    def on_quit_request(self) -> bool:
        self.app.uncover(self)
        self._saving.leave(self.app.quit)
        return True

    def on_drop(self, path: Path) -> bool:
        def pass_it_on() -> None:
            self.close()
            self.app.drop(path)

        self.app.uncover(self)
        self._saving.leave(pass_it_on)
        return True

    def on_press(self, press: Press) -> None:
        self.stale = True
        if direction := press.direction:
            x, y = start = self.board.cursor
            self.board.move_cursor(Tile(x + direction.dx, y + direction.dy))
            self._continue_stroke(start)
        elif tool := self._tool_for(press):
            if not press.repeat or tool.use in (self._draft.undo, self._draft.redo):
                tool.use()
        elif not press.repeat:
            self._on_other_press(press)

    def on_release(self, press: Press) -> None:
        if self._stroke and self._stroke[0] == press.source:
            self._end_stroke()

    def on_pointer(self, pointer: Pointer) -> None:
        start = self.board.cursor
        on_map = self.board.point_at(self.on_canvas(pointer.position))
        self.stale |= self.board.cursor != start
        if self._stroke and self._stroke[0] is Pointer and not pointer.held:
            self._end_stroke()
        elif on_map and pointer.pressed:
            self._begin_stroke(
                Pointer, self.brush if pointer.pressed == pygame.BUTTON_LEFT else Cell.FLOOR
            )
        elif pointer.pressed == pygame.BUTTON_LEFT:
            super().on_pointer(pointer)
        elif self.board.cursor != start:
            self._continue_stroke(start)

    def on_wheel(self, right: int, up: int) -> None:
        self.stale = True
        sideways = pygame.key.get_mods() & pygame.KMOD_SHIFT
        self.board.scroll(*((-up, 0) if sideways else (right, up)))

    def update(self, seconds: float) -> None:
        layout = self._draft.layout
        can_wait = self._stroke and layout.width * layout.height > _CHECKED_WHILE_PAINTING
        if layout is not self._checked and not can_wait:
            self._checked, self._problems, self.stale = layout, self.document.problems(), True

    def paint(self, canvas: Canvas) -> None:
        canvas.anchor(0)
        top = canvas.point(0, _BOARD_TOP)[1]
        draw_palette(canvas, 2, self.brush, self._choose_brush)
        self._paint_buttons(canvas, top=20)
        canvas.anchor(1)
        area = Rect(0, top, canvas.surface.get_width(), canvas.point(0, _BOARD_BOTTOM)[1] - top)
        self.board.draw(canvas.surface, area, self._problems)
        self._paint_status(canvas, y=_BOARD_BOTTOM + 7)

    def _paint_buttons(self, canvas: Canvas, top: float) -> None:
        tools = [tool for tool in self._tools.all() if tool.button]
        tools.append(Tool("", "", self._tools.show_menu, "More"))
        widths = [canvas.width_of(tool.button) for tool in tools]
        padding, left = (WIDTH - 2 - sum(widths)) / len(tools), 1.5
        for tool, width in zip(tools, widths, strict=True):
            box = left, top, width + padding - 1, 13
            canvas.plate(box, ACCENT if tool.lit else HIGHLIGHT, None)
            colour = BACKGROUND if tool.lit else TEXT if tool.enabled else FAINT
            canvas.text(tool.button, left + box[2] / 2, top + 6.5, colour)
            canvas.hotspot(box, tool.use)
            left += width + padding

    def _paint_status(self, canvas: Canvas, y: float) -> None:
        document, (x, row), (width, height) = (
            self.document,
            self.board.cursor,
            self._draft.layout.size,
        )
        canvas.text(brush_name(self.brush), 3, y, ACCENT, "left")
        canvas.text(f"{x}, {row} in {width}\N{MULTIPLICATION SIGN}{height}", MIDDLE - 4, y, DIM)
        canvas.text(
            "*" * document.has_unsaved_work + document.name, WIDTH - 3, y, TEXT, "right", room=70
        )
        if self._problems:
            here = (each for each in self._problems if each.tile == (x, row))
            problem, more = next(here, self._problems[0]), len(self._problems) - 1
            text = problem.message[0].upper() + problem.message[1:] + f" (+{more})" * (more > 0)
            canvas.paragraph(text, y + 10, problem_colour(problem), lines=2, room=WIDTH - 4)
            if problem.tile:
                canvas.hotspot((0, y + 5, WIDTH, 20), partial(self.board.move_cursor, problem.tile))
        else:
            canvas.text("No problems", MIDDLE, y + 14, GOOD)
        keys = Hint("F1", "All keys", self._tools.show_menu)
        canvas.hints([Hint("Tab", "Brush"), Hint("T", "Test"), keys, self.back_hint], HEIGHT - 6)

    def _tool_for(self, press: Press) -> Tool | None:
        keys = chord(press) if press.key else None
        keys = "Ctrl+Y" if keys == "Ctrl+Shift+Z" else keys
        return next((tool for tool in self._tools.all() if tool.keys == keys), None)

    def _on_other_press(self, press: Press) -> None:
        key, action = press.key, press.action
        if action is Action.CONFIRM or key == pygame.K_SPACE:
            self._begin_stroke(press.source, self.brush)
        elif action is Action.EDIT or key in _ERASE_KEYS:
            self._begin_stroke(press.source, Cell.FLOOR)
        elif key in _BRUSH_KEYS:
            self.brush = _BRUSH_KEYS[key]
        elif key == pygame.K_TAB or action in _PAD_BRUSH_STEPS:
            step = _PAD_BRUSH_STEPS.get(action, -1 if press.modifiers & pygame.KMOD_SHIFT else +1)
            self.brush = cycled(BRUSHES, self.brush, step)
        elif action is Action.PAUSE or key == pygame.K_F1:
            self._tools.show_menu()
        elif action is Action.BACK:
            self.back()

    def _choose_brush(self, cell: Cell) -> None:
        self.brush = cell

    def _begin_stroke(self, source: object, cell: Cell) -> None:
        self._end_stroke()
        self._stroke = source, cell
        self._continue_stroke(self.board.cursor)

    def _continue_stroke(self, start: Tile) -> None:
        if self._stroke:
            self._draft.paint(tiles_between(start, self.board.cursor), self._stroke[1])
            self.stale = True

    def _end_stroke(self) -> None:
        self._stroke = None
        self._draft.end_stroke()
