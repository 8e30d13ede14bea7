"""Draws a game unseen, so that its pictures are ready when it is played."""

from pygame import Surface

from pacman.model.geometry import Size
from pacman.modes.mode import Plan
from pacman.ui.game_view.base import Moment
from pacman.ui.game_view.screen import Screen, view_of
from pacman.ui.graphics.art import Art


def rehearse(plan: Plan, art: Art, size: Size) -> None:
    surface = Surface(size, depth=32)
    Screen(view_of(plan.start(), art)).draw(surface, surface.get_rect(), Moment(1, 0, False), True)
