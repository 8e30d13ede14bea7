"""The editor's commands. The buttons, the keys and the menu all come from this one list."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pacman.content.maps.catalogue import RANDOM_SIZE, random_maze
from pacman.content.maps.generator.generate import MIN_SIDE
from pacman.model.geometry import Size
from pacman.ui.app import Scene
from pacman.ui.scenes.choice import draw_maze_seed
from pacman.ui.scenes.editor.drawing_area import DrawingArea
from pacman.ui.scenes.editor.saving import MapSaving
from pacman.ui.scenes.editor.toolbox import TOOLS, Toolbox
from pacman.ui.scenes.pages.question import Question
from pacman.ui.widgets.canvas import MIDDLE, SMALL, Canvas
from pacman.ui.widgets.menu import LEFT_ARROW, RIGHT_ARROW, UP_AND_DOWN, Entry
from pacman.workshop.editing.draft import SIDES, Draft

_SIDEWAYS = LEFT_ARROW + RIGHT_ARROW
_PAINTING_KEYS = "Click or Space paints. Right click or Del erases. Tab or 1 to 0 picks a brush."
_EDGES = ("Right", "Left", "Both"), ("Bottom", "Top", "Both")


class Command(NamedTuple):
    label: str
    keys: str
    use: Callable[[], object]
    button: str = ""
    """The command's caption in the bar of buttons, if it is there."""
    enabled: bool = True
    lit: bool = False


class Commands:
    def __init__(
        self,
        editor: Scene,
        draft: Draft,
        saving: MapSaving,
        test: Callable[[], None],
        toolbox: Toolbox,
        drawing: DrawingArea,
    ) -> None:
        self._test_play, self._toolbox, self._drawing = test, toolbox, drawing
        self._editor, self._app = editor, editor.app
        self._draft, self._saving = draft, saving

    def all(self) -> list[Command]:
        tools = [Command(it.label, it.key, partial(self._toolbox.take, it)) for it in TOOLS]
        return tools + self.for_a_selection() + self.for_the_map()

    def for_a_selection(self) -> list[Command]:
        toolbox, selector = self._toolbox, self._toolbox.selector
        flip_across, flip_down = (partial(selector.flip, sideways=it) for it in (True, False))
        has_one, paste = bool(selector.area), lambda: toolbox.paste(self._drawing.cursor)
        return [
            Command("Select all", "Ctrl+A", toolbox.select_all, "All"),
            Command("Cut", "Ctrl+X", selector.cut, "Cut", has_one),
            Command("Copy", "Ctrl+C", selector.copy, "Copy", has_one),
            Command("Paste", "Ctrl+V", paste, "Paste", bool(selector.clipboard.patch)),
            Command("Flip sideways", "X", flip_across, f"Flip {_SIDEWAYS}", has_one),
            Command("Flip upside down", "Y", flip_down, f"Flip {UP_AND_DOWN}", has_one),
        ]

    def for_the_map(self) -> list[Command]:
        draft = self._draft
        return [
            Command("Mirror", "M", self._toggle_mirror, f"Mirror {_SIDEWAYS}", lit=draft.mirrored),
            Command(
                "Mirror down",
                "N",
                self._toggle_mirror_down,
                f"Mirror {UP_AND_DOWN}",
                lit=draft.mirrored_down,
            ),
            Command("Fill with dew", "F", self._fill, "Dew"),
            Command("Resize", "R", self._ask_size, "Size"),
            Command("Random maze", "G", self._generate),
            Command("Undo", "Ctrl+Z", draft.undo, "Undo", draft.history.can_undo),
            Command("Redo", "Ctrl+Y", draft.redo, "Redo", draft.history.can_redo),
            Command("Test play", "T", self._test_play, "Test"),
            Command("Save", "Ctrl+S", self._saving.save, "Save"),
            Command("Save as", "Ctrl+Shift+S", self._saving.save_as),
            Command("Leave", "Esc", lambda: self._saving.leave(self._editor.close)),
        ]

    def show_menu(self) -> None:
        entries = [
            Entry(command.label, command.use if command.enabled else None, command.keys)
            for command in self.all()
        ]
        self._app.push(CommandMenu(self._editor, "Editor", _PAINTING_KEYS, entries))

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


class CommandMenu(Question):
    columns = 2

    def paint(self, canvas: Canvas) -> None:
        canvas.card((24, 8, 352, 226))
        canvas.heading(self.title, 26)
        canvas.text(self.text, MIDDLE, 44, canvas.colours.dim, room=330, size=SMALL)
        for column in 0, 1:
            places = range(column, len(self.entries()), 2)
            self.menu.draw(canvas, 55, 164, places=places, middle=MIDDLE + (column - 0.5) * 168)


class SizeQuestion(Question):
    def __init__(self, behind: Scene, size: Size, resize: Callable[[Size, int, int], None]) -> None:
        super().__init__(behind, "Size", "New tiles are hedge.")
        self._before, self._size = size, [max(side, SIDES[0]) for side in size]
        self._resize, self._edges = resize, [0, 0]

    def answers(self) -> list[Entry]:
        (width, height), (across, down) = self._size, self._edges
        left, top = (
            (0, new - old, (new - old) // 2)[edge]
            for new, old, edge in zip(self._size, self._before, self._edges, strict=True)
        )
        return [
            Entry("Width", None, str(width), partial(self._change, 0)),
            Entry("Height", None, str(height), partial(self._change, 1)),
            Entry("Side that moves", None, _EDGES[0][across], partial(self._change_edge, 0)),
            Entry("End that moves", None, _EDGES[1][down], partial(self._change_edge, 1)),
            Entry("Resize", partial(self._resize, (width, height), left, top)),
        ]

    def _change_edge(self, side: int, step: int) -> None:
        self._edges[side] = (self._edges[side] + step) % len(_EDGES[side])

    def _change(self, side: int, step: int) -> None:
        if self._size[side] + step in SIDES:
            self._size[side] += step
