"""A game that stands still: the menu over it, and the countdown that sets it going."""

import math
from collections.abc import Callable, Sequence

from pygame import Rect

from pacman.ui.input.actions import Action, Press
from pacman.ui.picture.hud import Legend
from pacman.ui.picture.screen import legend_of
from pacman.ui.scenes.game.loop import GameScene
from pacman.ui.scenes.pages.keys import key_hints
from pacman.ui.scenes.pages.page import Dialog
from pacman.ui.widgets.canvas import HEIGHT, MIDDLE, SMALL, Box, Canvas, Hint
from pacman.ui.widgets.menu import ROW, Entry

BEATS = 3
_MOST_KEEPSAKES = 10
"""A night gives no more than eight charms and two bonuses."""
_LONGEST_STEP = 0.25
"""A frame counts for so many seconds at most. Finding a saved game's place makes a long one."""


class Pause(Dialog):
    def __init__(self, scene: GameScene, why: str, entries: Callable[[], list[Entry]]) -> None:
        """`entries` are those after Resume."""
        super().__init__(scene.app, scene)
        self._scene, self._plan, self._why, self._entries = scene, scene.plan, why, entries

    def entries(self) -> list[Entry]:
        return [Entry("Resume", self.close), *self._entries()]

    def paint(self, canvas: Canvas) -> None:
        rows, plan = len(self.entries()) * ROW, self._plan
        height = rows + 86
        held = self._scene.presentation.keepsakes(self._scene.game)
        top = 3 if held else (HEIGHT - height) / 2
        self._paint_legend(canvas, top + height / 2, min(height + 6, 170) if held else 236)
        self._paint_keepsakes(canvas, held[-_MOST_KEEPSAKES:], top + height + 4)
        canvas.card((85, top, 230, height))
        canvas.heading("Paused", top + 20)
        if self._why:
            text = f"{self._why} {self.choose_hint.key} goes on."
            canvas.text(text, MIDDLE, top + 37, canvas.colours.warning)
        else:
            text = f"{plan.party.label(plan.mode.name).capitalize()}, seed {plan.seed}"
            text = self._scene.presentation.subtitle(self._scene.screen.board) or text
            canvas.text(text, MIDDLE, top + 37, canvas.colours.dim, room=200, size=SMALL)
        self.menu.draw(canvas, top + 47, width=136)
        notes = self._scene.options.seat_notes if plan.seats > 1 else ()
        seats = [Hint(note, canvas.art.seat_name(seat)) for seat, note in enumerate(notes)]
        for row, hints in enumerate(
            key_hints(self.app.controls.bindings, plan.mode.has_mazes, seats)
        ):
            canvas.hints(hints, top + rows + 59 + 11 * row)

    def _paint_legend(self, canvas: Canvas, middle: float, room: float) -> None:
        if (legend := legend_of(self._scene.screen.board)).notes:
            height = min(len(legend.notes) * 40 + 10, room - 6)
            _paint_legends(canvas, (319, middle - height / 2, 78, height), [legend], 1)

    def _paint_keepsakes(self, canvas: Canvas, held: Sequence[str], top: float) -> None:
        if held:
            legends = [Legend(((it, canvas.art.theme.note(it)),)) for it in held]
            columns = len(held) if len(held) < 4 else max(-(-len(held) // 2), 3)
            width, height = (
                min(130 * columns, 394),
                min(HEIGHT - 3 - top, 46 + 46 * (len(held) > 3)),
            )
            _paint_legends(canvas, (MIDDLE - width / 2, top, width, height), legends, columns)

    def on_press(self, press: Press) -> None:
        if press.action is Action.PAUSE and not press.repeat:
            self.close()
        else:
            super().on_press(press)


def _paint_legends(canvas: Canvas, box: Box, legends: Sequence[Legend], columns: int) -> None:
    canvas.plate(box, canvas.art.night.ground)
    inner, rows = (
        canvas.rect(box).inflate(-canvas.pixels(5), -canvas.pixels(4)),
        -(-len(legends) // columns),
    )
    cell = Rect(inner.topleft, (inner.w // columns, inner.h // rows))
    for number, legend in enumerate(legends):
        place = cell.move(number % columns * cell.w, number // columns * cell.h)
        legend.draw(canvas.surface, canvas.art, canvas.pixels(12), place)


class Countdown:
    """A countdown shows three, two, one, over a game that stands in full view."""

    def __init__(self, sound: Callable[[str], None]) -> None:
        self._sound, self._beat, self._beats_left = sound, 1.0, 0.0

    @property
    def words(self) -> str:
        """The number that shows, or nothing once the count is over."""
        return str(math.ceil(self._beats_left)) if self._beats_left else ""

    def start(self, beat: float) -> None:
        """`beat` is in seconds."""
        self._beat, self._beats_left = beat, BEATS

    def stop(self) -> None:
        self._beats_left = 0

    def update(self, seconds: float) -> None:
        before = self.words
        self._beats_left = max(self._beats_left - min(seconds, _LONGEST_STEP) / self._beat, 0)
        if self.words not in (before, ""):
            self._sound("menu_move")
