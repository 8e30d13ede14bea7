"""What can be wrong with a config besides a single value: its keys, and how its parts agree."""

from collections.abc import Collection, Iterator, Mapping
from itertools import islice

from pydantic import ValidationError
from pydantic.alias_generators import to_camel

from pacman.content.config.models import VERSION, ConfigFile, LevelConfig, known_area
from pacman.content.json_document import JsonDocument, Source
from pacman.content.names import area_names
from pacman.content.validation import objects_in, shown, spelled
from pacman.content.wording import did_you_mean
from pacman.model.bounds import MAX_LEVELS
from pacman.model.problem import Problem

NO_MAP = "map is missing; it must be the path of a map file"
_PACK_KEYS_OF_A_LEVEL = {
    to_camel(name) for name, field in LevelConfig.model_fields.items() if not field.is_required()
}
_MOST_KEY_WARNINGS = 100


def refusal(data: object, source: Source) -> Problem | None:
    """The one message for JSON that is not worth going through key by key."""
    spellings = {"levels", "numlives", "num_lives"}
    if not isinstance(data, Mapping) or spellings.isdisjoint(str(key).lower() for key in data):
        return source.error(
            'this is not a config of this game, which has "map", "numLives" and "levels"'
        )
    version, levels = data.get("version"), data.get("levels")
    if isinstance(version, int | float) and version > VERSION:
        message = f"version is {shown(version)}, but this game reads version {VERSION}; update it"
        return source.error(message, ("version",))
    if isinstance(levels, list | tuple) and len(levels) > MAX_LEVELS:
        message = f"there are {len(levels):,} levels, and the limit is {MAX_LEVELS:,}"
        return source.error(message, ("levels",))
    return None


def without_own_notes(
    data: Mapping[str, object], failure: ValidationError
) -> dict[str, object] | None:
    """The config without its faulty values, if they can all be a designer's own notes.

    Version 1.0 ignored the keys of packs, so a config that is no pack may hold anything there.
    """
    maps = [level["map"] for _, level in levels_in(data) if "map" in level]
    if any(isinstance(each, str) or not data.get("map") for each in maps):
        return None
    rest, levels = dict(data), {index: dict(level) for index, level in levels_in(data)}
    for error in failure.errors():
        match error["loc"]:
            case ["name" | "author" as key]:
                del rest[key]
            case ["levels", int(index), str(key), *_] if key in _PACK_KEYS_OF_A_LEVEL:
                if isinstance(value := levels[index].pop(key, None), Mapping) and "type" in value:
                    return None  # That is meant as a goal.
            case _:
                return None
    return {**rest, "levels": list(levels.values())}


def structure_problems(
    data: Mapping[str, object], source: Source, palettes: Collection[str]
) -> Iterator[Problem]:
    yield from islice(_key_warnings(data, source), _MOST_KEY_WARNINGS)
    yield from _repeated_level_numbers(data, source)
    yield from _levels_without_maps(data, source)
    yield from _unknown_areas(data, source, palettes)


def _repeated_level_numbers(data: Mapping[str, object], source: Source) -> Iterator[Problem]:
    """The raw data is checked, so that a repeated number is reported with any wrong value."""
    first_with: dict[float, int] = {}
    for index, level in levels_in(data):
        number = level.get("levelNo")
        if isinstance(number, int | float) and first_with.setdefault(number, index) != index:
            path = ("levels", index, "levelNo")
            message = (
                f"{spelled(path)} is {shown(number)}, as in levels[{first_with[number]}]; "
                "each level needs a number of its own"
            )
            yield source.error(message, path)


def _levels_without_maps(data: Mapping[str, object], source: Source) -> Iterator[Problem]:
    """A config in memory may name no map at all."""
    if data.get("map") not in (None, ""):
        return
    named = {index: level.get("map") not in (None, "") for index, level in levels_in(data)}
    if any(named.values()):
        for path in (("levels", index) for index in named if not named[index]):
            advice = 'give it a "map", or give the config one for all such levels'
            yield source.error(f"{spelled(path)} has no map; {advice}", path)
    elif isinstance(source, JsonDocument):
        yield source.error(NO_MAP, ("map",))


def _unknown_areas(
    data: Mapping[str, object], source: Source, palettes: Collection[str]
) -> Iterator[Problem]:
    """An unknown area is only a warning: another theme may have it. `palettes` are the pack's."""
    for index, level in levels_in(data):
        area = level.get("area")
        if isinstance(area, str) and area and not known_area(area) and area not in palettes:
            path = "levels", index, "area"
            names = list(dict.fromkeys([*area_names(), *palettes]))
            advice = did_you_mean(area, names) or f"; it has {', '.join(names)}"
            whose = "the pack's" if palettes else "the game's"
            message = f"{spelled(path)} is {shown(area)}, which {whose} theme lacks{advice}"
            yield source.problem("warning", message, path, at_key=True)


def levels_in(data: Mapping[str, object]) -> Iterator[tuple[int, Mapping[str, object]]]:
    """The levels that are objects, with their indexes, in a config that has not been checked."""
    levels = data.get("levels")
    for index, level in enumerate(levels if isinstance(levels, list | tuple) else ()):
        if isinstance(level, Mapping):
            yield index, level


def _key_warnings(data: object, source: Source) -> Iterator[Problem]:
    for path, members, known in objects_in(ConfigFile, data):
        for key in source.repeated_keys(path):
            message = f"{spelled((*path, key))} is given more than once; the last one counts"
            yield source.problem("warning", message, (*path, key), at_key=True)
        for key in (str(key) for key in members if key not in known):
            advice = did_you_mean(key, known) or f"; the keys here are {', '.join(known)}"
            message = f"unknown key {spelled((*path, key))} is ignored{advice}"
            yield source.problem("warning", message, (*path, key), at_key=True)
