"""Finds the rectangle of symbols in a map file, and remembers where each one stood.

Nothing here knows what a symbol means.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import islice, pairwise, takewhile
from typing import NamedTuple

from pacman.content.limits import MAX_SIDE
from pacman.content.maps.grid import TEXT, FileLine, Grid, file_lines
from pacman.content.maps.importing.guessing.walls import is_like_a_maze
from pacman.content.maps.importing.lines import (
    BLANK,
    FEWEST_ROWS,
    LONGEST_LINE,
    MOST_LINES,
    choose_cutter,
    in_wide_cells,
    tidied,
    without_remark,
)
from pacman.content.maps.importing.literals import find_literals
from pacman.content.maps.importing.surroundings import find_maps, has_words
from pacman.content.maps.importing.tiled import read_tiled
from pacman.content.maps.legends import OWN_CHARACTERS, Legend
from pacman.content.wording import counted, first_of
from pacman.model.geometry import Tile
from pacman.model.problem import Code, InvalidFile, Problem
from pacman.system.reading import LINE_END

_MOST_COMPARED, _MOST_LISTED = 16, 8
_BYTE = re.compile(r"0x\w+|[12]\d\d")
_SIZE_LIMIT = f"the limit is {MAX_SIDE} x {MAX_SIDE} tiles"
_MAY_BE_TILED = re.compile(r'\A\s*+<(?:\?xml|!|map\b)|"tilelayer"')
_MAY_BE_CODE = re.compile(r"""[\[{(`"']""")
_CONFIG_KEY = re.compile(r'"(?:map|numLives|levels)"\s*:')
_SEPARATED_BY = {",": "commas", ";": "semicolons", "\t": "tabs"}


class _Found(NamedTuple):
    form: str
    maps: Sequence[Sequence[FileLine]]
    """The rows of each map that was found."""
    lines: Sequence[FileLine] = ()
    """All the lines, if the file is plain text."""
    warnings: Sequence[Problem] = ()


def find_grid(text: str, legend: Legend, file: str) -> Grid:
    """`legend` says which map is wanted, and which symbols are cells, but not what they mean."""
    text = tidied(text, legend.own)
    try:
        if found := _in_container(text, legend.own, file):
            return _chosen(found, text, legend, file)._replace(is_contained=True)
    except InvalidFile as failure:
        raise InvalidFile(it._replace(code=Code.IN_CONTAINER) for it in failure.problems) from None
    return _chosen(_in_text(text, legend, file), text, legend, file)


def _chosen(found: _Found, text: str, legend: Legend, file: str) -> Grid:
    count, number = len(found.maps), legend.grid or 1
    if number > count:
        message = f"there is no grid {number}: the file holds {counted(count, 'map')}"
        raise InvalidFile.because(file, message)
    rows = found.maps[number - 1]
    indent = _common_indent(rows)
    end = max(line.length for line in rows)
    shown = text if rows[0].fields else ""
    grid = Grid(file, shown, found.form, rows, indent, end - indent, found.warnings)
    if found.lines:
        grid = _among_lines(grid, found)
    if count > 1 and not legend.grid:
        listed = (_candidate(n, it, text) for n, it in enumerate(found.maps[:_MOST_LISTED], 1))
        message = f"this is the first of {count:,} maps in the file; choose one with --legend "
        message += ", ".join(listed) + " and so on" * (count > _MOST_LISTED)
        warning = grid.placed(Problem("warning", message, file, tile=Tile(0, 0)))
        grid = grid._replace(warnings=[*grid.warnings, warning])
    may_be_wide = legend.auto or any(len(symbol) > 1 for symbol in legend.own)
    if may_be_wide and (lines := in_wide_cells(grid.lines, grid.indent, legend.own)):
        form = f"cells of {len(lines[0].fields[0])} characters"
        width = max(line.length for line in lines)
        grid = grid._replace(form=form, lines=lines, indent=0, width=width, separator=None)
    _check_size(grid)
    return grid


def _candidate(number: int, rows: Sequence[FileLine], text: str) -> str:
    line = len(LINE_END.findall(text, 0, rows[0].start)) + 1
    width = max(row.length for row in rows) - _common_indent(rows)
    return f"grid={number} ({width} x {len(rows)}, line {line})"


def _in_container(text: str, named: Collection[str], file: str) -> _Found | None:
    if _MAY_BE_TILED.search(text):
        cells, remarks = read_tiled(text, file)
        return _Found(
            "a Tiled map", [cells], warnings=[Problem("warning", it, file) for it in remarks]
        )
    if not _MAY_BE_CODE.search(text):
        return None
    maps = []
    for rows, lines in find_literals(text):
        if lines:
            maps += _maps_in(_cut(lines, named), named)
        else:
            cut = choose_cutter([row.text for row in rows], named, quoted=True)
            maps.append([row if row.cells else cut(row) for row in rows])
    maps = [rows for rows in maps if _could_be_a_map(rows)]
    compared = maps if 1 < len(maps) <= _MOST_COMPARED else []
    if mazes := [rows for rows in compared if is_like_a_maze([row.cells for row in rows])]:
        maps = [rows for rows in maps if rows in mazes or not _holds_bytes(rows)]
    sizes = [sum(len(row.cells) for row in rows) for rows in maps]
    least = max(sizes, default=0) / 8  # Beside a map, a much smaller array is something else.
    maps = [rows for rows, size in zip(maps, sizes, strict=True) if size >= least]
    maps = [rows for rows in maps if rows in mazes] or maps
    form = "a JSON array" if text.lstrip()[:1] in "[{" else "an array in a program"
    return _Found(form, maps) if maps else None


def _holds_bytes(rows: Sequence[FileLine]) -> bool:
    return any(_BYTE.fullmatch(cell) for row in rows for cell in row.cells)


def _could_be_a_map(rows: Sequence[FileLine]) -> bool:
    """A map repeats its symbols, and its rows are of much the same length."""
    lengths = sorted(row.length for row in rows)
    symbols = {cell for row in rows for cell in row.cells}
    return (
        min(len(rows), lengths[len(rows) // 2]) >= FEWEST_ROWS
        and 4 * lengths[len(rows) // 2] >= 3 * lengths[-1]
        and 1 < len(symbols) <= 0.6 * sum(lengths)
        and 2 * sum(has_words(row.text) and len(row.cells) == len(row.text) for row in rows)
        < len(rows)
    )


def _in_text(text: str, legend: Legend, file: str) -> _Found:
    if text.lstrip().startswith("{") and text.rstrip().endswith("}") and _CONFIG_KEY.search(text):
        message = "this looks like a config and not a map; a config's name must end in .json"
        raise InvalidFile.because(file, message)
    lines = _cut(_numbered_lines(text, file), legend.own)
    maps = _maps_in(lines, legend.meanings())
    if not maps:
        raise InvalidFile.because(file, "there is no map here: the file is empty")
    row = maps[0][0]
    is_spaced = row.separator or any(len(field) > 1 and " " in field for field in row.fields[:2])
    between = _SEPARATED_BY.get(row.separator, "spaces" if is_spaced else "")
    return _Found(f"cells with {between} between" if between else TEXT, maps, lines)


def _numbered_lines(text: str, file: str) -> list[FileLine]:
    """Number the lines of a text, and leave out the empty ones."""
    lines = list(islice((line for line in file_lines(text) if line.text), MOST_LINES + 1))
    for line in lines[:MOST_LINES]:
        if len(line.text.rstrip()) > LONGEST_LINE:
            message = f"this row is too long; {_SIZE_LIMIT}"
            raise InvalidFile([Problem("error", message, file, line.number, 1, quote=line.text)])
    if len(lines) > MOST_LINES:
        raise InvalidFile.because(file, f"the map has too many rows; {_SIZE_LIMIT}")
    return [line._replace(text=line.text[:LONGEST_LINE]) for line in lines]


def _cut(lines: Sequence[FileLine], named: Collection[str]) -> list[FileLine]:
    lines = [FileLine(line.number, line.start, without_remark(line.text)) for line in lines]
    texts = [line.text for line in lines if line.text.strip()]
    cut = choose_cutter([text for text in texts if not has_words(text)] or texts, named)
    return list(map(cut, lines))


def _maps_in(lines: Sequence[FileLine], known: Collection[str]) -> list[list[FileLine]]:
    filled = [line for line in lines if any(line.cells)]
    return find_maps(filled, OWN_CHARACTERS.union(known)) if filled else []


def _common_indent(lines: Sequence[FileLine]) -> int:
    columns = map(set, zip(*(line.cells for line in lines), strict=False))
    return len(list(takewhile(lambda column: column in ({BLANK}, {"\t"}), columns)))


def _among_lines(grid: Grid, found: _Found) -> Grid:
    """Add the blank lines that are rows of floor, and warn of the lines that are no rows."""
    filled, end = grid.lines, grid.indent + grid.width
    first, last = filled[0].number, filled[-1].number
    own = {line.number for line in filled}
    others = [line for line in found.lines if line.number not in own and any(line.cells)]
    top = max((line.number for line in others if line.number < first), default=0)
    bottom = min((line.number for line in others if line.number > last), default=None)
    # A sheet that spells its floor out means nothing by an empty row.
    spells_floor = bool(filled[0].separator) and _spells_floor(grid)

    def is_floor(line: FileLine) -> bool:
        if any(line.cells) or line.number < top or (bottom and line.number > bottom):
            return False
        if line.separator:
            # Nor does one whose map was drawn away from the corner, by the rows round that map.
            is_margin = grid.indent > 0 and not first <= line.number < last
            return len(line.cells) >= end and not spells_floor and not is_margin
        return len(line.cells) == end  # Spaces to exactly the map's width are no accident.

    rows = [line for line in found.lines if line.number in own or is_floor(line)]
    in_maps = {line.number for each in found.maps for line in each}
    texts = [line for line in others if line.number not in in_maps]
    return grid._replace(
        lines=rows,
        warnings=[*_text_warning(texts, grid.file), *_blank_line_warning(rows, texts, grid.file)],
        separator=rows[0].separator.strip(" ") if len(found.maps) == 1 else None,
    )


def _spells_floor(grid: Grid) -> bool:
    """Whether a map spells its floor as our legends do, or in its own symbols with no gaps."""
    used = {cell for line in grid.lines for cell in line.cells[grid.indent : line.length]}
    return bool(used & {"0", " "}) or (BLANK not in used and not used <= OWN_CHARACTERS)


def _text_warning(texts: Sequence[FileLine], file: str) -> Iterator[Problem]:
    if texts:
        message = f"this line{first_of(len(texts))} looks like text and not a row, and is skipped"
        yield Problem("warning", message, file, texts[0].number, 1, quote=texts[0].text)


def _blank_line_warning(
    rows: Sequence[FileLine], texts: Sequence[FileLine], file: str
) -> Iterator[Problem]:
    inside = [line.number for line in texts if rows[0].number < line.number < rows[-1].number]
    count = rows[-1].number - rows[0].number + 1 - len(rows) - len(inside)
    for y, (above, below) in enumerate(pairwise(rows), start=1):
        if count and below.number > above.number + 1:
            message = (
                f"this blank line{first_of(count)} inside the map is skipped; "
                "for a row of floor, fill it to the map's width"
            )
            yield Problem("warning", message, file, above.number + 1, 1, Tile(0, y), quote="")
            return


def _check_size(grid: Grid) -> None:
    width, height = grid.width, len(grid.lines)
    if width > MAX_SIDE:
        lengths = [line.length for line in grid.lines]
        first_beyond = Tile(MAX_SIDE, lengths.index(max(lengths)))
    elif height > MAX_SIDE:
        first_beyond = Tile(0, MAX_SIDE)
    else:
        return
    if 2 * sum(has_words(line.text) for line in grid.lines) > height:
        raise InvalidFile.because(
            grid.file, "there is no map here: its lines are not rows of tiles"
        )
    message = f"the map is {width} x {height} tiles; {_SIZE_LIMIT}"
    raise InvalidFile([grid.placed(Problem("error", message, grid.file, tile=first_beyond))])
