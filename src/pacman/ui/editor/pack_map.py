"""Takes a level's map into the map editor."""

from functools import partial

from pacman.model.cell import Rows
from pacman.ui.editor.pack_page import PackPage
from pacman.ui.editor.scene import Editor
from pacman.ui.pages.question import Question
from pacman.ui.widgets.menu import Entry
from pacman.workshop.draft import blank_rows
from pacman.workshop.level_document import LevelDocument

NEW_SIZE = 27, 17


def draw_map(page: PackPage) -> None:
    draft, number = page.draft, page.number
    layout = page.bench.inspect(number).result().layout
    sharing = len(draft.levels_playing(draft.config.map_file(number))) if layout else 0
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
    page.attempt(partial(page.draft.give_own_map, page.number, rows), partial(_open, page))


def _open(page: PackPage) -> None:
    def edit() -> None:
        document = LevelDocument.of_level(page.draft.path, page.number, page.app.catalogue)
        page.app.push(Editor(page.app, document))

    page.attempt(edit)
