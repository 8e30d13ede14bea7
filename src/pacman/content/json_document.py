"""JSON text that can say where each of its values stands."""

import json
import os
import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Literal, NamedTuple, Self

from pacman.model.problem import InvalidFile, Problem
from pacman.system.reading import LINE_END, AnyPath, read_decoded

KeyPath = tuple[str | int, ...]
"""The keys and indexes that lead to a value."""
Severity = Literal["error", "warning"]

_SPACE = re.compile(r"\s*")
_BETWEEN_VALUES = re.compile(r"[\s,:]*")
_BEYOND_ASCII = re.compile(r"[^\0-\x7f]")
_LONGEST_INTEGER = 20
_ADVICE = {
    "/": "JSON has no comments",
    "#": "JSON has no comments",
    "'": 'use straight double quotes (")',
    "\N{LEFT DOUBLE QUOTATION MARK}": 'use straight double quotes (")',
    "`": "remove this line of backticks",
    "\\": "write a path with /",
}


class _Member(NamedTuple):
    key: str | int
    key_offset: int
    value_offset: int


def _integer(digits: str) -> float:
    """Python refuses an endless integer outright. As a float it is merely out of range."""
    return int(digits) if len(digits) <= _LONGEST_INTEGER else float(digits)


_DECODER = json.JSONDecoder(parse_int=_integer)


class Source:
    """A source says where JSON values came from. This plain one is for those made in memory."""

    warnings: Sequence[Problem] = ()

    def problem(
        self, severity: Severity, message: str, path: KeyPath, *, at_key: bool = False
    ) -> Problem:
        return Problem(severity, message, "<config>")

    def error(self, message: str, path: KeyPath = ()) -> Problem:
        return self.problem("error", message, path)

    def repeated_keys(self, path: KeyPath) -> list[str | int]:
        return []


class JsonDocument(Source):
    def __init__(self, text: str, file: str) -> None:
        self.file = file
        self._text = text
        self._line_starts = [0, *(end.end() for end in LINE_END.finditer(text))]
        self._lines = LINE_END.split(text)
        self._members_at: dict[int, list[_Member]] = {}
        try:
            self.value: object = _DECODER.decode(text)
        except json.JSONDecodeError as error:
            raise InvalidFile([self._syntax_problem(error)]) from error
        except RecursionError as error:
            raise InvalidFile.because(file, "this JSON is nested too deeply") from error

    @classmethod
    def read(cls, path: AnyPath) -> Self:
        """Read a user's file. An encoding that had to be assumed is among the `warnings`."""
        decoded = read_decoded(path)
        document = cls(decoded.text, os.fspath(path))
        if decoded.assumed_encoding and (letter := _BEYOND_ASCII.search(decoded.text)):
            document.warnings = [document._problem_at(letter.start(), "warning", decoded.caution)]
        return document

    def problem(
        self, severity: Severity, message: str, path: KeyPath, *, at_key: bool = False
    ) -> Problem:
        """The problem is at the value or key that `path` leads to, or at what should hold it."""
        member = self._find(path)
        offset = member.key_offset if at_key else member.value_offset
        return self._problem_at(offset, severity, message)

    def repeated_keys(self, path: KeyPath) -> list[str | int]:
        """An object may have a key more than once. JSON lets the last one win."""
        counts = Counter(member.key for member in self._members(self._find(path).value_offset))
        return [key for key, times in counts.items() if times > 1]

    def _find(self, path: KeyPath) -> _Member:
        start = self._skip(_SPACE, 0)
        found = _Member("", start, start)
        for key in path:
            members = reversed(self._members(found.value_offset))
            member = next((member for member in members if member.key == key), None)
            if member is None:
                break
            found = member
        return found

    def _members(self, offset: int) -> list[_Member]:
        if offset not in self._members_at:
            self._members_at[offset] = list(self._scan(offset))
        return self._members_at[offset]

    def _scan(self, offset: int) -> Iterator[_Member]:
        """Step through an object or array. The text is known to be valid."""
        opening = self._text[offset]
        if opening not in "{[":
            return
        offset = self._skip(_SPACE, offset + 1)
        for index in count():
            if self._text[offset] in "}]":
                return
            key_offset, key = offset, index
            if opening == "{":
                key, end = _DECODER.raw_decode(self._text, offset)
                offset = self._skip(_BETWEEN_VALUES, end)
            yield _Member(key, key_offset, offset)
            offset = self._skip(_BETWEEN_VALUES, _DECODER.raw_decode(self._text, offset)[1])

    def _skip(self, pattern: re.Pattern[str], offset: int) -> int:
        match = pattern.match(self._text, offset)
        return match.end() if match else offset

    def _syntax_problem(self, error: json.JSONDecodeError) -> Problem:
        if not self._text.strip():
            return Problem("error", "there is no config here: the file is empty", self.file)
        offset = error.pos
        if "trailing comma" in error.msg:  # From 3.13 on, Python points at it and not behind it.
            offset = self._skip(_SPACE, offset + 1)
        before, found = self._text[:offset].rstrip(), self._text[offset : offset + 1]
        if not found:
            advice = "the file ends too soon"
        elif found in "}]" and before.endswith(","):
            advice = f"remove the comma before this {found}"
        elif "delimiter" in error.msg and "','" in error.msg and found in '"{[':
            advice = "a comma is missing before this"
        else:
            complaint = error.msg.removesuffix(" at").removesuffix(" starting")
            advice = _ADVICE.get(found, complaint[:1].lower() + complaint[1:])
        return self._problem_at(offset, "error", f"this is not valid JSON: {advice}")

    def _problem_at(self, offset: int, severity: Severity, message: str) -> Problem:
        line = bisect_right(self._line_starts, offset)
        column = offset - self._line_starts[line - 1] + 1
        return Problem(severity, message, self.file, line, column, quote=self._lines[line - 1])
