"""What everything is drawn with."""

from pygame import Surface

from pacman.ui.graphics.easel import Easel
from pacman.ui.graphics.font import Font
from pacman.ui.graphics.sprites import Sprites

Placed = tuple[Surface, tuple[int, int]]
"""A picture and its top left corner, as `Surface.blits` takes them."""


def centred(picture: Surface, x: int, y: int) -> Placed:
    width, height = picture.get_size()
    return picture, (x - width // 2, y - height // 2)


class Kit:
    def __init__(self) -> None:
        self.font = Font()
        self.sprites = Sprites()
        self.easel = Easel()
