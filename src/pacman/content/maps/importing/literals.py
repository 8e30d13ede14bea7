"""Finds the arrays and long strings that could be maps, in JSON or in the text of a program.

JSON, C, Java, JavaScript, Python and their kin write these so much alike that one scanner does for
all. Unlike a parser of any one of them, it knows where each cell stands. Nothing is ever run.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, groupby, islice, pairwise
from math import log2
from operator import eq
from typing import Any, NamedTuple

from pacman.content.limits import MAX_SIDE
from pacman.content.maps.grid import FileLine, file_lines
from pacman.content.maps.importing.lines import FEWEST_ROWS, LONGEST_LINE, MOST_LINES

_TOKEN = re.compile(
    r"""(?P<comment>//[^\n]*|/\*.*?(?:\*/|\Z)|(?<!\S)(?:\#|--)[ ][^\n]*)
    |(?P<long>\"{3}.*?(?:\"{3}|\Z)|'{3}.*?(?:'{3}|\Z)|`[^`]*+`?)
    |(?P<string>"(?:[^"\\\n]|\\.)*+"?|'(?:[^'\\\n]|\\.)*+'?)
    |(?P<open>[\[{(])|(?P<close>[\]})])|(?P<word>-?\w[\w.]*+)|(?P<key>[:=;])|(?P<line>\n)""",
    re.VERBOSE | re.DOTALL,
)
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|(.))", re.DOTALL)
_ESCAPED = {"n": "\n", "r": "", "t": "\t", "\n": ""}
_WIDTH = re.compile(r"""(?:width|\bw|cols|columns)["']?\s*[:= ]\s*(\d{1,3})\b""", re.IGNORECASE)
_GAP = r"(?:\s|//[^\n]*+|/\*[^\n]*?\*/)"
_END_OF_STATEMENT = re.compile(rf"""[ \t]*+[,;+)]|(?:{_GAP}++"[^"\n]*+"){{1,256}}+{_GAP}*+[,;)]""")
_PLACE_KEYS = {"x", "y", "i", "j", "row", "col", "column", "id", "index"}
_KIND_KEYS = ("type", "kind", "tile", "value")
_DEEPEST = 32
_MOST_FOUND = 1_000


class _Value(NamedTuple):
    text: str
    start: int
    line: int
    is_string: bool


class _Array(NamedTuple):
    items: "list[_Value | _Array]"
    keys: list[int]
    """The count of items before each colon or the like, which marks a record or a code block."""

    def fields(self) -> "dict[str, _Value | _Array]":
        pairs = (self.items[at - 1 : at + 1] for at in self.keys if 0 < at < len(self.items))
        return {key.text: value for key, value in pairs if isinstance(key, _Value)}


class Literal(NamedTuple):
    rows: list[FileLine]
    """Rows that come from strings are not cut into cells yet."""
    lines: list[FileLine]
    """The lines of one long string, which is like a text file, stand in place of rows."""


def find_literals(text: str) -> list[Literal]:
    """Find the arrays and strings that may be maps, in the order of the file."""
    root, strings = _scan(text)
    widths = list(dict.fromkeys(int(width) for width in _WIDTH.findall(text)))[:8]
    every = chain(
        _in_statements(strings, text), _in_array(root, text, widths), _unenclosed(root, text)
    )
    found = {(it.rows or it.lines)[0].start: it for it in islice(every, _MOST_FOUND)}
    return [found[start] for start in sorted(found)]


def find_record(text: str, key: str) -> dict[str, Any]:
    """Find the outermost record with that key, as JSON would give it, but with values as text."""
    arrays = [_scan(text)[0]]
    for array in arrays:
        if key in array.fields():
            return dict(_plain(array))
        arrays += (item for item in array.items if isinstance(item, _Array))
    return {}


def _plain(item: _Value | _Array) -> Any:  # noqa: ANN401
    if isinstance(item, _Value):
        return item.text
    return {k: _plain(it) for k, it in item.fields().items()} or list(map(_plain, item.items))


def _scan(text: str) -> tuple[_Array, list[_Value]]:
    """The brackets as a tree, and all the strings."""
    stack, strings, line = [_Array([], [])], [], 0
    for token in _TOKEN.finditer(text):
        kind, written = token.lastgroup, token[0]
        if kind == "word":
            stack[-1].items.append(_Value(written, token.start(), line, False))
        elif kind in ("string", "long"):
            quote = written[:3] if kind == "long" and written[0] != "`" else written[0]
            content = _unescaped(written[len(quote) :].removesuffix(quote))
            strings.append(_Value(content, token.start() + len(quote), line, True))
            stack[-1].items.append(strings[-1])
        elif kind == "open" and len(stack) < _DEEPEST:
            stack.append(array := _Array([], []))
            stack[-2].items.append(array)
        elif kind == "close" and len(stack) > 1:
            stack.pop()
        elif kind == "key":
            stack[-1].keys.append(len(stack[-1].items))
        line += written.count("\n")
    return stack[0], strings


def _unescaped(text: str) -> str:
    if "\\" not in text:
        return text.replace("\r", "")
    text = _ESCAPE.sub(lambda m: chr(int(m[1], 16)) if m[1] else _ESCAPED.get(m[2], m[2]), text)
    # JSON writes an emoji as two escapes.
    return text.replace("\r", "").encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _in_array(array: _Array, text: str, widths: Sequence[int]) -> Iterator[Literal]:
    for item in array.items:
        if isinstance(item, _Value):
            if item.text.count("\n") >= FEWEST_ROWS - 1:
                yield Literal([], _lines_of(item))
        elif rows := _rows_of(item, text, widths):
            yield Literal(rows, [])
        else:
            yield from _in_array(item, text, widths)


def _unenclosed(root: _Array, text: str) -> Iterator[Literal]:
    """Rows in brackets may also stand one under another, with none round them all."""
    if all(isinstance(item, _Array) for item in root.items):
        rows = _rows_of(_Array(root.items, []), text, ())
        if rows and rows[0].cells:
            yield Literal(rows, [])


def _rows_of(array: _Array, text: str, widths: Sequence[int]) -> list[FileLine]:
    """The array as the rows of a map, or none if it is something else."""
    items = [_unwrapped(item) for item in array.items]
    values = [item for item in items if isinstance(item, _Value)]
    arrays = [item for item in items if isinstance(item, _Array) and item.items]
    strings = [value for value in values if value.is_string and len(value.text) >= FEWEST_ROWS]
    if array.keys:
        return []
    if len(arrays) >= FEWEST_ROWS:  # Any words between them are such as `new int[]`.
        rows = [_cells_of(each) for each in arrays]
        return [_row(row, text) for row in rows] if all(rows) else []
    if _are_rows(strings) and len(strings) == sum(value.is_string for value in values):
        return list(map(_uncut_row, strings))
    if len(values) >= FEWEST_ROWS**2 and not arrays and all(len(v.text) <= 32 for v in values):
        width = _width_of(values, widths)
        starts = range(0, len(values), width) if width else ()
        return [_row(values[start : start + width], text) for start in starts]
    return []


def _unwrapped(item: _Value | _Array) -> _Value | _Array:
    """Unwrap a value: `list("###")` is its string, and `{x: 1, kind: "wall"}` its kind."""
    while isinstance(item, _Array):
        fields = {k.lower(): it for k, it in item.fields().items() if k.lower() not in _PLACE_KEYS}
        is_a_cell = all(isinstance(it, _Value) for it in fields.values())
        kinds = [fields[key] for key in _KIND_KEYS if key in fields and is_a_cell]
        telling = kinds[:1] or list(fields.values())
        if len(inner := telling or item.items) != 1:
            break
        item = inner[0]
    return item


def _are_rows(strings: Sequence[_Value]) -> bool:
    """Whether strings are rows, and not names of cells, of which there would be many more."""
    texts = [string.text.rstrip("\n") for string in strings]
    if len(texts) < FEWEST_ROWS or any("\n" in text for text in texts):
        return False
    return len(texts) <= 8 * max(map(len, texts)) or len(set(map(len, texts))) == 1


def _cells_of(array: _Array) -> list[_Value]:
    items = (_unwrapped(it) if isinstance(it, _Array) and it.keys else it for it in array.items)
    values = [item for item in items if isinstance(item, _Value)]
    is_row = len(values) == len(array.items) and not array.keys
    is_map = _are_rows(values) and all(
        v.is_string and not v.text.isidentifier() and len(v.text) > 4 for v in values[1:-1]
    )
    return values if is_row and not is_map and len(values) <= 2 * MAX_SIDE else []


def _width_of(values: Sequence[_Value], stated: Sequence[int]) -> int:
    """A flat array is as wide as the file states, or as it is laid out, or as rows match best."""
    count, symbols = len(values), [value.text for value in values]
    widths = [
        w for w in range(FEWEST_ROWS, MAX_SIDE + 1) if count % w == 0 and count >= FEWEST_ROWS * w
    ]
    per_line = set(Counter(value.line for value in values).values())
    widths = [w for w in stated if w in widths] or [w for w in widths if {w} == per_line] or widths

    def fit(width: int) -> float:
        """Walls run down the map, and down both its sides."""
        sides = Counter(symbols[::width] + symbols[width - 1 :: width]).most_common(1)[0][1]
        top = Counter(symbols[:width] + symbols[-width:]).most_common(1)[0][1]
        same_below = sum(map(eq, symbols, symbols[width:])) / (count - width)
        # Any part of a solid top row is solid too, so of such widths the greatest is the likeliest.
        solid = 0.4 * log2(width) if top > 1.8 * width else 0
        return same_below + sides / (2 * count / width) + top / (2 * width) + solid

    return max(widths, key=fit, default=0)


def _row(values: Sequence[_Value], text: str) -> FileLine:
    edges = [*(value.start for value in values), values[-1].start + len(values[-1].text)]
    cells = [value.text.strip().rstrip("\ufe0e\ufe0f") or " " for value in values]
    fields = [text[start:end] for start, end in pairwise(edges)]
    return FileLine(values[0].line, edges[0], "", cells, fields)


def _uncut_row(string: _Value) -> FileLine:
    return FileLine(string.line, string.start, string.text.rstrip("\n")[:LONGEST_LINE])


def _lines_of(string: _Value) -> list[FileLine]:
    lines = islice(file_lines(string.text, string.start), MOST_LINES)
    return [line._replace(text=line.text[:LONGEST_LINE]) for line in lines]


def _in_statements(strings: Sequence[_Value], text: str) -> Iterator[Literal]:
    """Find rows that stand one on each line, as in `rows[3] = "#..#";` or after `+` or `-`."""
    strings = [string for string in strings if len(string.text) >= FEWEST_ROWS]
    for _, numbered in groupby(enumerate(strings), lambda each: each[1].line - each[0]):
        run = [string for _, string in numbered]
        ends = (string.start + len(string.text.replace("\n", "\\n")) + 1 for string in run[:-1])
        is_listed = all(text.endswith(("+ ", "- "), 0, string.start - 1) for string in run[1:])
        if _are_rows(run) and (
            is_listed or all(_END_OF_STATEMENT.match(text, end) for end in ends)
        ):
            yield Literal(list(map(_uncut_row, run)), [])
