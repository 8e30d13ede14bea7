"""Picks the theme for one run."""

from pathlib import Path

from pacman.model.problem import InvalidFile
from pacman.ui.theme.custom import load_theme
from pacman.ui.theme.theme import Theme, own_theme


def theme_or_own(folder: Path | None) -> tuple[Theme, list[str]]:
    """The folder's theme, or the game's own if that is broken, and what to tell the designer."""
    if folder is None:
        return own_theme(), []
    try:
        theme, warnings = load_theme(folder)
    except InvalidFile as failure:
        return own_theme(), [*map(str, failure.problems), "The game's own theme is used instead."]
    return theme, list(map(str, warnings))
