"""Legends: tables from the symbols of a map file to their meanings."""

import json
import re
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from pacman.content.names import loosely, name_of
from pacman.content.wording import did_you_mean, excerpt
from pacman.model.cell import Cell
from pacman.model.garden import BRAMBLE, GATES, LOG_DIGITS, LOGS, PUDDLE, SEED, WEB
from pacman.model.geometry import Tile
from pacman.strategy.roster import LETTERS

CORRIDOR = Cell("corridor")
"""A meaning that no maze holds: it becomes a pellet where the player can get to, or else floor."""
AUTO = "auto"


class Legend(NamedTuple):
    name: str
    fixed: Mapping[Cell, str]
    """The characters for each meaning but the ghosts with names, which the roster has."""
    own: Mapping[str, Cell] = {}
    """The user's own symbols, laid over the fixed ones. A symbol may be several characters."""
    tiles: Mapping[Tile, Cell] = {}
    """What single tiles mean, whatever their symbols."""
    grid: int | None = None
    """Which of a file's maps is meant, from 1."""
    auto: bool = False
    """Whether the rest is to be worked out from the layout."""

    @property
    def characters(self) -> dict[Cell, str]:
        """The characters for each meaning. The first is the one that is written."""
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

    @property
    def is_plain(self) -> bool:
        """Whether the legend only gives cells to single characters, so it can write a map."""
        simple = all(len(symbol) == 1 and cell is not CORRIDOR for symbol, cell in self.own.items())
        return simple and not (self.tiles or self.grid or self.auto)

    def spelled(self) -> str:
        """All that the user or a guess has added, as `parse_legend` reads it."""
        entries = [f"grid={self.grid}" if self.grid else "", spell_entries(self.own)]
        entries += [f"({x},{y})={_word_for(cell)}" for (x, y), cell in self.tiles.items()]
        return ",".join(filter(None, entries))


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

OWN_CHARACTERS = frozenset({"", *DIGITS.meanings(), *ASCII.meanings()})
"""What the legends that need no option know, and a blank."""

# Any character may stand before the "=", so a plain split at commas would not do.
_ENTRY = re.compile(
    r"""\s*(?:(?P<symbol>.|"(?:[^"\\]|\\.)+"|[^\s,=]+)|\((?P<x>\d{1,3}), ?(?P<y>\d{1,3})\))"""
    r"\s*=\s*(?P<meaning>\w+(?:[ -]\w+)*)\s*(?:,|\Z)|(?P<name>[^,]*)(?:,|\Z)"
)
_LONGEST_LEGEND = 8_000


def known_cells() -> list[Cell]:
    """Every meaning that a character can have, with the ghosts that are registered now."""
    return list({cell: None for legend in LEGENDS.values() for cell in legend.characters})


def is_garden_file(file: str) -> bool:
    return file.lower().endswith(GARDEN_SUFFIX)


def parse_legend(text: str | None, file: str = "") -> list[Legend]:
    """The legends that a `--legend` leaves to choose from, with the user's entries laid over.

    It may hold a legend's name, `auto`, and entries such as `W=wall`, `(3,4)=pacman` and `grid=2`.
    Anything else is a `ValueError`. The garden legend is never guessed: the text must name it,
    or the name of the `file`.
    """
    if text and len(text) > _LONGEST_LEGEND:
        raise ValueError(f"a legend may be {_LONGEST_LEGEND:,} characters long at most")
    names: dict[str, None] = {}
    own: dict[str, Cell] = {}
    tiles: dict[Tile, Cell] = {}
    grid = None
    for written, x, y, meaning, name in _ENTRY.findall(text or ""):
        if written.lower() == "grid" and re.fullmatch("[1-9][0-9]{0,3}", meaning):
            grid = int(meaning)
        elif written:
            _add_symbol(own, _unquoted(written), meaning)
        elif x:
            tiles[Tile(int(x), int(y))] = _cell_called(meaning)
        elif name.strip():
            names[_legend_name(name.strip())] = None
    named = [LEGENDS[name] for name in names if name != AUTO]
    if len(named) > 1:
        raise ValueError(f"name one legend, not {' and '.join(each.name for each in named)}")
    unnamed = [GARDEN] if is_garden_file(file) else [DIGITS, ASCII]
    return [
        Legend(each.name, each.fixed, own, tiles, grid, AUTO in names) for each in named or unnamed
    ]


def spell_entries(entries: Mapping[str, str]) -> str:
    """Symbols and their meanings, as `parse_legend` reads them."""
    return ",".join(f"{_quoted(symbol)}={_word_for(cell)}" for symbol, cell in entries.items())


def best_legend(counts: Mapping[str, int], options: Sequence[Legend]) -> Legend:
    """The legend that knows the most cells of a grid, given how often each symbol occurs."""
    has_digits = any(symbol.isdigit() for symbol in counts)

    def fit(legend: Legend) -> tuple[int, int, bool]:
        known = sum(counts.get(symbol, 0) for symbol in legend.meanings())
        known_in_this_case = sum(counts.get(symbol, 0) for symbol in legend.table)
        return known, known_in_this_case, has_digits == (legend.name == DIGITS.name)

    return max(options, key=fit)


def _word_for(meaning: str) -> str:
    return name_of(meaning).lower() if meaning in known_cells() else str(meaning)


def _quoted(symbol: str) -> str:
    """Write a symbol as a JSON string, if it could be taken for something else."""
    is_bare = symbol.isprintable() and re.fullmatch(r'[^\s"]|[^\s,="]+', symbol)
    return symbol if is_bare else json.dumps(symbol, ensure_ascii=not symbol.isprintable())


def _unquoted(written: str) -> str:
    if len(written) > 2 and written[0] == written[-1] == '"':
        try:
            return str(json.loads(written))
        except ValueError:
            return written[1:-1]
    return written.rstrip("\ufe0e\ufe0f") or written  # These only choose an emoji's style.


def _add_symbol(own: dict[str, Cell], symbol: str, meaning: str) -> None:
    cell = _next_log(symbol, own) if meaning.lower() == _ANY_LOG else _cell_called(meaning)
    if own.setdefault(symbol, cell) is not cell:
        raise ValueError(f"{symbol!r} cannot mean both {name_of(own[symbol])} and {name_of(cell)}")


def _next_log(char: str, own: Mapping[str, Cell]) -> Cell:
    """Each character that is just called a log is a log of its own."""
    free = [log for log in LOGS if own.get(char) is log or log not in own.values()]
    if not free:
        raise ValueError(f"a map can have {len(LOGS)} logs at most")
    return free[0]


def _cell_called(name: str) -> Cell:
    """Find a cell by its name or by its identifier."""
    cells = {
        word: cell for cell in (*known_cells(), CORRIDOR) for word in (str(cell), name_of(cell))
    }
    for word, cell in cells.items():
        if loosely(word) == loosely(name):
            return cell
    meanings = ", ".join(map(name_of, known_cells()))
    message = f"{excerpt(name)!r} is not one of the meanings {meanings}"
    raise ValueError(message + did_you_mean(name, cells))


def _legend_name(name: str) -> str:
    names = [*LEGENDS, AUTO]
    if name.lower() not in names:
        raise ValueError(
            f"{excerpt(name)!r} is neither a legend ({', '.join(names)}) nor a symbol with "
            f"its meaning (W={name_of(Cell.WALL)}){did_you_mean(name, names)}"
        )
    return name.lower()
