"""Reads a map from the Tiled editor, saved as TMX or JSON, or exported as Lua or JavaScript.

The libraries for Tiled also open the tilesets that a map names, and unpack layers of any size.
So the standard library's parsers do the work here, and nothing but the one text is read.
"""

import re
import struct
import zlib
from base64 import b64decode
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Any
from xml.etree import ElementTree

from pacman.content.json_document import JsonDocument
from pacman.content.limits import MAX_LAYERS, MAX_SIDE
from pacman.content.maps.grid import FileLine
from pacman.content.maps.importing.literals import find_record
from pacman.content.maps.importing.words import meaning_of_word
from pacman.content.wording import quoted
from pacman.model.cell import EDIBLE
from pacman.model.problem import InvalidFile

_DECLARATION = re.compile(r"<!(?:ENTITY|ATTLIST)")
_TILE_BITS = 0x0FFF_FFFF
"""The rest of a number says how its tile is flipped."""
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32
_OFFSETS = "offsetx", "offsety"
_TEMPLATES = "templates are not opened, and are taken for one tile; if they are not, detach them"


Record = dict[str, Any]
"""A map, a layer or an object, with the keys of Tiled's JSON."""


class _Unusable(Exception):
    """A Tiled map cannot be used, and the message tells the user why."""


def read_tiled(text: str, file: str) -> tuple[list[FileLine], list[str]]:
    """The rows, and what to warn of. Each cell is the uppermost tile or object there, or 0.

    A game often hides the layer from which it makes its pellets, so that one is read all the same.
    """
    try:
        root = _root(text, file)
        width, height = _size(root)
        layers = list(_layers(root))
        shown = [it for it, is_shown in layers if is_shown and not _holds_dew(it)]
        shown += (it for it, _ in layers if _holds_dew(it))
        if not 0 < sum("data" in layer for layer in shown) <= MAX_LAYERS:
            raise _Unusable(f"a Tiled map must have from 1 to {MAX_LAYERS} visible layers of tiles")
        cells = ["0"] * (width * height)
        for layer in shown:
            for x, y, symbol in _symbols(layer, root, width, height):
                if 0 <= x < width and 0 <= y < height:
                    cells[y * width + x] = symbol
        has_templates = any("template" in it for on in shown for it in on.get("objects", ()))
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
    remarks = [_TEMPLATES] if has_templates else []
    if hidden := [it for it, is_shown in layers if not (is_shown or _holds_dew(it))]:
        names = (str(layer.get("name", "")) for layer in hidden[:8])
        remarks.append(f"what Tiled hides is not read: {quoted(names)}")
    return [FileLine(y, 0, "", cells[y * width : (y + 1) * width]) for y in range(height)], remarks


def _root(text: str, file: str) -> Any:  # noqa: ANN401
    if text.lstrip().startswith("{"):
        return JsonDocument(text, file).value
    if not text.lstrip().startswith("<"):
        return find_record(text, "layers")
    if _DECLARATION.search(text):
        raise _Unusable("this XML declares entities or attributes, which no map needs; remove them")
    root = ElementTree.fromstring(text.lstrip())
    if root.tag != "map" or root.find(".//layer") is None:
        raise _Unusable(
            "this is XML, but not a Tiled map with a layer of tiles; save the rows as text"
        )
    return _record(root)


def _record(element: ElementTree.Element) -> Record:
    record: Record = {**element.attrib, "objects": [it.attrib for it in element.findall("object")]}
    record["layers"] = [
        _record(it) for it in element if it.tag in ("layer", "group", "objectgroup")
    ]
    for data in element.findall("data"):
        text, tiles = data.text or "", [tile.get("gid", "0") for tile in data]
        numbers = text if data.get("encoding") == "base64" else text.replace(",", " ").split()
        record |= {**data.attrib, "data": tiles or numbers}
    return record


def _layers(group: Record, is_shown: bool = True) -> Iterator[tuple[Record, bool]]:
    for own in group.get("layers", ()):
        layer = own | {key: float(own.get(key, 0)) + float(group.get(key, 0)) for key in _OFFSETS}
        shows = is_shown and layer.get("visible") not in (False, "0", "false")
        shows = shows and float(layer.get("opacity", 1)) > 0
        if "data" in layer or layer.get("objects"):
            yield layer, shows
        yield from _layers(layer, shows)


def _holds_dew(layer: Record) -> bool:
    return meaning_of_word(str(layer.get("name", ""))) in EDIBLE


def _symbols(
    layer: Record, root: Record, width: int, height: int
) -> Iterator[tuple[int, int, str]]:
    """An object goes by the first of its names that means something, and by its middle."""
    side = complex(float(root.get("tilewidth", 1)), float(root.get("tileheight", 1)))
    offset = complex(*(layer[key] for key in _OFFSETS))
    right, down = round(offset.real / side.real), round(offset.imag / side.imag)
    for at, number in enumerate(_numbers(layer, width * height) if "data" in layer else ()):
        if number:
            yield at % width + right, at // width + down, str(number)
    for thing in layer.get("objects", ()):
        template = PurePosixPath(thing.get("template", "")).stem
        names = *map(thing.get, ("type", "class", "name")), template, layer.get("name")
        if name := next(filter(meaning_of_word, (str(it or "") for it in names)), ""):
            middle = offset + _middle(thing, side)
            yield int(middle.real // side.real), int(middle.imag // side.imag), name


def _middle(thing: Record, tile: complex) -> complex:
    """An object turns about its top left corner, or a tile's picture about its bottom left."""
    if "template" in thing:
        thing = {"gid": 0, "width": tile.real, "height": tile.imag} | thing
    x, y, width, height, degrees = (
        float(thing.get(key, 0)) for key in ("x", "y", "width", "height", "rotation")
    )
    half = complex(width, -height if "gid" in thing else height) / 2
    return complex(x, y) + half * 1j ** (degrees / 90)


def _size(header: Record) -> tuple[int, int]:
    if header.get("infinite") in (True, "1", "true"):
        raise _Unusable("this Tiled map is infinite; turn that off in its properties, and save it")
    if header.get("orientation") in ("hexagonal", "staggered"):
        raise _Unusable("this Tiled map's tiles are not in rows and columns; it must be orthogonal")
    width, height = int(header["width"]), int(header["height"])
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
        raise _Unusable(
            f"the map is {width} x {height} tiles; the limit is {MAX_SIDE} x {MAX_SIDE} tiles"
        )
    return width, height


def _numbers(layer: Record, count: int) -> list[int]:
    numbers, compression = layer["data"], layer.get("compression")
    if isinstance(numbers, str):
        data = b64decode(numbers)
        if compression in ("zlib", "gzip"):
            data = zlib.decompressobj(_ZLIB_OR_GZIP).decompress(data, 4 * (count + 1))
        elif compression:
            raise _Unusable(
                "a layer has a compression other than zlib or gzip; choose one of those, or CSV"
            )
        numbers = struct.unpack_from(f"<{len(data) // 4}I", data)
    if len(numbers) != count:
        raise _Unusable(f"a layer does not have the {count:,} tiles of the map's size")
    return [int(number) & _TILE_BITS for number in numbers]
