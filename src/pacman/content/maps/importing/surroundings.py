"""Tells the rows of a map from the titles, sizes, comments and other maps round them."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from pacman.content.maps.grid import RULE, FileLine
from pacman.content.maps.importing.lines import BLANK, FEWEST_ROWS
from pacman.content.maps.legends import DIGITS
from pacman.model.cell import Cell

_LETTERS = re.compile(r"[^\W\d_]{3,}")
_WORD = re.compile(r"(?=.*[aeiouyAEIOUY])(?!.*(.)\1\1)(?:[A-Z]?[a-z]+(?:[A-Z][a-z]+)*|[A-Z]+)")
_COMMENT = re.compile(r"\s*+(?://|[#;%]+ )\s*[^\W_]")
_BARE_COMMENT = re.compile("[#;%]|//")
_NUMBERS = re.compile(
    r"(?:[#;%]? ?[A-Za-z]{1,2}[\s,:=]+)?"
    r"\(?\d{1,3}(?:[\s,;:xX*\N{MULTIPLICATION SIGN}]+\d+){0,5}[),;]*"
)
_DIGIT_WALLS = frozenset(DIGITS.fixed[Cell.WALL])
_LEFT_CORNERS = "4", "6"
_LONGEST_WORD = 16
_NARROWEST_UNDER_A_RULE = 7


def has_words(text: str) -> bool:
    """Whether a line reads like writing. Rows of letters, or of names, repeat themselves more."""
    runs = _LETTERS.findall(text)
    words = {run for run in runs if len(run) <= _LONGEST_WORD and len(set(run.lower())) > 2}
    return 2 * len(words) > len(runs) and any(
        _WORD.fullmatch(word) if word.isascii() else word[1:].islower() for word in words
    )


def find_maps(lines: Sequence[FileLine], known: frozenset[str]) -> list[list[FileLine]]:
    """The rows of each map among `lines`, none of which is blank. The legend has `known`."""
    is_text = _Judge(lines, known).verdicts()
    blocks: list[list[FileLine]] = []
    for line, text in zip(lines, is_text, strict=True):
        if not text and blocks and blocks[-1][-1].number == line.number - 1:
            blocks[-1].append(line)
        elif not text:
            blocks.append([line])
    if not blocks:
        return [list(lines)]
    texts = {line.number for line, text in zip(lines, is_text, strict=True) if text}
    maps = [blocks[0]]
    for block in blocks[1:]:
        above = maps[-1]
        gap = range(above[-1].number, block[0].number)
        if _are_apart(above, block, by_text=not texts.isdisjoint(gap)):
            maps.append(block)
        else:
            above += block
    return [rows for rows in maps if len(rows) >= FEWEST_ROWS] or maps


def _are_apart(above: Sequence[FileLine], below: Sequence[FileLine], by_text: bool) -> bool:
    """A gap is inside a map, unless a wall closes whatever is big enough to be a map beside it."""
    closed_above, closed_below = _closes(above[-1], above), _closes(below[0], below)
    if by_text:
        return closed_above or closed_below
    return closed_above and closed_below and _commonest(above[0])[0] == _commonest(below[0])[0]


def _closes(edge: FileLine, rows: Sequence[FileLine]) -> bool:
    return _is_wall(edge) and not all(map(_is_wall, rows)) and len(rows) >= FEWEST_ROWS


def _commonest(line: FileLine) -> tuple[str, int]:
    return Counter(line.cells[: line.length]).most_common(1)[0]


def _is_wall(line: FileLine) -> bool:
    """A wall is nearly all one symbol, or mostly so between two corner pieces."""
    cells = line.cells[: line.length]
    symbol, count = _commonest(line)
    has_corners = {cells[0], cells[-1]}.isdisjoint(cells[1:-1]) and cells[0] != cells[-1]
    is_lattice = len(set(cells)) == 2 and symbol in "-+" and cells[0] == "+"
    return (
        bool(symbol)
        and len(cells) > FEWEST_ROWS
        and (is_lattice or count >= len(cells) * (0.4 if has_corners else 0.9))
    )


class _Judge:
    """The long lines without words show what a row is like, whatever its symbols mean."""

    def __init__(self, lines: Sequence[FileLine], known: frozenset[str]) -> None:
        self._lines, self._known = lines, known
        self._lengths = [line.length for line in lines]
        self._wordy = [has_words(line.text) for line in lines]
        plain = [y for y, line in enumerate(lines) if not self._wordy[y]] or range(len(lines))
        weights: Counter[int] = Counter()
        for y in plain:
            weights[self._lengths[y]] += self._lengths[y] * (1 if _is_rule(lines[y]) else 2)
        [(self._width, _)] = weights.most_common(1)
        self._core = {y for y in plain if 2 * self._lengths[y] > self._width}
        self._rows_with = Counter(cell for y in self._core for cell in set(lines[y].cells))

    def verdicts(self) -> list[bool]:
        """Whether each line is text. Between two rows, a line needs only their shape to be one."""
        verdicts = [self._is_text(y) for y in range(len(self._lines))]
        runs = [
            list(run) for text, run in groupby(range(len(verdicts)), verdicts.__getitem__) if text
        ]
        for run in runs:
            if run[0] > 0 and run[-1] < len(verdicts) - 1:
                for y in run:
                    verdicts[y] = not self._fits_between(y, run[0] - 1, run[-1] + 1)
        return verdicts

    def _fits_between(self, y: int, above: int, below: int) -> bool:
        line, lines = self._lines[y], self._lines
        if lines[below].number - lines[above].number > 2 * (below - above):
            return False
        if _is_wall(lines[above]) and _is_wall(lines[below]):
            return self._lengths[above] == self._lengths[y] == self._lengths[below]
        if _COMMENT.match(line.text) and self._lengths[y] != self._width:
            return self._known.issuperset(line.cells)
        same_length = self._lengths[y] in (self._lengths[above], self._lengths[below])
        same_length |= (
            below - above == 2 and not self._wordy[y] and self._lengths[y] >= self._width - 2
        )
        filled = [cell for cell in line.cells if cell]
        is_walled = self._rows_with[filled[0]] > 1 and self._rows_with[filled[-1]] > 1
        is_padded = len(line.cells) == len(lines[above].cells) == len(lines[below].cells)
        return (
            same_length
            or (below - above == 2 and not self._wordy[y] and (is_walled or is_padded))
            or 2 * self._familiar(y) > self._filled(y)
            or self._known.issuperset(line.cells)
        )

    def _filled(self, y: int) -> int:
        cells = self._lines[y].cells
        return len(cells) - cells.count(BLANK)

    def _familiar(self, y: int) -> int:
        """Count the cells of a line whose symbol another row has too."""
        cells, own = self._lines[y].cells, y in self._core
        return sum(cells.count(cell) for cell in set(cells) if cell and self._rows_with[cell] > own)

    def _is_text(self, y: int) -> bool:
        line, length = self._lines[y], self._lengths[y]
        symbols, text = set(line.cells) - {BLANK}, line.text.strip()
        is_ours, is_as_wide = symbols <= self._known, length == self._width
        is_few = len(self._lines) <= FEWEST_ROWS
        is_unlike = not self._familiar(y) and not (
            is_ours and (is_few or self._filled(y) == length)
        )
        is_of_numbers = (
            is_as_wide
            and text.replace(line.separator or " ", "").replace(" ", "").isdecimal()
            and self._filled(y) == length
        )
        if _NUMBERS.fullmatch(text) and (
            len(line.cells) < self._width or (is_unlike and not is_of_numbers)
        ):
            return not self._is_a_short_row(y)
        if _BARE_COMMENT.fullmatch(text) and self._width >= _NARROWEST_UNDER_A_RULE:
            return True
        if _is_rule(line) and not is_few:
            return self._is_beside_the_map(y)
        if is_ours and (is_few or not self._wordy[y]):
            return False
        is_strange = 2 * self._familiar(y) <= self._filled(y)
        if is_as_wide:
            return is_strange and not is_ours and self._is_varied(y)
        if is_ours:
            return self._familiar(y) < self._filled(y) and line.cells[0] != line.cells[length - 1]
        return is_strange or self._wordy[y] or self._is_remark(y)

    def _is_a_short_row(self, y: int) -> bool:
        """Whether a number is the edge of a map of digits, cut short, and not a size or a count."""
        line, cells = self._lines[y], self._lines[y].cells[: self._lengths[y]]
        rows = [
            self._lines[other]
            for other in (y - 1, y + 1)
            if other in self._core and abs(self._lines[other].number - line.number) == 1
        ]
        sizes = {str(self._width), str(len(self._core)), str(len(self._core) + 1)}
        if not rows or not "".join(cells).isdecimal() or sizes >= set(line.text.split()):
            return False
        if set(cells) == {"0"}:
            return len(cells) > 1 and set(rows[0].cells) == {"0"}
        is_open = not any(_is_wall(row) or set(row.cells) <= _DIGIT_WALLS for row in rows)
        is_of_digits = all(row.cells[0].isdecimal() for row in rows)
        return (
            is_open
            and (2 * len(cells) >= self._width or (len(cells) > 1 and cells[0] in _LEFT_CORNERS))
            and is_of_digits
            and (set(cells) <= _DIGIT_WALLS or self._familiar(y) == len(cells))
        )

    def _is_varied(self, y: int) -> bool:
        """A wall has pieces of its own too, but it repeats them, and they are not words."""
        cells = self._lines[y].cells
        return self._wordy[y] or (BLANK in cells[1 : self._lengths[y]] and len(set(cells)) > 3)

    def _is_remark(self, y: int) -> bool:
        """A remark is a short comment, or only letters beside a map drawn with other signs."""
        text = self._lines[y].text
        if _COMMENT.match(text) and 2 * self._lengths[y] <= self._width:
            return True
        common = self._rows_with.most_common(2)
        return text.replace(" ", "").isalpha() and not any(cell.isalpha() for cell, _ in common)

    def _is_beside_the_map(self, y: int) -> bool:
        """A rule can be a wall, if it is about as wide as the map and lies on no other wall."""
        if abs(self._lengths[y] - self._width) > 2:
            return True
        symbol = self._lines[y].text.strip()[0]
        beside = [
            set(line.cells) for line in self._lines[max(y - 1, 0) : y + 2] if not _is_rule(line)
        ]
        lies_on_a_wall = any(len(cells) == 1 and symbol not in cells for cells in beside)
        return lies_on_a_wall and self._width >= _NARROWEST_UNDER_A_RULE


def _is_rule(line: FileLine) -> bool:
    return bool(RULE.fullmatch(line.text.strip()))
