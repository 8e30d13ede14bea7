"""Lets the player pick a file or a folder, by keys, pad or mouse."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from platformdirs import user_downloads_path

from pacman.system.reading import visible_paths
from pacman.ui.app import App
from pacman.ui.scenes.pages.page import Page
from pacman.ui.widgets.canvas import MIDDLE, SMALL, Canvas
from pacman.ui.widgets.menu import Entry
from pacman.ui.wording import short_path


class FileChooser(Page):
    per_page = 11

    def __init__(
        self,
        app: App,
        title: str,
        is_wanted: Callable[[Path], bool],
        take: Callable[[Path], object],
        folder: Path | None = None,
    ) -> None:
        """The chooser begins in `folder`, or where downloads go. A wanted folder is taken."""
        super().__init__(app)
        self._title, self._is_wanted, self._take = title, is_wanted, take
        choices = folder or "", user_downloads_path(), Path.home(), "."
        self._open(next(filter(os.path.isdir, choices)))

    def entries(self) -> list[Entry]:
        return self._entries

    def paint(self, canvas: Canvas) -> None:
        canvas.card((60, 6, 280, 226))
        canvas.heading(self._title, 25)
        canvas.text(short_path(self._folder), MIDDLE, 42, canvas.colours.dim, room=250, size=SMALL)
        self.menu.draw(canvas, top=52, width=244, places=self.pager.shown)
        self.pager.draw(canvas, MIDDLE, 216, self.menu.select)
        canvas.hints_below([self.choose_hint, self.back_hint])

    def _open(self, folder: Path | str) -> None:
        self._folder = Path(folder).absolute()
        paths = visible_paths(self._folder)
        wanted = list(filter(self._is_wanted, paths))
        folders = [path for path in paths if os.path.isdir(path) and path not in wanted]  # noqa: PTH112
        self._entries = [
            Entry("Up one folder", partial(self._open, self._folder.parent)),
            *(Entry(path.name, partial(self._choose, path)) for path in wanted),
            *(Entry(path.name, partial(self._open, path), "Folder") for path in folders),
        ]
        self.menu.selected = min(len(self._entries) - 1, 1)

    def _choose(self, path: Path) -> None:
        self.close()
        self._take(path)
