"""One large surface for every game's backdrop in turn."""

from pygame import Surface

from pacman.model.geometry import Size


class Easel:
    """A new surface for each game would leave holes of megabytes in the heap, which never close."""

    def __init__(self) -> None:
        self._surface = Surface((0, 0))
        self.turn = 0
        """Goes up with each `take`. Whoever took it before has lost their picture."""

    def take(self, size: Size) -> Surface:
        self.turn += 1
        width, height = map(max, size, self._surface.get_size())
        if (width, height) != self._surface.get_size():
            self._surface = Surface((width, height))
        return self._surface.subsurface((0, 0), size)
