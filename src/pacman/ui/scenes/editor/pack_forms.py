"""The pack editor's pages for one level, and for what holds in all levels."""

from functools import partial
from math import nan
from typing import NamedTuple

from pacman.content.config.models import MAX_PIXEL_SPEED, LevelConfig
from pacman.model.bounds import MAX_LIVES, MAX_NUMBER
from pacman.modes.visitors import VISITORS
from pacman.ui.input.actions import Action, Press
from pacman.ui.scenes.editor.pack_page import PackPage, draw_map
from pacman.ui.scenes.pages.question import Question, TextQuestion
from pacman.ui.theme.theme import HIGH_CONTRAST
from pacman.ui.widgets.menu import Entry, cycled, on_off
from pacman.workshop.editing.pack_draft import Key

LONGEST_NAME, _LONGEST_NUMBER = 40, 9
_LONGEST_HINT = 120
GOAL_NOTES = {
    "clear": "Won when all the dew is gone.",
    "catch": "Won when enough hunters are bowled over. Moonflowers grow back.",
    "rush": "Won when the time is up. The dew grows back.",
}


class Scale(NamedTuple):
    step: float
    least: float
    most: float
    unit: str = ""


SPEED = Scale(0.1, 0.1, MAX_PIXEL_SPEED)

SECONDS = Scale(1, 0, MAX_NUMBER, " s")

LIVES = Scale(1, 1, MAX_LIVES)

POINTS = Scale(5, 0, MAX_NUMBER)


class Fields:
    """Fields change one level, or the pack for None. Left and right step, and Enter types."""

    def __init__(self, page: PackPage, number: int | None) -> None:
        self._page, self._number = page, number

    def set(self, key: Key, value: object) -> None:
        self._page.attempt(partial(self._page.draft.set, self._number, {key: value}))

    def text(
        self, label: str, key: Key, value: str | None, note: str, longest: int = LONGEST_NAME
    ) -> Entry:
        def take(text: str) -> None:
            self.set(key, text.strip() or None)

        def ask() -> None:
            page, text = self._page, value or ""
            page.app.push(TextQuestion(page, label, note, text, take, longest, keeps_text=True))

        return Entry(label, ask, value or "None", note=note)

    def number(
        self,
        label: str,
        key: Key,
        value: float | None,
        scale: Scale,
        note: str,
        *,
        first: float | None = None,
    ) -> Entry:
        """A number may be left out if it has a `first` value to step to."""

        def put(number: float | None) -> None:
            self.set(key, int(number) if number is not None and number % 1 == 0 else number)

        def adjust(step: int) -> None:
            if value is None:
                put(first if step > 0 else None)
            elif first is not None and value + step * scale.step < scale.least:
                put(None)
            else:
                put(min(max(round(value + step * scale.step, 3), scale.least), scale.most))

        def take(text: str) -> None:
            if first is not None and not text.strip():
                put(None)
            elif scale.least <= (number := _number_in(text)) <= scale.most:
                put(number)
            else:
                self._page.app.notices.flash(f"{label}: {span.lower()}")

        def ask() -> None:
            page = self._page
            page.app.push(TextQuestion(page, label, f"{span}.", shown, take, _LONGEST_NUMBER))

        span = f"A number from {scale.least:,} to {scale.most:,}"
        shown = "" if value is None else f"{round(value, 3):.10g}"
        return Entry(label, ask, shown + scale.unit if shown else "None", adjust, note)


def _number_in(text: str) -> float:
    """Text that is no number gives NaN, which lies in no range."""
    try:
        return float(text)
    except ValueError:
        return nan


_COUNT, _TIME, _SCORE = (
    Scale(1, 1, MAX_NUMBER),
    Scale(5, 1, MAX_NUMBER, " s"),
    Scale(100, 1, MAX_NUMBER, " points"),
)


class _OneLevel(PackPage):
    @property
    def level(self) -> LevelConfig:
        return self.draft.config.level(self.number)

    def heading(self) -> str:
        return self.analysis.title(self.number)


class LevelPage(_OneLevel):
    def entries(self) -> list[Entry]:
        level, fields, levels = self.level, Fields(self, self.number), len(self.analysis.numbers)
        goal, area = level.goal.type, (level.area or "usual").capitalize()
        toggle_dark = partial(fields.set, ("dark",), None if level.dark else True)
        return [
            Entry(
                "Draw the map",
                partial(draw_map, self),
                note=self.draft.config.map_of(self.number) or "",
            ),
            Entry("Test", self.test, note="Play it under its own rules."),
            fields.text("Name", ("name",), level.name, "What the level is called."),
            fields.text("Hint", ("hint",), level.hint, "A sentence for the player.", _LONGEST_HINT),
            Entry(
                "Place", None, f"{self.number} of {levels}", self.move, "Play it earlier or later."
            ),
            Entry("Goal", None, goal.capitalize(), self._change_goal, GOAL_NOTES[goal]),
            self._goal_figure(fields),
            self._par(fields),
            on_off("Dark", level.dark, toggle_dark, "One sees only round the lantern."),
            Entry(
                "Visitor",
                None,
                (level.visitor or "none").capitalize(),
                self._change_visitor,
                "A large creature that marks tiles, and strikes them.",
            ),
            Entry("Area", None, area, self._change_area, "Its ground, hedges and music."),
            Entry("Speeds and times", self._show_speeds, note="These do most for its difficulty."),
            Entry("Make a copy", self._copy, note="It comes next, with a map of its own."),
            Entry(
                "Remove",
                self._ask_to_remove if levels > 1 else None,
                note="Its map's file is kept.",
            ),
            Entry("Back", self.close, note="Each change is saved at once."),
        ]

    def on_press(self, press: Press) -> None:
        if press.action is Action.EDIT and not press.repeat:
            draw_map(self)
        else:
            super().on_press(press)

    def _goal_figure(self, fields: Fields) -> Entry:
        goal = self.level.goal
        if goal.type == "catch":
            return fields.number(
                "Catches", ("goal", "count"), goal.count, _COUNT, "How many it takes."
            )
        if goal.type == "rush":
            return fields.number(
                "Time", ("goal", "seconds"), goal.seconds, _TIME, "How long it lasts."
            )
        return Entry("Dew", value="All of it")

    def _par(self, fields: Fields) -> Entry:
        """The first step leads to what the autopilot makes."""
        report, first = self.analysis.report(self.number), 60.0
        if self.level.goal.type == "rush":
            scale, note = _SCORE, "The score that wins a medal."
            first = report.scores.median if report else 1000
        else:
            scale, note = _TIME, "The time that wins a medal."
            first = report.seconds_to_clear.median if report and report.seconds_to_clear else first
        first = max(round(first / scale.step), 1) * scale.step
        return fields.number("Par", ("par",), self.level.par, scale, note, first=first)

    def _change_goal(self, step: int) -> None:
        goal = cycled(list(GOAL_NOTES), self.level.goal.type, step)
        self.attempt(partial(self.draft.set_goal, self.number, goal))

    def _change_visitor(self, step: int) -> None:
        visitor = cycled([None, *VISITORS], self.level.visitor, step)
        Fields(self, self.number).set(("visitor",), visitor)

    def _change_area(self, step: int) -> None:
        areas = [None, *(name for name in self.app.art.theme.palettes if name != HIGH_CONTRAST)]
        Fields(self, self.number).set(("area",), cycled(areas, self.level.area, step))

    def _show_speeds(self) -> None:
        self.app.push(SpeedsPage(self.app, self.work, self.number))

    def _copy(self) -> None:
        def show_copy() -> None:
            self.show(self.number + 1)
            self.app.notices.flash("This is the copy")

        if layout := self.analysis.inspect(self.number).result().layout:
            add = partial(
                self.draft.add, self.number, layout.rows, self.draft.original(self.number)
            )
            self.attempt(lambda: self.app.notices.add(add(twin=True)), show_copy)

    def _ask_to_remove(self) -> None:
        remove = partial(self.attempt, partial(self.draft.remove, self.number), self.close)
        text = "Its map's file is kept, and Undo brings the level back."
        self.app.push(Question(self, "Remove this level?", text, [Entry("Remove", remove)]))


class SpeedsPage(_OneLevel):
    def entries(self) -> list[Entry]:
        level, number = self.level, Fields(self, self.number).number
        pip = self.app.art.theme.name("pacman")
        modes = {
            "chase": ("Chase", f"while they are after {pip}"),
            "scatter": ("Scatter", "while they make for their corners"),
            "frightened": ("Dazzled", "after a moonflower"),
        }
        sections = (
            ("speed", "ghostSpeed", level.ghost_speed, SPEED),
            ("time", "modeLengths", level.mode_lengths, SECONDS),
        )
        hunters = [
            number(
                f"{word} {what}",
                (section, key),
                getattr(values, key),
                scale,
                f"The hunters' {what} {when}.",
            )
            for what, section, values, scale in sections
            for key, (word, when) in modes.items()
        ]
        own = number(
            f"{pip}'s speed",
            ("pacmanSpeed",),
            level.pacman_speed,
            SPEED,
            "4 is 7.5 tiles a second.",
        )
        return [own, *hunters, Entry("Back", self.close)]


class DetailsPage(PackPage):
    def entries(self) -> list[Entry]:
        config, fields = self.draft.config, Fields(self, None)
        scores = [
            fields.number(
                self.app.art.theme.title(cell), ("points", key), points, POINTS, "What one scores."
            )
            for cell, key, points in (
                ("pellet", "pellet", config.points.pellet),
                ("power", "powerPellet", config.points.power_pellet),
            )
        ]
        return [
            fields.text("Name", ("name",), config.name, "What the pack is called."),
            fields.text("Author", ("author",), config.author, "It shows in the list of packs."),
            fields.number(
                "Lives",
                ("numLives",),
                config.num_lives,
                LIVES,
                "For each level in garden, and for the whole run in classic.",
            ),
            *scores,
            Entry("Back", self.close),
        ]
