"""The night's own page, and that of the charms and visitors that have been met."""

from collections.abc import Callable, Sequence

from pacman.content.wording import counted
from pacman.modes.factory import plan_game
from pacman.modes.mode import Plan
from pacman.modes.night.charms.roster import CHARMS
from pacman.modes.night.tuning import MOONS, last_open_moon
from pacman.modes.visitors import VISITORS
from pacman.play import daily
from pacman.play.session import SessionOptions
from pacman.storage.scores import table_for
from pacman.storage.user_data import UserData
from pacman.ui.app import App
from pacman.ui.render import sprites
from pacman.ui.scenes.pages.loading import load
from pacman.ui.scenes.pages.page import Page
from pacman.ui.widgets.canvas import MIDDLE, Canvas, Hint
from pacman.ui.widgets.menu import Entry, cycled
from pacman.ui.widgets.score_list import draw_scores
from pacman.ui.wording import plan_title

_COLUMNS, _PITCH = 7, 46


class NightPage(Page):
    picture = "ending"

    def __init__(self, app: App, user: UserData, start: Callable[[SessionOptions], object]) -> None:
        super().__init__(app)
        self._user, self._start = user, start
        self._day = daily.today()
        self._moon = self._last_open = last_open_moon(user.diary.current.dawns)

    def on_enter(self) -> None:
        if (last_open := last_open_moon(self._user.diary.current.dawns)) != self._last_open:
            self._moon = self._last_open = last_open

    def update(self, seconds: float) -> None:
        self.stale |= self._day != daily.today()
        self._day = daily.today()

    def entries(self) -> list[Entry]:
        theme, diary, moon = self.app.art.theme, self._user.diary.current, f"moon-{self._moon}"
        streak = diary.streak(self._day)
        return [
            Entry("Fly", self._fly, theme.map_name(moon), self._change_moon, self._moon_note()),
            Entry(
                "Tonight",
                self._fly_tonight,
                f"{counted(streak, 'day')} in a row" if streak else "",
                note="Everyone has the same night today.",
            ),
            Entry(
                "Charms and visitors",
                lambda: self.app.push(MetPage(self.app, diary.met)),
                f"{len({*diary.met} & {*_ALL})} of {len(_ALL)}",
                note="Those that you have met.",
            ),
            Entry("Back", self.close),
        ]

    def paint(self, canvas: Canvas) -> None:
        art, dawns = canvas.art, self._user.diary.current.dawns
        canvas.heading(art.theme.name("night"), 16)
        if self._user.diary.is_saved:
            canvas.text(art.theme.note("night"), MIDDLE, 33, size=0.9)
        else:
            canvas.text("Your latest night is not stored yet.", MIDDLE, 33, art.night.warning)
        for moon in MOONS:
            x, is_chosen = MIDDLE - 8 + (moon - 3) * 30, moon == self._moon
            picture = art.sprite(
                art.theme.clips["moon"], canvas.pixels(50 if is_chosen else 30), moon - 1
            )
            canvas.sprite(
                picture if moon <= self._last_open else sprites.faded(picture, 0.3), x, 84
            )
            if moon in dawns:
                canvas.sprite(art.icon("medal.par", canvas.pixels(11)), x, 110)
        canvas.card((14, 128, 190, 84))
        self.menu.draw(canvas, 138, 174, 16, middle=109)
        canvas.card((210, 128, 176, 84), sprigs=False)
        is_tonight = self.menu.current.choose == self._fly_tonight
        plan = daily.tonight(self._day) if is_tonight else self._plan(daily.tonight(self._day).seed)
        canvas.text(plan_title(plan, art.theme), 298, 140, canvas.colours.accent)
        draw_scores(canvas, self._user.scores.top(table_for(plan)), (216, 148, 164, 58))
        canvas.hints_below([Hint("Enter", "Choose"), self.back_hint])
        canvas.text(self.menu.current.note, MIDDLE, 228, size=0.9)

    def _moon_note(self) -> str:
        note = self.app.art.theme.note
        if self._moon == self._last_open < MOONS[-1]:
            return f"{note(f'moon-{self._moon}')} Reach dawn to open the next moon."
        return note(f"moon-{self._moon}")

    def _plan(self, seed: int | None = None) -> Plan:
        return plan_game("night", self._user.catalogue, seed=seed, options={"moon": self._moon})

    def _change_moon(self, step: int) -> None:
        self._moon = cycled(range(1, self._last_open + 1), self._moon, step)

    def _fly(self) -> None:
        load(self.app, lambda: SessionOptions(self._plan().prepared()), self._start)

    def _fly_tonight(self) -> None:
        """The calendar is read anew, since the key may be what woke the computer."""
        self._start(SessionOptions(daily.tonight(daily.today()), keeps_seed=True, daily=True))


_ALL = *CHARMS, *VISITORS


class MetPage(Page):
    columns, picture = _COLUMNS, "ending"

    def __init__(self, app: App, met: Sequence[str]) -> None:
        super().__init__(app)
        self._met = met

    def entries(self) -> list[Entry]:
        theme = self.app.art.theme
        return [
            Entry(theme.title(_subject(id)), lambda: None, note=theme.note(_subject(id)))
            if id in self._met
            else Entry("Not met yet", lambda: None)
            for id in _ALL
        ]

    def paint(self, canvas: Canvas) -> None:
        canvas.card((20, 5, 360, 227))
        canvas.heading("Charms and Visitors", 22)
        art, ink, side = canvas.art, canvas.colours, canvas.pixels(33)
        for place, id in enumerate(_ALL):
            row, column = divmod(place, _COLUMNS)
            x, y = MIDDLE + (column - (3 if id in CHARMS else 1.5)) * _PITCH, 54 + row * 39
            if place == self.menu.selected:
                canvas.plate((x - 20, y - 19, 40, 38), ink.highlight, ink.accent)
            picture = (
                art.icon(_subject(id), side) if id in CHARMS else art.portrait(id, "warn", side)
            )
            canvas.sprite(
                picture if id in self._met else sprites.multiplied(picture, (0, 0, 0, 50)), x, y
            )
            self.menu.make_clickable(canvas, place, (x - 20, y - 19, 40, 38))
        canvas.text(self.menu.current.label, MIDDLE, 202, ink.accent, size=1.1)
        canvas.text(self.menu.current.note, MIDDLE, 217, room=310, size=0.9)
        canvas.hints_below([self.back_hint])


def _subject(id: str) -> str:
    return f"charm.{id}" if id in CHARMS else id
