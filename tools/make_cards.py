"""Draws the picture on each mode's card with the game's own painter. Run it after the sprites."""

import sys
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from pacman.content.maps.loading import read_map
from pacman.content.names import THEME_FOLDER
from pacman.model.cell import Cell
from pacman.model.geometry import Direction
from pacman.model.light import Light
from pacman.ui.picture import actors
from pacman.ui.render.art import Art
from pacman.ui.render.garden import GardenPainter
from pacman.ui.render.hedges import ground
from pacman.ui.render.sprites import centred, covering, tile_over
from pacman.ui.theme.theme import own_theme

TILE, SIZE = 64, (576, 384)
UP, LEFT, DOWN, RIGHT = Direction


class Card(NamedTuple):
    palette: str
    rows: str
    """Bare floor is lit."""
    cast: list[tuple[str, float, float, Direction]]
    """Each is a clip, its tile and its way."""
    mode: str = ""


CROSSING = "####.####|####.####|P    ....|##.###.##|##...o.##|#########"
BEND = "#########|###...o.#|###.###.#|P   ###..|#########|#########"
CARDS = {
    "classic": Card(
        "lawn", CROSSING, [("blinky.walk", 2.1, 2, RIGHT), ("pacman.move", 4.6, 2, RIGHT)]
    ),
    "gentle": Card("heather", BEND, [("clyde.asleep", 6, 1, LEFT), ("pacman.move", 3, 2.6, UP)]),
    "arcade": Card(
        "frost",
        CROSSING,
        [("inky.dazed", 6, 2, RIGHT), ("key", 4, 4, UP), ("pacman.blaze", 3.4, 2, RIGHT)],
    ),
    "tour": Card(
        "orchard",
        BEND,
        [("banana", 4.2, 1, UP), ("pinky.walk", 6.6, 1.6, UP), ("pacman.move", 3, 3, RIGHT)],
        "tour",
    ),
    "grid": Card(
        "terrace",
        "",
        [("power", 5.5, 1, UP), ("pinky.walk", 5.5, 3.5, LEFT), ("pacman.move", 3, 2.2, RIGHT)],
    ),
    "garden": Card(
        "pond",
        "#########|#########|P    .kx.|###>#####|###.~~.5#|#########",
        [("pinky.walk", 1.8, 2, RIGHT), ("pacman.move", 4.2, 2, RIGHT)],
    ),
    "night": Card(
        "frost",
        "#########|#########|P     ...|##.###.##|##.###.##|#########",
        [("owl.warn", 2, 2, RIGHT), ("arch", 7, 2, UP), ("pacman.move", 5, 2, RIGHT)],
    ),
    "more": Card(
        "orchard",
        "#########|#########|P    ....|#.####.##|#.####.##|#########",
        [
            ("banana", 6, 2, UP),
            ("key", 7.5, 2, UP),
            ("inky.dazed", 1.2, 2.4, DOWN),
            ("pacman.blaze", 3.8, 2, RIGHT),
        ],
    ),
}


def paint_ground(art: Art, card: Card, surface: Surface) -> None:
    palette = art.theme.palettes[card.palette]
    if not card.rows:
        tile_over(
            surface, ground(palette.ground_picture, palette.ground_lit, 160), surface.get_rect()
        )
        joints = art.sprite(art.theme.clips["flagstones"], 160)
        surface.blits([(joints, (x * 160 - 16, y * 160 - 96)) for x in range(4) for y in range(3)])
        return
    layout = read_map(card.rows.replace("|", "\n"), "garden", "card").layout
    painter = GardenPainter(art, layout, TILE, palette, mode=card.mode)
    light = Light(layout.width)
    for tile in layout.find({Cell.FLOOR, Cell.PACMAN}):
        light = light.with_lit(tile)
    painter.light = light
    painter.paint(surface, Rect((0, 0), layout.size), (0, 0))


def picture_of(art: Art, card: Card) -> Surface:
    surface = Surface(SIZE, depth=32)
    paint_ground(art, card, surface)
    for clip, x, y, way in card.cast:
        place = round((x + 0.5) * TILE), round((y + 0.5) * TILE)
        size = 0.85 if art.theme.clips[clip].size > 3 else 1.3
        is_pip = clip.startswith("pacman")
        under = actors.halo(art, "pacman", TILE * 1.3) if is_pip else actors.shadow(art, TILE)
        surface.blit(*centred(under, *place))
        surface.blit(*centred(art.sprite(art.theme.clips[clip], TILE * size, 0, way), *place))
    return surface


def main(names: list[str]) -> None:
    art = Art(own_theme())
    pictures = {name: picture_of(art, card) for name, card in CARDS.items()}
    both = covering(art.theme.pictures["ending"], (1024, 576)).subsurface(190, 20, 644, 340)
    for name, picture in {**pictures, "two_players": both}.items():
        if name in names or not names:
            pygame.image.save(picture, THEME_FOLDER / "pictures" / f"card_{name}.jpg")


if __name__ == "__main__":
    main(sys.argv[1:])
