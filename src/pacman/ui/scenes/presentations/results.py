"""The end of a level of the garden: its time and medals, and the way on."""

from functools import partial

from pacman.engine.game import Phase
from pacman.model.problem import InvalidFile
from pacman.modes.garden import GardenGame
from pacman.play.campaign import Place, medals_of
from pacman.storage.progress import Record
from pacman.ui.input.actions import Action, Press
from pacman.ui.render import shapes
from pacman.ui.scenes.pages.loading import problems_shown
from pacman.ui.scenes.pages.page import Dialog
from pacman.ui.scenes.presentations.ending import Finish, LastPage
from pacman.ui.widgets.canvas import MIDDLE, SMALL, Canvas
from pacman.ui.widgets.menu import Entry
from pacman.ui.wording import goal_text, level_name, par_text, result_text, stopwatch

_FIRST_MEDAL_SECONDS, _MEDAL_SECONDS, _POP_SECONDS = 0.5, 0.45, 0.25
_MEDAL_SIDE, _MEDAL_STEP, _MEDAL_Y = 32, 66, 78
_POP_GROWTH, _POP_STEPS = 0.6, 6


class Results(Dialog):
    """New medals arrive one by one. No key waits for them."""

    def __init__(self, finish: Finish) -> None:
        super().__init__(finish.scene.app, finish.scene)
        assert isinstance(finish.session.game, GardenGame)
        self._game, self._options = finish.session.game, finish.session.options
        result = finish.result
        self._level, self._result, self._progress = self._game.rules, result, finish.user.progress
        self._verdict, self._start, self._ways_out = finish.verdict, finish.start, finish.ways_out
        self._won, place = self._game.phase is Phase.WON, self._options.place
        self._earlier = result.earlier.medals if result.earlier else frozenset()
        self._new = [medal for medal in self._game.medals if medal not in self._earlier]
        self._way_on = self._find_way_on(place) if place and (self._won or self._earlier) else None
        self._seconds = 0.0

    def entries(self) -> list[Entry]:
        retry = Entry("Retry", partial(self._start, None))
        ways = [self._way_on, retry] if self._won else [retry, self._way_on]
        return [*filter(None, ways), *self._ways_out]

    def update(self, seconds: float) -> None:
        if not self._seconds:
            self.app.speaker.play("won" if self._won else "game_over")
        before, self._seconds = self._seconds, self._seconds + max(seconds, 1e-6)
        for medal in self._new:
            due = self._due(medal)
            if before < due <= self._seconds:
                self.app.speaker.play("medal")
            self.stale |= self._seconds >= due and before < due + _POP_SECONDS

    def back(self) -> None:
        self.app.speaker.play("menu_back")
        self._behind.close()

    def on_press(self, press: Press) -> None:
        if press.action is Action.REWIND and not press.repeat:
            self._start(None)
        else:
            super().on_press(press)

    def paint(self, canvas: Canvas) -> None:
        game, level, theme = self._game, self._level, canvas.art.theme
        rows = len(self.entries())
        canvas.card((80, 10, 240, 164 + rows * 14))
        ink = canvas.colours
        canvas.heading("Well flown!" if self._won else self._verdict, 30)
        about = level_name(level, game.level)
        if not self._won:
            done, needed = game.goal.progress
            about += f": {done * 100 // max(needed, 1)}% of the way"
        medals = medals_of(level)
        for place, medal in enumerate(medals):
            self._paint_medal(canvas, medal, MIDDLE + (place - (len(medals) - 1) / 2) * _MEDAL_STEP)
        canvas.text(about, MIDDLE, 46, ink.dim, room=210)
        facts = {
            "Time": stopwatch(game.level_ticks),
            f"{theme.title('ghost')}s caught": str(game.tally.caught),
            "Score": f"{game.score:,}",
        }
        canvas.plate((98, 113, 204, 31), ink.highlight)
        for place, (label, value) in enumerate(facts.items(), -1):
            canvas.text(label, MIDDLE + place * _MEDAL_STEP, 121, ink.dim, room=64, size=SMALL)
            canvas.text(value, MIDDLE + place * _MEDAL_STEP, 135, room=64, size=1.3, scale=1)
        remark, is_news = self._remark()
        canvas.text(remark, MIDDLE, 154, ink.good if is_news else ink.dim, room=216)
        self.menu.draw(canvas, top=165, width=124)
        retry = self.hint(Action.REWIND, "Retry", partial(self._start, None))
        canvas.hints_below([self.choose_hint, retry, self.back_hint])

    def _paint_medal(self, canvas: Canvas, medal: str, x: float) -> None:
        ink, side = canvas.colours, float(_MEDAL_SIDE)
        age = self._seconds - self._due(medal) if medal in self._new else -1
        is_held = age >= 0 or medal in self._earlier
        if age >= 0:
            canvas.sprite(shapes.glow(canvas.pixels(56), canvas.art.night.accent), x, _MEDAL_Y)
            to_go = round(max(1 - age / _POP_SECONDS, 0) * _POP_STEPS) / _POP_STEPS
            side *= 1 + _POP_GROWTH * to_go**2
        clip = f"medal.{medal}" if is_held else f"medal.{medal}.empty"
        canvas.icon(clip, side, x, _MEDAL_Y)
        if age >= 0:
            canvas.plate((x + 7, _MEDAL_Y - 19, 23, 10), ink.accent)
            canvas.text("New", x + 18.5, _MEDAL_Y - 14, ink.ground, size=SMALL)
        labels = {"finished": "Finished", "unharmed": "No life lost"}
        label = labels.get(medal) or f"Par {par_text(self._level)}"
        canvas.text(label, x, 103, ink.text if is_held else ink.dim, room=66, size=SMALL)

    def _due(self, medal: str) -> float:
        return _FIRST_MEDAL_SECONDS + self._new.index(medal) * _MEDAL_SECONDS

    def _remark(self) -> tuple[str, bool]:
        game, level, earlier = self._game, self._level, self._result.earlier
        run = Record(frozenset(), game.level_ticks, game.score)
        if self._result.remark:
            return self._result.remark, False
        if earlier is None and self._won:
            return f"Your best so far: {result_text(level, run)}", True
        if earlier is None:
            return f"{goal_text(level, self.app.art.theme)}.", False
        if self._won and run.beats(earlier, by_points=level.by_points):
            return f"A new best! It was {result_text(level, earlier)}.", True
        return f"Your best so far: {result_text(level, earlier)}", False

    def _find_way_on(self, place: Place) -> Entry | None:
        try:
            number = place.campaign.number_of(place.key)
        except InvalidFile:
            return None  # The pack has gone since the game was saved. The map will say so.
        if number is None or place.campaign.medals_needed[number - 1]:
            return None
        if after := place.campaign.level_after(number):
            return Entry("Next level", partial(self._go_on, place, after))
        return Entry("Fly on", partial(self._finish, place)) if self._won else None

    def _go_on(self, place: Place, number: int) -> None:
        with problems_shown(self.app):
            self._start(self._options.moved_to(place.campaign, number))

    def _finish(self, place: Place) -> None:
        self._behind.close()
        won, most = place.campaign.medal_count(place.campaign.records(self._progress))
        rest = "Every one is yours!" if won >= most else "The rest are waiting."
        story = "ending" if place.campaign.is_the_garden else "ending.pack"
        self.app.push(LastPage(self.app, story, f"{won} of {most} medals. {rest}"))
