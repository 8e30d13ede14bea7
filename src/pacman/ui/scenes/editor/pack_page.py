"""What the pack editor's pages share: a menu on the left, and a level's preview on the right."""

from collections.abc import Callable
from concurrent.futures import wait
from functools import partial
from typing import NamedTuple

import pygame

from pacman.content.maps.catalogue import random_maze
from pacman.content.wording import counted
from pacman.model.cell import Rows
from pacman.model.problem import InvalidFile, has_errors
from pacman.modes.mode import Plan
from pacman.ui.app import App
from pacman.ui.input.actions import Action, Press
from pacman.ui.input.keyboard import shortcut
from pacman.ui.render.thumbnail import problem_colour, thumbnail
from pacman.ui.scenes.choice import draw_maze_seed
from pacman.ui.scenes.pages.loading import load
from pacman.ui.scenes.pages.page import Page
from pacman.ui.scenes.pages.question import Question
from pacman.ui.widgets.canvas import MIDDLE, SMALL, Canvas, Hint
from pacman.ui.widgets.menu import LEFT_ARROW, RIGHT_ARROW, Entry
from pacman.ui.wording import sentence
from pacman.workshop.editing.document import Document
from pacman.workshop.editing.draft import blank_rows
from pacman.workshop.editing.level_document import LevelDocument
from pacman.workshop.editing.pack_analysis import GAMES, PackAnalysis
from pacman.workshop.editing.saving import NeedsConsent, Original

MENU_MIDDLE, MENU_WIDTH, MENU_TOP, ROW = 110, 176, 36, 11.8
PREVIEW_MIDDLE, PREVIEW_WIDTH = 293, 168
_PICTURE_HEIGHT = 100
_PREVIEW_PATIENCE = 0.05
"""A map of the usual size is checked within this many seconds."""
_CURVE_TOP, _CURVE_HEIGHT, _WIDEST_BAR = 178, 22, 12
NEW_SIZE = 27, 17


class PackWork(NamedTuple):
    """What the pages of one pack share."""

    analysis: PackAnalysis
    play: Callable[[Plan], None]
    edit_map: Callable[[Document], None]


class PackPage(Page):
    def __init__(self, app: App, work: PackWork, number: int = 1) -> None:
        super().__init__(app)
        self.work, self.analysis, self.draft = work, work.analysis, work.analysis.draft
        self._number = number

    @property
    def number(self) -> int:
        """The level on show. An undo may have taken it away."""
        return min(self._number, len(self.analysis.numbers))

    def heading(self) -> str:
        return self.draft.config.title

    def hints(self) -> list[Hint]:
        return [
            Hint(f"{LEFT_ARROW} {RIGHT_ARROW}", "Change"),
            self.hint(Action.CONFIRM, "Choose or type"),
        ]

    def attempt(
        self, change: Callable[[], str | None], then: Callable[[], object] = lambda: None
    ) -> None:
        """Make a change, show any remark that it gives, and go on to `then`.

        The designer is asked first if need be, and is told why if it cannot be done.
        """

        def recode() -> None:
            self.draft.may_recode = True
            self.attempt(change, then)

        self.stale = True
        try:
            self.app.notices.add(change() or "")
        except NeedsConsent as need:
            title, text, answer = need.doubt
            self.app.push(Question(self, title, text, [Entry(answer, recode)]))
        except InvalidFile as failure:
            self.app.notices.add(f"Not done: {failure.first_error.short}")
        else:
            then()

    def undo(self) -> None:
        if self.draft.history.can_undo:
            self.attempt(self.draft.undo, partial(self.app.notices.flash, "Undone"))

    def redo(self) -> None:
        if self.draft.history.can_redo:
            self.attempt(self.draft.redo, partial(self.app.notices.flash, "Redone"))

    def test(self) -> None:
        load(self.app, lambda: self.analysis.plan(self.number).prepared(), self.work.play)

    def draw_map(self) -> None:
        """Take the map of the level on show into the map editor."""
        draft, number = self.draft, self.number
        layout = self.analysis.inspect(number).result().layout
        if layout is None:
            text = "This level's map is missing or cannot be read."
            answers = [Entry("Draw a new one", partial(self._draw_own, blank_rows(NEW_SIZE)))]
            self.app.push(Question(self, "No map", text, answers))
        elif (sharing := len(draft.levels_playing(draft.config.map_file(number)))) > 1:
            copy = partial(self._draw_own, layout.rows, draft.original(number))
            answers = [
                Entry("Draw a copy for this level", copy),
                Entry("Draw it for them all", self._open_map),
            ]
            text = f"{sharing} levels have this map."
            self.app.push(Question(self, "A shared map", text, answers))
        else:
            self._open_map()

    def _draw_own(self, rows: Rows, original: Original | None = None) -> None:
        give = partial(self.draft.give_own_map, self.number, rows, original)
        self.attempt(give, self._open_map)

    def _open_map(self) -> None:
        level = self.draft.path, self.number, self.analysis.catalogue
        self.attempt(lambda: self.work.edit_map(LevelDocument.of_level(*level)))

    def move(self, step: int) -> None:
        if (place := self.number + step) in self.analysis.numbers:
            self.attempt(partial(self.draft.move, self.number, place), partial(self.show, place))

    def show(self, number: int) -> None:
        self._number = number

    def on_enter(self) -> None:
        self.attempt(self.draft.refresh)

    def on_press(self, press: Press) -> None:
        keys = shortcut(press)
        if keys == "Ctrl+Z":
            self.undo()
        elif keys == "Ctrl+Y":
            self.redo()
        elif keys == "Ctrl+S":
            self.app.notices.flash("Each change is saved at once")
        elif press.action is Action.PAUSE or (press.key == pygame.K_t and not press.action):
            if not press.repeat:
                self.test()
        else:
            super().on_press(press)

    def update(self, seconds: float) -> None:
        self.stale |= self.analysis.update(seconds, self.number)

    def paint(self, canvas: Canvas) -> None:
        self.menu.selected = min(self.menu.selected, len(self.entries()) - 1)
        canvas.card((8, 5, 384, 227))
        canvas.text(self.heading(), MIDDLE, 22, canvas.colours.accent, room=310, size=1.8)
        self._paint_preview(canvas)
        self.paint_menu(canvas)
        canvas.text(self.menu.current.note, MIDDLE, 221, canvas.colours.dim, room=320, size=SMALL)
        canvas.hints_below([*self.hints(), Hint("T", "Test", self.test), self.back_hint])

    def paint_menu(self, canvas: Canvas) -> None:
        self.menu.draw(canvas, MENU_TOP, MENU_WIDTH, ROW, middle=MENU_MIDDLE)

    def _paint_preview(self, canvas: Canvas) -> None:
        inspection = self.analysis.inspect(self.number)
        ink, y = canvas.colours, MENU_TOP + _PICTURE_HEIGHT / 2
        if not wait([inspection], _PREVIEW_PATIENCE).done:
            canvas.text("Checking the map...", PREVIEW_MIDDLE, y, ink.dim)
            return
        layout, problems = inspection.result()
        if layout:
            room = canvas.pixels(PREVIEW_WIDTH), canvas.pixels(_PICTURE_HEIGHT)
            palette = canvas.art.palette(area=self.draft.config.level(self.number).area or "")
            picture = thumbnail(canvas.art, layout, room, problems, palette=palette)
            canvas.sprite(picture, PREVIEW_MIDDLE, y)
        else:
            canvas.text("?", PREVIEW_MIDDLE, y, ink.error, size=4)
        say = partial(canvas.paragraph, room=PREVIEW_WIDTH, x=PREVIEW_MIDDLE, size=SMALL)
        y = MENU_TOP + _PICTURE_HEIGHT + 9
        if not has_errors(problems):
            headline, details = self._measurement()
            canvas.text(headline, PREVIEW_MIDDLE, y, room=PREVIEW_WIDTH)
            y = say(details, y + 11, ink.dim, lines=1)
        if problems:
            message = sentence(problems[0].message, canvas.art.theme)
            colour = problem_colour(problems[0], ink)
            say(message, y, colour, lines=3 if has_errors(problems) else 1)
        self._paint_curve(canvas)

    def _measurement(self) -> tuple[str, str]:
        report = self.analysis.report(self.number)
        if self.analysis.playtests.is_broken and report is None:
            return "Not measured", "The playtest command will say why."
        if report is None:
            return "Measuring...", f"The autopilot plays it {GAMES} times."
        figures = [f"{report.deaths_per_game:.1f} deaths", f"{report.scores.median:,.0f} points"]
        if report.seconds_to_clear:
            figures.insert(0, f"{report.seconds_to_clear.median:.0f} s")
        so_far = "" if report.games == GAMES else " so far"
        headline = f"The autopilot wins {report.share:.0%}{so_far}"
        return headline, f"{counted(report.games, 'game')}: " + ", ".join(figures)

    def _paint_curve(self, canvas: Canvas) -> None:
        """A bar for each level, as high as its share of wins."""
        ink, numbers = canvas.colours, self.analysis.numbers
        pitch = min(PREVIEW_WIDTH / len(numbers), _WIDEST_BAR)
        left, foot = PREVIEW_MIDDLE - pitch * len(numbers) / 2, _CURVE_TOP + _CURVE_HEIGHT
        for number in numbers:
            report, x = self.analysis.report(number), left + (number - 1) * pitch
            height = max(report.share * _CURVE_HEIGHT, 1) if report else 0
            width, colour = pitch * 0.8, ink.accent if number == self.number else ink.faint
            canvas.surface.fill(ink.highlight, canvas.rect((x, _CURVE_TOP, width, _CURVE_HEIGHT)))
            canvas.surface.fill(colour, canvas.rect((x, foot - height, width, height)))
        canvas.text("Wins, level by level", PREVIEW_MIDDLE, foot + 6, ink.dim, size=SMALL)


def random_rows() -> Rows:
    return random_maze(draw_maze_seed(), NEW_SIZE).rows
