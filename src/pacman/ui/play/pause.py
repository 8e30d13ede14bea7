from __future__ import annotations

from typing import TYPE_CHECKING

from pacman.ui.controls.actions import Action, Press
from pacman.ui.graphics.colours import DIM, WARNING
from pacman.ui.menus.key_hints import key_hints
from pacman.ui.menus.settings import SettingsPage
from pacman.ui.widgets.canvas import HEIGHT, MIDDLE, Canvas
from pacman.ui.widgets.menu import Entry
from pacman.ui.widgets.page import Dialog

if TYPE_CHECKING:
    from pacman.ui.app import App
    from pacman.ui.play.play import Play

_ROW = 14


class Pause(Dialog):
    def __init__(self, app: App, play: Play, why: str) -> None:
        super().__init__(app, play)
        self._play, self._why = play, why

    def entries(self) -> list[Entry]:
        app, play = self.app, self._play
        return [
            Entry("Resume", self.close),
            Entry("Restart", play.restart),
            *play.pause_entries(),
            Entry("Settings", lambda: app.push(SettingsPage(app))),
            Entry("Back to the editor" if play.sitting.in_editor else "Quit to menu", play.close),
        ]

    def paint(self, canvas: Canvas) -> None:
        rows, plan = len(self.entries()) * _ROW, self._play.plan
        height = rows + 88
        top = (HEIGHT - height) / 2
        canvas.plate((6, top, 212, height))
        canvas.heading("PAUSED", top + 16)
        if self._why:
            canvas.text(f"{self._why} Enter goes on.", MIDDLE, top + 34, WARNING)
        else:
            canvas.text(
                f"{plan.mode.name.capitalize()}, seed {plan.seed}", MIDDLE, top + 34, DIM, room=200
            )
        self.menu.draw(canvas, top + 46, width=128, row=_ROW)
        for row, hints in enumerate(key_hints(self.app.controls.bindings, plan.mode)):
            canvas.hints(hints, top + rows + 62 + 12 * row)

    def on_press(self, press: Press) -> None:
        if press.action is Action.PAUSE and not press.repeat:
            self.close()
        else:
            super().on_press(press)
