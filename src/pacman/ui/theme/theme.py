"""A theme's manifest, as the drawing code asks it. docs/themes.md describes the file.

`Clip`, `Effect` and `Palette` are also the schema by which a designer's entries are checked.
"""

import re
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from string import ascii_letters, digits, punctuation
from typing import Annotated, Any, NamedTuple, TypeVar

from pydantic import Field

from pacman.content.names import HIGH_CONTRAST, THEME_FOLDER, Manifest, own_manifest
from pacman.model.cell import DEALT_GHOSTS
from pacman.strategy.roster import STRATEGIES
from pacman.system.reading import MemoryFile

T = TypeVar("T")
Colour = tuple[int, int, int]
Gradient = tuple[Colour, ...]
"""Evenly spaced colours for a picture's greys, from black to white."""
File = str | Path | MemoryFile
Picture = Annotated[File, "a picture"]
Strip = Annotated[File, "a picture of one row of square frames"]
HedgePieces = Annotated[File, "a picture of the square pieces of a hedge"]
Tune = Annotated[str, "the name of an entry of the music"]
Drift = tuple[float, float]
Read = Callable[[Path], File]

HEDGE_PIECES_ACROSS = 8
SURE_CHARACTERS = f"{ascii_letters}{digits}{punctuation} \N{NO-BREAK SPACE}·…◀▶▲▼"
"""The first pages need no other characters, so the own font is not searched at the start."""
_CAST = "pacman", "luma", *DEALT_GHOSTS


class Colours(NamedTuple):
    """The colours of text and panels on one kind of ground."""

    ground: Colour
    highlight: Colour
    frame: Colour
    text: Colour
    dim: Colour
    faint: Colour
    accent: Colour
    good: Colour
    warning: Colour
    error: Colour
    shadow: Colour


class Clip(NamedTuple):
    """An animation: one row of square frames."""

    file: Strip
    size: Annotated[float, Field(ge=0.1, le=8)] = 1
    """A frame's side, in tiles."""
    ticks: Annotated[int, Field(ge=1, le=600)] = 4
    """How long a frame shows."""
    turns: bool = False
    """Whether the clip is drawn facing up, and turned to face its way."""


class Effect(NamedTuple):
    """Particles that fly apart and fade."""

    clip: Clip
    particles: Annotated[int, Field(ge=0, le=64)] = 1
    seconds: Annotated[float, Field(ge=0.1, le=10)] = 1
    reach: Annotated[float, Field(ge=0, le=16)] = 0
    """How many tiles the particles scatter."""
    drift: Drift = 0, 0
    """How many tiles right and down all the particles are carried."""


class Palette(NamedTuple):
    """How one level's garden looks and sounds, dim and lit."""

    ground_picture: Picture
    hedge_picture: HedgePieces
    ground: Gradient
    ground_lit: Gradient
    hedge: Gradient
    hedge_lit: Gradient
    music: Tune
    landscape: Picture
    props: Clip
    tufts: Clip
    """The large things and the small that stand in the landscape."""
    plants: Clip
    """What grows on the hedges."""
    weather: Effect


class Theme:
    """Where a `mode` is given, an entry called MODE.ID goes before the one called ID.

    It holds the bytes of a designer's files, so nothing that happens to them afterwards can reach
    the game. The game's own are read when they are used.
    """

    def __init__(self, manifest: Manifest, read: Read) -> None:
        """`read` gives a designer's files, whose paths are absolute by now."""
        self._manifest = manifest
        self.note = cache(self._note)  # A caption asks in every frame.

        def loaded(file: str) -> File:
            return read(Path(file)) if Path(file).is_absolute() else f"{THEME_FOLDER}/{file}"

        readers: dict[object, Callable[[Any], object]] = {
            **dict.fromkeys((Picture, Strip, HedgePieces), loaded),
            Gradient: lambda texts: tuple(map(colour, texts)),
            Drift: tuple,
            Clip: lambda name: self.clips[name],
            Effect: lambda name: self.effects[name],
        }

        def record(kind: type[T], entry: Manifest) -> T:
            def value(key: str) -> object:
                reader = readers.get(kind.__annotations__[key])
                return reader(entry[key]) if reader else entry[key]

            return kind(**{key: value(key) for key in entry})

        self.font = loaded(manifest["font"])
        self.sure_characters = SURE_CHARACTERS * (manifest["font"] == own_manifest()["font"])
        """The font is known to have these."""
        self.pictures = {name: loaded(file) for name, file in manifest["pictures"].items()}
        self.sounds, self.music = (
            {name: list(map(loaded, files)) for name, files in manifest[part].items()}
            for part in ("sounds", "music")
        )
        self.clips = {name: record(Clip, each) for name, each in manifest["clips"].items()}
        self.clearings: list[list[float]] = manifest["clearings"]
        self.clearings = self.clearings + own_manifest()["clearings"][len(self.clearings) :]
        """Where each level lies on the garden's map, as shares of its width and height."""
        self.effects = {name: record(Effect, each) for name, each in manifest["effects"].items()}
        first = next(iter(manifest["palettes"].values()))
        self.palettes = {
            name: record(Palette, first | each) for name, each in manifest["palettes"].items()
        }
        own_surround = own_manifest()["pictures"]["surround"]
        self.frames_the_board = manifest["pictures"]["surround"] != own_surround
        """Whether a designer's picture lies round the board, in place of the landscape."""
        self.colours = {
            name: Colours(**{role: colour(text) for role, text in roles.items()})
            for name, roles in manifest["colours"].items()
        }

    def name(self, identifier: str, mode: str = "") -> str:
        return _in_mode(self._manifest["names"], identifier, mode) or identifier

    def title(self, identifier: str, mode: str = "") -> str:
        """The name as it begins a line."""
        name = self.name(identifier, mode)
        return name[:1].upper() + name[1:]

    def _note(self, identifier: str, mode: str = "") -> str:
        """The sentence that How to play shows for a subject."""
        note = _in_mode(self._manifest["notes"], identifier, mode) or ""
        return self.retold(note) if note in own_manifest()["notes"].values() else note

    def retold(self, sentence: str) -> str:
        """Put this theme's names in a sentence that was written for the game's own cast.

        The hints in packs, replays and saved games are finished English, and so are the notes that
        a theme has copied from ours. They have no slots, so the names are found as whole words.
        """
        cast = {own_manifest()["names"][each]: self.name(each) for each in _CAST}
        return re.sub(rf"\b({'|'.join(cast)})\b", lambda found: cast[found[0]], sentence)

    def billing(self, identifier: str) -> tuple[int, str]:
        """A key that sorts the cast as the manifest names it, with any others after."""
        names = list(self._manifest["names"])
        return names.index(identifier) if identifier in names else len(names), identifier

    def things(self, mode: str) -> list[str]:
        """What there is to collect in a mode: whatever has both a note there and a clip."""
        prefix, notes = f"{mode}.", self._manifest["notes"]
        noted = (key.removeprefix(prefix) for key in notes if key.startswith(prefix))
        return [name for name in noted if _in_mode(self.clips, name, mode)]

    def map_name(self, name: str) -> str:
        return str(self._manifest["maps"].get(name, name))

    def clip(self, identifier: str, mode: str = "") -> Clip:
        return _in_mode(self.clips, identifier, mode) or self.clips[identifier]

    def palette(self, map_name: str = "", level: int = 1, area: str = "") -> Palette:
        """The area's or the map's own palette, if the theme has one, or else the level's."""
        if area in self.palettes and area != HIGH_CONTRAST:
            return self.palettes[area]
        order = self._manifest["level_palettes"]
        name = self._manifest["map_palettes"].get(map_name, order[(level - 1) % len(order)])
        return self.palettes[name]

    def cast_colour(self, identifier: str, colour_blind: bool = False) -> Colour:
        """A hunter that the theme does not know gets a spare colour, in order of registration."""
        table = self._manifest["colour_blind_cast" if colour_blind else "cast_colours"]
        if identifier in table:
            return colour(table[identifier])
        strangers = [name for name in [*STRATEGIES, identifier] if name not in table]
        spares = self._manifest["spare_colours"]
        return colour(spares[strangers.index(identifier) % len(spares)])


@cache
def own_theme() -> Theme:
    return Theme(own_manifest(), Path)


def colour(text: str) -> Colour:
    red, green, blue = bytes.fromhex(text[1:])
    return red, green, blue


def blend(one: Colour, other: Colour, share_of_other: float) -> Colour:
    pairs = zip(one, other, strict=True)
    red, green, blue = (round(a + (b - a) * share_of_other) for a, b in pairs)
    return red, green, blue


def _in_mode(table: Mapping[str, T], identifier: str, mode: str) -> T | None:
    return table.get(f"{mode}.{identifier}") or table.get(identifier)
