"""The three kinds of thing that Map Selection offers: a file, a random maze, and a blank page."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from pygame import Surface

from pacman.content.maps.catalogue import MapEntry
from pacman.content.maps.generated import random_maze
from pacman.content.maps.loading import inspect_map
from pacman.content.wording import counted
from pacman.model.cell import EDIBLE
from pacman.model.geometry import Size
from pacman.model.layout import Layout
from pacman.model.problem import InvalidFile, Problem, has_errors
from pacman.ui.render.art import Art
from pacman.ui.render.thumbnail import thumbnail
from pacman.ui.scenes.choice import Choice, draw_maze_seed
from pacman.ui.theme.theme import Theme
from pacman.ui.wording import problem_text
from pacman.workshop.editing.document import Document


class Card(ABC):
    name: str
    symbol = "!"
    """Stands in for a picture where there is none."""
    caption = ""
    is_chosen = False

    def __init__(self, art: Art, choice: Choice) -> None:
        self._art, self._choice = art, choice
        self._layout: Layout | None = None
        self._problems: Sequence[Problem] = ()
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
        return thumbnail(self._art, self._layout, room, self._problems, self.name)

    @abstractmethod
    def choose(self) -> bool:
        """False if it has yet to be drawn. Raises `InvalidFile` if it is broken."""

    @abstractmethod
    def document(self) -> Document: ...


class FileCard(Card):
    def __init__(self, art: Art, choice: Choice, entry: MapEntry) -> None:
        super().__init__(art, choice)
        self._entry = entry
        self.name, self.is_chosen = entry.name, choice.name_of(entry) == choice.map

    @property
    def title(self) -> str:
        return self._art.theme.map_name(self.name) if self._entry.bundled else self.name

    def read(self) -> None:
        super().read()
        try:
            report = inspect_map(self._entry.path)
            layout, self._problems = report.layout, report.problems
        except InvalidFile as failure:
            self._problems = failure.problems
        else:
            if layout.height > 1:  # A line of prose makes no picture.
                self._layout = Layout(layout.rows)  # Without its routes, which are large.
            self.caption = f"{_summary(layout, self._art.theme)}. "
        if self.is_broken:
            self.caption = problem_text(InvalidFile(self._problems).first_error, self._art.theme)
        elif self._problems:
            self.caption += problem_text(self._problems[0], self._art.theme)
        elif not self._entry.bundled:
            self.caption += f"In {self._entry.path.parent}"

    def choose(self) -> bool:
        self.read()
        if self.is_broken:
            raise InvalidFile(self._problems)
        self._choice.choose_file(self._entry)
        return True

    def document(self) -> Document:
        return Document.open(self._entry.path, self._choice.catalogue)


class RandomCard(Card):
    name = "Random maze"

    def __init__(self, art: Art, choice: Choice) -> None:
        super().__init__(art, choice)
        self._seed = draw_maze_seed()
        self.is_chosen = choice.random_seed is not None
        self.caption = f"A new maze each time you come here. This one has seed {self._seed}."

    def read(self) -> None:
        super().read()
        self._layout = random_maze(self._seed)

    def choose(self) -> bool:
        self._choice.choose_random(self._seed)
        return True

    def document(self) -> Document:
        maze = random_maze(self._seed)
        return Document.new(self._choice.catalogue, maze.rows, maze.name)


class BlankCard(Card):
    name = "New map"
    symbol = "+"

    def read(self) -> None:
        super().read()
        self.caption = f"Draw your own, or put map files in {self._choice.catalogue.user_folder}"

    def choose(self) -> bool:
        return False

    def document(self) -> Document:
        return Document.new(self._choice.catalogue)


def _summary(layout: Layout, theme: Theme) -> str:
    pellets = counted(sum(1 for _ in layout.find(EDIBLE)), theme.name("pellet"))
    ghosts = counted(len(layout.ghost_starts), theme.name("ghost"))
    return f"{layout.width} \N{MULTIPLICATION SIGN} {layout.height}, {pellets}, {ghosts}"
