"""Takes a level's map into the map editor."""

from functools import partial
from pathlib import Path

from pacman.model.cell import Rows
from pacman.ui.editor.pack_page import PackPage
from pacman.ui.editor.scene import Editor
from pacman.ui.pages.question import Question
from pacman.ui.widgets.menu import Entry
from pacman.workshop.document import Document
from pacman.workshop.draft import blank_rows

NEW_SIZE = 27, 17


def draw_map(page: PackPage) -> None:
    config, number = page.draft.config, page.number
    layout = page.bench.inspect(number).layout
    sharing = sum(config.map_of(other) == config.map_of(number) for other in page.bench.numbers)
    if layout is None:
        text = "This level's map is missing or cannot be read."
        answers = [Entry("Draw a new one", partial(_draw_own, page, blank_rows(NEW_SIZE)))]
        page.app.push(Question(page, "No map", text, answers))
    elif sharing > 1:
        answers = [
            Entry("Draw a copy for this level", partial(_draw_own, page, layout.rows)),
            Entry("Draw it for them all", partial(_open, page)),
        ]
        page.app.push(Question(page, "A shared map", f"{sharing} levels have this map.", answers))
    else:
        _open(page)


def _draw_own(page: PackPage, rows: Rows) -> None:
    if page.attempt(partial(page.draft.give_own_map, page.number, rows)):
        _open(page)


def _open(page: PackPage) -> None:
    page.attempt(lambda: page.app.push(LevelEditor(page)))


class LevelEditor(Editor):
    """It tests under the level's rules, and the level follows its map to a `*.garden` file."""

    def __init__(self, page: PackPage) -> None:
        config, self._page = page.draft.config, page
        self._path = Path(config.map_file(page.number))
        document = Document.open(self._path, page.app.catalogue, config.legend)
        super().__init__(page.app, document, plan_for=partial(page.bench.plan, page.number))

    def update_always(self, seconds: float) -> None:
        super().update_always(seconds)
        self._follow()

    def on_close(self) -> None:
        super().on_close()
        self._follow()

    def _follow(self) -> None:
        page, path = self._page, self.document.path
        if path and path != self._path and path.parent == self._path.parent:
            self._path, written = path, page.draft.config.map_of(page.number) or ""
            page.attempt(partial(page.draft.follow_map, written, path))
