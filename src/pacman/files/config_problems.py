"""Says what is wrong with a config: the path, the value found and what is allowed."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING, Annotated, Any, Literal, NamedTuple, get_args, get_origin

from pacman.files.config_models import VERSION, ConfigFile, known_area
from pacman.files.json_document import JsonDocument, KeyPath
from pacman.files.names import area_names
from pacman.files.sections import Section
from pacman.files.wording import did_you_mean, excerpt
from pacman.model.bounds import MAX_LEVELS
from pacman.model.problem import Problem

if TYPE_CHECKING:
    from pydantic import ValidationError

Schema = Mapping[str, Any]

NO_MAP = "map is missing; it must be the path of a map file"
_PACK_KEYS_OF_A_LEVEL = "map", "name", "hint", "area", "dark", "goal", "par"
_MOST_KEY_WARNINGS = 100
_QUOTED_NUMBER = re.compile(r'"\s*-?[\d.]+\s*"')


class Source(NamedTuple):
    """Where a config came from. Only one that was read from a file has lines and columns."""

    document: JsonDocument | None = None

    def error(self, message: str, path: KeyPath = ()) -> Problem:
        return self._problem("error", message, path, at_key=False)

    def key_warning(self, message: str, path: KeyPath) -> Problem:
        return self._problem("warning", message, path, at_key=True)

    def _problem(
        self, severity: Literal["error", "warning"], message: str, path: KeyPath, at_key: bool
    ) -> Problem:
        if self.document is None:
            return Problem(severity, message, "<config>")
        return self.document.problem(severity, message, path, at_key=at_key)


def refusal(data: object, source: Source) -> Problem | None:
    """The one message for JSON that is not worth going through key by key."""
    spellings = {"levels", "numlives", "num_lives"}
    if not isinstance(data, Mapping) or spellings.isdisjoint(str(key).lower() for key in data):
        return source.error(
            'this is not a config of this game, which has "map", "numLives" and "levels"'
        )
    version, levels = data.get("version"), data.get("levels")
    if isinstance(version, int | float) and version > VERSION:
        message = f"version is {_shown(version)}, but this game reads version {VERSION}; update it"
        return source.error(message, ("version",))
    if isinstance(levels, list | tuple) and len(levels) > MAX_LEVELS:
        message = f"there are {len(levels):,} levels, and the limit is {MAX_LEVELS:,}"
        return source.error(message, ("levels",))
    return None


def value_errors(failure: ValidationError, source: Source) -> Iterator[Problem]:
    for error in failure.errors():
        path = error["loc"]
        if error["type"] == "value_error":
            message = f"{_spelled(path)}: {error['ctx']['error']}"
        else:
            found = "missing" if error["type"] == "missing" else _shown(error["input"])
            message = f"{_spelled(path)} is {found}; it must be {_allowed(_schema_at(path))}"
            if error["type"] in ("int_type", "float_type") and _QUOTED_NUMBER.fullmatch(found):
                message += ", without quotes"
        yield source.error(message, path)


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


def repeated_level_numbers(data: Mapping[str, object], source: Source) -> Iterator[Problem]:
    """Checked on the raw data, so that it is reported along with any wrong value."""
    first_with: dict[float, int] = {}
    for index, level in levels_in(data):
        number = level.get("levelNo")
        if isinstance(number, int | float) and first_with.setdefault(number, index) != index:
            path = ("levels", index, "levelNo")
            message = (
                f"{_spelled(path)} is {_shown(number)}, as in levels[{first_with[number]}]; "
                "each level needs a number of its own"
            )
            yield source.error(message, path)


def levels_without_maps(data: Mapping[str, object], source: Source) -> Iterator[Problem]:
    """A config in memory may name no map at all."""
    if data.get("map") not in (None, ""):
        return
    named = {index: level.get("map") not in (None, "") for index, level in levels_in(data)}
    if any(named.values()):
        for path in (("levels", index) for index in named if not named[index]):
            advice = 'give it a "map", or give the config one for all such levels'
            yield source.error(f"{_spelled(path)} has no map; {advice}", path)
    elif source.document:
        yield source.error(NO_MAP, ("map",))


def unknown_areas(data: Mapping[str, object], source: Source) -> Iterator[Problem]:
    """Only a warning, since another theme may have such a palette."""
    for index, level in levels_in(data):
        area = level.get("area")
        if isinstance(area, str) and area and not known_area(area):
            path = "levels", index, "area"
            advice = did_you_mean(area, area_names()) or f"; it has {', '.join(area_names())}"
            message = f"{_spelled(path)} is {_shown(area)}, which the game's theme lacks{advice}"
            yield source.key_warning(message, path)


def levels_in(data: Mapping[str, object]) -> Iterator[tuple[int, Mapping[str, object]]]:
    """Those that are objects, with their indexes, in a config that has not been checked."""
    levels = data.get("levels")
    for index, level in enumerate(levels if isinstance(levels, list | tuple) else ()):
        if isinstance(level, Mapping):
            yield index, level


def key_warnings(data: object, source: Source) -> Iterator[Problem]:
    return islice(_key_warnings(ConfigFile, data, (), source), _MOST_KEY_WARNINGS)


def _key_warnings(kind: object, value: object, path: KeyPath, source: Source) -> Iterator[Problem]:
    if get_origin(kind) is list:
        for index, item in enumerate(value if isinstance(value, list | tuple) else ()):
            yield from _key_warnings(get_args(kind)[0], item, (*path, index), source)
    elif get_origin(kind) is Annotated:
        yield from _key_warnings(get_args(kind)[0], value, path, source)
    elif isinstance(value, Mapping) and isinstance(kind, type) and issubclass(kind, Section):
        known = kind.fields_by_key()
        for key in source.document.repeated_keys(path) if source.document else ():
            message = f"{_spelled((*path, key))} is given more than once; the last one counts"
            yield source.key_warning(message, (*path, key))
        for key, member in value.items():
            inner = (*path, str(key))
            if key in known:
                if not isinstance(member, str | int | float):
                    yield from _key_warnings(known[key].type, member, inner, source)
            else:
                advice = did_you_mean(str(key), known) or f"; the keys here are {', '.join(known)}"
                yield source.key_warning(f"unknown key {_spelled(inner)} is ignored{advice}", inner)


@cache
def _whole_schema() -> Schema:
    return ConfigFile.model_json_schema()


def _schema_at(path: KeyPath) -> Schema:
    schema = whole = _whole_schema()
    for step in path:
        schema = schema["items"] if isinstance(step, int) else schema["properties"][step]
        schema = schema.get("anyOf", [schema])[0]  # The other choice is always null.
        if "$ref" in schema:
            schema = whole["$defs"][schema["$ref"].rpartition("/")[2]]
    return schema


def _allowed(schema: Schema) -> str:
    """Every limit is whole, though pydantic before 2.11 gives some as floats."""
    match schema:
        case {"exclusiveMinimum": least, "maximum": most}:
            return f"a number above {least:,.0f} and at most {most:,.0f}"
        case {"minimum": least, "maximum": most} if least == most:
            return str(least)
        case {"minimum": least, "maximum": most, "type": kind}:
            whole = "whole " if kind == "integer" else ""
            return f"a {whole}number from {least:,.0f} to {most:,.0f}"
        case {"minItems": least, "maxItems": most}:
            return f"a list of {least:,} to {most:,} levels"
        case {"enum": words}:
            return f"one of {', '.join(map(json.dumps, words))}"
        case {"type": "boolean"}:
            return "true or false"
        case {"properties": keys}:
            return f"an object with the keys {', '.join(keys)}"
    return "text in double quotes"


def _spelled(path: KeyPath) -> str:
    steps = (f"[{step}]" if isinstance(step, int) else f".{excerpt(step)}" for step in path)
    return "".join(steps).removeprefix(".")


def _shown(value: object) -> str:
    if isinstance(value, Mapping):
        return "an object"
    if isinstance(value, list | tuple):
        return "a list" if value else "an empty list"
    return excerpt(json.dumps(value, ensure_ascii=False, default=repr))
