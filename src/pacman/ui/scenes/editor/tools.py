"""The editor's commands. The buttons, the keys and the menu all come from this one list."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame

from pacman.content.maps.generated import RANDOM_SIZE, random_maze
from pacman.content.maps.generator.generate import MIN_SIDE
from pacman.ui.app import Scene
from pacman.ui.input.actions import Press
from pacman.ui.scenes.choice import draw_maze_seed
from pacman.ui.scenes.editor.board import Board
from pacman.ui.scenes.editor.dialogs import SizeQuestion, ToolMenu
from pacman.ui.scenes.editor.hand import KEYS, Hand
from pacman.ui.scenes.editor.saving import MapSaving
from pacman.ui.widgets.menu import LEFT_ARROW, RIGHT_ARROW, UP_AND_DOWN, Entry
from pacman.workshop.editing.document import Document

_CONTROL = pygame.KMOD_CTRL | pygame.KMOD_META
_SIDEWAYS = LEFT_ARROW + RIGHT_ARROW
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
        self,
        editor: Scene,
        document: Document,
        saving: MapSaving,
        test: Callable[[], None],
        hand: Hand,
        board: Board,
    ) -> None:
        self._test_play, self._hand, self._board = test, hand, board
        self._editor, self._app = editor, editor.app
        self._document, self._draft, self._saving = document, document.draft, saving

    def all(self) -> list[Tool]:
        in_hand = [Tool(name, key, partial(self._hand.take, name)) for name, key in KEYS.items()]
        return in_hand + self.for_a_selection() + self.for_the_map()

    def for_a_selection(self) -> list[Tool]:
        hand, selector = self._hand, self._hand.selector
        has_one, paste = bool(selector.area), lambda: hand.paste(self._board.cursor)
        return [
            Tool("Select all", "Ctrl+A", hand.select_all, "All"),
            Tool("Cut", "Ctrl+X", selector.cut, "Cut", has_one),
            Tool("Copy", "Ctrl+C", selector.copy, "Copy", has_one),
            Tool("Paste", "Ctrl+V", paste, "Paste", bool(selector.clipboard.patch)),
            Tool(
                "Flip sideways",
                "X",
                partial(selector.flip, sideways=True),
                f"Flip {_SIDEWAYS}",
                has_one,
            ),
            Tool(
                "Flip upside down",
                "Y",
                partial(selector.flip, sideways=False),
                f"Flip {UP_AND_DOWN}",
                has_one,
            ),
        ]

    def for_the_map(self) -> list[Tool]:
        draft = self._draft
        return [
            Tool("Mirror", "M", self._toggle_mirror, f"Mirror {_SIDEWAYS}", lit=draft.mirrored),
            Tool(
                "Mirror down",
                "N",
                self._toggle_mirror_down,
                f"Mirror {UP_AND_DOWN}",
                lit=draft.mirrored_down,
            ),
            Tool("Fill with dew", "F", self._fill, "Dew"),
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
        self._app.push(ToolMenu(self._editor, "Editor", _PAINTING_KEYS, entries))

    def _toggle_mirror(self) -> None:
        self._draft.mirrored = not self._draft.mirrored

    def _toggle_mirror_down(self) -> None:
        self._draft.mirrored_down = not self._draft.mirrored_down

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
