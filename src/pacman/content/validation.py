"""Holds JSON against a pydantic model: finds unknown keys, and turns errors into problems."""

import json
import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any, get_args, get_origin

from pydantic import BaseModel, ValidationError

from pacman.content.json_document import KeyPath, Source
from pacman.content.wording import excerpt
from pacman.model.problem import Problem

Schema = Mapping[str, Any]

_QUOTED_NUMBER = re.compile(r'"\s*-?[\d.]+\s*"')


def value_errors(
    model: type[BaseModel], failure: ValidationError, source: Source, *, ignored: bool = False
) -> Iterator[Problem]:
    """Each wrong value is an error, or a warning if the caller goes on with it `ignored`."""
    schema = model.model_json_schema()
    for error in failure.errors():
        path = error["loc"]
        if error["type"] == "value_error":
            message = f"{spelled(path)}: {error['ctx']['error']}"
        elif allowed := _allowed(_schema_at(schema, path), path):
            found = "missing" if error["type"] == "missing" else shown(error["input"])
            message = f"{spelled(path)} is {found}; it must be {allowed}"
            if error["type"] in ("int_type", "float_type") and _QUOTED_NUMBER.fullmatch(found):
                message += ", without quotes"
        elif error["type"] in ("model_type", "dict_type"):
            message = f"{spelled(path)}: it must be an object in curly brackets"
        else:
            reason = error["msg"].replace("Input should", "it must")
            message = f"{spelled(path)}: {reason[:1].lower()}{reason[1:]}"
        if ignored:
            yield source.problem("warning", f"{message}, so it is ignored", path)
        else:
            yield source.error(message, path)


def objects_in(
    kind: object, value: object, path: KeyPath = ()
) -> Iterator[tuple[KeyPath, Any, Collection[str]]]:
    """Walk unchecked JSON, and give each object with its path and the keys that `kind` allows."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is list and isinstance(value, list | tuple):
        for index, item in enumerate(value):
            yield from objects_in(parts[0], item, (*path, index))
    if not isinstance(value, Mapping):
        return
    if origin is dict:
        fixed = get_args(parts[0])  # A table whose keys are no `Literal` takes any.
        known = dict.fromkeys(fixed or value, parts[1])
    elif origin is None and isinstance(kind, type) and issubclass(kind, BaseModel):
        # An older pydantic fills in generated aliases only when it builds the model.
        spell: Any = kind.model_config.get("alias_generator") or str
        known = {it.alias or spell(name): it.annotation for name, it in kind.model_fields.items()}
    else:
        return
    yield path, value, known
    for key in filter(known.__contains__, value):
        yield from objects_in(known[key], value[key], (*path, key))


def spelled(path: KeyPath) -> str:
    """Spell a path as `levels[0].goal`."""
    steps = (f"[{step}]" if isinstance(step, int) else f".{excerpt(step)}" for step in path)
    return "".join(steps).removeprefix(".") or "the content"


def shown(value: object) -> str:
    """A JSON value, short enough for a message."""
    if isinstance(value, Mapping):
        return "an object"
    if isinstance(value, list | tuple):
        return "a list" if value else "an empty list"
    return excerpt(json.dumps(value, ensure_ascii=False, default=repr))


def _schema_at(whole: Schema, path: KeyPath) -> Schema:
    """One value's JSON Schema is empty where the path leaves plain objects and lists."""
    schema = whole
    for step in path:
        inner = (
            schema.get("items") if isinstance(step, int) else schema.get("properties", {}).get(step)
        )
        if not inner:
            return {}
        schema = inner.get("anyOf", [inner])[0]  # The other choice is null.
        if "$ref" in schema:
            schema = whole["$defs"][schema["$ref"].rpartition("/")[2]]
    return schema


def _allowed(schema: Schema, path: KeyPath) -> str | None:
    """Every limit is whole, though pydantic before 2.11 gives some as floats."""
    match schema:
        case {"exclusiveMinimum": least, "maximum": most}:
            return f"a number above {least:,.0f} and at most {most:,.0f}"
        case {"minimum": least, "maximum": most} if least == most:
            return str(least)
        case {"minimum": least, "maximum": most, "type": kind} if "multipleOf" not in schema:
            whole = "whole " if kind == "integer" else ""
            return f"a {whole}number from {least:,.0f} to {most:,.0f}"
        case {"minItems": least, "maxItems": most}:
            return f"a list of {least:,} to {most:,} {path[-1]}"
        case {"enum": words}:
            return f"one of {', '.join(map(json.dumps, words))}"
        case {"type": "boolean"}:
            return "true or false"
        case {"properties": keys}:
            return f"an object with the keys {', '.join(keys)}"
        case {"type": "string"} if schema.keys().isdisjoint({"pattern", "minLength", "maxLength"}):
            return "text in double quotes"
    return None
