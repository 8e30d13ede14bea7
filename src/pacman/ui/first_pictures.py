"""Has the first frame's pictures decoded while the rest of the program is still being imported.

SDL needs no Python for that, so another core can do it. They are those of the game's own theme
and usual window. If others are wanted, nothing is lost but that core's time.
"""

from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Thread

from pacman.model.cell import DEALT_GHOSTS
from pacman.ui.display import Display, NoDisplay, usual_shape
from pacman.ui.graphics.chores import aside
from pacman.ui.graphics.sprites import covering, decode_ahead
from pacman.ui.theme.theme import own_theme

_threads: list[Thread] = []


def for_menu() -> None:
    with suppress(NoDisplay):  # Opening the window will say so.
        size = Display().size_for(usual_shape, 0)
        _threads.append(aside(partial(covering, own_theme().pictures["backdrop"], size)))
        _threads.append(aside(partial(decode_ahead, _shared())))


def for_game() -> None:
    theme = own_theme()
    palette = theme.palette()
    garden = palette.hedge_picture, palette.ground_picture, theme.pictures["surround"]
    _threads.append(aside(partial(decode_ahead, [*garden, *_shared()])))


def wait() -> None:
    while _threads:
        _threads.pop().join()


def _shared() -> list[Path]:
    theme = own_theme()
    hunters = (theme.clip(f"{name}.walk").file for name in DEALT_GHOSTS)
    return [theme.pictures["icon"], theme.pictures["logo"], *hunters]
