"""Reads a designer's theme, and lays it over the game's own."""

import re
from collections.abc import Callable, Iterator
from functools import cache, partial
from math import isclose
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
    ValidationInfo,
    create_model,
)

from pacman.content.json_document import JsonDocument, KeyPath
from pacman.content.names import Manifest, loosely, own_manifest
from pacman.content.packs.files import check_unpacked_size
from pacman.content.packs.themes import ThemeFiles
from pacman.content.validation import objects_in, spelled, value_errors
from pacman.content.wording import did_you_mean, excerpt, quoted
from pacman.model.problem import InvalidFile, Problem, has_errors, in_file_order
from pacman.modes.factory import MODES
from pacman.strategy.roster import STRATEGIES
from pacman.system.reading import MemoryFile
from pacman.ui.audio.mixer import any_mixer
from pacman.ui.theme import media
from pacman.ui.theme.theme import (
    Clip,
    Colours,
    Drift,
    Effect,
    Gradient,
    HedgePieces,
    Palette,
    Picture,
    Strip,
    Theme,
    Tune,
)

MAX_ENTRIES = 256
_CLEARINGS = 24
"""The garden's path has this many clearings. A theme may leave the visitors' where they are."""
_RECORDS = {"clips": Clip, "effects": Effect, "palettes": Palette}
_NEEDED_KEYS = {"clips": "file", "effects": "clip"}
_TABLE_OF = {Clip: "clips", Effect: "effects", Tune: "music"}
"""A manifest writes these kinds of value as the name of an entry of that table."""


def _file(check: Callable[[MemoryFile], object]) -> AfterValidator:
    def locate(written: str, info: ValidationInfo) -> str:
        assert isinstance(info.context, dict)
        try:
            path = info.context["files"].locate(written)
            info.context["checked"](check, path)
        except ValueError as error:
            raise ValueError(f"{quoted([written])}: {error}") from error
        return str(path)

    return AfterValidator(locate)


def _colour(text: str) -> str:
    if re.fullmatch("#[0-9a-fA-F]{6}", text):
        return text
    raise ValueError(f'{quoted([text])} is not a colour such as "#7fd9c4"')


Text = Annotated[str, StringConstraints(min_length=1, max_length=200)]
ColourText = Annotated[str, AfterValidator(_colour)]
PictureFile = Annotated[str, _file(media.check_picture)]
Sounds = Annotated[
    list[Annotated[str, _file(media.check_sound)]], Field(min_length=1, max_length=16)
]
Point = Annotated[list[Annotated[float, Field(ge=0, le=1)]], Field(min_length=2, max_length=2)]
Voices = Annotated[Sounds, Field(max_length=4)]


class _Part(BaseModel):
    """What is left out falls back on the game's own, so the defaults here are never used."""

    model_config = ConfigDict(strict=True)


_AS_WRITTEN: dict[object, object] = {
    Picture: PictureFile,
    Strip: Annotated[str, _file(media.check_strip)],
    HedgePieces: Annotated[str, _file(media.check_hedges)],
    Gradient: Annotated[list[ColourText], Field(min_length=2, max_length=16)],
    Drift: Annotated[
        list[Annotated[float, Field(ge=-16, le=16)]], Field(min_length=2, max_length=2)
    ],
    **dict.fromkeys(_TABLE_OF, Text),
}
"""How a manifest writes each kind of value that JSON lacks."""


def _model_of(record: type) -> type[_Part]:
    kinds = record.__annotations__.items()
    fields: Manifest = {key: (_AS_WRITTEN.get(kind, kind), None) for key, kind in kinds}
    return create_model(record.__name__, __base__=_Part, **fields)


_Clip: Any = _model_of(Clip)
_Effect: Any = _model_of(Effect)
_Palette: Any = _model_of(Palette)
_PictureName: Any = Literal[*own_manifest()["pictures"]]
_GroundName: Any = Literal[*own_manifest()["colours"]]
_ColourRole: Any = Literal[*Colours._fields]


class _Manifest(_Part):
    version: Literal[1] = 1
    font: Annotated[str, _file(media.check_font)] = ""
    names: dict[str, Text] = {}
    maps: dict[str, Text] = {}
    notes: dict[str, Text] = {}
    pictures: dict[_PictureName, PictureFile] = {}
    clips: dict[str, _Clip] = {}
    effects: dict[str, _Effect] = {}
    colours: dict[_GroundName, dict[_ColourRole, ColourText]] = {}
    cast_colours: dict[str, ColourText] = {}
    colour_blind_cast: dict[str, ColourText] = {}
    spare_colours: list[ColourText] = Field([], min_length=1)
    palettes: dict[str, _Palette] = {}
    level_palettes: list[str] = Field([], min_length=1)
    map_palettes: dict[str, str] = {}
    clearings: list[Point] = Field([], min_length=_CLEARINGS, max_length=MAX_ENTRIES)
    sounds: dict[str, Sounds] = {}
    music: dict[str, Voices] = {}


def theme_problems(files: ThemeFiles) -> list[Problem]:
    try:
        problems = checked_theme(files)[1]
        check_unpacked_size(files.folder, sum(map(len, files.contents().values())))
    except InvalidFile as failure:
        return failure.problems
    return problems


def checked_theme(files: ThemeFiles) -> tuple[Theme, list[Problem]]:
    """Give a theme and its problems, or raise `InvalidFile` with them all if it is unusable.

    A sound that cannot be played is an error, but it costs the theme only that sound.
    """
    document = files.document()
    if not isinstance(data := document.value, dict):
        raise InvalidFile([document.problem("error", "a theme must be a JSON object", ())])
    for name, table in data.items():
        if isinstance(table, dict) and len(table) > MAX_ENTRIES:
            message = f"{excerpt(name)} has more than {MAX_ENTRIES} entries"
            raise InvalidFile([document.problem("error", message, (name,))])
    problems = list(_drop_unknown_keys(data, document))
    # The bytes that are checked are those that the theme keeps.
    read = cache(lambda path: media.without_variations(files.read(path)))
    result_of = cache(lambda check, path: check(read(path)))
    validate = partial(_Manifest.model_validate, context={"files": files, "checked": result_of})
    with any_mixer():
        try:
            model, silent = validate(data), []
        except ValidationError as failure:
            silent = list(value_errors(_Manifest, failure, document))
            places = [error["loc"] for error in failure.errors()]
            if not all(len(at) == 3 and at[0] in ("sounds", "music") for at in places):
                raise InvalidFile(in_file_order(problems + silent)) from None
            for table, name, _ in places:
                data[table].pop(name, None)
            model = validate(data)
    checked = model.model_dump(exclude_unset=True)
    manifest = _laid_over(own_manifest(), checked)
    problems += _loose_ends(manifest, document)
    problems += _idle_entries(manifest, document)
    problems += _uneven_tunes(
        checked.get("music", {}), partial(result_of, media.check_sound), document
    )
    if has_errors(problems):
        raise InvalidFile(in_file_order(problems + silent))
    return Theme(manifest, read), in_file_order(problems + silent)


def _drop_unknown_keys(data: Manifest, document: JsonDocument) -> Iterator[Problem]:
    for path, members, known in objects_in(_Manifest, data):
        for key in [key for key in members if key not in known]:
            del members[key]
            message = f"unknown key {spelled((*path, key))} is ignored{did_you_mean(key, known)}"
            yield document.problem("warning", message, (*path, key), at_key=True)


def _laid_over(under: Manifest, over: Manifest) -> dict[str, Any]:
    merged = dict(under)
    for key, value in over.items():
        merged[key] = _laid_over(under.get(key, {}), value) if isinstance(value, dict) else value
    return merged


def _loose_ends(manifest: Manifest, document: JsonDocument) -> Iterator[Problem]:
    """New entries that lack what they need, and names that lead nowhere."""
    for table, key in _NEEDED_KEYS.items():
        for path in ((table, name) for name, entry in manifest[table].items() if key not in entry):
            yield document.problem("error", f'{spelled(path)} is new, so it needs a "{key}"', path)
    for where, name, table in _references(manifest):
        if name not in manifest[table]:
            advice = did_you_mean(name, manifest[table])
            message = f"{spelled(where)}: there is no {quoted([name])} in {table}{advice}"
            yield document.problem("error", message, where)


def _references(manifest: Manifest) -> Iterator[tuple[KeyPath, str, str]]:
    """Each place that names an entry, with that name and the entry's table."""
    for place, name in enumerate(manifest["level_palettes"]):
        yield ("level_palettes", place), name, "palettes"
    for place, name in manifest["map_palettes"].items():
        yield ("map_palettes", place), name, "palettes"
    for table, record in _RECORDS.items():
        for name, entry in manifest[table].items():
            for key, value in entry.items():
                if target := _TABLE_OF.get(record.__annotations__[key]):
                    yield (table, name, key), value, target


def _idle_entries(manifest: Manifest, document: JsonDocument) -> Iterator[Problem]:
    """New entries that nothing uses, and whose keys look like slips."""
    own, used = own_manifest(), {(table, name) for _, name, table in _references(manifest)}
    tables = {name for name, table in own.items() if isinstance(table, dict)}
    for table in tables - {"palettes"}:  # A level's area may name any palette.
        for key in manifest[table].keys() - own[table].keys():
            if (table, key) not in used and (advice := _advice(key, table)):
                message = f"the game's own theme has no {spelled((table, key))}{advice}"
                yield document.problem("warning", message, (table, key), at_key=True)


def _advice(key: str, table: str) -> str:
    """The key that was likely meant. A name such as Pip is the usual slip for an identifier."""
    own, parts = own_manifest(), key.split(".")
    known = set(own[table])
    if len(parts) > 1 and parts[0] in (*MODES, "map"):
        known |= {f"{parts[0]}.{each.removeprefix(f'{parts[0]}.')}" for each in known}
    names = own["maps" if table in ("maps", "map_palettes") else "names"]
    identifiers = {loosely(name): each for each, name in reversed(names.items())}
    identifiers |= {loosely(each): each for each in (*names, *STRATEGIES)}
    who, *rest = (identifiers.get(loosely(part), part) for part in parts)
    meant = ".".join([who, *rest])
    # A plug-in's hunter may have any name, and its plug-in need not be loaded now.
    is_a_hunter = who in STRATEGIES or not did_you_mean(who, own["cast_colours"])
    if is_a_hunter and ".".join(["ghost", *rest]) in known:
        known.add(meant)
    return "" if key in known else did_you_mean(meant, known)


def _uneven_tunes(
    music: Manifest, seconds: Callable[[Path], float], document: JsonDocument
) -> Iterator[Problem]:
    for name, files in music.items():
        lengths = [seconds(Path(file)) for file in files]
        if not isclose(min(lengths), max(lengths), abs_tol=0.001):
            path, span = ("music", name), f"from {min(lengths):.3f} to {max(lengths):.3f} s"
            message = f"{spelled(path)}: its files last {span}, and may drift out of step"
            yield document.problem("warning", message, path)
