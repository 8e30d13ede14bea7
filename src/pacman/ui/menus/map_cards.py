"""The three kinds of thing that Map Selection offers: a file, a random maze, and a blank page."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from pygame import Surface

from pacman.files.catalogue import MapEntry
from pacman.files.maps import inspect_map
from pacman.files.names import name_of
from pacman.files.wording import counted
from pacman.model.cell import EDIBLE
from pacman.model.geometry import Size
from pacman.model.layout import Layout
from pacman.model.problem import InvalidFile, Problem, has_errors
from pacman.ui.app import App
from pacman.ui.choice import Choice, draw_maze_seed
from pacman.ui.editor.scene import Editor
from pacman.ui.graphics.thumbnail import short_form, thumbnail
from pacman.ui.pages.problem import ProblemPage
from pacman.workshop.document import Document
from pacman.workshop.random_maps import random_maze


class Card(ABC):
    name: str
    symbol = "!"
    """Stands in for a picture where there is none."""
    caption = ""
    is_chosen = False

    def __init__(self, app: App, choice: Choice) -> None:
        self._app, self._choice = app, choice
        self._layout: Layout | None = None
        self._problems: Sequence[Problem] = ()
        self._picture: tuple[Size, Surface] | None = None
        self.is_read = False

    @property
    def title(self) -> str:
        return self.name

    @property
    def is_broken(self) -> bool:
        return has_errors(self._problems)

    def read(self) -> None:
        self.is_read = True

    def picture(self, room: Size) -> Surface | None:
        if self._layout is None:
            return None
        art = self._app.art
        if self._picture is None or self._picture[0] != room:
            self._picture = room, thumbnail(art, self._layout, room, self._problems, self.name)
        return self._picture[1]

    @abstractmethod
    def choose(self) -> bool:
        """Says whether a map is now chosen."""

    def edit(self) -> None:
        try:
            self._app.push(Editor(self._app, self._document()))
        except InvalidFile as failure:
            self._app.push(ProblemPage(self._app, failure))

    @abstractmethod
    def _document(self) -> Document: ...


class FileCard(Card):
    def __init__(self, app: App, choice: Choice, entry: MapEntry) -> None:
        super().__init__(app, choice)
        self._entry = entry
        self.name, self.is_chosen = entry.name, choice.name_of(entry) == choice.map

    @property
    def title(self) -> str:
        return self._app.art.theme.map_name(self.name) if self._entry.bundled else self.name

    def read(self) -> None:
        super().read()
        try:
            layout, _, self._problems, _ = inspect_map(self._entry.path)
        except InvalidFile as failure:
            self._problems = failure.problems
        else:
            if layout.height > 1:  # A line of prose makes no picture.
                self._layout = Layout(layout.rows)  # Without its routes, which are large.
            self.caption = f"{_summary(layout)}. "
        if self.is_broken:
            self.caption = short_form(InvalidFile(self._problems).first_error)
        elif self._problems:
            self.caption += short_form(self._problems[0])
        elif not self._entry.bundled:
            self.caption += f"In {self._entry.path.parent}"

    def choose(self) -> bool:
        self.read()
        if self.is_broken:
            self._app.push(ProblemPage(self._app, InvalidFile(self._problems)))
        else:
            self._choice.choose_file(self._entry)
        return not self.is_broken

    def _document(self) -> Document:
        return Document.open(self._entry.path, self._app.catalogue)


class RandomCard(Card):
    name = "Random maze"

    def __init__(self, app: App, choice: Choice) -> None:
        super().__init__(app, choice)
        self._seed = draw_maze_seed()
        self.is_chosen = choice.random_seed is not None
        self.caption = f"A new maze each time you come here. This one has seed {self._seed}."

    def read(self) -> None:
        super().read()
        self._layout = random_maze(self._seed)

    def choose(self) -> bool:
        self._choice.choose_random(self._seed)
        return True

    def _document(self) -> Document:
        maze = random_maze(self._seed)
        return Document.new(self._app.catalogue, maze.rows, maze.name)


class BlankCard(Card):
    name = "New map"
    symbol = "+"

    def read(self) -> None:
        super().read()
        self.caption = f"Draw your own, or put map files in {self._app.home.maps}"

    def choose(self) -> bool:
        self.edit()
        return False

    def _document(self) -> Document:
        return Document.new(self._app.catalogue)


def _summary(layout: Layout) -> str:
    pellets = counted(sum(1 for _ in layout.find(EDIBLE)), name_of("pellet"))
    ghosts = counted(len(layout.ghost_starts), name_of("ghost"))
    return f"{layout.width} \N{MULTIPLICATION SIGN} {layout.height}, {pellets}, {ghosts}"
