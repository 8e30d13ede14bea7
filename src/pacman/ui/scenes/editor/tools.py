"""The editor's commands. The buttons, the keys and the menu all come from this one list."""

from collections.abc import Callable
from typing import NamedTuple

import pygame

from pacman.content.maps.generated import RANDOM_SIZE, random_maze
from pacman.content.maps.generator.generate import MIN_SIDE
from pacman.ui.app import Scene
from pacman.ui.input.actions import Press
from pacman.ui.scenes.choice import draw_maze_seed
from pacman.ui.scenes.editor.dialogs import SizeQuestion
from pacman.ui.scenes.editor.saving import MapSaving
from pacman.ui.scenes.pages.question import Question
from pacman.ui.widgets.menu import Entry
from pacman.workshop.editing.document import Document

_CONTROL = pygame.KMOD_CTRL | pygame.KMOD_META
_PAINTING_KEYS = "Click or Space paints. Right click or Del erases. Tab or 1 to 0 picks a brush."


class Tool(NamedTuple):
    label: str
    keys: str
    use: Callable[[], object]
    button: str = ""
    """Its caption in the tool bar, if it is there."""
    enabled: bool = True
    lit: bool = False


def chord(press: Press) -> str:
    """A key press, spelt as in `Tool.keys`."""
    control = "Ctrl+" * bool(press.modifiers & _CONTROL)
    shift = "Shift+" * bool(control and press.modifiers & pygame.KMOD_SHIFT)
    return control + shift + pygame.key.name(press.key).upper()


class Tools:
    def __init__(
        self, editor: Scene, document: Document, saving: MapSaving, test: Callable[[], None]
    ) -> None:
        self._test_play = test
        self._editor, self._app = editor, editor.app
        self._document, self._draft, self._saving = document, document.draft, saving

    def all(self) -> list[Tool]:
        draft = self._draft
        return [
            Tool("Mirror", "M", self._toggle_mirror, "Mirror", lit=draft.mirrored),
            Tool("Fill with dew", "F", self._fill, "Fill"),
            Tool("Resize", "R", self._ask_size, "Size"),
            Tool("Random maze", "G", self._generate),
            Tool("Undo", "Ctrl+Z", draft.undo, "Undo", draft.history.can_undo),
            Tool("Redo", "Ctrl+Y", draft.redo, "Redo", draft.history.can_redo),
            Tool("Test play", "T", self._test_play, "Test"),
            Tool("Save", "Ctrl+S", self._saving.save, "Save"),
            Tool("Save as", "Ctrl+Shift+S", self._saving.save_as),
            Tool("Leave", "Esc", lambda: self._saving.leave(self._editor.close)),
        ]

    def show_menu(self) -> None:
        entries = [
            Entry(tool.label, tool.use if tool.enabled else None, tool.keys) for tool in self.all()
        ]
        self._app.push(Question(self._editor, "Editor", _PAINTING_KEYS, entries))

    def _toggle_mirror(self) -> None:
        self._draft.mirrored = not self._draft.mirrored

    def _fill(self) -> None:
        if not self._draft.fill_with_pellets():
            self._app.notices.flash(
                f"There is no bare path that {self._app.art.theme.name('pacman')} can reach."
            )

    def _ask_size(self) -> None:
        self._app.push(SizeQuestion(self._editor, self._draft.layout.size, self._draft.resize))

    def _generate(self) -> None:
        size = self._draft.layout.size
        self._draft.replace(
            random_maze(draw_maze_seed(), size if min(size) >= MIN_SIDE else RANDOM_SIZE).rows
        )
