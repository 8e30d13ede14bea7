"""What the designer holds: a tool and a brush, and the stroke that is under way."""

from pacman.model.cell import Cell
from pacman.model.geometry import Tile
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

KEYS = {
    "Pencil": "B",
    "Line": "L",
    "Rectangle": "U",
    "Bucket": "K",
    "Eyedropper": "I",
    "Select": "S",
}


class Hand:
    def __init__(self, draft: Draft, clipboard: Clipboard) -> None:
        self._draft, self.selector = draft, Selector(draft, clipboard)
        plain = (kind(draft) for kind in (Pencil, Ruler, Rectangle, Bucket))
        tools = *plain, Eyedropper(draft, self._pick), self.selector
        self._tools = dict(zip(KEYS, tools, strict=True))
        self.tool = self._painting_tool = "Pencil"
        self.brush = Cell.WALL
        self.source: object = None
        """The key or mouse button that is making a stroke."""

    def take(self, tool: str) -> None:
        self.end()
        self.tool = tool
        if tool != "Select":
            self.selector.area = None
        if tool not in ("Eyedropper", "Select"):
            self._painting_tool = tool

    def dip(self, brush: Cell) -> None:
        """It goes back to painting."""
        self.brush = brush
        self.take(self._painting_tool)

    def begin(self, source: object, tile: Tile, *, erases: bool = False) -> None:
        self.end()
        self.source = source
        self._tools[self.tool].begin(tile, Cell.FLOOR if erases else self.brush)

    def drag(self, last: Tile, tile: Tile) -> None:
        if self.source is not None:
            self._tools[self.tool].drag(last, tile)

    def end(self) -> None:
        if self.source is not None and self.tool == "Eyedropper":
            self.tool = self._painting_tool
        self.source = None
        self._draft.end_stroke()

    def paste(self, corner: Tile) -> None:
        self.take("Select")
        self.selector.paste(corner)

    def select_all(self) -> None:
        self.take("Select")
        self.selector.select_all()

    def _pick(self, cell: Cell) -> None:
        self.brush = cell
