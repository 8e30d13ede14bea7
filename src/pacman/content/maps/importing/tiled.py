"""Reads the tile layers of a map from the Tiled editor, saved as TMX or as JSON.

The libraries for Tiled also open the tilesets that a map names, and unpack layers of any size.
So the standard library's parsers do the work here, and nothing but the one text is read.
"""

import re
import struct
import zlib
from base64 import b64decode
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple
from xml.etree import ElementTree

from pacman.content.json_document import JsonDocument
from pacman.content.limits import MAX_LAYERS, MAX_SIDE
from pacman.content.maps.importing.lines import Line
from pacman.model.problem import InvalidFile

_DECLARATION = re.compile(r"<!(?:ENTITY|ATTLIST)")
_TILE_BITS = 0x0FFF_FFFF
"""The rest of a number says how its tile is flipped."""
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32


class _Layer(NamedTuple):
    data: str | Sequence[Any]
    """In base64, or else the numbers."""
    compression: str


class _Unusable(Exception):
    """The message is for the user."""


def read_tiled(text: str, file: str) -> list[Line]:
    """Each cell is the number of the uppermost tile there, or 0 if there is none."""
    try:
        is_xml = text.lstrip().startswith("<")
        header, layers = _from_xml(text) if is_xml else _from_json(text, file)
        width, height = _size(header)
        stack = [_numbers(layer, width * height) for layer in _few(layers)]
    except InvalidFile:
        raise
    except _Unusable as error:
        raise InvalidFile.because(file, str(error)) from error
    except ElementTree.ParseError as error:
        raise InvalidFile.because(file, f"this is not valid XML: {error}") from error
    except (
        ValueError,
        TypeError,
        LookupError,
        AttributeError,
        ArithmeticError,
        RecursionError,
        zlib.error,
    ) as error:
        message = (
            "this Tiled map is damaged: its size or a layer cannot be read; save it again in Tiled"
        )
        raise InvalidFile.because(file, message) from error
    cells = [str(next(filter(None, pile), 0)) for pile in zip(*reversed(stack), strict=True)]
    return [Line(y, 0, "", cells[y * width : (y + 1) * width]) for y in range(height)]


def _from_xml(text: str) -> tuple[dict[str, Any], Iterator[_Layer]]:
    if _DECLARATION.search(text):
        raise _Unusable("this XML declares entities or attributes, which no map needs; remove them")
    root = ElementTree.fromstring(text.lstrip())
    if root.tag != "map" or root.find(".//layer") is None:
        raise _Unusable(
            "this is XML, but not a Tiled map with a layer of tiles; save the rows as text"
        )
    shown = (layer for layer in root.iter("layer") if layer.get("visible") != "0")
    return root.attrib, (_xml_layer(data) for layer in shown for data in layer.findall("data"))


def _xml_layer(data: ElementTree.Element) -> _Layer:
    text = data.text or ""
    if data.get("encoding") == "base64":
        return _Layer(text, data.get("compression", ""))
    if data.get("encoding") == "csv":
        return _Layer(text.replace(",", " ").split(), "")
    return _Layer([tile.get("gid", "0") for tile in data], "")


def _from_json(text: str, file: str) -> tuple[dict[str, Any], Iterator[_Layer]]:
    root: Any = JsonDocument(text, file).value
    return root, _json_layers(root)


def _json_layers(group: Any) -> Iterator[_Layer]:  # noqa: ANN401
    for layer in group.get("layers", ()):
        if layer.get("visible", True):
            if layer.get("type") == "tilelayer":
                yield _Layer(layer["data"], layer.get("compression", ""))
            yield from _json_layers(layer)


def _size(header: dict[str, Any]) -> tuple[int, int]:
    if header.get("infinite") in (True, "1"):
        raise _Unusable("this Tiled map is infinite; turn that off in its properties, and save it")
    if header.get("orientation") in ("hexagonal", "staggered"):
        raise _Unusable("this Tiled map's tiles are not in rows and columns; it must be orthogonal")
    width, height = int(header["width"]), int(header["height"])
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
        raise _Unusable(
            f"the map is {width} x {height} tiles; the limit is {MAX_SIDE} x {MAX_SIDE} tiles"
        )
    return width, height


def _few(layers: Iterator[_Layer]) -> list[_Layer]:
    few = list(islice(layers, MAX_LAYERS + 1))
    if not 0 < len(few) <= MAX_LAYERS:
        raise _Unusable(f"a Tiled map must have from 1 to {MAX_LAYERS} visible layers of tiles")
    return few


def _numbers(layer: _Layer, count: int) -> list[int]:
    numbers = layer.data
    if isinstance(numbers, str):
        data = b64decode(numbers)
        if layer.compression in ("zlib", "gzip"):
            data = zlib.decompressobj(_ZLIB_OR_GZIP).decompress(data, 4 * (count + 1))
        elif layer.compression:
            raise _Unusable(
                "a layer has a compression other than zlib or gzip; choose one of those, or CSV"
            )
        numbers = struct.unpack_from(f"<{len(data) // 4}I", data)
    if len(numbers) != count:
        raise _Unusable(f"a layer does not have the {count:,} tiles of the map's size")
    return [int(number) & _TILE_BITS for number in numbers]
