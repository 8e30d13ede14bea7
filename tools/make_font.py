"""Builds the game's typeface from the skeletons in tools/typeface: `python tools/make_font.py`."""

import string
from itertools import product
from pathlib import Path

from fontTools.agl import UV2AGL
from fontTools.fontBuilder import FontBuilder
from fontTools.misc.timeTools import timestampFromString
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable
from fontTools.ttLib.tables._g_l_y_f import Glyph
from fontTools.ttLib.tables._k_e_r_n import KernTable_format_0
from shapely import box
from typeface.alphabet import Alphabet, Composite
from typeface.outlines import outline
from typeface.spacing import kerning

TARGET = Path(__file__).parents[1] / "src/pacman/resources/theme/glowhedge.ttf"
ASCENT, DESCENT = 1040, 340
SPACES = {" ": 300, "\u00a0": 300, "\u2009": 160, "\u202f": 160}
FIXED_DATE = timestampFromString("Thu Jan  1 00:00:00 2026")  # so that every build is the same
KERNED_SCRIPTS = (
    string.ascii_letters + "áäåéöøóüÁÄÅÖØ",
    "".join(map(chr, range(0x391, 0x3CF))),
    "".join(map(chr, range(0x410, 0x450))),
)
KERNED_SIGNS = ".,'\"’“”"  # noqa: RUF001


def name_of(char: str) -> str:
    return UV2AGL.get(ord(char), f"uni{ord(char):04X}")


def assembled(composite: Composite, glyphs: dict[str, Glyph]) -> Glyph:
    pen = TTGlyphPen(glyphs)
    for part in composite.parts:
        pen.addComponent(name_of(part.name), (1, 0, 0, part.squash, part.x, part.y))
    return pen.glyph()


def kern_table(alphabet: Alphabet) -> KernTable_format_0:
    table = KernTable_format_0()
    table.coverage, table.kernTable = 1, {}
    for script in KERNED_SCRIPTS:
        chars = [char for char in script + KERNED_SIGNS if char in alphabet.spacings]
        for first, second in product(chars, repeat=2):
            if first in KERNED_SIGNS and second in KERNED_SIGNS:
                continue
            if amount := kerning(alphabet.spacings[first], alphabet.spacings[second]):
                table.kernTable[name_of(first), name_of(second)] = amount
    return table


def build() -> FontBuilder:
    alphabet = Alphabet()
    glyphs = {".notdef": outline(box(70, 0, 510, 700) - box(130, 60, 450, 640))}
    glyphs |= {name_of(char): TTGlyphPen(None).glyph() for char in SPACES}
    glyphs |= {name_of(char): outline(ink) for char, ink in alphabet.inks.items()}
    glyphs |= {name_of(char): assembled(made, glyphs) for char, made in alphabet.composites.items()}
    widths = dict.fromkeys(alphabet.inks, 0) | SPACES
    widths |= {char: it.advance for char, it in (alphabet.spacings | alphabet.composites).items()}
    advances = {".notdef": 580} | {name_of(char): width for char, width in widths.items()}

    builder = FontBuilder(1000)
    builder.updateHead(created=FIXED_DATE, modified=FIXED_DATE)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(char): name_of(char) for char in widths})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({name: (advances[name], glyphs[name].xMin) for name in glyphs})
    builder.setupHorizontalHeader(ascent=ASCENT, descent=-DESCENT)
    builder.setupNameTable(
        {
            "familyName": "Glowhedge",
            "styleName": "Regular",
            "uniqueFontIdentifier": "Glowhedge Regular",
            "fullName": "Glowhedge",
            "version": "Version 1.0",
            "psName": "Glowhedge-Regular",
        }
    )
    builder.setupOS2(
        sTypoAscender=ASCENT,
        sTypoDescender=-DESCENT,
        usWinAscent=ASCENT,
        usWinDescent=DESCENT,
        sxHeight=530,
        sCapHeight=700,
        usWeightClass=500,
        fsType=0,
        fsSelection=0x40,
    )
    builder.setupPost(keepGlyphNames=False)
    builder.font["kern"] = kern = newTable("kern")
    kern.version, kern.kernTables = 0, [kern_table(alphabet)]
    return builder


if __name__ == "__main__":
    build().save(TARGET)
