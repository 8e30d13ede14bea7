"""The pack editor's first page: the levels in their order, and what concerns the whole pack."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from pacman.files.catalogue import RESOURCES, is_config, is_pack
from pacman.files.maps import load_rows
from pacman.files.pack_files import is_zip
from pacman.files.wording import counted
from pacman.model.cell import Rows
from pacman.model.problem import InvalidFile
from pacman.ui.app import App
from pacman.ui.choice import draw_maze_seed
from pacman.ui.controls.actions import Action, Press
from pacman.ui.editor.dialogs import TextQuestion
from pacman.ui.editor.pack_fields import LIVES, LONGEST_NAME, POINTS, Fields
from pacman.ui.editor.pack_level import CHANGE_HINTS, GOAL_NOTES, LevelPage
from pacman.ui.editor.pack_map import NEW_SIZE, draw_map
from pacman.ui.editor.pack_page import MENU_MIDDLE, MENU_TOP, MENU_WIDTH, ROW, PackPage
from pacman.ui.graphics.thumbnail import short_form
from pacman.ui.pages.loading import load
from pacman.ui.pages.problem import ProblemPage
from pacman.ui.pages.question import Question
from pacman.ui.widgets.canvas import SMALL, Canvas, Hint
from pacman.ui.widgets.menu import LEFT_ARROW, RIGHT_ARROW, UP_AND_DOWN, Entry
from pacman.workshop.draft import blank_rows
from pacman.workshop.export import Exported, export_pack
from pacman.workshop.pack_bench import Bench
from pacman.workshop.pack_copy import copy_pack
from pacman.workshop.pack_draft import PackDraft, unused_path
from pacman.workshop.random_maps import random_maze

_SHOWN_LEVELS = 8
_ACTIONS_TOP = MENU_TOP + _SHOWN_LEVELS * ROW + 12


def edit_pack(app: App, path: Path | None = None) -> None:
    """None, or a folder with no pack, starts one. A zip or a bundled pack is edited as a copy."""
    behind = app.scenes[-1]

    def start(name: str) -> PackDraft:
        name = name.strip() or "My pack"
        return PackDraft.start(path or unused_path(app.home.packs, name), name, _random_rows())

    def show(get: Callable[[], PackDraft]) -> None:
        try:
            app.push(PackEditor(app, get()))
        except InvalidFile as failure:
            app.push(ProblemPage(app, failure))

    if path is None or not is_pack(path):
        name = path.resolve().name if path else "My pack"
        where = f"It will be in {path}." if path else "It will show among the packs."
        app.push(
            TextQuestion(
                behind,
                "Name the new pack",
                where,
                name,
                lambda name: show(partial(start, name)),
                LONGEST_NAME,
            )
        )
    elif is_zip(path) or path.resolve().is_relative_to(RESOURCES):
        text = "This pack stays as it is. The copy will show among your own packs."
        copy = Entry("Edit a copy", partial(show, partial(copy_pack, path, app.home.packs)))
        app.push(Question(behind, "Edit a copy?", text, [copy]))
    else:
        show(partial(PackDraft, path))


def _random_rows() -> Rows:
    return random_maze(draw_maze_seed(), NEW_SIZE).rows


class PackEditor(PackPage):
    def __init__(self, app: App, draft: PackDraft) -> None:
        super().__init__(app, Bench(draft, app.catalogue, app.jobs))
        self._first = 0
        """How many levels are scrolled out at the top."""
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
            *map(self._level_entry, self.bench.numbers),
            Entry("Add a level", self._ask_to_add, note="Or drop a map's file on the window."),
            Entry("Undo", self.undo if draft.can_undo else None, "Ctrl+Z", note=saved),
            Entry("Redo", self.redo if draft.can_redo else None, "Ctrl+Y", note=saved),
            Entry("Name, author, lives", self._show_details, note=f"It is in {draft.folder}"),
            Entry("Export the zip", self._ask_to_export, note="One file to hand on."),
        ]

    def on_enter(self) -> None:
        super().on_enter()
        if self._opened:  # The level may have moved.
            self.show(self._opened.number)
            self._opened = None

    def on_close(self) -> None:
        self.bench.gauge.close()

    def on_drop(self, path: Path) -> bool:
        if is_config(path) or self.app.scenes[-1] is not self:
            return False
        self.attempt(lambda: self._add(load_rows(path).rows))
        return True

    def on_press(self, press: Press) -> None:
        self._follow_menu()
        on_level = self.menu.selected < len(self.bench.numbers)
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
        levels = len(self.bench.numbers)
        self._first = max(
            min(self._first, self.number - 1, levels - _SHOWN_LEVELS),
            self.number - _SHOWN_LEVELS,
            0,
        )
        shown = min(levels, _SHOWN_LEVELS)
        draw = partial(self.menu.draw, canvas, width=MENU_WIDTH, row=ROW, middle=MENU_MIDDLE)
        draw(MENU_TOP, first=self._first, most=shown)
        draw(_ACTIONS_TOP, first=levels)
        y = _ACTIONS_TOP - 6
        if levels > shown:
            text = f"{self._first + 1} to {self._first + shown} of {levels}"
            canvas.text(text, MENU_MIDDLE, y, canvas.colours.dim, size=SMALL)
            for arrow, way in zip(UP_AND_DOWN, (-1, +1), strict=True):
                x, place = MENU_MIDDLE + way * 48, min(max(self.number + way * shown, 1), levels)
                canvas.text(arrow, x, y, canvas.colours.accent, size=SMALL)
                canvas.hotspot((x - 10, y - 6, 20, 12), partial(self.show, place))
        else:
            rule = canvas.rect((MENU_MIDDLE - 69, y, 145, 0.7))
            canvas.surface.fill(canvas.colours.frame, rule)

    @property
    def _zip(self) -> Path:
        """Beside the folder, but not among the user's packs, where it would be listed twice."""
        folder, home = self.draft.folder.resolve(), self.app.home
        place = home.exports if folder.parent == home.packs.resolve() else folder.parent
        return place / f"{folder.name}.zip"

    def _level_entry(self, number: int) -> Entry:
        level, report = self.draft.config.level(number), self.bench.report(number)
        value = (
            "Broken" if self.bench.is_broken(number) else f"{report.share:.0%}" if report else ""
        )
        note = level.hint or GOAL_NOTES[level.goal.type]
        return Entry(self.bench.title(number), partial(self._open, number), value, note=note)

    def _follow_menu(self) -> None:
        if self.menu.selected < len(self.bench.numbers):
            self.number = self.menu.selected + 1

    def show(self, number: int) -> None:
        self.number, self.menu.selected = number, number - 1

    def _open(self, number: int) -> None:
        self._opened = LevelPage(self.app, self.bench, number)
        self.app.push(self._opened)

    def _show_details(self) -> None:
        page = DetailsPage(self.app, self.bench)
        page.number = self.number
        self.app.push(page)

    def _ask_to_add(self) -> None:
        answers = [
            Entry("A blank map", partial(self._add, blank_rows(NEW_SIZE))),
            Entry("A random maze", lambda: self._add(_random_rows())),
        ]
        text = "It comes last, and takes over the speeds."
        self.app.push(Question(self, "Add a level", text, answers))

    def _add(self, rows: Rows) -> None:
        last = len(self.bench.numbers)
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
            text += "".join(f"\n{short_form(each)}" for each in warnings)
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
