"""The night's own page, and that of the charms and visitors that have been met."""

from collections.abc import Callable
from functools import partial

from pacman.content.wording import counted
from pacman.modes.factory import plan_game
from pacman.modes.mode import Plan
from pacman.modes.night.charms.roster import CHARMS, FAMILIES
from pacman.modes.night.feats import FEATS, open_charms
from pacman.modes.night.tuning import MOONS, last_open_moon
from pacman.modes.visitors import VISITORS
from pacman.play import daily
from pacman.play.session import SessionOptions
from pacman.storage.diary import Diary, DiaryStore
from pacman.storage.scores import table_for
from pacman.storage.user_data import UserData
from pacman.ui.app import App
from pacman.ui.render import sprites
from pacman.ui.scenes.pages.loading import load
from pacman.ui.scenes.pages.page import Page
from pacman.ui.scenes.presentations.night_ending import feat_text
from pacman.ui.theme.theme import Theme
from pacman.ui.widgets.canvas import MIDDLE, SMALL, Canvas
from pacman.ui.widgets.menu import Entry, cycled
from pacman.ui.widgets.score_list import draw_scores
from pacman.ui.wording import DOT, plan_title

_COLUMNS, _PITCH = 8, 43


def title_entry(theme: Theme, diary: DiaryStore, open_page: Callable[[], object]) -> Entry:
    """The main menu's way to the night, which says how far the player has come."""
    dawns = diary.current.dawns
    moons = f"{len(dawns)} of {len(MOONS)} moons" if dawns else "Dusk to dawn"
    standing = moons if diary.is_saved else "Not stored yet"
    return Entry("The Long Night", open_page, standing, note=theme.note("night"))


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
        streak, met = diary.streak(self._day), f"{len({*diary.met} & {*_ALL})} of {len(_ALL)}"
        days = f"{counted(streak, 'day')} in a row" if streak else ""
        met_note = "What you have met, and the feats that open more."
        return [
            Entry("Fly", self._fly, theme.map_name(moon), self._change_moon, self._moon_note()),
            Entry("Tonight", self._fly_tonight, days, note="Everyone has the same night today."),
            Entry("Charms and visitors", self._show_met, met, note=met_note),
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
            side, strength = 50 if is_chosen else 30, 1 if moon <= self._last_open else 0.3
            picture = art.sprite(art.theme.clips["moon"], canvas.pixels(side), moon - 1)
            canvas.sprite(sprites.faded(picture, strength), x, 84)
            if moon in dawns:
                canvas.icon("medal.par", 11, x, 110)
        canvas.card((14, 128, 190, 84))
        self.menu.draw(canvas, 138, 174, 16, middle=109)
        canvas.card((206, 128, 184, 84), sprigs=False)
        is_tonight = self.menu.current.choose == self._fly_tonight
        plan = daily.tonight(self._day) if is_tonight else self._plan(daily.tonight(self._day).seed)
        canvas.text(plan_title(plan, art.theme), 298, 140, canvas.colours.accent)
        scores = self._user.scores.top(table_for(plan))
        draw_scores(canvas, plan.mode.name, scores, (210, 148, 176, 58))
        canvas.hints_below([self.choose_hint, self.back_hint])
        canvas.text(self.menu.current.note, MIDDLE, 228, size=0.9)

    def _moon_note(self) -> str:
        note = self.app.art.theme.note
        if self._moon > self._last_open:
            return f"{note(f'moon-{self._moon}')} Dawn under the moon before opens it."
        if self._moon == self._last_open < MOONS[-1]:
            return f"{note(f'moon-{self._moon}')} Reach dawn to open the next moon."
        return note(f"moon-{self._moon}")

    def _plan(self, seed: int | None = None) -> Plan:
        diary = self._user.diary.current
        options = {"moon": self._moon, "open": open_charms(diary.met, diary.feats)}
        return plan_game("night", self._user.catalogue, seed=seed, options=options)

    def _change_moon(self, step: int) -> None:
        self._moon = cycled(MOONS, self._moon, step)

    def _show_met(self) -> None:
        self.app.push(MetPage(self.app, self._user.diary.current))

    def _fly(self) -> None:
        if self._moon > self._last_open:
            self.app.notices.flash("That moon is not open yet.")
            return
        load(self.app, lambda: SessionOptions(self._plan().prepared()), self._start)

    def _fly_tonight(self) -> None:
        """The calendar is read anew, since the key may be what woke the computer."""
        self._start(SessionOptions(daily.tonight(daily.today()), keeps_seed=True, daily=True))


_ALL = *sorted(CHARMS, key=lambda id: (*FAMILIES, "").index(CHARMS[id].family)), *VISITORS


class MetPage(Page):
    """The collection: each charm, with its mark or the feat that opens it, and the visitors."""

    columns, picture = _COLUMNS, "ending"

    def __init__(self, app: App, diary: Diary) -> None:
        super().__init__(app)
        self._diary, self._open = diary, open_charms(diary.met, diary.feats)

    def entries(self) -> list[Entry]:
        return list(map(self._entry, _ALL))

    def _entry(self, id: str) -> Entry:
        theme, subject = self.app.art.theme, _subject(id)
        if id not in CHARMS and id not in self._diary.met:
            return Entry("A visitor", lambda: None, note="Not met yet.")
        standing = self._standing(id) if id in CHARMS else ""
        return Entry(theme.title(subject), lambda: None, standing, note=theme.note(subject))

    def _standing(self, id: str) -> str:
        """Say what opens a charm, or else its family and how far it has been carried."""
        theme, diary = self.app.art.theme, self._diary
        if id not in self._open:
            return feat_text(theme, id, diary)
        family = theme.title(f"family.{CHARMS[id].family}") if CHARMS[id].family else "A bargain"
        if id not in diary.met:
            return f"{family}{DOT}Open, but not offered yet"
        if moon := diary.marks.get(id):
            return f"{family}{DOT}Carried to dawn under the {theme.map_name(f'moon-{moon}')}"
        return f"{family}{DOT}Not yet carried to dawn"

    def paint(self, canvas: Canvas) -> None:
        canvas.card((14, 4, 372, 229))
        canvas.heading("Charms and Visitors", 19)
        for place, id in enumerate(_ALL):
            row, column = divmod(place, _COLUMNS)
            x, y = MIDDLE + (column - (_COLUMNS - 1) / 2) * _PITCH, 49 + row * 38
            box = x - 20, y - 18, 40, 38
            if place == self.menu.selected:
                canvas.plate(box, canvas.colours.highlight, canvas.colours.accent)
            self._paint_place(canvas, id, x, y)
            self.menu.make_clickable(canvas, place, box)
        ink, entry = canvas.colours, self.menu.current
        is_shut = _ALL[self.menu.selected] in CHARMS.keys() - self._open
        canvas.text(entry.label, MIDDLE, 193, ink.accent, size=1.1, scale=1)
        write = partial(canvas.text, room=330, scale=min(canvas.art.text_scale, 1.15))
        write(entry.note, MIDDLE, 206, size=0.9)
        write(entry.value, MIDDLE, 218, ink.warning if is_shut else ink.dim, size=SMALL)
        canvas.hints_below([self.back_hint])

    def _paint_place(self, canvas: Canvas, id: str, x: float, y: float) -> None:
        art, ink, diary, side = canvas.art, canvas.colours, self._diary, canvas.pixels(29)
        picture = art.icon(_subject(id), side) if id in CHARMS else art.portrait(id, "warn", side)
        if id not in diary.met:
            factors = (255, 255, 255, 130) if id in self._open else (70, 70, 80, 90)
            picture = sprites.multiplied(picture, factors)
        canvas.sprite(picture, x, y)
        if id in CHARMS and id not in self._open:
            canvas.plate((x - 13, y + 15, 26, 3), ink.faint)
            if share := diary.feats.get(id, 0) / FEATS[id].needed:
                canvas.plate((x - 13, y + 15, max(26 * share, 3), 3), ink.warning)
        if moon := diary.marks.get(id):
            canvas.plate((x + 6, y + 6, 11, 11), art.night.ground)
            moon_clip = art.theme.clips["moon"]
            canvas.sprite(art.sprite(moon_clip, canvas.pixels(13), moon - 1), x + 11.5, y + 11.5)


def _subject(id: str) -> str:
    return f"charm.{id}" if id in CHARMS else id
