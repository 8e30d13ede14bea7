"""Takes a level's map into the map editor."""

from functools import partial

from pacman.content.maps.generated import random_maze
from pacman.model.cell import Rows
from pacman.ui.scenes.choice import draw_maze_seed
from pacman.ui.scenes.editor.pack_page import PackPage
from pacman.ui.scenes.pages.question import Question
from pacman.ui.widgets.menu import Entry
from pacman.workshop.editing.copying import Original
from pacman.workshop.editing.draft import blank_rows
from pacman.workshop.editing.level_document import LevelDocument

NEW_SIZE = 27, 17


def draw_map(page: PackPage) -> None:
    draft, number = page.draft, page.number
    layout = page.analysis.inspect(number).result().layout
    sharing = len(draft.levels_playing(draft.config.map_file(number))) if layout else 0
    if layout is None:
        text = "This level's map is missing or cannot be read."
        answers = [Entry("Draw a new one", partial(_draw_own, page, blank_rows(NEW_SIZE)))]
        page.app.push(Question(page, "No map", text, answers))
    elif sharing > 1:
        copy = partial(_draw_own, page, layout.rows, draft.original(number))
        answers = [
            Entry("Draw a copy for this level", copy),
            Entry("Draw it for them all", partial(_open, page)),
        ]
        page.app.push(Question(page, "A shared map", f"{sharing} levels have this map.", answers))
    else:
        _open(page)


def _draw_own(page: PackPage, rows: Rows, original: Original | None = None) -> None:
    page.attempt(
        lambda: page.app.notices.add(page.draft.give_own_map(page.number, rows, original)),
        partial(_open, page),
    )


def _open(page: PackPage) -> None:
    def edit() -> None:
        document = LevelDocument.of_level(page.draft.path, page.number, page.analysis.catalogue)
        page.work.edit_map(document)

    page.attempt(edit)


def random_rows() -> Rows:
    return random_maze(draw_maze_seed(), NEW_SIZE).rows
