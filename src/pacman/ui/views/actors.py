"""Which pictures an actor shows. Animation follows from the game's state, so it rewinds with it."""

from collections.abc import Iterable, Sequence
from functools import partial

from pygame import SRCALPHA, Surface

from pacman.model.clock import ticks
from pacman.model.geometry import Direction
from pacman.model.layout import Layout
from pacman.state.ghost import Ghost, Look, StateName
from pacman.ui.render import shapes
from pacman.ui.render.art import Art
from pacman.ui.render.cache import cached
from pacman.ui.render.preloader import Loads
from pacman.ui.render.sprites import Placed, centred, faded
from pacman.ui.theme.theme import Colour, Theme
from pacman.ui.views.seats import FIREFLIES

PLAYER = FIREFLIES[0]
SHOCK_TICKS = ticks(0.5)
"""How long everything stands still before Pip drifts down."""
_POSES = {
    StateName.FRIGHTENED: "dazed",
    StateName.ASLEEP: "asleep",
    StateName.RESPAWNING: "shake",
    StateName.EYES: "burrow",
}
_MOODS = *_POSES.values(), "waking"
DAZED = StateName.FRIGHTENED
_FLASHING = Look.FLASH_ON, Look.FLASH_OFF
_SEEP_TICKS = ticks(2)
_HALO_TILES, _BLAZE_TILES, _RING_TILES = 3.8, 5, 1.25
_RING_STEPS, _SMALL_RING = 60, 40
_GLINT_SCALE, _SHADOW_TILES = 1.3, 2.4
_LARGEST_TAG = 36
"""Pixels. On a tiny map larger tags would cover each other."""


def halo(art: Art, name: str, tile: float, blazing: bool) -> Surface:
    """The lantern's light. It lies under everyone, and is what the eye finds first."""
    return _halo(art.theme, name, tile, blazing, art.colour_blind, art.night.accent)


@cached
def _halo(
    theme: Theme, name: str, tile: float, blazing: bool, colour_blind: bool, blaze: Colour
) -> Surface:
    colour = blaze if blazing else theme.cast_colour(name, colour_blind)
    return shapes.glow(round(tile * (_BLAZE_TILES if blazing else _HALO_TILES)), colour, 0.6)


def flying(
    art: Art, name: str, tile: float, tick: int, facing: Direction, blazing: bool
) -> Surface:
    return art.actor(name, "blaze" if blazing else "move", tile, tick, facing)


def falling(art: Art, name: str, tile: float, age: int) -> Surface | None:
    return art.once(art.theme.clips[f"{name}.fall"], tile, age)


def fright_left(ghosts: Iterable[Ghost]) -> float:
    """From 1 to 0. It is 0 once nobody can be bowled over."""
    most = 0.0
    for ghost in ghosts:
        if (state := ghost.behaviour).name is DAZED:
            most = max(most, (ghost.timer.left or 0) / (state.duration or 1))
    return most


def time_ring(art: Art, tile: float, share: float, *, warns: bool = False) -> Surface:
    steps, colour = round(share * _RING_STEPS), art.night.error if warns else art.night.text
    return _ring(round(tile * _RING_TILES), colour, steps / _RING_STEPS)


def shadow(art: Art, tile: float) -> Surface:
    """It lies under a hunter, which then stands out from any ground."""
    return _shadow(round(tile * _SHADOW_TILES), art.night.shadow)


@cached
def _shadow(side: int, colour: Colour) -> Surface:
    return shapes.glow(side, colour, 1.9)


def alarm(art: Art, tile: float, tick: int) -> Surface:
    """The thorny ring round a hunter that is dangerous when Pip may not expect it."""
    return art.sprite(art.theme.clips["alarm"], tile, tick)


def shield(art: Art, name: str, tile: float) -> Surface:
    return _ring(round(tile * _RING_TILES), art.cast_colour(name), 1)


@cached
def _ring(radius: int, colour: Colour, share: float) -> Surface:
    return shapes.ring(radius, colour, share)


def hunter(
    art: Art, tile: float, tick: int, ghost: Ghost, steady: bool, clarity: float = 1
) -> list[Surface]:
    """From the bottom up. In the dark only its eyes show.

    As a fright ends, the hunter's colour seeps through its daze.
    """
    state, way = ghost.behaviour.name, ghost.direction
    if clarity < 1:
        blink = 0 if steady else tick + 17 * ghost.id
        glint = art.sprite(art.theme.clips["glint"], tile * _GLINT_SCALE, blink)
        if not clarity:
            return [glint]
        body = art.actor(ghost.name, _POSES.get(state, "walk"), tile, tick, way)
        return [faded(body, clarity), faded(glint, 1 - clarity)]
    pictures = [art.actor(ghost.name, _POSES.get(state, "walk"), tile, tick, way)]
    if state is DAZED and (look := ghost.look) in _FLASHING:
        seeped = 1 - min((ghost.timer.left or 0) / _SEEP_TICKS, 1)
        strength = 0.15 + 0.45 * seeped + 0.4 * (steady or look is Look.FLASH_ON)
        pictures.append(faded(art.actor(ghost.name, "waking", tile, tick, way), strength))
    return pictures


def name_tag(art: Art, name: str, tile: float, centre: tuple[int, int], words: str = "") -> Placed:
    size = round(min(max(tile * 0.66, 14), _LARGEST_TAG) * art.text_scale)
    text = art.font.render(words or art.theme.title(name), art.cast_colour(name), size)
    tag = Surface((text.get_width() + size * 2 // 3, size * 5 // 4), SRCALPHA)
    shapes.plate(tag, tag.get_rect(), art.night.ground, size // 2)
    tag.blit(*centred(text, *tag.get_rect().center))
    return centred(tag, centre[0], centre[1] - round(tile) - size // 2)


def hunter_names(maze: Layout) -> list[str]:
    return list(dict.fromkeys(name for name, _ in maze.ghost_starts))


def first_poses(art: Art, tile: float, hunters: Sequence[str], seats: int = 1) -> Loads:
    """Loads what a level's first frame may show."""
    for name in FIREFLIES[:seats]:
        yield partial(halo, art, name, tile, False)
        yield partial(art.actor, name, "move", tile)
    yield from (partial(art.actor, name, it, tile) for it in ("walk", "shake") for name in hunters)


def later_poses(
    art: Art, tile: float, hunters: Sequence[str], seats: int = 1, moods: Iterable[str] = _MOODS
) -> Loads:
    """Loads the rest before the moment that it is needed."""
    for name in FIREFLIES[:seats]:
        yield partial(halo, art, name, tile, True)
        yield partial(art.actor, name, "blaze", tile)
        yield partial(falling, art, name, tile, 0)
    clips = [art.theme.clips[name] for name in ("pollen", "alarm", "beacon", "track")]
    for clip in dict.fromkeys(clips + [effect.clip for effect in art.theme.effects.values()]):
        yield partial(art.sprite, clip, tile)
    yield from (partial(art.actor, name, it, tile) for it in ("walk", *moods) for name in hunters)
