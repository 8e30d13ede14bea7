"""The pack editor's pages for one level, and for what holds in all levels."""

from collections.abc import Iterable
from functools import partial, reduce
from math import nan
from typing import Any, NamedTuple

from pydantic.alias_generators import to_snake

from pacman.content.config.models import MAX_PIXEL_SPEED, LevelConfig
from pacman.content.names import HIGH_CONTRAST
from pacman.model.bounds import MAX_LIVES, MAX_NUMBER
from pacman.modes.visitors import VISITORS
from pacman.ui.scenes.editor.pack_page import PackPage
from pacman.ui.scenes.pages.question import Question, TextQuestion
from pacman.ui.widgets.menu import Entry, cycled, on_off

LONGEST_NAME, _LONGEST_NUMBER = 40, 9
_LONGEST_HINT = 120
_VISITOR_NOTE = "A large creature that marks tiles, and strikes them."
_AREA_NOTE = "Its ground, hedges and music."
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


_SPEED = Scale(0.1, 0.1, MAX_PIXEL_SPEED)
_SECONDS = Scale(1, 0, MAX_NUMBER, " s")
_LIVES = Scale(1, 1, MAX_LIVES)
_POINTS = Scale(5, 0, MAX_NUMBER)
_COUNT = Scale(1, 1, MAX_NUMBER)
_TIME = Scale(5, 1, MAX_NUMBER, " s")
_SCORE = Scale(100, 1, MAX_NUMBER, " points")


class Fields:
    """Fields change one level, or the pack for None. Left and right step, and Enter types.

    A key is spelt as in the config's file, such as "ghostSpeed.chase".
    """

    def __init__(self, page: PackPage, number: int | None) -> None:
        self._page, self._number = page, number

    def get(self, key: str) -> Any:  # noqa: ANN401
        config = self._page.draft.config
        part = config if self._number is None else config.level(self._number)
        return reduce(getattr, map(to_snake, key.split(".")), part)

    def set(self, key: str, value: object) -> None:
        changes = {tuple(key.split(".")): value}
        self._page.attempt(partial(self._page.draft.set, self._number, changes))

    def text(self, label: str, key: str, note: str, longest: int = LONGEST_NAME) -> Entry:
        def take(text: str) -> None:
            self.set(key, text.strip() or None)

        def ask() -> None:
            page.app.push(TextQuestion(page, label, note, value, take, longest, keeps_text=True))

        page, value = self._page, self.get(key) or ""
        return Entry(label, ask, value or "None", note=note)

    def choice(self, label: str, key: str, names: Iterable[str], unset: str, note: str) -> Entry:
        def adjust(step: int) -> None:
            self.set(key, cycled([None, *names], self.get(key), step))

        return Entry(label, None, (self.get(key) or unset).capitalize(), adjust, note)

    def number(
        self, label: str, key: str, scale: Scale, note: str, *, first: float | None = None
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
                page.app.notices.flash(f"{label}: {span.lower()}")

        def ask() -> None:
            page.app.push(TextQuestion(page, label, f"{span}.", shown, take, _LONGEST_NUMBER))

        page, value = self._page, self.get(key)
        span = f"A number from {scale.least:,} to {scale.most:,}"
        shown = "" if value is None else f"{round(value, 3):.10g}"
        return Entry(label, ask, shown + scale.unit if shown else "None", adjust, note)


def _number_in(text: str) -> float:
    """Text that is no number gives NaN, which lies in no range."""
    try:
        return float(text)
    except ValueError:
        return nan


class _OneLevel(PackPage):
    @property
    def level(self) -> LevelConfig:
        return self.draft.config.level(self.number)

    def heading(self) -> str:
        return self.analysis.title(self.number)


class LevelPage(_OneLevel):
    def entries(self) -> list[Entry]:
        level, fields, levels = self.level, Fields(self, self.number), len(self.analysis.numbers)
        goal, place = level.goal.type, f"{self.number} of {levels}"
        remove = self._ask_to_remove if levels > 1 else None
        areas = [name for name in self.app.art.theme.palettes if name != HIGH_CONTRAST]
        toggle_dark = partial(fields.set, "dark", None if level.dark else True)
        return [
            Entry("Draw the map", self.draw_map, note=self.draft.config.map_of(self.number) or ""),
            Entry("Test", self.test, note="Play it under its own rules."),
            fields.text("Name", "name", "What the level is called."),
            fields.text("Hint", "hint", "A sentence for the player.", _LONGEST_HINT),
            Entry("Place", None, place, self.move, "Play it earlier or later."),
            Entry("Goal", None, goal.capitalize(), self._change_goal, GOAL_NOTES[goal]),
            self._goal_figure(fields),
            self._par(fields),
            on_off("Dark", level.dark, toggle_dark, "One sees only round the lantern."),
            fields.choice("Visitor", "visitor", VISITORS, "None", _VISITOR_NOTE),
            fields.choice("Area", "area", areas, "Usual", _AREA_NOTE),
            Entry("Speeds and times", self._show_speeds, note="These do most for its difficulty."),
            Entry("Make a copy", self._copy, note="It comes next, with a map of its own."),
            Entry("Remove", remove, note="Its map's file is kept."),
            Entry("Back", self.close, note="Each change is saved at once."),
        ]

    def on_edit(self) -> None:
        self.draw_map()

    def _goal_figure(self, fields: Fields) -> Entry:
        goal = self.level.goal
        if goal.type == "catch":
            return fields.number("Catches", "goal.count", _COUNT, "How many it takes.")
        if goal.type == "rush":
            return fields.number("Time", "goal.seconds", _TIME, "How long it lasts.")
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
        return fields.number("Par", "par", scale, note, first=first)

    def _change_goal(self, step: int) -> None:
        goal = cycled(list(GOAL_NOTES), self.level.goal.type, step)
        self.attempt(partial(self.draft.set_goal, self.number, goal))

    def _show_speeds(self) -> None:
        self.app.push(SpeedsPage(self.app, self.work, self.number))

    def _copy(self) -> None:
        def show_copy() -> None:
            self.show(self.number + 1)
            self.app.notices.flash("This is the copy")

        if layout := self.analysis.inspect(self.number).result().layout:
            copy = layout.rows, self.draft.original(self.number)
            self.attempt(partial(self.draft.add, self.number, *copy, twin=True), show_copy)

    def _ask_to_remove(self) -> None:
        remove = partial(self.attempt, partial(self.draft.remove, self.number), self.close)
        text = "Its map's file is kept, and Undo brings the level back."
        self.app.push(Question(self, "Remove this level?", text, [Entry("Remove", remove)]))


class SpeedsPage(_OneLevel):
    def entries(self) -> list[Entry]:
        number = Fields(self, self.number).number
        pip = self.app.art.theme.name("pacman")
        modes = {
            "chase": ("Chase", f"while they are after {pip}"),
            "scatter": ("Scatter", "while they make for their corners"),
            "frightened": ("Dazzled", "after a moonflower"),
        }
        sections = ("speed", "ghostSpeed", _SPEED), ("time", "modeLengths", _SECONDS)
        hunters = [
            number(f"{word} {what}", f"{section}.{key}", scale, f"The hunters' {what} {when}.")
            for what, section, scale in sections
            for key, (word, when) in modes.items()
        ]
        own = number(f"{pip}'s speed", "pacmanSpeed", _SPEED, "4 is 7.5 tiles a second.")
        return [own, *hunters, Entry("Back", self.close)]


class DetailsPage(PackPage):
    def entries(self) -> list[Entry]:
        fields, title = Fields(self, None), self.app.art.theme.title
        lives_note = "For each level in garden, and for the whole run in classic."
        return [
            fields.text("Name", "name", "What the pack is called."),
            fields.text("Author", "author", "It shows in the list of packs."),
            fields.number("Lives", "numLives", _LIVES, lives_note),
            fields.number(title("pellet"), "points.pellet", _POINTS, "What one scores."),
            fields.number(title("power"), "points.powerPellet", _POINTS, "What one scores."),
            Entry("Back", self.close),
        ]
