"""Step 4 of reading a map: finds its problems, and the signs that it was read wrongly."""

from collections import Counter
from collections.abc import Iterator, Mapping

from pacman.content.maps.grid import TEXT, Grid
from pacman.content.maps.legends import (
    ASCII,
    AUTO,
    DIGITS,
    GARDEN,
    GARDEN_SUFFIX,
    Legend,
    spell_entries,
)
from pacman.content.maps.meanings import Reading
from pacman.content.maps.playability import Characters, layout_problems, pacman_reach
from pacman.content.names import name_of
from pacman.content.wording import counted, first_of, quoted, shell_word
from pacman.model.cell import Cell
from pacman.model.geometry import Tile
from pacman.model.layout import Layout
from pacman.model.problem import Code, Problem, has_errors, in_file_order
from pacman.system.reading import DecodedText

MAX_UNKNOWN_PERCENT = 5
SAY_WHAT = "say what they mean with --legend"
_MOST_LISTED = 10
_MORE_THAN_A_SLIP = 8
_SMALLEST_JUDGED = 5
"""A narrower map is a corridor or a sketch, and need not look like a maze."""
_PUT_IN_BY_EDITORS = {
    "\t": "replace each tab with spaces",
    "\N{HORIZONTAL ELLIPSIS}": "replace each \N{HORIZONTAL ELLIPSIS} with three dots",
    "\N{EN DASH}": "replace each long dash with hyphens",
    "\N{EM DASH}": "replace each long dash with hyphens",
}
"""An editor puts these symbols for several tiles, so no legend can mend them."""
_IF_GARDEN = f"; for garden tiles, end the file's name in {GARDEN_SUFFIX}"


def find_problems(reading: Reading, decoded: DecodedText) -> list[Problem]:
    """Each problem has its place in the file."""
    grid, legend, problems = reading.grid, reading.legend, unknown_symbols(reading)
    if not has_errors(problems):  # In the wrong legend, any other finding would be noise.
        problems += implausible(reading)
        problems += uneven_rows(grid, reading.layout, legend)
        problems += layout_problems(reading.layout, reading.symbols)
    if legend.auto:
        notes = [f"the meanings are a guess: {legend_option(legend.spelled())}"]
        notes += reading.notes
        problems[:0] = (Problem("warning", note, grid.file) for note in notes)
    elif misread := [each for each in problems if each.code is Code.WRONG_LEGEND]:
        worst = min(misread, key=lambda problem: problem.severity)
        form = "" if grid.form == TEXT else f"the file is {grid.form}; "
        advice = f"{form}for another game's map, try --legend {AUTO}"
        problems[problems.index(worst)] = worst._replace(advice=advice)
    # An assumed encoding matters to a map only if the legend does not know what came of it.
    if decoded.assumed_encoding and (odd := [it for it in reading.unknown if not it.isascii()]):
        tile = _first(reading.symbols, odd[0])
        problems.append(Problem("warning", decoded.caution, "map", tile=tile))
    return in_file_order([*grid.warnings, *map(grid.placed, problems)])


def legend_option(spelled: str) -> str:
    """A `--legend` that can be pasted into a shell."""
    return f"--legend {shell_word(spelled)}"


def slips(reading: Reading) -> list[str]:
    """The unknown symbols that may each be one tile of a map that is otherwise read well."""
    return [] if _are_many(reading) else [s for s in reading.unknown if s not in _PUT_IN_BY_EDITORS]


def _are_many(reading: Reading) -> bool:
    return sum(reading.unknown.values()) * 100 > reading.counts.total() * MAX_UNKNOWN_PERCENT


def unknown_symbols(reading: Reading) -> list[Problem]:
    """Warn of each unknown symbol, or give a single error if they are more than slips."""
    symbols, counts, legend = reading.symbols, reading.counts, reading.legend
    unknown, inferred, is_many = reading.unknown, reading.inferred, _are_many(reading)
    if not unknown:
        return []
    total, listed = sum(unknown.values()), list(unknown)[:_MOST_LISTED]
    walls = {symbol for symbol in unknown if reading.likely.get(symbol) is Cell.WALL}
    reach = pacman_reach(reading.layout) if walls else ()
    if is_many or sum(symbols[y][x] in walls for x, y in reach) >= _MORE_THAN_A_SLIP:
        commonest = max(unknown, key=unknown.__getitem__)
        advice = _PUT_IN_BY_EDITORS.get(commonest, SAY_WHAT)
        if legend.name != DIGITS.name and unknown.keys() <= GARDEN.table.keys():
            advice += _IF_GARDEN
        message = (
            f"the {legend.name} legend does not know {total:,} of the {counts.total():,} cells: "
            f"{quoted(listed)}{' and more' if len(unknown) > len(listed) else ''}; {advice}"
        )
        code = None if commonest in _PUT_IN_BY_EDITORS else Code.WRONG_LEGEND
        return [Problem("error", message, "map", tile=_first(symbols, listed[0]), code=code)]
    floors = [symbol for symbol in unknown if symbol not in inferred]
    listed, rest = floors[:_MOST_LISTED], floors[_MOST_LISTED:]
    # A symbol from the game's other legend most likely means what it does there.
    likely = {**reading.likely, **DIGITS.table, **ASCII.table}
    as_guessed = {**inferred, **{symbol: likely.get(symbol, Cell.FLOOR) for symbol in listed}}
    as_floor = dict.fromkeys(inferred, Cell.FLOOR)
    problems = [_unknown_warning(reading, symbol, as_floor) for symbol in inferred]
    problems += [_unknown_warning(reading, symbol, as_guessed) for symbol in listed]
    if rest:
        message = f"{counted(len(rest), 'more unknown character')} read as floor; see --legend"
        tile = _first(symbols, rest[0])
        problems.append(Problem("warning", message, "map", tile=tile, code=Code.WRONG_LEGEND))
    return problems


def implausible(reading: Reading) -> list[Problem]:
    """Find the signs that a playable map is another game's symbols in this game's legend."""
    signs = [
        *_doubtful_pacman(reading),
        *_mostly_power(reading),
        *_mostly_doors(reading),
        *_nothing_enclosed(reading.layout),
        *_doubled(reading.layout, reading.legend),
    ]
    return [sign._replace(code=Code.WRONG_LEGEND) for sign in signs]


def _doubtful_pacman(reading: Reading) -> Iterator[Problem]:
    """Some games write the four hunters as b, p, i and c, and the player as something else."""
    used, legend = reading.counts.keys(), reading.legend
    for p, crowd, others in ("p", "bic", "PsS"), ("P", "BIC", "psS"):
        is_among_them = used >= {p, *crowd} and used.isdisjoint(others)
        is_assumed = legend.name != DIGITS.name and p not in legend.own and not legend.tiles
        if is_among_them and is_assumed and reading.meanings[p] is Cell.PACMAN:
            message = (
                f"this {p!r} is read as {name_of(Cell.PACMAN)}, but beside {quoted(crowd)} it may "
                f"be {name_of('pinky')}; {SAY_WHAT}"
            )
            yield Problem("warning", message, "map", tile=_first(reading.symbols, p))


def _written_as(reading: Reading, cell: Cell) -> tuple[list[str], int]:
    """The known symbols with that meaning, the commonest first, and how many tiles have them."""
    known = (s for s, _ in reading.counts.most_common() if s not in reading.unknown)
    symbols = [symbol for symbol in known if reading.meanings[symbol] is cell]
    return symbols, sum(reading.counts[symbol] for symbol in symbols)


def _mostly_power(reading: Reading) -> Iterator[Problem]:
    """With no pellets at all and two symbols for power, one of those must be the pellets."""
    (power, flowers), (_, dew) = (_written_as(reading, it) for it in (Cell.POWER, Cell.PELLET))
    if flowers > max(dew, _SMALLEST_JUDGED - 1) and power[0] not in reading.legend.own:
        message = (
            f"{quoted(power)} would make {counted(flowers, name_of(Cell.POWER))} beside "
            f"{counted(dew, name_of(Cell.PELLET))}; if that is not meant, {SAY_WHAT}"
        )
        is_sure = not dew and power[0].swapcase() in power
        tile = _first(reading.symbols, power[0])
        yield Problem("error" if is_sure else "warning", message, "map", tile=tile)


def _mostly_doors(reading: Reading) -> Iterator[Problem]:
    """Other games draw their walls, or their pellets, with the characters of a door."""
    (doors, _), symbols, counts = _written_as(reading, Cell.DOOR), reading.symbols, reading.counts
    if doors and doors[0] not in reading.legend.own and counts[doors[0]] > 2 * _MORE_THAN_A_SLIP:
        count = counts[doors[0]]
        (_, walls), (_, dew) = (_written_as(reading, it) for it in (Cell.WALL, Cell.PELLET))
        if count > walls or not dew:
            message = (
                f"{quoted(doors[:1])} would be a {name_of(Cell.DOOR)} on {count:,} tiles; "
                f"if the symbols mean something else, {SAY_WHAT}"
            )
            is_sure = not (walls and dew) and min(len(symbols), len(symbols[0])) >= _SMALLEST_JUDGED
            tile = _first(symbols, doors[0])
            yield Problem("error" if is_sure else "warning", message, "map", tile=tile)


def _nothing_enclosed(layout: Layout) -> Iterator[Problem]:
    rows = layout.rows
    edge = [*rows[0], *rows[-1], *(row[0] for row in rows), *(row[-1] for row in rows)]
    if min(layout.size) >= _SMALLEST_JUDGED and 4 * edge.count(Cell.WALL) < len(edge):
        reach = pacman_reach(layout)
        rim = sum(x in (0, layout.width - 1) or y in (0, layout.height - 1) for x, y in reach)
        if 2 * rim > len(edge):
            message = (
                f"the {name_of(Cell.WALL)}s enclose nothing; "
                f"if other symbols are meant as {name_of(Cell.WALL)}s, {SAY_WHAT}"
            )
            yield Problem("warning", message, "map")


def _doubled(layout: Layout, legend: Legend) -> Iterator[Problem]:
    """Terminal games draw each tile two characters wide, to make it square."""
    pairs = (pair for row in layout.rows for pair in zip(row[::2], row[1::2], strict=False))
    is_wide = layout.width >= 2 * _SMALLEST_JUDGED and layout.height >= _SMALLEST_JUDGED
    if is_wide and not legend.auto and all((a is Cell.WALL) == (b is Cell.WALL) for a, b in pairs):
        inner = (Cell.WALL in row[2:-2] for row in layout.rows[1:-1])
        if layout.rows[0][0] is Cell.WALL and any(inner):
            message = f"all is two tiles wide; if two characters make one tile, {SAY_WHAT}"
            yield Problem("warning", message, "map")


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


def _first(symbols: Characters, symbol: str) -> Tile:
    return next(Tile(row.index(symbol), y) for y, row in enumerate(symbols) if symbol in row)


def _unknown_warning(reading: Reading, symbol: str, suggested: Mapping[str, Cell]) -> Problem:
    """`suggested` are the meanings for the `--legend` that the warning offers."""
    legend, cell = reading.legend, reading.inferred.get(symbol, Cell.FLOOR)
    advice = _PUT_IN_BY_EDITORS.get(symbol)
    if advice is None:
        option = legend_option(spell_entries({**legend.own, **suggested}))
        advice = f"say what it means, such as {option}"
        meant = suggested[symbol]
        is_ours = symbol in DIGITS.table | ASCII.table and cell is Cell.FLOOR
        if is_ours and (own := legend.character(meant)):
            advice = f"type {own!r} for {name_of(meant)}, or {advice}"
        if legend.name != DIGITS.name and symbol in GARDEN.table:
            advice += _IF_GARDEN
    outcome = "floor;"
    if cell is not Cell.FLOOR:
        kind = name_of(Cell.GHOST if cell.is_ghost else cell)
        outcome = f"a {kind}, since the map would have none; if that is not meant,"
    message = (
        f"{quoted([symbol])}{first_of(reading.unknown[symbol])} is not in the {legend.name} "
        f"legend, and is read as {outcome} {advice}"
    )
    code = None if symbol in _PUT_IN_BY_EDITORS else Code.UNKNOWN_SYMBOL
    return Problem("warning", message, "map", tile=_first(reading.symbols, symbol), code=code)
