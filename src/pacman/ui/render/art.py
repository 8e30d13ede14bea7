"""What everything is drawn with: a theme, as the player's settings want it."""

from functools import lru_cache

from pygame import SRCALPHA, Rect, Surface

from pacman.content.names import HIGH_CONTRAST
from pacman.model.geometry import Direction
from pacman.storage.settings import Settings
from pacman.ui.render import shapes, sprites
from pacman.ui.render.cache import cached
from pacman.ui.render.sprites import Style
from pacman.ui.render.typeface import Typeface
from pacman.ui.theme.theme import Clip, Colour, Colours, Palette, Theme, blend

FIREFLIES = "pacman", "luma"
"""The cast member in each seat, by its name in the theme."""
PLAIN_HUNTER = "ghost"
"""A hunter that has no clips of its own gets this one's."""

_COLOURLESS = "dazed", "burrow"
_PLAIN = Style()
_LEAVES_UNITS = 160
_USUAL_LEAVES = 512
"""The leaves' side in pixels. In most windows the own theme's picture then needs no scaling."""


class Art:
    """`tile` is always a tile's side in pixels. The theme says how many tiles a clip is."""

    def __init__(self, theme: Theme) -> None:
        self.theme, self.font = theme, Typeface(theme.font, theme.sure_characters)
        self.colour_blind = self.high_contrast = self.steady = False
        self.lively = True
        """Whether there are shakes, holds and particles."""
        self.text_scale = 1.0

    def wear(self, theme: Theme) -> None:
        if theme.font != self.theme.font:
            self.font = Typeface(theme.font, theme.sure_characters)
        self.theme = theme

    def follow(self, settings: Settings) -> None:
        self.colour_blind, self.high_contrast = settings.colour_blind, settings.high_contrast
        self.steady, self.lively = settings.reduced_flashing, settings.motion
        self.text_scale = settings.text_percent / 100

    @property
    def look(self) -> tuple[object, ...]:
        """What was drawn under another look is out of date."""
        return self.colour_blind, self.high_contrast, self.text_scale, self.theme

    @property
    def paper(self) -> Colours:
        """The colours of the menus' pages."""
        return self.theme.colours[HIGH_CONTRAST if self.high_contrast else "paper"]

    @property
    def night(self) -> Colours:
        """The colours of what stands round and over the garden."""
        return self.theme.colours[HIGH_CONTRAST if self.high_contrast else "night"]

    @property
    def dark(self) -> Colour:
        """What is not seen in a dark level."""
        return blend(self.night.ground, self.night.shadow, 0.6)

    def palette(self, map_name: str = "", level: int = 1, area: str = "") -> Palette:
        usual = self.theme.palette(map_name, level, area)
        return self.theme.palettes[HIGH_CONTRAST] if self.high_contrast else usual

    def cast_colour(self, name: str) -> Colour:
        return self.theme.cast_colour(name, self.colour_blind)

    def seat_name(self, seat: int) -> str:
        return self.theme.title(FIREFLIES[seat])

    def badge(self, seat: int, side: int) -> Surface:
        """A seat's mark, which differs from the other's in shape, shade and number."""
        return _badge(self.font, seat, side, self.cast_colour(FIREFLIES[seat]), self.night.shadow)

    def sprite(
        self, clip: Clip, tile: float, tick: int = 0, facing: Direction = Direction.UP
    ) -> Surface:
        return _frame(clip, round(tile * clip.size), _PLAIN, tick, facing)

    def frames(self, clip: Clip, tile: float) -> list[Surface]:
        return sprites.frames(clip.file, sprites.even(tile * clip.size), _PLAIN)

    def once(self, clip: Clip, tile: float, tick: int) -> Surface | None:
        """The frame of a clip that plays only once, or None when the clip is over."""
        frames = self.frames(clip, tile)
        return frames[tick // clip.ticks] if 0 <= tick < clip.ticks * len(frames) else None

    def length(self, clip: Clip) -> int:
        """The ticks that a clip takes to play once."""
        return sprites.frame_count(clip.file) * clip.ticks

    def lay_leaves(self, surface: Surface, area: Rect, unit: float) -> None:
        """Cover an area with what lies round a board, for a layout unit of so many pixels."""
        side = round(_LEAVES_UNITS * unit)
        if side > _USUAL_LEAVES * 3 // 4:
            side = _USUAL_LEAVES * round(side / _USUAL_LEAVES)
        if self.high_contrast:
            surface.fill(self.night.shadow, area)
        else:
            sprites.tile_over(surface, sprites.texture(self.theme.pictures["surround"], side), area)

    def icon(self, name: str, side: int, mode: str = "") -> Surface:
        """A clip's first frame at a size of the caller's choosing."""
        return sprites.frames(self.theme.clip(name, mode).file, side, _PLAIN, 1)[0]

    def actor(
        self, name: str, pose: str, tile: float, tick: int = 0, facing: Direction = Direction.UP
    ) -> Surface:
        """A cast member's picture. `pose` is the second half of a clip's id."""
        clip, style = _costume(self.theme, name, pose, self.colour_blind, self.high_contrast)
        return _frame(clip, sprites.even(tile * clip.size), style, tick, facing)

    def portrait(self, name: str, pose: str, side: int) -> Surface:
        """A cast member's picture at a size of the caller's choosing."""
        clip, style = _costume(self.theme, name, pose, self.colour_blind, self.high_contrast)
        return sprites.frames(clip.file, side, style, 1)[0]


@cached
def _badge(font: Typeface, seat: int, side: int, light: Colour, dark: Colour) -> Surface:
    picture = Surface((side, side), SRCALPHA)
    rect = picture.get_rect()
    fill, ink, radius = (dark, light, side // 5) if seat else (light, dark, side // 2)
    shapes.framed(picture, rect, fill, ink, radius, max(side // 11, 1))
    picture.blit(*sprites.centred(font.render(str(seat + 1), ink, side * 9 // 10), *rect.center))
    return picture


def _frame(clip: Clip, side: int, style: Style, tick: int, facing: Direction) -> Surface:
    """The frame that shows `tick` ticks into a clip, which repeats."""
    frames = sprites.frames(clip.file, side, style)
    frame = frames[tick // clip.ticks % len(frames)]
    return sprites.turned(frame, facing) if clip.turns else frame


@lru_cache(maxsize=128)
def _costume(
    theme: Theme, name: str, pose: str, colour_blind: bool, high_contrast: bool
) -> tuple[Clip, Style]:
    own = theme.clips.get(f"{name}.{pose}")
    colour = theme.cast_colour(name, colour_blind)
    recoloured = (own is None or colour != theme.cast_colour(name)) and pose not in _COLOURLESS
    # A pale rim shows a hunter on any path, and a dark one shows a firefly in her own light.
    night = theme.colours["night"]
    rim = night.shadow if name in FIREFLIES else blend(colour, night.text, 0.7)
    outline = theme.colours[HIGH_CONTRAST].text if high_contrast else rim
    clip = own or theme.clips[f"{PLAIN_HUNTER}.{pose}"]
    return clip, Style(colour if recoloured else None, outline)
