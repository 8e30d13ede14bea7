"""Picks a theme, and falls back on the game's own."""

from pathlib import Path

from pacman.content.packs.listing import open_files
from pacman.content.packs.themes import ThemeFiles, open_theme, theme_in
from pacman.model.problem import InvalidFile, Problem
from pacman.ui.theme.theme import Theme, own_theme


def load_theme(files: ThemeFiles) -> tuple[Theme, list[Problem]]:
    """Check a designer's theme, and give it with its warnings. Raises `InvalidFile`."""
    from pacman.ui.theme.custom import checked_theme  # Most players never need the checker.

    return checked_theme(files)


def theme_or_own(path: Path | None) -> tuple[Theme, list[str]]:
    """The theme there, or the game's own if that is broken, and what to tell the designer."""
    if path is None:
        return own_theme(), []
    try:
        theme, warnings = load_theme(open_theme(path))
    except InvalidFile as failure:
        return own_theme(), [*map(str, failure.problems), "The game's own theme is used instead."]
    return theme, list(map(str, warnings))


def theme_of_pack(pack: Path) -> tuple[Theme | None, list[str]]:
    """Load a pack's own theme, or give None if it has none that can be used."""
    try:
        files = theme_in(open_files(pack))
        theme, problems = load_theme(files) if files else (None, [])
        return theme, [str(each) for each in problems if each.severity == "error"]
    except InvalidFile as failure:
        return None, [str(failure.first_error), "The pack is shown without its theme."]
