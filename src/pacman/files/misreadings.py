"""Signs that a map was read otherwise than its designer meant."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from pacman.files.grid import Grid
from pacman.files.legends import DIGITS, GARDEN, GARDEN_SUFFIX, Legend, spell_entries
from pacman.files.limits import MAX_GHOSTS
from pacman.files.names import name_of
from pacman.files.playability import Characters, pacman_reach
from pacman.files.wording import counted, first_of, quoted, shell_word
from pacman.model.cell import Cell
from pacman.model.geometry import Tile
from pacman.model.layout import Layout
from pacman.model.problem import Problem

MAX_UNKNOWN_PERCENT = 5
_MOST_LISTED = 10
_MOST_POWER_PELLETS = 8
_FEWEST_ROWS_BESIDE_TEXT = 4
_CONFIG_KEY = re.compile(r'"(?:map|numLives|levels)"\s*:')
_WORD = re.compile(r"([^\W\d_])(?!\1)[^\W\d_]{2}")
_PUT_IN_BY_EDITORS = {
    "\t": "replace each tab with spaces",
    "\N{HORIZONTAL ELLIPSIS}": "replace each \N{HORIZONTAL ELLIPSIS} with three dots",
    "\N{EN DASH}": "replace each long dash with hyphens",
    "\N{EM DASH}": "replace each long dash with hyphens",
}
"""These stand for several tiles, so no legend can mend them."""
_IF_GARDEN = f"; for garden tiles, end the file's name in {GARDEN_SUFFIX}"


def looks_like_a_config(text: str) -> bool:
    return text.lstrip().startswith("{") and bool(_CONFIG_KEY.search(text))


def unknown_characters(characters: Characters, legend: Legend) -> list[Problem]:
    """A warning for each one, or a single error if there are too many to call them slips."""
    counts = Counter(char for row in characters for char in row)
    meanings = legend.meanings()
    unknown = {char: count for char, count in counts.items() if char not in meanings}
    total = sum(unknown.values())
    listed = list(unknown)[:_MOST_LISTED]
    if total * 100 > counts.total() * MAX_UNKNOWN_PERCENT:
        advice = (
            _PUT_IN_BY_EDITORS.get(max(unknown, key=unknown.__getitem__))
            or f"say what they mean, such as {_legend_to_try(characters, counts, legend)}"
        )
        if legend.name != DIGITS.name and unknown.keys() <= GARDEN.table.keys():
            advice += _IF_GARDEN
        message = (
            f"the {legend.name} legend does not know {total:,} of the {counts.total():,} cells: "
            f"{quoted(listed)}{' and more' if len(unknown) > len(listed) else ''}; {advice}"
        )
        return [Problem("error", message, "map", tile=_first(characters, listed[0]))]
    problems = [_unknown_warning(characters, char, unknown[char], legend) for char in listed]
    if rest := list(unknown)[_MOST_LISTED:]:
        message = f"{counted(len(rest), 'more unknown character')} read as floor; see --legend"
        problems.append(Problem("warning", message, "map", tile=_first(characters, rest[0])))
    return problems


def doubtful_pacman(characters: Characters, legend: Legend) -> Iterator[Problem]:
    """Some games write the four hunters as b, p, i and c, and the player as something else."""
    used = {char for row in characters for char in row}
    if (
        legend.name != DIGITS.name
        and "p" not in legend.own
        and used.issuperset("bpic")
        and used.isdisjoint("PsS")
        and legend.meanings(used)["p"] is Cell.PACMAN
    ):
        player, option = (
            name_of(Cell.PACMAN),
            _option({"o": Cell.PACMAN, "p": Cell.of_ghost("pinky")}),
        )
        message = (
            f"this 'p' is read as {player}, but beside 'b', 'i' and 'c' it may be "
            f"{name_of('pinky')}; if so, name {player}'s character, such as {option}; "
            "if not, write 'P'"
        )
        yield Problem("warning", message, "map", tile=_first(characters, "p"))


def spaced_out(characters: Characters, legend: Legend) -> Iterator[Problem]:
    """In ascii a space is always floor, even if it was meant to separate the cells."""
    gaps = [row[1::2] for row in characters]
    if legend.name != DIGITS.name and len(gaps) > 2 and all(set(row) == {" "} for row in gaps):
        message = "every second column is floor; if these spaces only separate cells, remove them"
        yield Problem("warning", message, "map", tile=Tile(1, 0))


def text_at_the_edge(grid: Grid, characters: Characters) -> Iterator[Problem]:
    """A title or a signature can be spelt in the legend's letters, as "big boss" is."""
    widths = [line.length for line in grid.lines]
    if len(widths) < _FEWEST_ROWS_BESIDE_TEXT:
        return
    for y in 0, len(widths) - 1:
        if widths.count(widths[y]) == 1 and _WORD.search("".join(characters[y])):
            message = "this line looks like text, but is read as a row; if it is text, remove it"
            yield Problem("warning", message, "map", tile=Tile(0, y))


def uneven_rows(grid: Grid, layout: Layout, legend: Legend) -> Iterator[Problem]:
    widths = grid.row_widths()
    short = [y for y, width in enumerate(widths) if width < grid.width]
    if short and legend.name != DIGITS.name:  # Editors trim spaces, which mostly does no harm.
        reachable = pacman_reach(layout)
        short = [
            y for y in short if any(Tile(x, y) in reachable for x in range(widths[y], grid.width))
        ]
    if not short:
        return
    [(usual, _)] = Counter(sorted(widths, reverse=True)).most_common(1)
    if usual < grid.width and len(short) > widths.count(grid.width) == 1:
        tile = Tile(usual, widths.index(grid.width))
        message = (
            f"this row has {grid.width} tiles where most have {usual}, "
            "so the short rows are padded with floor"
        )
    else:
        tile = Tile(widths[short[0]], short[0])
        message = (
            f"this short row{first_of(len(short))} has {tile.x} of the map's {grid.width} tiles, "
            "and is padded with floor"
        )
    yield Problem("warning", message, "map", tile=tile)


def _first(characters: Characters, char: str) -> Tile:
    return next(Tile(row.index(char), y) for y, row in enumerate(characters) if char in row)


def _unknown_warning(characters: Characters, char: str, count: int, legend: Legend) -> Problem:
    if char in _PUT_IN_BY_EDITORS:
        advice = _PUT_IN_BY_EDITORS[char]
    elif len(char) == 1:
        advice = f"say what it means with {_option({**legend.own, char: 'MEANING'})}"
        if legend.name != DIGITS.name and char in GARDEN.table:
            advice += _IF_GARDEN
    else:
        advice = "a cell holds one character, from the legend or from --legend"
    message = (
        f"{quoted([char])}{first_of(count)} is not in the {legend.name} legend, "
        f"and is read as floor; {advice}"
    )
    return Problem("warning", message, "map", tile=_first(characters, char))


def _legend_to_try(characters: Characters, counts: Counter[str], legend: Legend) -> str:
    """Guess each unknown character's meaning from where and how often it occurs."""
    meanings = legend.meanings()
    present = {meanings.get(char) for char in counts}
    border = {*characters[0], *characters[-1]}
    crowds = {
        char for char, cell in meanings.items() if cell.is_ghost and counts[char] > MAX_GHOSTS
    }
    trusted = meanings.keys() - crowds
    unknown = [char for char, _ in counts.most_common() if char not in trusted and len(char) == 1]
    guesses: dict[str, Cell] = {}
    for char in unknown[:_MOST_LISTED]:
        wanted = {
            Cell.PACMAN: counts[char] == 1,
            Cell.PELLET: counts[char] > _MOST_POWER_PELLETS,
            Cell.POWER: counts[char] <= _MOST_POWER_PELLETS,
        }
        lacking = (cell for cell, fits in wanted.items() if fits and cell not in present)
        guesses[char] = Cell.WALL if char in border else next(lacking, Cell.FLOOR)
        present.add(guesses[char])
    return _option({**legend.own, **guesses} or {"W": Cell.WALL})


def _option(entries: Mapping[str, str]) -> str:
    """A `--legend` that can be pasted into a shell."""
    return f"--legend {shell_word(spell_entries(entries))}"
