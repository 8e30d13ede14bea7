"""Checks the pictures, sounds and font of a designer's theme. Each fault is a `ValueError`.

A small file can unpack to gigabytes, so sizes are read from the headers before anything is decoded.
"""

import io
import re
import struct
from contextlib import suppress

import imagesize
import pygame

from pacman.model.geometry import Size
from pacman.system.reading import MemoryFile
from pacman.ui.audio.mixer import decode
from pacman.ui.theme.theme import HEDGE_PIECES_ACROSS

MAX_PICTURE_SIDE = 4096
MAX_FRAMES = 64
MAX_SOUND_SECONDS = 120

_PNG, _JPEG = b"\x89PNG", b"\xff\xd8"
_FONTS = b"\0\1\0\0", b"OTTO", b"true"
_VARIATION_TABLES = {"fvar", "gvar", "avar", "cvar", "HVAR", "VVAR", "MVAR", "STAT", "VARC"}
_NO_FONT = "this is not a whole TrueType or OpenType font"
_NO_SOUND = "this is not an Ogg Vorbis file, or a WAV file of up to 32 bits, with a sound in it"
_MOST_SECONDS_DECODED = 10 * MAX_SOUND_SECONDS
"""A Vorbis packet can be an eighth as long as `_most_of_ogg` takes it to be."""


def check_picture(file: MemoryFile) -> Size:
    if not file.data.startswith((_PNG, _JPEG)):
        raise ValueError("this is not a PNG or JPEG picture")
    width, height = imagesize.get(io.BytesIO(file.data), exif_rotation=False)
    if max(width, height) > MAX_PICTURE_SIDE:
        raise ValueError(f"it is {width} x {height}, and the limit is {MAX_PICTURE_SIDE} px")
    if min(width, height) > 0:
        with suppress(pygame.error):
            return pygame.image.load(io.BytesIO(file.data)).get_size()
    raise ValueError("the picture is damaged")


def check_strip(file: MemoryFile) -> None:
    width, height = check_picture(file)
    if width % height or width // height > MAX_FRAMES:
        raise ValueError(
            f"it is {width} x {height}, but must be one row of 1 to {MAX_FRAMES} square frames"
        )


def check_hedges(file: MemoryFile) -> None:
    width, height = check_picture(file)
    if width != height or width % HEDGE_PIECES_ACROSS:
        across = HEDGE_PIECES_ACROSS
        raise ValueError(f"it is {width} x {height}, but must be {across} x {across} square pieces")


def check_sound(file: MemoryFile) -> float:
    """Give a sound's length in seconds, as decoded by the mixer, which must be open."""
    try:
        most = {b"RIFF": _most_of_wav, b"OggS": _most_of_ogg}[file.data[:4]](file.data)
    except (LookupError, ValueError, ZeroDivisionError, struct.error) as error:
        raise ValueError(_NO_SOUND) from error
    if most > _MOST_SECONDS_DECODED:
        raise ValueError(f"it lasts far longer than the limit of {MAX_SOUND_SECONDS} s")
    if not (sound := decode(file)):
        raise ValueError(_NO_SOUND)
    if (seconds := sound.get_length()) > MAX_SOUND_SECONDS:
        raise ValueError(f"it lasts {seconds:.0f} s, and the limit is {MAX_SOUND_SECONDS} s")
    return seconds


def _most_of_wav(data: bytes) -> float:
    """The seconds that the file has room for. A stated length may be false, or left open."""
    forms = (struct.unpack_from("<6xHI6xH", data, it.end()) for it in re.finditer(b"fmt ", data))
    bits_a_second = (int(channels * rate * bits) for channels, rate, bits in forms)
    return 8 * len(data) / min(bits_a_second)


def _most_of_ogg(data: bytes) -> float:
    """The seconds that the file's packets have room for, at the slowest rate of any stream."""
    packets, packet_seconds = 0, 0.0
    for page in (it.start() for it in re.finditer(b"OggS\0", data)):
        sizes = data[page + 27 : page + 27 + data[page + 26]]
        packets += len(sizes) - sizes.count(255)  # Any other size ends a packet.
        if data[page + 5] & 2:  # A stream begins.
            kind, rate, blocks = struct.unpack_from("<9s5xI12xB", data, page + 26)
            if kind != b"\x01\x1e\x01vorbis":  # The page holds one packet, of 30 bytes.
                raise ValueError
            packet_seconds = max(packet_seconds, 2 ** (blocks >> 4) / 2 / rate)
    return packets * packet_seconds


def without_variations(file: MemoryFile) -> MemoryFile:
    """A font in its default style alone, or any other file as it is.

    The FreeType in pygame 2.6.1 can write out of bounds in a variable font (CVE-2025-27363).
    Every font is written anew, so that FreeType finds no table that fontTools has not seen.
    """
    if not file.data.startswith(_FONTS):
        return file
    from fontTools.ttLib.sfnt import SFNTReader, SFNTWriter  # Few themes have a font.

    try:
        font, static = SFNTReader(io.BytesIO(file.data)), io.BytesIO()
        if sum(table.length for table in font.tables.values()) > 2 * len(file.data):
            raise ValueError  # Tables that overlap could be copied out to gigabytes.
        tags = [tag for tag in font.tables if tag not in _VARIATION_TABLES]
        writer = SFNTWriter(static, len(tags), font.sfntVersion)
        for tag in tags:
            writer[tag] = font[tag]
        writer.close()
    except Exception as error:  # fontTools has no one kind of error for a damaged file.
        raise ValueError(_NO_FONT) from error
    return file._replace(data=static.getvalue())


def check_font(file: MemoryFile) -> None:
    """The file must have come through `without_variations`."""
    pygame.font.init()
    try:
        if not file.data.startswith(_FONTS):
            raise pygame.error
        pygame.font.Font(io.BytesIO(file.data), 16).render("Aa", True, (0, 0, 0))
    except (pygame.error, OSError) as error:
        raise ValueError(_NO_FONT) from error
