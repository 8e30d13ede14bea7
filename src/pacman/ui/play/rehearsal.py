"""Draws a game unseen, so that its pictures are ready when it is played."""

from pygame import Surface

from pacman.model.geometry import Size
from pacman.modes.mode import Plan
from pacman.ui.app import App
from pacman.ui.game_view.base import Moment
from pacman.ui.game_view.screen import Screen, view_of


def rehearse(app: App, plan: Plan, size: Size) -> None:
    surface, view = Surface(size, depth=32), view_of(plan.start(), app.art)
    view.title_of = app.title_of
    Screen(view).draw(surface, surface.get_rect(), Moment(1, 0, False), True)
