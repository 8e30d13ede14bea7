"""The menu over a game that stands still."""

from collections.abc import Callable

from pacman.ui.input.actions import Action, Press
from pacman.ui.scenes.game.stage import Stage
from pacman.ui.scenes.pages.key_hints import key_hints
from pacman.ui.scenes.pages.page import Dialog
from pacman.ui.views.seats import seat_name
from pacman.ui.widgets.canvas import HEIGHT, MIDDLE, SMALL, Canvas, Hint
from pacman.ui.widgets.menu import ROW, Entry


class Pause(Dialog):
    opens_between_frames = True

    def __init__(self, stage: Stage, why: str, entries: Callable[[], list[Entry]]) -> None:
        """`entries` are those after Resume."""
        super().__init__(stage.app, stage)
        self._view, self._plan, self._why, self._entries = stage.view, stage.plan, why, entries

    def entries(self) -> list[Entry]:
        return [Entry("Resume", self.close), *self._entries()]

    def paint(self, canvas: Canvas) -> None:
        rows, plan = len(self.entries()) * ROW, self._plan
        height = rows + 86
        top = (HEIGHT - height) / 2
        canvas.card((85, top, 230, height))
        canvas.heading("Paused", top + 20)
        if self._why:
            canvas.text(f"{self._why} Enter goes on.", MIDDLE, top + 37, canvas.colours.warning)
        else:
            text = f"{plan.party.label(plan.mode.name).capitalize()}, seed {plan.seed}"
            text = self._view.subtitle or text
            canvas.text(text, MIDDLE, top + 37, canvas.colours.dim, room=200, size=SMALL)
        self.menu.draw(canvas, top + 47, width=136)
        notes = self._view.seat_notes if plan.seats > 1 else ()
        seats = [Hint(note, seat_name(canvas.art, seat)) for seat, note in enumerate(notes)]
        for row, hints in enumerate(
            key_hints(self.app.controls.bindings, plan.mode.has_mazes, seats)
        ):
            canvas.hints(hints, top + rows + 59 + 11 * row)

    def on_press(self, press: Press) -> None:
        if press.action is Action.PAUSE and not press.repeat:
            self.close()
        else:
            super().on_press(press)
