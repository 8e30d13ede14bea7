"""What is wrong with a user's file, and where."""

from collections.abc import Iterable
from enum import Enum, auto
from pathlib import PureWindowsPath
from typing import Literal, NamedTuple

from pacman.model.geometry import Tile


def printable(text: str) -> str:
    """Spell out the control characters in a user's text, so that a terminal only shows it."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


class Code(Enum):
    """The kinds of problem that the program acts on. It never goes by a message's words."""

    WRONG_LEGEND = auto()
    """Other meanings for the map's symbols could mend it."""
    UNKNOWN_SYMBOL = auto()
    IN_CONTAINER = auto()
    """The file is a Tiled map, or has an array for a map, but that cannot be used."""


class Problem(NamedTuple):
    """One error or warning about a user's file, with its place there."""

    severity: Literal["error", "warning"]
    finding: str
    file: str
    line: int | None = None
    column: int | None = None
    tile: Tile | None = None
    """The place on the map, for marking it in a window."""
    quote: str | None = None
    """The file's own text of that line."""
    code: Code | None = None
    advice: str = ""
    """What to try, if that follows from all of a file's findings and not from this one alone."""

    @property
    def message(self) -> str:
        return f"{self.finding}; {self.advice}" if self.advice else self.finding

    @property
    def short(self) -> str:
        """The problem with the file's bare name, where there is no room for its path."""
        return str(self._replace(file=PureWindowsPath(self.file).name))

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line, self.column) if part)
        label = "warning: " if self.severity == "warning" else ""
        return printable(f"{place}: {label}{self.message}")


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def in_file_order(problems: Iterable[Problem]) -> list[Problem]:
    """Sort problems from the top of the file down, after those that have no place."""
    return sorted(problems, key=lambda problem: (problem.line or 0, problem.column or 0))


class InvalidFile(ValueError):
    """A file cannot be used. `problems` lists all that was found, warnings too."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        super().__init__(self.problems)

    @classmethod
    def because(cls, file: object, message: str) -> "InvalidFile":
        return cls([Problem("error", message, str(file))])

    @property
    def first_error(self) -> Problem:
        return next(problem for problem in self.problems if problem.severity == "error")

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))
