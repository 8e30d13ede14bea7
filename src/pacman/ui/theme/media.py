"""Checks the pictures, sounds and font of a designer's theme. Each fault is a `ValueError`.

A small file can unpack to gigabytes, so sizes are read from the headers before anything is decoded.
"""

import io
import struct
import wave
from pathlib import Path, PureWindowsPath

import pygame

from pacman.files.limits import MEGABYTE
from pacman.files.reading import read_bytes
from pacman.model.geometry import Size
from pacman.model.problem import InvalidFile

MAX_BYTES = 8 * MEGABYTE
MAX_PICTURE_SIDE = 4096
MAX_FRAMES = 64
MAX_SOUND_SECONDS = 120
HEDGE_PIECES_ACROSS = 8

_JPEG_FRAME_MARKERS = (0xC0, 0xC1, 0xC2)


def file_in(folder: Path, written: str) -> Path:
    """The file that a manifest names. Links are followed, and must not lead out either."""
    portable = PureWindowsPath(written)  # It takes either kind of slash.
    try:
        path = (folder / portable.as_posix()).resolve()
    except (OSError, RuntimeError) as error:
        raise ValueError("this path cannot be followed") from error
    if portable.anchor or not path.is_relative_to(folder.resolve()):
        raise ValueError("a theme may name only files inside its own folder")
    return path


def check_picture(path: Path) -> Size:
    data = _content(path)
    try:
        width, height = _picture_size(data)
        if max(width, height) > MAX_PICTURE_SIDE:
            raise ValueError(f"it is {width} x {height}, and the limit is {MAX_PICTURE_SIDE} px")
        return pygame.image.load(io.BytesIO(data)).get_size()
    except (pygame.error, struct.error) as error:
        raise ValueError("the picture is damaged") from error


def check_strip(path: Path) -> None:
    width, height = check_picture(path)
    if width % height or width // height > MAX_FRAMES:
        raise ValueError(
            f"it is {width} x {height}, but must be one row of 1 to {MAX_FRAMES} square frames"
        )


def check_hedges(path: Path) -> None:
    width, height = check_picture(path)
    if width != height or width % HEDGE_PIECES_ACROSS:
        across = HEDGE_PIECES_ACROSS
        raise ValueError(f"it is {width} x {height}, but must be {across} x {across} square pieces")


def check_sound(path: Path) -> None:
    try:
        seconds = _sound_seconds(_content(path))
    except (wave.Error, EOFError, struct.error, ZeroDivisionError, RuntimeError) as error:
        raise ValueError("this is not a whole Ogg Vorbis or plain WAV file") from error
    if seconds > MAX_SOUND_SECONDS:
        raise ValueError(f"it lasts {seconds:.0f} s, and the limit is {MAX_SOUND_SECONDS} s")


def check_font(path: Path) -> None:
    data = _content(path)
    pygame.font.init()
    try:
        if not data.startswith((b"\0\1\0\0", b"OTTO", b"true")):
            raise pygame.error
        pygame.font.Font(io.BytesIO(data), 16).render("Aa", True, (0, 0, 0))
    except (pygame.error, OSError) as error:
        raise ValueError("this is not a whole TrueType or OpenType font") from error


def _content(path: Path) -> bytes:
    try:
        return read_bytes(path, MAX_BYTES)
    except InvalidFile as failure:
        raise ValueError(failure.first_error.message) from failure


def _picture_size(data: bytes) -> Size:
    if data.startswith(b"\x89PNG"):
        width, height = struct.unpack_from(">II", data, 16)
        return width, height
    if not data.startswith(b"\xff\xd8"):
        raise ValueError("this is not a PNG or JPEG picture")
    offset = 2
    while True:
        marker, length, height, width = struct.unpack_from(">xBHxHH", data, offset)
        if marker in _JPEG_FRAME_MARKERS:
            return width, height
        offset += 2 + length


def _sound_seconds(data: bytes) -> float:
    if data.startswith(b"OggS") and b"\1vorbis" in data:
        [rate] = struct.unpack_from("<I", data, data.index(b"\1vorbis") + 12)
        [samples] = struct.unpack_from("<Q", data, data.rindex(b"OggS") + 6)
        return float(samples / rate)
    with wave.open(io.BytesIO(data)) as sound:
        return float(sound.getnframes() / sound.getframerate())
