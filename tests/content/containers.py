"""The forms in which other games keep a grid of symbols."""

import base64
import gzip
import json
import struct
import zlib


def lines(rows, between="", before="", after=""):
    return "".join(f"{before}{between.join(row)}{after}\n" for row in rows)


def tmx(rows, compression=None, layers=1, attributes=""):
    if compression:
        numbers = [int(symbol) for row in rows for symbol in row]
        packer = {"zlib": zlib, "gzip": gzip}[compression]
        packed = packer.compress(struct.pack(f"<{len(numbers)}I", *numbers))
        encoding = f'"base64" compression="{compression}">{base64.b64encode(packed).decode()}'
    else:
        encoding = '"csv">' + lines(rows, ",", after=",").rstrip(",\n")
    return (
        f'<?xml version="1.0"?>\n<map width="{len(rows[0])}" height="{len(rows)}" {attributes}>'
        '<tileset firstgid="1" source="missing.tsx"/>'
        + f"<layer><data encoding={encoding}</data></layer>" * layers
        + "</map>"
    )


def tiled_json(*layers):
    data = [[int(symbol) for row in rows for symbol in row] for rows in layers]
    size = {"width": len(layers[0][0]), "height": len(layers[0])}
    return json.dumps({**size, "layers": [{"type": "tilelayer", "data": each} for each in data]})


FOR_CHARACTERS = {
    "plain": lines,
    "header and footer": lambda rows: f"name: The ring\n---\n{lines(rows)}\nmade last week\n",
    "two levels": lambda rows: f"Level 1\n{lines(rows)}\nLevel 2\n{lines(rows[::-1])}",
    "json strings": lambda rows: json.dumps({"rows": ["".join(row) for row in rows]}, indent=1),
    "java": lambda rows: "String[] map = {\n" + lines(rows, "", '  "', '",') + "};\n",
    "statements": lambda rows: lines(rows, "", 'rows.add("', '");'),
    "yaml": lambda rows: "rows:\n" + lines(rows, "", '  - "', '"'),
    "long string": lambda rows: f'MAZE = """\n{lines(rows)}"""\n',
}
FOR_ANY_SYMBOLS = {
    "csv": lambda rows: lines(rows, ","),
    "tabs under a size": lambda rows: f"{len(rows[0])} {len(rows)}\n" + lines(rows, "\t"),
    "spaces": lambda rows: "# tiles follow\n" + lines(rows, " "),
    "json rows": lambda rows: json.dumps({"name": "ring", "map": rows}),
}
FOR_NUMBERS = {
    "c": lambda rows: "int map[][] = { /* it's a maze */\n" + lines(rows, ", ", "{", "},") + "};",
    "flat": lambda rows: "const layout = [\n" + lines(rows, ",", after=",") + "]",
    "tmx": tmx,
    "tmx zlib": lambda rows: tmx(rows, "zlib"),
    "tmx gzip": lambda rows: tmx(rows, "gzip"),
    "tiled json": tiled_json,
}
EVERY = FOR_CHARACTERS | FOR_ANY_SYMBOLS | FOR_NUMBERS
