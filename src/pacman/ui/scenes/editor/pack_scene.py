"""The pack editor's first page: the levels in their order, and what concerns the whole pack."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from pacman.content.maps.catalogue import is_config
from pacman.content.maps.loading import inspect_map
from pacman.content.wording import counted
from pacman.model.cell import Rows
from pacman.storage.home import Home
from pacman.ui.app import App
from pacman.ui.input.actions import Action, Press
from pacman.ui.scenes.editor.pack_fields import LIVES, POINTS, Fields
from pacman.ui.scenes.editor.pack_level import CHANGE_HINTS, GOAL_NOTES, LevelPage
from pacman.ui.scenes.editor.pack_map import NEW_SIZE, draw_map, random_rows
from pacman.ui.scenes.editor.pack_page import (
    MENU_MIDDLE,
    MENU_TOP,
    MENU_WIDTH,
    ROW,
    PackPage,
    PackWork,
)
from pacman.ui.scenes.pages.loading import load
from pacman.ui.scenes.pages.question import Question
from pacman.ui.widgets.canvas import Canvas, Hint
from pacman.ui.widgets.menu import LEFT_ARROW, RIGHT_ARROW, Entry
from pacman.ui.widgets.pager import Pager
from pacman.workshop.editing.draft import blank_rows
from pacman.workshop.editing.export import Exported, export_pack

_SHOWN_LEVELS = 8
_ACTIONS_TOP = MENU_TOP + _SHOWN_LEVELS * ROW + 12


class PackEditor(PackPage):
    def __init__(self, app: App, work: PackWork, home: Home) -> None:
        super().__init__(app, work)
        self._home = home
        self._opened: LevelPage | None = None

    def heading(self) -> str:
        return self.draft.config.title

    def hints(self) -> list[Hint]:
        edit = self.app.controls.bindings.label(Action.EDIT)
        return [
            Hint("Enter", "Choose", lambda: self.menu.choose(self.menu.selected)),
            Hint(f"{LEFT_ARROW} {RIGHT_ARROW}", "Earlier, later"),
            Hint(edit, "Draw", partial(draw_map, self)),
        ]

    def entries(self) -> list[Entry]:
        draft, saved = self.draft, "Each change is saved at once."
        return [
            *map(self._level_entry, self.analysis.numbers),
            Entry("Add a level", self._ask_to_add, note="Or drop a map's file on the window."),
            Entry("Undo", self.undo if draft.history.can_undo else None, "Ctrl+Z", note=saved),
            Entry("Redo", self.redo if draft.history.can_redo else None, "Ctrl+Y", note=saved),
            Entry("Name, author, lives", self._show_details, note=f"It is in {draft.folder}"),
            Entry("Export the zip", self._ask_to_export, note="One file to hand on."),
        ]

    def on_enter(self) -> None:
        super().on_enter()
        if self._opened:  # The level may have moved.
            self.show(self._opened.number)
            self._opened = None

    def on_close(self) -> None:
        self.analysis.playtests.close()

    def on_drop(self, path: Path) -> bool:
        if is_config(path) or self.app.scenes[-1] is not self:
            return False
        self.attempt(lambda: self._add(inspect_map(path).layout.rows))
        return True

    def on_press(self, press: Press) -> None:
        self._follow_menu()
        on_level = self.menu.selected < len(self.analysis.numbers)
        if on_level and press.direction and press.direction.dx:
            self.move(press.direction.dx)
        elif press.action is Action.EDIT and not press.repeat:
            draw_map(self)
        else:
            super().on_press(press)

    def update(self, seconds: float) -> None:
        self._follow_menu()
        super().update(seconds)

    def paint_menu(self, canvas: Canvas) -> None:
        pager = Pager(self.number - 1, len(self.analysis.numbers), _SHOWN_LEVELS)
        draw = partial(self.menu.draw, canvas, width=MENU_WIDTH, row=ROW, middle=MENU_MIDDLE)
        draw(MENU_TOP, places=pager.shown)
        draw(_ACTIONS_TOP, places=self.menu.places_from(pager.total))
        y = _ACTIONS_TOP - 6
        pager.draw(canvas, MENU_MIDDLE, y, lambda place: self.show(place + 1))
        if pager.pages == 1:
            rule = canvas.rect((MENU_MIDDLE - 69, y, 145, 0.7))
            canvas.surface.fill(canvas.colours.frame, rule)

    @property
    def _zip(self) -> Path:
        """Beside the folder, but not among the user's packs, where it would be listed twice."""
        folder, home = self.draft.folder.resolve(), self._home
        place = home.exports if folder.parent == home.packs.resolve() else folder.parent
        return place / f"{folder.name}.zip"

    def _level_entry(self, number: int) -> Entry:
        level, report = self.draft.config.level(number), self.analysis.report(number)
        value = (
            "Broken" if self.analysis.is_broken(number) else f"{report.share:.0%}" if report else ""
        )
        note = level.hint or GOAL_NOTES[level.goal.type]
        return Entry(self.analysis.title(number), partial(self._open, number), value, note=note)

    def _follow_menu(self) -> None:
        if self.menu.selected < len(self.analysis.numbers):
            self.number = self.menu.selected + 1

    def show(self, number: int) -> None:
        self.number, self.menu.selected = number, number - 1

    def _open(self, number: int) -> None:
        self._opened = LevelPage(self.app, self.work, number)
        self.app.push(self._opened)

    def _show_details(self) -> None:
        self.app.push(DetailsPage(self.app, self.work, self.number))

    def _ask_to_add(self) -> None:
        answers = [
            Entry("A blank map", partial(self._add, blank_rows(NEW_SIZE))),
            Entry("A random maze", lambda: self._add(random_rows())),
        ]
        text = "It comes last, and takes over the speeds."
        self.app.push(Question(self, "Add a level", text, answers))

    def _add(self, rows: Rows) -> None:
        last = len(self.analysis.numbers)
        self.attempt(partial(self.draft.add, last, rows), partial(self._open, last + 1))

    def _ask_to_export(self) -> None:
        if self._zip.exists():
            answers = [Entry("Overwrite it", self._start_export)]
            self.app.push(Question(self, "Overwrite?", f"{self._zip} is there already.", answers))
        else:
            self._start_export()

    def _start_export(self) -> None:
        with suppress(OSError):  # Writing will say what is wrong.
            self._zip.parent.mkdir(parents=True, exist_ok=True)
        export = partial(export_pack, self.draft.folder, self._zip)
        load(self.app, export, self._tell_exported, title="Checking the pack")

    def _tell_exported(self, exported: Exported) -> None:
        title, warnings = "Exported", exported.warnings
        text = f"{counted(exported.levels, 'level')}, in {self._zip.absolute()}"
        if warnings:
            title += f", with {counted(len(warnings), 'warning')}"
            text += "".join(f"\n{each.short}" for each in warnings)
        self.app.push(Question(self, title, text, cancel="OK"))


class DetailsPage(PackPage):
    def heading(self) -> str:
        return self.draft.config.title

    def hints(self) -> list[Hint]:
        return CHANGE_HINTS

    def entries(self) -> list[Entry]:
        config, fields = self.draft.config, Fields(self, None)
        points, title = config.points, self.app.art.theme.title
        return [
            fields.text("Name", ("name",), config.name, "What the pack is called."),
            fields.text("Author", ("author",), config.author, "It shows in the list of packs."),
            fields.number(
                "Lives",
                ("numLives",),
                config.num_lives,
                LIVES,
                "For each level in garden, and for the whole run in classic.",
            ),
            fields.number(
                title("pellet"),
                ("points", "pellet"),
                points.pellet,
                POINTS,
                "What one scores.",
            ),
            fields.number(
                title("power"),
                ("points", "powerPellet"),
                points.power_pellet,
                POINTS,
                "What one scores.",
            ),
            Entry("Back", self.close),
        ]
