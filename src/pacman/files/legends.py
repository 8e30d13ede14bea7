"""Legends: tables from the characters of a map file to their meanings."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from pacman.files.names import loosely, name_of
from pacman.files.wording import did_you_mean, excerpt
from pacman.model.cell import Cell
from pacman.model.garden import BRAMBLE, GATES, LOG_DIGITS, LOGS, PUDDLE, SEED, WEB
from pacman.strategy.roster import LETTERS


class Legend(NamedTuple):
    name: str
    fixed: Mapping[Cell, str]
    """The characters for each meaning but the ghosts with names, which the roster has."""
    own: Mapping[str, Cell] = {}
    """The user's own characters, laid over those."""

    @property
    def characters(self) -> dict[Cell, str]:
        """For each meaning. The first is the one that is written."""
        ghosts = {Cell.of_ghost(name): letter for name, letter in LETTERS.items()}
        fixed = list(self.fixed.items())
        place = list(self.fixed).index(Cell.GHOST)
        return dict([*fixed[:place], *ghosts.items(), *fixed[place:]])

    @property
    def table(self) -> dict[str, Cell]:
        """Each character, in its own letter case, with its meaning."""
        base = {char: cell for cell, chars in self.characters.items() for char in chars}
        return {**base, **self.own}

    def meanings(self, used: Collection[str] = ()) -> dict[str, Cell]:
        """The table in both letter cases, for a map that holds the characters in `used`."""
        table = self.table
        meanings = {char.swapcase(): cell for char, cell in table.items()} | table
        others = (meanings.get(char) for char in used if char != "p")
        if self.name != DIGITS.name and "p" not in self.own and Cell.PACMAN in others:
            meanings["p"] = Cell.of_ghost("pinky")
        return meanings

    def character(self, cell: Cell) -> str | None:
        """What to write for `cell`, or None if the user gave all its characters other meanings."""
        table = self.table
        options = (*self.own, *self.characters.get(cell, ""))
        return next((char for char in options if table[char] is cell), None)


DIGITS = Legend(
    "digits",
    {
        Cell.WALL: "123456",
        Cell.FLOOR: "0 ",
        Cell.PELLET: "7",
        Cell.POWER: "z",
        Cell.PACMAN: "p",
        Cell.GHOST: "g",
        Cell.DOOR: "-",
        Cell.SPECIAL: "*",
        Cell.BONUS: "$",
    },
)
ASCII = Legend(
    "ascii",
    {
        Cell.WALL: "#%",
        Cell.FLOOR: " ",
        Cell.PELLET: ".",
        Cell.POWER: "of",
        Cell.PACMAN: "Pp",
        Cell.GHOST: "G1234",
        Cell.DOOR: "-=",
        Cell.SPECIAL: "*",
        Cell.BONUS: "$",
    },
)
GARDEN = Legend(
    "garden",
    {
        **ASCII.fixed,
        **dict(zip(GATES.values(), "^<v>", strict=True)),
        **dict(zip(LOGS, LOG_DIGITS, strict=True)),
        PUDDLE: "~",
        WEB: "x",
        SEED: "k",
        BRAMBLE: "+",
    },
)
LEGENDS = {legend.name: legend for legend in (DIGITS, ASCII, GARDEN)}
GARDEN_SUFFIX = ".garden"
_ANY_LOG = "log"

# Any character may stand before the "=", so a plain split at commas would not do.
_ENTRY = re.compile(
    r"\s*(?P<char>.)\s*=\s*(?P<meaning>\w+(?:[ -]\w+)*)\s*(?:,|\Z)|(?P<name>[^,]*)(?:,|\Z)"
)
_LONGEST_LEGEND = 2_000


def known_cells() -> list[Cell]:
    """Every meaning that a character can have, with the ghosts that are registered now."""
    return list({cell: None for legend in LEGENDS.values() for cell in legend.characters})


def is_garden_file(file: str) -> bool:
    return file.lower().endswith(GARDEN_SUFFIX)


def parse_legend(text: str | None, file: str = "") -> list[Legend]:
    """The legends that a `--legend` leaves to choose from, with the user's characters laid over.

    It holds a legend's name, entries such as `W=wall`, or both. Anything else is a `ValueError`.
    The garden legend is never guessed: the text must name it, or the name of the `file`.
    """
    if text and len(text) > _LONGEST_LEGEND:
        raise ValueError(f"a legend may be {_LONGEST_LEGEND:,} characters long at most")
    named: dict[str, Legend] = {}
    own: dict[str, Cell] = {}
    for char, meaning, name in _ENTRY.findall(text or ""):
        if char:
            cell = _next_log(char, own) if meaning.lower() == _ANY_LOG else _cell_called(meaning)
            if own.setdefault(char, cell) is not cell:
                raise ValueError(
                    f"{char!r} cannot mean both {name_of(own[char])} and {name_of(cell)}"
                )
        elif name.strip():
            legend = _legend_called(name.strip())
            named[legend.name] = legend
    if len(named) > 1:
        raise ValueError(f"name one legend, not {' and '.join(named)}")
    unnamed = [GARDEN] if is_garden_file(file) else [DIGITS, ASCII]
    return [legend._replace(own=own) for legend in named.values() or unnamed]


def spell_entries(entries: Mapping[str, str]) -> str:
    """Characters and their meanings, as `parse_legend` reads them."""
    words = {str(cell): name_of(cell).lower() for cell in known_cells()}
    return ",".join(f"{char}={words.get(meaning, meaning)}" for char, meaning in entries.items())


def best_legend(text: str, options: Sequence[Legend]) -> Legend:
    """The one that knows the most of `text`."""
    counts = Counter(text)
    has_digits = any(char.isdigit() for char in counts)

    def fit(legend: Legend) -> tuple[int, int, bool]:
        known = sum(counts[char] for char in legend.meanings())
        known_in_this_case = sum(counts[char] for char in legend.table)
        return known, known_in_this_case, has_digits == (legend.name == DIGITS.name)

    return max(options, key=fit)


def _next_log(char: str, own: Mapping[str, Cell]) -> Cell:
    """Each character that is just called a log is a log of its own."""
    free = [log for log in LOGS if own.get(char) is log or log not in own.values()]
    if not free:
        raise ValueError(f"a map can have {len(LOGS)} logs at most")
    return free[0]


def _cell_called(name: str) -> Cell:
    """By its name or by its identifier."""
    cells = {word: cell for cell in known_cells() for word in (str(cell), name_of(cell))}
    for word, cell in cells.items():
        if loosely(word) == loosely(name):
            return cell
    meanings = ", ".join(map(name_of, known_cells()))
    message = f"{excerpt(name)!r} is not one of the meanings {meanings}"
    raise ValueError(message + did_you_mean(name, cells))


def _legend_called(name: str) -> Legend:
    if name.lower() not in LEGENDS:
        raise ValueError(
            f"{excerpt(name)!r} is neither a legend ({', '.join(LEGENDS)}) nor one character with "
            f"its meaning (W={name_of(Cell.WALL)}){did_you_mean(name, LEGENDS)}"
        )
    return LEGENDS[name.lower()]
