"""The menu over a game that stands still."""

from collections.abc import Callable

from pacman.ui.controls.actions import Action, Press
from pacman.ui.menus.key_hints import key_hints
from pacman.ui.menus.settings import SettingsPage
from pacman.ui.play.stage import Stage
from pacman.ui.widgets.canvas import HEIGHT, MIDDLE, SMALL, Canvas
from pacman.ui.widgets.menu import ROW, Entry
from pacman.ui.widgets.page import Dialog


class Pause(Dialog):
    def __init__(self, stage: Stage, why: str, entries: Callable[[], list[Entry]]) -> None:
        """`entries` are those between Resume and Settings, and then the one that leaves."""
        super().__init__(stage.app, stage)
        self._plan, self._why, self._entries = stage.plan, why, entries

    def entries(self) -> list[Entry]:
        *others, leave = self._entries()
        settings = Entry("Settings", lambda: self.app.push(SettingsPage(self.app)))
        return [Entry("Resume", self.close), *others, settings, leave]

    def paint(self, canvas: Canvas) -> None:
        rows, plan = len(self.entries()) * ROW, self._plan
        height = rows + 86
        top = (HEIGHT - height) / 2
        canvas.card((85, top, 230, height))
        canvas.heading("Paused", top + 20)
        if self._why:
            canvas.text(f"{self._why} Enter goes on.", MIDDLE, top + 37, canvas.colours.warning)
        else:
            text = f"{plan.mode.name.capitalize()}, seed {plan.seed}"
            canvas.text(text, MIDDLE, top + 37, canvas.colours.dim, room=200, size=SMALL)
        self.menu.draw(canvas, top + 47, width=136)
        for row, hints in enumerate(key_hints(self.app.controls.bindings, plan.mode)):
            canvas.hints(hints, top + rows + 59 + 11 * row)

    def on_press(self, press: Press) -> None:
        if press.action is Action.PAUSE and not press.repeat:
            self.close()
        else:
            super().on_press(press)
