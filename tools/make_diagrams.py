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
COLUMN, ROW, BOX_WIDTH, LINE, MARGIN = 180, 150, 150, 18, 16

Point = tuple[float, float]
Diagram = dict[str, Any]

_HEAD = """<style>
text{font:13px sans-serif;text-anchor:middle;fill:#23202e} .name{font-weight:bold}
.label{font-size:12px;paint-order:stroke;stroke:#fff;stroke-width:6}
.box{fill:#f7efd9;stroke:#23202e} line{stroke:#23202e} .uses,.life{stroke-dasharray:5 4}
.is{marker-end:url(#hollow)} .has,.uses,.goes{marker-end:url(#open)} .has{marker-start:url(#part)}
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

    @property
    def height(self) -> int:
        return LINE * (1 + len(self.members)) + 14

    def edge(self, start: Point, dx: float, dy: float) -> Point:
        """Where a ray from a point inside leaves it."""
        sides = (self.x - start[0], BOX_WIDTH, dx), (self.y - start[1], self.height, dy)
        far = min(off / way + size / 2 / abs(way) for off, size, way in sides if way)
        return start[0] + far * dx, start[1] + far * dy


def boxes_of(diagram: Diagram) -> dict[str, Box]:
    rows = diagram.get("boxes") or [[n * 0.9, 0, it] for n, it in enumerate(diagram["lifelines"])]
    return {name: Box(x * COLUMN, y * ROW, name, members) for x, y, name, *members in rows}


def arrows_of(diagram: Diagram) -> Iterator[tuple[Point, Point, str, str]]:
    """Two arrows between the same boxes run side by side."""
    boxes, arrows = boxes_of(diagram), diagram.get("arrows", [])
    pairs = [(source, target) for source, _, target, *_ in arrows]
    for source, kind, target, *label in arrows:
        one, other = boxes[source], boxes[target]
        dx, dy = other.x - one.x, other.y - one.y
        aside = ((target, source) in pairs) * (9 if dx else 42) / hypot(dx, dy)
        ends = (
            box.edge((box.x + dy * aside, box.y - dx * aside), way * dx, way * dy)
            for box, way in ((one, 1), (other, -1))
        )
        yield *ends, kind, "".join(label)
    for step, (source, target, *words) in enumerate(diagram.get("calls", []), 1):
        y = 20 + 40 * step
        yield (boxes[source].x, y), (boxes[target].x, y), "goes", "|".join(words)


def svg_of(diagram: Diagram) -> str:
    boxes, parts = boxes_of(diagram).values(), []
    foot = 40 * len(diagram.get("calls", [])) + 45
    for box in boxes:
        top, radius = box.y - box.height / 2, 14 * diagram.get("rounded", 0)
        if "calls" in diagram:
            parts.append(_line((box.x, 0), (box.x, foot), "life"))
        parts.append(
            f'<rect class="box" x="{box.x - BOX_WIDTH / 2:g}" y="{top:g}" width="{BOX_WIDTH}" '
            f'height="{box.height}" rx="{radius}"/>'
        )
        for row, words in enumerate([box.name, *box.members]):
            parts.append(_text(box.x, top + 21 + row * LINE, words, "member" if row else "name"))
    for start, end, kind, label in arrows_of(diagram):
        parts.append(_line(start, end, kind))
        x, y = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        for row, words in enumerate(filter(None, label.split("|"))):
            parts.append(
                _text(x, y + (LINE * row - 4 if "calls" in diagram else 4), words, "label")
            )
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
