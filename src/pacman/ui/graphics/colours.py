"""Every colour in the game."""

Colour = tuple[int, int, int]

BACKGROUND = 5, 5, 16
PANEL = 14, 15, 38
HIGHLIGHT = 32, 36, 92
FRAME = 64, 96, 255
WHITE = 255, 255, 255
TEXT = 228, 230, 245
DIM = 140, 146, 188
FAINT = 66, 70, 108
ACCENT = 255, 216, 40
GOOD = 90, 235, 170
WARNING = 255, 176, 60
ERROR = 255, 84, 92
POINTS = 80, 240, 255
DOOR = 255, 184, 222

LEVEL_WALLS = (
    (56, 96, 255),
    (30, 205, 160),
    (205, 84, 255),
    (255, 140, 50),
    (60, 195, 255),
    (255, 84, 140),
    (150, 220, 60),
    (150, 130, 255),
)
MAP_WALLS = {
    "meadow": (84, 214, 84),
    "harbour": (48, 184, 240),
    "canyon": (240, 122, 60),
    "temple": (186, 110, 255),
    "citadel": (240, 68, 100),
}

_GHOSTS = {
    "blinky": (255, 48, 48),
    "pinky": (255, 160, 220),
    "inky": (50, 225, 255),
    "clyde": (255, 170, 60),
}
# After the palette of Okabe and Ito. They differ in lightness as well as in hue.
_COLOUR_BLIND_GHOSTS = {
    "blinky": (213, 94, 0),
    "pinky": (240, 205, 225),
    "inky": (86, 180, 233),
    "clyde": (0, 138, 100),
}
_OTHER_GHOST = 130, 235, 110


def ghost_colour(name: str, colour_blind: bool = False) -> Colour:
    return (_COLOUR_BLIND_GHOSTS if colour_blind else _GHOSTS).get(name, _OTHER_GHOST)


def blend(one: Colour, other: Colour, share_of_other: float) -> Colour:
    red, green, blue = (
        round(a + (b - a) * share_of_other) for a, b in zip(one, other, strict=True)
    )
    return red, green, blue
