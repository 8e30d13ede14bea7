"""Which characters a font can draw. pygame.font cannot tell: it draws a box for any other."""

import io
import logging
from pathlib import Path

from fontTools.ttLib import TTFont

from pacman.system.reading import MemoryFile

FontFile = MemoryFile | Path
"""A theme's font, or one of the system's."""

_OUTLINE_TABLES = "glyf", "CFF ", "CFF2"

logging.getLogger("fontTools").setLevel(logging.CRITICAL)  # It remarks on every odd system font.


def characters_in(file: FontFile) -> str:
    """The characters that a TrueType or OpenType font can draw. A damaged font has none."""
    try:
        with io.BytesIO(file.data) if isinstance(file, MemoryFile) else file.open("rb") as stream:
            font = TTFont(stream, fontNumber=0, lazy=True)
            if "sbix" in font or not any(table in font for table in _OUTLINE_TABLES):
                return ""
            font.setGlyphOrder([".notdef"])  # Or it reads every glyph's name, which is slow.
            return "".join(map(chr, font.getBestCmap() or ()))
    except Exception:  # fontTools has no one kind of error for a damaged file.
        return ""
