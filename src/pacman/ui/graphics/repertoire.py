"""Reads from a font file which characters it can draw."""

import struct
from array import array
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO


class Repertoire:
    """The characters that a TrueType or OpenType file has outlines for; none if it is damaged.

    pygame.font cannot tell: it measures and draws a box for whatever a font lacks.
    """

    def __init__(self, file: Path) -> None:
        self._edges = array("I")  # where each stretch of characters begins and ends, in turn
        with suppress(OSError, struct.error), file.open("rb") as stream:
            for first, last in sorted(_stretches(_character_map(stream))):
                if self._edges and first <= self._edges[-1]:
                    self._edges[-1] = max(self._edges[-1], last + 1)
                else:
                    self._edges.extend((first, last + 1))

    def __contains__(self, char: str) -> bool:
        return bisect_right(self._edges, ord(char)) % 2 == 1


def _character_map(stream: BinaryIO) -> bytes:
    header = stream.read(16)
    start = struct.unpack_from(">I", header, 12)[0] if header.startswith(b"ttcf") else 0
    stream.seek(start)
    (count,) = struct.unpack(">4xH6x", stream.read(12))
    records = struct.iter_unpack(">4s4xII", stream.read(16 * count))
    tables = {tag: (offset, length) for tag, offset, length in records}
    if (
        b"cmap" not in tables
        or b"sbix" in tables
        or not tables.keys() & {b"glyf", b"CFF ", b"CFF2"}
    ):
        return b""
    offset, length = tables[b"cmap"]
    stream.seek(offset)
    return stream.read(min(length, 1 << 22))


def _stretches(cmap: bytes) -> Iterator[tuple[int, int]]:
    """The first and last code of each stretch, from the map's format 12 or else its format 4."""
    (count,) = struct.unpack_from(">2xH", cmap)
    formats = {
        struct.unpack_from(">H", cmap, offset)[0]: offset
        for platform, encoding, offset in struct.iter_unpack(">HHI", cmap[4 : 4 + 8 * count])
        if platform == 0 or (platform, encoding) in ((3, 1), (3, 10))
    }
    if at := formats.get(12):
        (count,) = struct.unpack_from(">I", cmap, at + 12)
        for first, last, glyph in struct.iter_unpack(">III", cmap[at + 16 : at + 16 + 12 * count]):
            if first + (glyph == 0) <= last <= 0x10FFFF:
                yield first + (glyph == 0), last
    elif at := formats.get(4):
        (span,) = struct.unpack_from(">H", cmap, at + 6)
        done = -1
        for place in range(at + 16 + span, at + 16 + 2 * span, 2):
            last, first, jump = (
                struct.unpack_from(">H", cmap, place + shift)[0]
                for shift in (-span - 2, 0, 2 * span)
            )
            if not done < first <= last < 0xFFFF:
                continue
            done = last
            if jump:
                glyphs = struct.unpack_from(f">{last - first + 1}H", cmap, place + 2 * span + jump)
                yield from ((code, code) for code, glyph in enumerate(glyphs, first) if glyph)
            else:
                yield first, last
