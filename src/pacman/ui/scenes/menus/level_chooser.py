"""What the pages that choose a level share: the medals, the locks, Pip and the words."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial

import pygame

from pacman.content.wording import counted
from pacman.model.problem import InvalidFile
from pacman.play.campaign import Campaign, medals_of
from pacman.play.session import SessionOptions
from pacman.storage.progress import OPENED_BY_A_LEVEL, ProgressStore, Record, open_levels
from pacman.ui.app import App
from pacman.ui.input.actions import Action, Press
from pacman.ui.render import shapes
from pacman.ui.render.art import FIREFLIES
from pacman.ui.scenes.game.start import Games
from pacman.ui.scenes.pages.loading import load, problems_shown
from pacman.ui.scenes.pages.page import Page
from pacman.ui.widgets.canvas import MIDDLE, SMALL, WIDTH, Canvas, Hint
from pacman.ui.widgets.menu import LEFT_ARROW, RIGHT_ARROW, Entry
from pacman.ui.wording import DOT, goal_text, level_name, par_text, result_text

Spot = tuple[float, float]
RADIUS, _MEDAL, _PIP = 11.5, 10, 27
_TAG = 0.63
_FLIGHT_SECONDS = 0.2


class LevelChooser(Page):
    """The pack is read on entering, so that a game can lie on top of it at no cost."""

    def __init__(
        self,
        app: App,
        progress: ProgressStore,
        games: Games,
        campaign: Campaign,
        on_packs: Callable[[], object] | None,
    ) -> None:
        super().__init__(app)
        self._games, self._progress = games, progress
        self.campaign, self._on_packs = campaign, on_packs
        self._records: list[Record | None] = []
        self._open: list[bool] = []
        self._entries: list[Entry] = []
        self._pip_at, self._flight_left = 0, 0.0
        self._flown_from = 0

    @abstractmethod
    def spot(self, place: int) -> Spot: ...

    @abstractmethod
    def shown(self) -> range:
        """The places that are in view."""

    @abstractmethod
    def paint_ground(self, canvas: Canvas) -> None: ...

    def entries(self) -> list[Entry]:
        return self._entries

    def on_enter(self) -> None:
        with problems_shown(self.app):
            try:
                self._take_records()
            except InvalidFile:
                self.close()
                raise

    def _take_records(self) -> None:
        campaign, is_new = self.campaign, not self._records
        self._records = records = campaign.records(self._progress)
        self._open = open_levels(records, campaign.medals_needed)
        self._entries = [
            Entry(level_name(level, number), partial(self._play, number))
            for number, level in enumerate(campaign.levels, 1)
        ]
        if campaign.at or is_new:
            # Pip comes from the level just played, or else from the furthest that is finished.
            furthest = max((n for n, record in enumerate(records, 1) if record), default=1)
            self._pip_at = last = min(campaign.at or furthest, len(records)) - 1
            is_next_new = any(self._open[last + 1 : last + 2]) and not records[last + 1]
            self.menu.selected, campaign.at = last + bool(records[last] and is_next_new), None

    def update(self, seconds: float) -> None:
        if self._pip_at != self.menu.selected:
            self._flown_from, self._pip_at = self._pip_at, self.menu.selected
            self._flight_left = _FLIGHT_SECONDS if self._flown_from in self.shown() else 0
        if self._flight_left:
            self._flight_left, self.stale = max(self._flight_left - seconds, 0), True

    def on_press(self, press: Press) -> None:
        if press.action is Action.REWIND and not press.repeat:
            self._watch()
        elif press.action is Action.THOUGHTS and self._on_packs and not press.repeat:
            self._on_packs()
        elif press.key in (pygame.K_HOME, pygame.K_END):
            last_open = len(self._open) - 1 - self._open[::-1].index(True)
            self.go_to(0 if press.key == pygame.K_HOME else last_open)
        else:
            super().on_press(press)

    def go_to(self, place: int) -> None:
        self.menu.select(min(max(place, 0), len(self._records) - 1))
        self.stale = True

    def paint(self, canvas: Canvas) -> None:
        self.paint_ground(canvas)
        halo = canvas.art.cast_colour(FIREFLIES[0])
        canvas.disc(RADIUS + 1.5, halo, *self.spot(self.menu.selected))
        for place in self.shown():
            self._paint_level(canvas, place)
        self._paint_pip(canvas)
        canvas.colours = canvas.art.night
        self._paint_words(canvas)
        place = self.menu.selected
        hints = [Hint(LEFT_ARROW + RIGHT_ARROW, "Level")]
        if self._open[place]:
            hints.append(self.hint(Action.CONFIRM, "Play", partial(self.menu.choose, place)))
        if self._records[place]:
            hints.append(self.hint(Action.REWIND, "Watch your best", self._watch))
        if self._on_packs:
            hints.append(self.hint(Action.THOUGHTS, "Level packs", self._on_packs))
        canvas.hints_below([*hints, self.back_hint])

    def _paint_level(self, canvas: Canvas, place: int) -> None:
        (x, y), record, paper = self.spot(place), self._records[place], canvas.art.paper
        self.menu.make_clickable(canvas, place, (x - 15, y - 15, 30, 32))
        if not self._open[place]:
            _paint_lock(canvas, x, y)
            if missing := self._medals_missing(place):
                words, night = counted(missing, "medal"), canvas.art.night
                half = canvas.width_of(words, _TAG) / 2 + 2
                canvas.plate((x - half, y + 7, 2 * half, 9), night.ground, night.accent)
                canvas.text(words, x, y + 11.5, paper.ground, size=_TAG, scale=1)
            return
        if place == self.menu.selected:  # Pip shows best against the night.
            canvas.disc(RADIUS, canvas.art.night.highlight, x, y)
        else:
            if record or self.campaign.medals_needed[place]:
                canvas.disc(RADIUS - 1, paper.ground, x, y)
            colour, size = paper.accent if record else paper.text, 1.3 if place < 99 else SMALL
            canvas.text(str(place + 1), x, y - 1, colour, size=size)
        medals = medals_of(self.campaign.levels[place])
        for order, medal in enumerate(medals):
            clip = f"medal.{medal}" + ("" if record and medal in record.medals else ".empty")
            aside = order - (len(medals) - 1) / 2
            canvas.icon(clip, _MEDAL, x + aside * (_MEDAL - 1), y + RADIUS + 1 - 2 * abs(aside))

    def _medals_missing(self, place: int) -> int:
        won, _ = self.campaign.medal_count(self._records)
        return max((self.campaign.medals_needed[place] or 0) - won, 0)

    def _paint_pip(self, canvas: Canvas) -> None:
        behind = (self._flight_left / _FLIGHT_SECONDS) ** 2
        (old_x, old_y), (x, y) = self.spot(self._flown_from), self.spot(self.menu.selected)
        x, y = x + (old_x - x) * behind, y + (old_y - y) * behind
        party = FIREFLIES[: self.campaign.party.seats]
        for seat, name in enumerate(party):
            aside = (seat - (len(party) - 1) / 2) * _PIP * 0.7
            canvas.portrait(name, "move", _PIP, x + aside, y - 6)

    def _paint_words(self, canvas: Canvas) -> None:
        place, ink = self.menu.selected, canvas.colours
        canvas.anchor(0)
        level, record = self.campaign.levels[place], self._records[place]
        name = f"{place + 1}. {level.name}" if level.name else level_name(level, place + 1)
        canvas.text(name, MIDDLE, 9, ink.accent, room=210, size=1.4, scale=1)
        facts = [goal_text(level, canvas.art.theme)]
        if level.par:
            facts.append(f"Par {par_text(level)}")
        if record:
            facts.append(f"Best {result_text(level, record)}")
        canvas.text(DOT.join(facts), MIDDLE, 22.5, size=0.95)
        canvas.text(self.campaign.config.title, 8, 10, ink.dim, "left", room=84, size=0.9)
        won, most = self.campaign.medal_count(self._records)
        total = f"{won:,} of {most:,} medals"
        canvas.text(total, WIDTH - 8, 10, ink.text, "right", room=84, size=0.9)
        if not self._progress.is_saved:
            canvas.text("Not stored yet", WIDTH - 6, 23, ink.warning, "right", size=SMALL)
        canvas.anchor(1)
        if self._open[place]:
            canvas.text(canvas.art.theme.retold(level.hint), MIDDLE, 230, size=0.9)
            return
        openers = range(max(place - OPENED_BY_A_LEVEL, 0) + 1, place + 1)
        task = f"Finish level {' or '.join(map(str, openers))}"
        if missing := self._medals_missing(place):
            task = f"Win {counted(missing, 'more medal')}"
        canvas.text(f"{task} to open this one.", MIDDLE, 230, ink.warning, size=0.9)

    def _play(self, number: int) -> None:
        if not self._open[number - 1]:
            self.app.speaker.play("menu_back")
            return
        options = partial(SessionOptions.at, self.campaign, number)
        load(self.app, options, self._games.start)

    def _watch(self) -> None:
        if data := self.campaign.best_replay(self._progress, self.menu.selected + 1):
            self._games.watch(data)


def _paint_lock(canvas: Canvas, x: float, y: float) -> None:
    night = canvas.art.night
    canvas.disc(RADIUS, night.highlight, x, y)
    canvas.disc(3.2, night.dim, x, y - 2.2)
    canvas.disc(2, night.highlight, x, y - 2.2)
    body = canvas.rect((x - 4.4, y - 1.6, 8.8, 7))
    shapes.plate(canvas.surface, body, night.dim, canvas.pixels(1.4))
    canvas.disc(1, night.highlight, x, y + 1.8)
