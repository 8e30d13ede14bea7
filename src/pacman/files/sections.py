"""Dataclasses that are read from JSON. pydantic judges them, but is asked only in case of doubt.

Importing it takes a third of the time that a game needs to start, and 9 MB.
"""

import copy
from collections.abc import Callable, Mapping
from dataclasses import Field, dataclass, fields
from functools import cache
from types import UnionType
from typing import (
    TYPE_CHECKING,
    Annotated,
    Any,
    ClassVar,
    Literal,
    NamedTuple,
    Self,
    Union,
    get_args,
    get_origin,
)

if TYPE_CHECKING:
    from pydantic import TypeAdapter

Schema = dict[str, Any]
Handler = Callable[[object], Schema]


class Limits(NamedTuple):
    """Annotates a type, which is then taken strictly. The names are pydantic's."""

    gt: int | None = None
    ge: int | None = None
    le: int | None = None
    min_length: int | None = None
    max_length: int | None = None

    def check(self, value: Any) -> Any:  # noqa: ANN401
        if isinstance(value, list):
            fits = (self.min_length or 0) <= len(value) <= (self.max_length or len(value))
        else:
            fits = (
                (self.gt is None or value > self.gt)
                and (self.ge is None or value >= self.ge)
                and (self.le is None or value <= self.le)
            )
        if not fits:
            raise ValueError(value)
        return value

    def __get_pydantic_core_schema__(self, source: object, handler: Handler) -> object:
        schema = handler(source)
        schema |= {name: limit for name, limit in self._asdict().items() if limit is not None}
        schema["strict"] = schema["type"] != "list"  # A tuple is as good.
        if source is float:
            schema["allow_inf_nan"] = False
        return _with_function("before", _whole, schema) if source is int else schema


class Checked(NamedTuple):
    """Annotates a type with a function that gives the value to keep, or raises `ValueError`."""

    check: Callable[[Any], object]

    def __get_pydantic_core_schema__(self, source: object, handler: Handler) -> object:
        return _with_function("after", self.check, handler(source))


def _with_function(when: str, function: Callable[[Any], object], schema: Schema) -> object:
    from pydantic_core import core_schema

    return getattr(core_schema, f"no_info_{when}_validator_function")(function, schema)


def _whole(number: object) -> object:
    """JSON has one kind of number, so 3.0 is as good as 3."""
    return int(number) if isinstance(number, float) and number.is_integer() else number


def _camel(name: str) -> str:
    first, *others = name.split("_")
    return first + "".join(word.capitalize() for word in others)


def _describe(schema: Schema, section: type) -> None:
    schema["description"] = section.__doc__


@dataclass(eq=False)
class Section:
    """The `model_` methods do what those of pydantic's own models do."""

    __pydantic_config__: ClassVar = {"alias_generator": _camel, "json_schema_extra": _describe}

    @classmethod
    def from_plain(cls, data: object) -> Self | None:
        """None unless every value is plainly right."""
        try:
            section: Self = _plain(cls, data)
        except (ValueError, TypeError, OverflowError):
            return None
        return section

    @classmethod
    def model_validate(cls, data: object) -> Self:
        section: Self = cls._adapter().validate_python(data)
        return section

    @classmethod
    def model_json_schema(cls) -> Schema:
        return cls._adapter().json_schema()

    @classmethod
    @cache
    def fields_by_key(cls) -> dict[str, Field[Any]]:
        return {each.metadata.get("alias") or _camel(each.name): each for each in fields(cls)}

    @classmethod
    @cache
    def _adapter(cls) -> "TypeAdapter[Any]":
        from pydantic import TypeAdapter

        return TypeAdapter(cls)

    def model_dump(self, **options: Any) -> dict[str, Any]:  # noqa: ANN401
        return dict(self._adapter().dump_python(self, **options))

    def model_dump_json(self, **options: Any) -> str:  # noqa: ANN401
        return self._adapter().dump_json(self, **options).decode()

    def model_copy(self, *, update: Mapping[str, object] | None = None, deep: bool = False) -> Self:
        twin = copy.deepcopy(self) if deep else copy.copy(self)
        vars(twin).update(update or {})
        return twin


def _plain(kind: Any, value: Any) -> Any:  # noqa: ANN401
    origin, (inner, *rest) = get_origin(kind), get_args(kind) or (kind,)
    if origin is Annotated:
        value = _plain(inner, value)
        for annotation in rest:
            value = annotation.check(value)
        return value
    if origin in (Union, UnionType):  # The other choice is always None.
        return None if value is None else _plain(inner, value)
    if origin is list and type(value) is list:
        return [_plain(inner, item) for item in value]
    if type(value) is dict and origin is None and issubclass(kind, Section):
        given = ((each, value[key]) for key, each in kind.fields_by_key().items() if key in value)
        return kind(**{each.name: _plain(each.type, member) for each, member in given})
    if kind is float and type(value) is int:
        return float(value)
    if type(value) is kind or (origin is Literal and value in (inner, *rest)):
        return value
    raise ValueError(value)
