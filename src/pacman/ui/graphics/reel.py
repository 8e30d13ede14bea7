"""A clip at one size."""

from pygame import Surface

from pacman.model.geometry import Direction
from pacman.ui.graphics import sprites
from pacman.ui.theme.theme import Clip

_LARGEST_PACKED = 64
"""Pixels. Larger frames would take too much memory, if each were kept facing four ways."""


class Reel:
    def __init__(self, clip: Clip, frames: list[Surface]) -> None:
        self._frames, self._ticks_each, self._turns = frames, clip.ticks, clip.turns
        self._packed: dict[tuple[int, Direction], Surface] = {}
        self.ticks = clip.ticks * len(frames)

    def frame(self, tick: int, facing: Direction = Direction.UP) -> Surface:
        """The one that shows `tick` ticks into the clip, which repeats."""
        frame = self._frames[tick % self.ticks // self._ticks_each]
        return sprites.turned(frame, facing) if self._turns else frame

    def for_window(self, tick: int, facing: Direction = Direction.UP) -> Surface:
        """The same, but quicker to draw as it is, and slower to change."""
        key = tick % self.ticks // self._ticks_each, facing
        if (picture := self._packed.get(key)) is None:
            picture = self.frame(tick, facing)
            if picture.get_width() <= _LARGEST_PACKED:
                picture = self._packed[key] = sprites.packed(picture)
        return picture
