"""A maze that is too large for the window shows in a pane for each player, side by side."""

from typing import Any

from pygame import Rect, Surface

from pacman.ui.render.viewport import SMALLEST_TILE
from pacman.ui.views.base import FrameTime, GameView

_SHARED = "shows_thoughts", "shows_names", "shows_labels", "seat_notes", "paths", "announcement"


class Panes:
    """The first pane is the view that it is given. The others follow its settings."""

    def __init__(self, view: GameView[Any]) -> None:
        self._view = view
        self._shown = [view]
        self._shared_out: tuple[object, ...] = ()

    @property
    def board(self) -> Rect:
        return self._view.viewport.rect.unionall([pane.viewport.rect for pane in self._shown])

    def place(self, room: Rect, gap: int) -> bool:
        """Says whether all must be drawn anew."""
        if (wanted := (room, gap, self._view.tiles)) != self._shared_out:
            self._shared_out = wanted
            self._share_out(room, gap)
        moved = False
        for pane, area in zip(self._shown, self._areas, strict=True):
            moved |= pane.place(area)
        return moved

    def _share_out(self, room: Rect, gap: int) -> None:
        view, (columns, rows) = self._view, self._view.tiles
        fits = min(room.w // columns, room.h // rows) >= SMALLEST_TILE
        count = 1 if fits else view.game.seats
        while len(view.companions) < count - 1:
            view.companions.append(view.for_seat(len(view.companions) + 1))
        self._shown = [view, *view.companions][:count]
        width = max((room.w + gap) // count - gap, 1)
        self._areas = [
            Rect(room.x + seat * (width + gap), room.y, width, room.h) for seat in range(count)
        ]

    def draw(self, surface: Surface, moment: FrameTime, fresh: bool) -> list[Rect]:
        changed = self._view.draw(surface, moment, fresh)
        for pane in self._shown[1:]:
            for setting in _SHARED:
                setattr(pane, setting, getattr(self._view, setting))
            changed += pane.draw(surface, moment, fresh)
        return changed
