"""Has the first frame's pictures decoded while the rest of the program is still being imported.

SDL needs no Python for that, so another core can do it. They are those of the game's own theme
and usual window. If others are wanted, nothing is lost but that core's time.
"""

from contextlib import suppress
from functools import partial
from threading import Thread

from pacman.files.reading import MemoryFile
from pacman.model.cell import DEALT_GHOSTS
from pacman.model.geometry import Size
from pacman.ui.display import Display, NoDisplay, usual_shape
from pacman.ui.graphics.chores import aside
from pacman.ui.graphics.sprites import decode_ahead, heading, sketch_covering
from pacman.ui.theme.theme import OWN_FOLDER, own_theme, read_own
from pacman.ui.widgets.canvas import unit_for

SKETCH = OWN_FOLDER / "pictures" / "backdrop_sketch.jpg"
"""A small copy for the first few frames. The picture itself takes longer than all the rest."""
_LOGO_UNITS = 230, 69
_threads: list[Thread] = []


def for_menu() -> None:
    with suppress(NoDisplay):  # Opening the window will say so.
        _threads.append(aside(partial(_load_menu, Display().size_for(usual_shape, 0))))


def _load_menu(window: Size) -> None:
    pictures = own_theme().pictures
    sketch_covering(pictures["backdrop"], window, read_own(SKETCH))
    heading(pictures["logo"], logo_room(window))
    decode_ahead(_shared())


def logo_room(window: Size) -> Size:
    width, height = (round(units * unit_for(window)) for units in _LOGO_UNITS)
    return width, height


def for_game() -> None:
    theme = own_theme()
    palette = theme.palette()
    garden = palette.hedge_picture, palette.ground_picture, theme.pictures["surround"]
    clips = (theme.clip(name).file for name in ("pacman.move", "power", "pellet", "nest", "life"))
    files = [*garden, theme.pictures["logo"], *_shared(), *clips]
    _threads.append(aside(partial(decode_ahead, files)))


def wait() -> None:
    while _threads:
        _threads.pop().join()


def _shared() -> list[MemoryFile]:
    theme = own_theme()
    hunters = (theme.clip(f"{name}.walk").file for name in DEALT_GHOSTS)
    return [theme.pictures["icon"], *hunters]
