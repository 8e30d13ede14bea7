"""Draws docs/diagrams/*.svg from tools/diagrams.toml.

python tools/make_diagrams.py
"""

import tomllib
from collections.abc import Iterator
from math import hypot
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parent.parent
DIAGRAMS = tomllib.loads((ROOT / "tools/diagrams.toml").read_text(encoding="utf-8"))
STEREOTYPES = {name: kind for kind, names in DIAGRAMS.pop("stereotypes").items() for name in names}
COLUMN, ROW, BOX_WIDTH, LINE, MARGIN = 180, 190, 150, 18, 16

Point = tuple[float, float]
Diagram = dict[str, Any]

_HEAD = """<style>
text{font:13px sans-serif;text-anchor:middle;fill:#23202e} .name{font-weight:bold}
.label{font-size:12px;paint-order:stroke;stroke:#fff;stroke-width:6}
.box{fill:#f7efd9;stroke:#23202e} line{stroke:#23202e} .uses,.fits,.life{stroke-dasharray:5 4}
.is,.fits{marker-end:url(#hollow)} .has,.knows,.uses,.goes{marker-end:url(#open)}
.has{marker-start:url(#part)} .abstract{font-style:italic} .role{font-size:12px;fill:#1d5fa8}
.life{stroke:#aaa} marker{overflow:visible}
</style>
<marker id="hollow" orient="auto"><path d="M0 0L-14-7V7Z" fill="#fff" stroke="#23202e"/></marker>
<marker id="open" orient="auto"><path d="M-10-5L0 0L-10 5" fill="none" stroke="#23202e"/></marker>
<marker id="part" orient="auto"><path d="M0 0L8-5L16 0L8 5Z" fill="#fff" stroke="#23202e"/></marker>
"""


class Box(NamedTuple):
    x: float
    y: float
    name: str
    members: list[str]
    role: str | None

    @property
    def heading(self) -> list[tuple[str, str]]:
        """The lines above the rule, each with its style."""
        stereotype = STEREOTYPES.get(self.name)
        lines = [(f"«{stereotype}»", "stereotype")] if stereotype else []
        lines.append((self.name, "name abstract" if stereotype else "name"))
        return [*lines, (self.role, "role")] if self.role else lines

    @property
    def height(self) -> int:
        return LINE * (len(self.heading) + len(self.members)) + (20 if self.members else 12)

    def edge(self, start: Point, dx: float, dy: float) -> Point:
        """Where a ray from a point inside leaves it."""
        sides = (self.x - start[0], BOX_WIDTH, dx), (self.y - start[1], self.height, dy)
        far = min(off / way + size / 2 / abs(way) for off, size, way in sides if way)
        return start[0] + far * dx, start[1] + far * dy


def boxes_of(diagram: Diagram) -> dict[str, Box]:
    rows = diagram.get("boxes") or [[n * 0.9, 0, it] for n, it in enumerate(diagram["lifelines"])]
    roles = {name: role for role, names in diagram.get("roles", {}).items() for name in names}
    return {
        name: Box(x * COLUMN, y * ROW, name, members, roles.get(name))
        for x, y, name, *members in rows
    }


def arrows_of(diagram: Diagram) -> Iterator[tuple[Point, Point, str, str]]:
    """Two arrows between the same boxes run side by side."""
    boxes, arrows = boxes_of(diagram), diagram.get("arrows", [])
    pairs = [(source, target) for source, _, target, *_ in arrows]
    for place, (source, kind, target, *label) in enumerate(arrows):
        one, other = boxes[source], boxes[target]
        dx, dy = other.x - one.x, other.y - one.y
        side = ((target, source) in pairs) + ((source, target) in pairs[place + 1 :])
        side -= (source, target) in pairs[:place]
        aside = side * (10 if dx else 42) / hypot(dx, dy)
        ends = (
            box.edge((box.x + dy * aside, box.y - dx * aside), way * dx, way * dy)
            for box, way in ((one, 1), (other, -1))
        )
        yield *ends, kind, "".join(label)
    for step, (source, target, *words) in enumerate(diagram.get("calls", []), 1):
        y = 26 + 40 * step
        yield (boxes[source].x, y), (boxes[target].x, y), "goes", "|".join(words)


def svg_of(diagram: Diagram) -> str:
    boxes, parts = boxes_of(diagram).values(), []
    foot = 40 * len(diagram.get("calls", [])) + 51
    for box in boxes:
        top, radius = box.y - box.height / 2, 14 * diagram.get("rounded", 0)
        if "calls" in diagram:
            parts.append(_line((box.x, 0), (box.x, foot), "life"))
        parts.append(
            f'<rect class="box" x="{box.x - BOX_WIDTH / 2:g}" y="{top:g}" width="{BOX_WIDTH}" '
            f'height="{box.height}" rx="{radius}"/>'
        )
        for row, (words, style) in enumerate(box.heading):
            parts.append(_text(box.x, top + 20 + row * LINE, words, style))
        rule = top + 10 + len(box.heading) * LINE
        if box.members:
            parts.append(
                _line((box.x - BOX_WIDTH / 2, rule), (box.x + BOX_WIDTH / 2, rule), "rule")
            )
        for row, words in enumerate(box.members, 1):
            style = "member abstract" if words.startswith("*") else "member"
            parts.append(_text(box.x, rule + row * LINE, words.lstrip("*"), style))
    for start, end, kind, label in arrows_of(diagram):
        parts.append(_line(start, end, kind))
        x, y = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        for row, words in enumerate(filter(None, label.split("|"))):
            parts.append(_text(x, y + (22 * row - 7 if "calls" in diagram else 4), words, "label"))
    left = min(box.x for box in boxes) - BOX_WIDTH / 2 - MARGIN
    top = min(box.y - box.height / 2 for box in boxes) - MARGIN
    width = max(box.x for box in boxes) + BOX_WIDTH / 2 + MARGIN - left
    height = max(foot, *(box.y + box.height / 2 for box in boxes)) + MARGIN - top
    place = f'x="{left:g}" y="{top:g}" width="{width:g}" height="{height:g}"'
    view = f'viewBox="{left:g} {top:g} {width:g} {height:g}" width="{width:g}"'
    lines = (
        f'<svg xmlns="http://www.w3.org/2000/svg" {view}>',
        _HEAD,
        f'<rect {place} fill="#fff"/>',
    )
    return "\n".join([*lines, *parts, "</svg>\n"])


def _line(start: Point, end: Point, kind: str) -> str:
    return '<line class="{}" x1="{:.0f}" y1="{:.0f}" x2="{:.0f}" y2="{:.0f}"/>'.format(
        kind, *start, *end
    )


def _text(x: float, y: float, words: str, kind: str) -> str:
    return f'<text class="{kind}" x="{x:.0f}" y="{y:.0f}">{words}</text>'


if __name__ == "__main__":
    for title, each in DIAGRAMS.items():
        (ROOT / f"docs/diagrams/{title}.svg").write_text(svg_of(each), encoding="utf-8")
