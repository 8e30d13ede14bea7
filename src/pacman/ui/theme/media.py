"""Checks the pictures, sounds and font of a designer's theme. Each fault is a `ValueError`.

A small file can unpack to gigabytes, so sizes are read from the headers before anything is decoded.
"""

import io
from contextlib import suppress

import imagesize
import pygame
from tinytag import TinyTag, TinyTagException

from pacman.model.geometry import Size
from pacman.system.reading import MemoryFile

MAX_PICTURE_SIDE = 4096
MAX_FRAMES = 64
MAX_SOUND_SECONDS = 120
HEDGE_PIECES_ACROSS = 8

_PNG, _JPEG = b"\x89PNG", b"\xff\xd8"
_VORBIS = 'audio/ogg; codecs="vorbis"'
_INTEGER_WAV, _FLOAT_WAV = 'audio/wav; codecs="1"', 'audio/wav; codecs="3"'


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
    """Returns its length in seconds."""
    try:
        sound = TinyTag.get(file_obj=io.BytesIO(file.data), tags=False)
    except TinyTagException:
        sound = TinyTag()
    seconds = sound.duration
    if seconds is None or sound.mime_type not in (_VORBIS, _INTEGER_WAV, _FLOAT_WAV):
        raise ValueError("this is not a whole Ogg Vorbis or uncompressed WAV file")
    if seconds > MAX_SOUND_SECONDS:
        raise ValueError(f"it lasts {seconds:.0f} s, and the limit is {MAX_SOUND_SECONDS} s")
    return seconds


def check_font(file: MemoryFile) -> None:
    pygame.font.init()
    try:
        if not file.data.startswith((b"\0\1\0\0", b"OTTO", b"true")):
            raise pygame.error
        pygame.font.Font(io.BytesIO(file.data), 16).render("Aa", True, (0, 0, 0))
    except (pygame.error, OSError) as error:
        raise ValueError("this is not a whole TrueType or OpenType font") from error
