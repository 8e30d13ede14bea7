"""Checking a theme, for the commands that otherwise run without pygame."""

from pacman.content.packs.themes import ThemeFiles
from pacman.model.problem import Problem


def check_theme(files: ThemeFiles) -> list[Problem]:
    from pacman.ui.theme.custom import theme_problems

    return theme_problems(files)
