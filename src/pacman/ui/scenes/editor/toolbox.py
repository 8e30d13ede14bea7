"""The tools and brushes: which are chosen, the stroke that is under way, and their palette."""

from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from pacman.content.maps.legends import known_cells
from pacman.model.cell import Cell
from pacman.model.garden import GARDEN_CELLS, kind_of
from pacman.model.geometry import Tile
from pacman.model.layout import Layout
from pacman.ui.render.art import Art
from pacman.ui.render.garden import tile_sprite
from pacman.ui.render.thumbnail import still_painter
from pacman.ui.widgets.canvas import Canvas
from pacman.workshop.editing.draft import Draft
from pacman.workshop.editing.instruments import (
    Bucket,
    Clipboard,
    Eyedropper,
    Pencil,
    Rectangle,
    Ruler,
    Selector,
)

BRUSHES = tuple(known_cells())
_COLUMNS, _PITCH, _ICON = 3, 18, 15
PALETTE_WIDTH = _COLUMNS * _PITCH


class Tool(NamedTuple):
    label: str
    key: str
    icon: str


PENCIL = Tool("Pencil", "B", "tool.pencil")
RULER = Tool("Line", "L", "tool.line")
RECTANGLE = Tool("Rectangle", "U", "tool.rectangle")
BUCKET = Tool("Bucket", "K", "tool.bucket")
EYEDROPPER = Tool("Eyedropper", "I", "tool.eyedropper")
SELECTOR = Tool("Select", "S", "tool.select")
TOOLS = PENCIL, RULER, RECTANGLE, BUCKET, EYEDROPPER, SELECTOR


class Toolbox:
    def __init__(self, draft: Draft, clipboard: Clipboard) -> None:
        self._draft, self.selector = draft, Selector(draft, clipboard)
        plain = (kind(draft) for kind in (Pencil, Ruler, Rectangle, Bucket))
        tools = *plain, Eyedropper(draft, self._pick), self.selector
        self._instruments = dict(zip(TOOLS, tools, strict=True))
        self.tool = self._painting_tool = PENCIL
        self.brush = Cell.WALL
        self.source: object = None
        """The key or mouse button that is making a stroke."""

    def take(self, tool: Tool) -> None:
        self.end()
        self.tool = tool
        if tool is not SELECTOR:
            self.selector.area = None
        if tool not in (EYEDROPPER, SELECTOR):
            self._painting_tool = tool

    def dip(self, brush: Cell) -> None:
        """Take a brush, and go back to the last tool that paints."""
        self.brush = brush
        self.take(self._painting_tool)

    def begin(self, source: object, tile: Tile, *, erases: bool = False) -> None:
        self.end()
        self.source = source
        self._instruments[self.tool].begin(tile, Cell.FLOOR if erases else self.brush)

    def drag(self, last: Tile, tile: Tile) -> None:
        if self.source is not None:
            self._instruments[self.tool].drag(last, tile)

    def end(self) -> None:
        if self.source is not None and self.tool is EYEDROPPER:
            self.tool = self._painting_tool
        self.source = None
        self._draft.end_stroke()

    def paste(self, corner: Tile) -> None:
        self.take(SELECTOR)
        self.selector.paste(corner)

    def select_all(self) -> None:
        self.take(SELECTOR)
        self.selector.select_all()

    def _pick(self, cell: Cell) -> None:
        self.brush = cell


def brush_name(art: Art, cell: Cell) -> str:
    return f"Next {art.theme.name(cell)}" if cell is Cell.GHOST else art.theme.title(cell)


def draw_palette(canvas: Canvas, left: float, top: float, toolbox: Toolbox) -> None:
    """Draw the tools, and under them the brushes."""
    art, ink, side = canvas.art, canvas.colours, canvas.pixels(_ICON)
    tools = [
        (art.icon(it.icon, side), it is toolbox.tool, partial(toolbox.take, it)) for it in TOOLS
    ]
    brushes = [
        (_icon(art, it, side), it is toolbox.brush, partial(toolbox.dip, it)) for it in BRUSHES
    ]
    for place, (icon, is_held, take) in enumerate(tools + brushes):
        x = left + place % _COLUMNS * _PITCH
        y = top + place // _COLUMNS * _PITCH + 4 * (place >= len(tools))
        box = x, y, _PITCH - 1, _PITCH - 1
        canvas.plate(box, ink.highlight, ink.accent if is_held else None)
        canvas.hotspot(box, take)
        canvas.sprite(icon, x + (_PITCH - 1) / 2, y + (_PITCH - 1) / 2)


def _icon(art: Art, cell: Cell, side: int) -> Surface:
    if cell in (Cell.WALL, Cell.FLOOR):
        swatch = Surface((side := side * 7 // 8, side), depth=32)
        painter = still_painter(art, Layout([[cell]]), side, art.palette(), plain=True)
        painter.paint(swatch, Rect(0, 0, 1, 1), (0, 0))
        return swatch
    if cell in GARDEN_CELLS:
        return tile_sprite(art, cell, side / art.theme.clips[kind_of(cell)].size)
    if cell is Cell.PACMAN or cell.is_ghost:
        return art.portrait(cell, "walk" if cell.is_ghost else "move", side)
    return art.icon(cell, round(side * min(art.theme.clip(cell, "map").size, 1)), "map")
