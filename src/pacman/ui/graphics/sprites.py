"""The sprite sheets, scaled once to each size that is asked for."""

from functools import cache, lru_cache

import pygame
from pygame import Surface

from pacman.files.catalogue import RESOURCES
from pacman.model.geometry import Direction
from pacman.ui.graphics.colours import Colour

_DEGREES = {Direction.RIGHT: 0, Direction.UP: 90, Direction.LEFT: 180, Direction.DOWN: 270}
_EYE_FRAMES = {direction: frame for frame, direction in enumerate(Direction)}


class Sprites:
    """A sheet is a row of square frames. `size` is a side in pixels."""

    def __init__(self) -> None:
        self._sheet = cache(_load)
        # Bounded, because dragging a window's corner asks for every size on the way.
        self.frame = lru_cache(maxsize=96)(self._frame)
        self.pacman = lru_cache(maxsize=32)(self._pacman)
        self.ghost = lru_cache(maxsize=96)(self._ghost)
        self.sleeper = lru_cache(maxsize=16)(self._sleeper)
        self.logo = lru_cache(maxsize=1)(self._logo)

    def frame_count(self, name: str) -> int:
        width, height = self._sheet(name).get_size()
        return width // height

    def eyes(self, size: int, looking: Direction) -> Surface:
        return self.frame("eyes", size, _EYE_FRAMES[looking])

    def _frame(self, name: str, size: int, index: int = 0) -> Surface:
        sheet = self._sheet(name)
        side = sheet.get_height()
        frame = sheet.subsurface((index % self.frame_count(name) * side, 0, side, side))
        return pygame.transform.smoothscale(frame, (max(size, 1), max(size, 1)))

    def _pacman(self, size: int, facing: Direction, mouth: int, name: str = "pacman") -> Surface:
        frame = self.frame(name, size, mouth)
        if facing is Direction.LEFT:  # Mirrored, so that the light still falls from above.
            return pygame.transform.flip(frame, True, False)
        return pygame.transform.rotate(frame, _DEGREES[facing])

    def _ghost(self, size: int, colour: Colour, looking: Direction, skirt: int = 0) -> Surface:
        return _dressed(self.frame("ghost", size, skirt), colour, self.eyes(size, looking))

    def _sleeper(self, size: int, colour: Colour, breath: int) -> Surface:
        face = self.frame("ghost_asleep_face", size, breath)
        return _dressed(self.frame("ghost_asleep", size, breath), colour, face)

    def _logo(self, width: int) -> Surface:
        sheet = _load("logo")
        height = width * sheet.get_height() // sheet.get_width()
        return pygame.transform.smoothscale(sheet, (width, height))


def _load(name: str) -> Surface:
    picture = pygame.image.load(RESOURCES / "sprites" / f"{name}.png")
    # Copied into the pixel format that blits fastest. `convert_alpha` would need a window.
    return pygame.image.frombytes(pygame.image.tobytes(picture, "BGRA"), picture.get_size(), "BGRA")


def _dressed(white_body: Surface, colour: Colour, face: Surface) -> Surface:
    picture = white_body.copy()
    picture.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    picture.blit(face, (0, 0))
    return picture
