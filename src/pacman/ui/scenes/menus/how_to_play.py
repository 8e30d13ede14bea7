"""Explains a mode with small live games, and lists what there is to collect."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pygame import Rect

from pacman.model.cell import DEALT_GHOSTS
from pacman.model.garden import TILE_KINDS
from pacman.modes.factory import PACK_MODE
from pacman.modes.visitors import VISITORS
from pacman.ui.app import App
from pacman.ui.render.art import PLAIN_HUNTER
from pacman.ui.scenes.game.lessons import LessonsPage, garden_lesson, habit_lesson
from pacman.ui.widgets.canvas import MIDDLE, SMALL, Box, Canvas, Hint
from pacman.ui.widgets.menu import LEFT_ARROW, RIGHT_ARROW, cycled, draw_arrows

_LEFT, _TOP, _WIDTH, _HEIGHT = 18, 53, 364, 136
"""The room for the lessons."""
_THINGS_Y = 207
_ICON = 40
"""A thing gets room by the length of its note, and as much as for so many letters besides."""
_NIGHT_GUIDE = {
    "light": "pacman.move",
    "flash": "charm.sunburst",
    "arch": "arch",
    "staying": "pellet",
    "bower": "charm.nectar",
    "visitors": "toad.warn",
    "night_lives": "life",
    "moons": "moon",
}
_TWO_PLAYERS_GUIDE = {
    "together": "pacman.move",
    "versus": "blinky.walk",
    "luma": "luma.move",
    "steering": "gate",
    "lives": "life",
    "rounds": "key",
    "rescue": "luma.ember",
    "winner": "medal.par",
}
_GUIDE_LEFT, _GUIDE_TOP, _COLUMN, _GUIDE_HEIGHT = 24, 42, 178, 175


class Topic(NamedTuple):
    """A page of How to play explains some modes, shows some subjects, or is a guide."""

    title: str
    modes: Sequence[str] = ()
    """Modes share a page if they share their hunters' habits."""
    shows: Sequence[str] = ()
    """The subjects that each have a lesson. They fill two rows."""
    guide: Mapping[str, str] = {}
    """Each subject, and the clip that stands for it. They fill two columns, row by row."""


_TOPICS = [
    Topic("Classic and arcade", ("classic", "arcade")),
    Topic("The Long Night", guide=_NIGHT_GUIDE),
    Topic("Visitors", shows=tuple(VISITORS)),
    Topic("The garden's tiles", shows=(*TILE_KINDS, "door", "power")),
    Topic("The garden's goals", shows=("clear", "catch", "rush", "dark")),
    Topic("Tour", ("tour",)),
    Topic("Grid", ("grid",)),
    Topic("Two players", guide=_TWO_PLAYERS_GUIDE),
]


class HowToPlay(LessonsPage):
    def __init__(self, app: App, mode: str) -> None:
        super().__init__(app)
        self._chosen = mode
        self._show(next(topic for topic in _TOPICS if mode in topic.modes))

    def on_sideways(self, step: int) -> None:
        self.app.speaker.play("menu_move")
        self._show(cycled(_TOPICS, self.topic, step))

    def paint(self, canvas: Canvas) -> None:
        canvas.card((8, 5, 384, 227))
        canvas.heading(self.topic.title, 20)
        draw_arrows(canvas, MIDDLE, 20, 120, self.on_sideways)
        self.areas = []
        if self.topic.guide:
            _paint_guide(canvas, self.topic.guide)
        elif subjects := self.topic.shows:
            self.areas = [self._paint_subject(canvas, subjects, each) for each in subjects]
        else:
            self._paint_mode(canvas)
        canvas.hints_below([Hint(f"{LEFT_ARROW} {RIGHT_ARROW}", "Page"), self.back_hint])

    def _paint_mode(self, canvas: Canvas) -> None:
        theme, modes = canvas.art.theme, self.topic.modes
        for line, mode in enumerate(modes):
            note = f"{mode.capitalize()}: {theme.note(mode)}" if modes[1:] else theme.note(mode)
            canvas.text(note, MIDDLE, 45 + 11 * (line - len(modes) / 2), room=_WIDTH, size=0.9)
        if len(self.lessons) == 1:
            self.areas = [canvas.rect((_LEFT, _TOP, 250, _HEIGHT))]
            title, note = f"The {theme.name(PLAIN_HUNTER)}s", theme.note(PLAIN_HUNTER, self.mode)
            _paint_caption(canvas, title, note, (276, _TOP + 26, 104, 100))
        else:
            self.areas = [self._paint_habit(canvas, *each) for each in enumerate(DEALT_GHOSTS)]
        self._paint_things(canvas)

    def _paint_habit(self, canvas: Canvas, place: int, name: str) -> Rect:
        """Paint a hunter's caption, and say where its lesson goes."""
        art, width, height = canvas.art, _WIDTH / 2, _HEIGHT / 2
        left, top = _LEFT + place % 2 * width, _TOP + place // 2 * height
        canvas.portrait(name, "walk", 20, left + 140, top + 13)
        caption = left + 131, top + 30, 50, 30
        _paint_caption(canvas, art.theme.title(name), art.theme.note(name), caption)
        return canvas.rect((left, top, 128, height - 3))

    def _paint_subject(self, canvas: Canvas, subjects: Sequence[str], subject: str) -> Rect:
        """Paint a subject's caption, and say where its lesson goes."""
        theme, width = canvas.art.theme, _WIDTH / (len(subjects) // 2)
        row, column = divmod(subjects.index(subject), len(subjects) // 2)
        left, top, height = _LEFT + column * width, 38 + row * 95, min(width * 5 / 11, 60)
        caption = left + 3, top + height + 6, width - 6, 78 - height
        _paint_caption(canvas, theme.title(subject), theme.note(subject, PACK_MODE), caption)
        return canvas.rect((left + 2, top, height * 11 / 5 - 4, height))

    def _paint_things(self, canvas: Canvas) -> None:
        art, modes = canvas.art, self.topic.modes
        things: dict[str, str] = {}
        for mode in modes:
            things |= {name: mode for name in art.theme.things(mode) if name not in things}
        notes = {name: art.theme.note(name, mode) for name, mode in things.items()}
        share = min((_WIDTH - 8) / max(sum(len(it) + _ICON for it in notes.values()), 1), 3)
        widths = {name: share * (len(note) + _ICON) for name, note in notes.items()}
        left = MIDDLE - sum(widths.values()) / 2 - 4
        for name, mode in things.items():
            canvas.plate((left, _THINGS_Y - 13, 22, 22), art.night.ground)
            canvas.sprite(art.icon(name, canvas.pixels(16), mode), left + 11, _THINGS_Y - 2)
            title = art.theme.title(name, mode) + ("" if mode == modes[0] else f", in {mode}")
            caption = left + 26, _THINGS_Y - 9, widths[name] - 29, 18
            _paint_caption(canvas, title, notes[name], caption)
            left += widths[name]

    def _show(self, topic: Topic) -> None:
        art, self.topic, self.stale = self.app.art, topic, True
        self.mode = self._chosen if self._chosen in topic.modes else next(iter(topic.modes), "")
        self.lessons = [garden_lesson(art, each) for each in topic.shows]
        if self.mode:
            share_a_habit = art.theme.note(PLAIN_HUNTER, self.mode)
            hunters = [None] if share_a_habit else list(DEALT_GHOSTS)
            self.lessons = [habit_lesson(art, self.mode, each) for each in hunters]


def _paint_guide(canvas: Canvas, icons: Mapping[str, str]) -> None:
    art, theme = canvas.art, canvas.art.theme
    row = _GUIDE_HEIGHT / -(-len(icons) // 2)
    for place, (subject, icon) in enumerate(icons.items()):
        left = _GUIDE_LEFT + place % 2 * _COLUMN
        top = _GUIDE_TOP + place // 2 * row + (row - 35) / 2
        canvas.plate((left, top, 28, 28), art.night.ground)
        canvas.icon(icon, 22, left + 14, top + 14)
        caption = left + 33, top + 4, _COLUMN - 38, 27
        _paint_caption(canvas, theme.title(subject), theme.note(subject), caption)


def _paint_caption(canvas: Canvas, title: str, note: str, box: Box) -> None:
    left, top, width, height = box
    canvas.text(title, left, top, canvas.colours.accent, "left", room=width)
    y, lines = top + 10 + 4 * (canvas.art.text_scale - 1), int(height // 9)
    canvas.paragraph(note, y, lines=lines, room=width, x=left, align="left", size=SMALL)
