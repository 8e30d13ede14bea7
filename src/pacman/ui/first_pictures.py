"""Has the first frame's pictures decoded while the rest of the program is still being imported.

It is a guess at the game's own theme, and a wrong one costs nothing but the other core's time.
"""

from pathlib import Path

from pacman.model.cell import DEALT_GHOSTS
from pacman.ui.graphics.sprites import decode_ahead
from pacman.ui.theme.theme import own_theme


def for_menu() -> None:
    decode_ahead([own_theme().pictures["backdrop"], *_shared()])


def for_game() -> None:
    theme = own_theme()
    palette = theme.palette()
    garden = palette.hedge_picture, palette.ground_picture, theme.pictures["surround"]
    decode_ahead([*garden, *_shared()])


def _shared() -> list[Path]:
    theme = own_theme()
    hunters = (theme.clip(f"{name}.walk").file for name in DEALT_GHOSTS)
    return [theme.pictures["icon"], theme.pictures["logo"], *hunters]
