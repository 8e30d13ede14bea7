"""The pack editor's first page: the levels in their order, and what concerns the whole pack."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from pacman.content.maps.catalogue import MapCatalogue, is_config
from pacman.content.maps.legends import GARDEN
from pacman.content.names import MANIFEST, RESOURCES
from pacman.content.packs.files import is_pack, is_zip
from pacman.content.packs.listing import open_files
from pacman.content.packs.themes import is_theme, open_theme, theme_in
from pacman.content.wording import counted
from pacman.model.cell import Rows
from pacman.modes.mode import Plan
from pacman.storage.home import Home
from pacman.system.atomic import unused_path
from pacman.system.reading import is_file
from pacman.ui.app import App
from pacman.ui.input.actions import Action, Press
from pacman.ui.scenes.editor.pack_forms import GOAL_NOTES, LONGEST_NAME, DetailsPage, LevelPage
from pacman.ui.scenes.editor.pack_page import (
    MENU_MIDDLE,
    MENU_TOP,
    MENU_WIDTH,
    NEW_SIZE,
    ROW,
    PackPage,
    PackWork,
    random_rows,
)
from pacman.ui.scenes.pages.file_chooser import FileChooser
from pacman.ui.scenes.pages.loading import load, problems_shown
from pacman.ui.scenes.pages.question import Question, TextQuestion
from pacman.ui.shell.desktop import open_folder
from pacman.ui.theme.choosing import load_theme, theme_of_pack
from pacman.ui.theme.custom import theme_problems
from pacman.ui.widgets.canvas import Canvas, Hint
from pacman.ui.widgets.menu import LEFT_ARROW, RIGHT_ARROW, Entry, Pager
from pacman.workshop.editing.document import Document
from pacman.workshop.editing.draft import blank_rows
from pacman.workshop.editing.export import Exported, copy_pack, export_pack
from pacman.workshop.editing.pack_analysis import PackAnalysis
from pacman.workshop.editing.pack_draft import PackDraft
from pacman.workshop.editing.saving import Original, has_unread_garden_tiles
from pacman.workshop.shelf import kept_themes

_SHOWN_LEVELS = 7
_ACTIONS_TOP = MENU_TOP + _SHOWN_LEVELS * ROW + 12


def open_pack(
    app: App,
    path: Path | None,
    home: Home,
    catalogue: MapCatalogue,
    play: Callable[[Plan], None],
    edit_map: Callable[[Document], None],
) -> None:
    """A path with no pack, or no path, starts a new one. A zip or a bundled pack is copied."""

    def show(get_draft: Callable[[], PackDraft]) -> None:
        with problems_shown(app):
            analysis = PackAnalysis(get_draft(), catalogue, app.jobs)
            app.push(PackEditor(app, PackWork(analysis, play, edit_map), home))

    def start(name: str) -> None:
        name = name.strip() or "My pack"
        show(lambda: PackDraft.start(path or unused_path(home.packs, name), name, random_rows()))

    behind = app.scenes[-1]
    if path is None or not is_pack(path):
        name = path.resolve().name if path else "My pack"
        where = f"It will be in {path}." if path else "It will show among the packs."
        app.push(TextQuestion(behind, "Name the new pack", where, name, start, LONGEST_NAME))
    elif is_zip(path) or path.resolve().is_relative_to(RESOURCES):
        text = "This pack stays as it is. The copy will show among your own packs."
        copy = Entry("Edit a copy", partial(show, partial(copy_pack, path, home.packs)))
        app.push(Question(behind, "Edit a copy?", text, [copy]))
    else:
        show(partial(PackDraft, path))


class PackEditor(PackPage):
    def __init__(self, app: App, work: PackWork, home: Home) -> None:
        super().__init__(app, work)
        self._home = home
        self._read_theme()
        self._opened: LevelPage | None = None

    def hints(self) -> list[Hint]:
        return [
            self.choose_hint,
            Hint(f"{LEFT_ARROW} {RIGHT_ARROW}", "Earlier, later"),
            self.hint(Action.EDIT, "Draw", self.draw_map),
        ]

    def entries(self) -> list[Entry]:
        draft, saved = self.draft, "Each change is saved at once."
        theme = Entry("Theme", self._choose_theme, "None", note="Or drop a theme on the window.")
        if os.path.lexists(draft.theme_folder):
            theme = theme._replace(choose=self._ask_about_theme, value="Its own")
        return [
            *map(self._level_entry, self.analysis.numbers),
            Entry("Add a level", self._ask_to_add, note="Or drop a map's file on the window."),
            Entry("Undo", self.undo if draft.history.can_undo else None, "Ctrl+Z", note=saved),
            Entry("Redo", self.redo if draft.history.can_redo else None, "Ctrl+Y", note=saved),
            Entry("Name, author, lives", self._show_details, note=f"It is in {draft.folder}"),
            theme,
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
        if is_theme(path):
            self.app.uncover(self)
            self._take_theme(path)
        elif is_config(path) or self.app.scenes[-1] is not self:
            return False
        else:
            self._add_file(path)
        return True

    def on_press(self, press: Press) -> None:
        self._follow_menu()
        super().on_press(press)

    def on_sideways(self, step: int) -> None:
        if self.menu.selected < len(self.analysis.numbers):
            self.move(step)

    def on_edit(self) -> None:
        self.draw_map()

    def update(self, seconds: float) -> None:
        self._follow_menu()
        super().update(seconds)

    def update_always(self, seconds: float) -> None:
        if self._worn is not self.draft.theme:  # An undo on any of the pack's pages may change it.
            self._read_theme()
            self.app.take_theme()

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
        """The zip goes beside the folder, but not among the user's packs, to be listed twice."""
        folder, home = self.draft.folder.resolve(), self._home
        place = home.exports if folder.parent == home.packs.resolve() else folder.parent
        return place / f"{folder.name}.zip"

    def _level_entry(self, number: int) -> Entry:
        level, report = self.draft.config.level(number), self.analysis.report(number)
        wins = f"{report.share:.0%}" if report else ""
        value = "Broken" if self.analysis.is_broken(number) else wins
        note = level.hint or GOAL_NOTES[level.goal.type]
        return Entry(self.analysis.title(number), partial(self._open, number), value, note=note)

    def _follow_menu(self) -> None:
        if self.menu.selected < len(self.analysis.numbers):
            self.show(self.menu.selected + 1)

    def show(self, number: int) -> None:
        super().show(number)
        self.menu.selected = number - 1

    def _open(self, number: int) -> None:
        self._opened = LevelPage(self.app, self.work, number)
        self.app.push(self._opened)

    def _show_details(self) -> None:
        self.app.push(DetailsPage(self.app, self.work, self.number))

    def _ask_to_add(self) -> None:
        answers = [
            Entry("A blank map", partial(self._add, blank_rows(NEW_SIZE))),
            Entry("A random maze", lambda: self._add(random_rows())),
            Entry("One of my maps", self._choose_map),
        ]
        text = "It comes last, and takes over the speeds."
        self.app.push(Question(self, "Add a level", text, answers))

    def _choose_map(self) -> None:
        def is_map(path: Path) -> bool:
            return is_file(path) and not is_config(path)

        self.app.push(FileChooser(self.app, "Add a level", is_map, self._add_file, self._home.maps))

    def _add_file(self, path: Path) -> None:
        def add() -> None:
            option = GARDEN.name if has_unread_garden_tiles(path) else None
            document = Document.open(path, self.analysis.catalogue, option)
            self.app.notices.add(*(each.short for each in document.reading_problems))
            if option:
                self.app.notices.add(f"{path.name} has garden tiles, and is read as a garden map.")
            self._add(document.draft.layout.rows, document.original)

        self.attempt(add)

    def _read_theme(self) -> None:
        self._worn = self.draft.theme
        self.theme, notices = theme_of_pack(self.draft.path)
        self.app.notices.add(*notices)

    def _choose_theme(self) -> None:
        def may_be_one(path: Path) -> bool:
            return is_zip(path) or is_file(path / MANIFEST)

        kept = self._home.themes if kept_themes(self._home) else None
        self.app.push(FileChooser(self.app, "Choose a theme", may_be_one, self._take_theme, kept))

    def _ask_about_theme(self) -> None:
        take_off = partial(self.attempt, partial(self.draft.set_theme, {}, self._home.removed))
        answers = [Entry("Choose another", self._choose_theme), Entry("Take it off", take_off)]
        text = f"This one then goes to {self._home.removed}, and Undo brings it back."
        self.app.push(Question(self, "The pack's theme", text, answers))

    def _take_theme(self, path: Path) -> None:
        def take() -> None:
            load_theme(files := open_theme(path))  # A broken theme is refused here.
            self.draft.set_theme(files.contents(), self._home.removed)

        self.attempt(take, partial(self.app.notices.flash, "Theme changed. Undo takes that back."))

    def _add(self, rows: Rows, original: Original | None = None) -> None:
        last = len(self.analysis.numbers)
        self.attempt(partial(self.draft.add, last, rows, original), partial(self._open, last + 1))

    def _ask_to_export(self) -> None:
        if self._zip.exists():
            answers = [Entry("Overwrite it", self._start_export)]
            self.app.push(Question(self, "Overwrite?", f"{self._zip} is there already.", answers))
        else:
            self._start_export()

    def _start_export(self) -> None:
        with suppress(OSError):  # Writing will say what is wrong.
            self._zip.parent.mkdir(parents=True, exist_ok=True)
        theme = theme_in(open_files(self.draft.path))
        problems = theme_problems(theme) if theme else []  # Only this thread may use fonts.
        export = partial(export_pack, self.draft.folder, self._zip, lambda _: problems)
        load(self.app, export, self._tell_exported, title="Checking the pack")

    def _tell_exported(self, exported: Exported) -> None:
        title, warnings = "Exported", exported.warnings
        text = f"{counted(exported.levels, 'level')}, in {self._zip.absolute()}"
        if warnings:
            title += f", with {counted(len(warnings), 'warning')}"
            text += "".join(f"\n{each.short}" for each in warnings)
        show = Entry("Open its folder", self._show_folder)
        self.app.push(Question(self, title, text, [show], cancel="OK"))

    def _show_folder(self) -> None:
        if not open_folder(self._zip.parent):
            self.app.notices.flash(f"It is {self._zip.parent.absolute()}")
