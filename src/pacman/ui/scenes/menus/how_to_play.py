"""Explains a mode with small live games, and lists what there is to collect."""

from collections.abc import Sequence

from pygame import Rect

from pacman.model.cell import DEALT_GHOSTS
from pacman.model.garden import TILE_KINDS
from pacman.modes.factory import MODES
from pacman.modes.visitors import VISITORS
from pacman.ui.app import App
from pacman.ui.input.actions import Press
from pacman.ui.render.art import PLAIN_HUNTER
from pacman.ui.scenes.game.lessons import LessonsPage, garden_lesson, habit_lesson
from pacman.ui.scenes.menus.guides import GUIDES, paint_guide
from pacman.ui.widgets.canvas import MIDDLE, SMALL, Box, Canvas, Hint
from pacman.ui.widgets.menu import LEFT_ARROW, RIGHT_ARROW, Entry, cycled, draw_arrows

_LEFT, _TOP, _WIDTH, _HEIGHT = 18, 50, 364, 136
"""The room for the lessons."""
_THINGS_Y = 207
_SHOWS = {
    "Tiles": (*TILE_KINDS, "door", "power"),
    "Goals": ("clear", "catch", "rush", "dark"),
    "Visitors": tuple(VISITORS),
}
"""By title, the subjects that each have a lesson. They fill two rows."""
_PAGES = [
    *dict.fromkeys(mode.rules_name for mode in MODES.values() if not mode.is_a_run),
    *_SHOWS,
    *GUIDES,
]


class HowToPlay(LessonsPage):
    def __init__(self, app: App, mode: str) -> None:
        super().__init__(app)
        self._show(mode)

    def entries(self) -> list[Entry]:
        return [Entry("Back", self.close)]

    def on_press(self, press: Press) -> None:
        if press.direction and press.direction.dx:
            self._turn(press.direction.dx)
        else:
            super().on_press(press)

    def paint(self, canvas: Canvas) -> None:
        canvas.card((8, 5, 384, 227))
        canvas.heading(f"How to play {self.mode}" if self.mode in MODES else self.mode, 22)
        draw_arrows(canvas, MIDDLE, 22, 100, self._turn)
        self.areas = []
        if self.mode in GUIDES:
            paint_guide(canvas, self.mode)
        elif subjects := _SHOWS.get(self.mode):
            self.areas = [self._paint_subject(canvas, subjects, each) for each in subjects]
        else:
            self._paint_mode(canvas)
        canvas.hints_below([Hint(f"{LEFT_ARROW} {RIGHT_ARROW}", "Mode"), self.back_hint])

    def _paint_mode(self, canvas: Canvas) -> None:
        theme = canvas.art.theme
        canvas.text(theme.note(self.mode), MIDDLE, 39, room=_WIDTH, size=0.9)
        if len(self.lessons) == 1:
            self.areas = [canvas.rect((_LEFT, _TOP, 250, _HEIGHT))]
            title, note = f"The {theme.name(PLAIN_HUNTER)}s", theme.note(PLAIN_HUNTER, self.mode)
            self._paint_caption(canvas, title, note, (276, _TOP + 26, 104, 100))
        else:
            self.areas = [self._paint_habit(canvas, *each) for each in enumerate(DEALT_GHOSTS)]
        self._paint_things(canvas)

    def _paint_habit(self, canvas: Canvas, place: int, name: str) -> Rect:
        """Paint a hunter's caption, and say where its lesson goes."""
        art, width, height = canvas.art, _WIDTH / 2, _HEIGHT / 2
        left, top = _LEFT + place % 2 * width, _TOP + place // 2 * height
        canvas.sprite(art.portrait(name, "walk", canvas.pixels(20)), left + 140, top + 13)
        caption = left + 131, top + 30, 50, 30
        self._paint_caption(canvas, art.theme.title(name), art.theme.note(name), caption)
        return canvas.rect((left, top, 128, height - 3))

    def _paint_subject(self, canvas: Canvas, subjects: Sequence[str], subject: str) -> Rect:
        """Paint a subject's caption, and say where its lesson goes."""
        theme, width = canvas.art.theme, _WIDTH / (len(subjects) // 2)
        row, column = divmod(subjects.index(subject), len(subjects) // 2)
        left, top, height = _LEFT + column * width, 38 + row * 95, min(width * 5 / 11, 60)
        caption = left + 3, top + height + 6, width - 6, 78 - height
        self._paint_caption(canvas, theme.title(subject), theme.note(subject, "garden"), caption)
        return canvas.rect((left + 2, top, height * 11 / 5 - 4, height))

    def _paint_caption(self, canvas: Canvas, title: str, note: str, box: Box) -> None:
        left, top, width, height = box
        canvas.text(title, left, top, canvas.colours.accent, "left", room=width)
        lines = int(height // 9)
        canvas.paragraph(
            note,
            top + 10 + 4 * (canvas.art.text_scale - 1),
            lines=lines,
            room=width,
            x=left,
            align="left",
            size=SMALL,
        )

    def _paint_things(self, canvas: Canvas) -> None:
        art, things = canvas.art, canvas.art.theme.things(self.mode)
        width = min((_WIDTH - 20) / max(len(things), 1), 172)
        for place, name in enumerate(things):
            left = MIDDLE + (place - len(things) / 2) * width - 4
            canvas.plate((left, _THINGS_Y - 13, 22, 22), art.night.ground)
            canvas.sprite(art.icon(name, canvas.pixels(16), self.mode), left + 11, _THINGS_Y - 2)
            title, note = art.theme.title(name, self.mode), art.theme.note(name, self.mode)
            self._paint_caption(canvas, title, note, (left + 26, _THINGS_Y - 9, width - 29, 18))

    def _turn(self, step: int) -> None:
        self.app.speaker.play("menu_move")
        self._show(cycled(_PAGES, self.mode, step))

    def _show(self, mode: str) -> None:
        app, self.mode, self.stale = self.app, mode, True
        share_a_habit = app.art.theme.note(PLAIN_HUNTER, mode)
        subjects = [None] if share_a_habit else list(DEALT_GHOSTS)
        subjects = subjects if mode in MODES else []
        self.lessons = [habit_lesson(app.art, mode, each) for each in subjects]
        self.lessons += [garden_lesson(app.art, each) for each in _SHOWS.get(mode, ())]
