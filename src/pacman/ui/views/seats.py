"""How the players of a game are named and marked. A mark differs in shape, shade and number."""

import pygame
from pygame import Surface

from pacman.ui.render import shapes
from pacman.ui.render.art import Art
from pacman.ui.render.cache import cached
from pacman.ui.render.sprites import centred
from pacman.ui.render.typeface import Typeface
from pacman.ui.theme.theme import Colour

FIREFLIES = "pacman", "luma"
"""Whose name and clips each seat has."""


def seat_name(art: Art, seat: int) -> str:
    return art.theme.title(FIREFLIES[seat])


def badge(art: Art, seat: int, side: int) -> Surface:
    """A light disc for the first seat, and a dark square for the second."""
    return _badge(art.font, seat, side, art.cast_colour(FIREFLIES[seat]), art.night.shadow)


@cached
def _badge(font: Typeface, seat: int, side: int, light: Colour, dark: Colour) -> Surface:
    picture = Surface((side, side), pygame.SRCALPHA)
    rect = picture.get_rect()
    fill, ink, radius = (dark, light, side // 5) if seat else (light, dark, side // 2)
    shapes.framed(picture, rect, fill, ink, radius, max(side // 11, 1))
    picture.blit(*centred(font.render(str(seat + 1), ink, side * 9 // 10), *rect.center))
    return picture
