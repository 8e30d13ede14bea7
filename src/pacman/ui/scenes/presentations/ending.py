"""The end of a game: its score and place, the player's name, and another go."""

from collections.abc import Callable, Sized
from functools import partial
from typing import NamedTuple

from pygame import Surface

from pacman.engine.game import Game, Phase
from pacman.observer.events import LevelCleared
from pacman.play.result import Result
from pacman.play.session import Session, SessionOptions
from pacman.storage.scores import table_for
from pacman.storage.settings import SettingsStore
from pacman.storage.user_data import UserData
from pacman.ui.app import App, Scene
from pacman.ui.input.actions import Action
from pacman.ui.render.art import FIREFLIES
from pacman.ui.scenes.pages.page import Dialog, Page
from pacman.ui.theme.theme import Colour
from pacman.ui.widgets.canvas import MIDDLE, SMALL, Box, Canvas
from pacman.ui.widgets.menu import LEFT_ARROW, RIGHT_ARROW, ROW, UP_AND_DOWN, Entry
from pacman.ui.widgets.score_list import draw_scores
from pacman.ui.widgets.text_field import TextField

LONGEST_NAME = 10
_SETTINGS = "name", "second_name"
_JINGLES = {Phase.WON: "won", Phase.GAME_OVER: "game_over"}
_SECONDS_A_LINE, _ROOM, _BETWEEN = 1.3, 116, 193


class Names:
    """The names that go with a score. They begin as those last entered, and are asked in turn."""

    def __init__(self, game: Game, settings: SettingsStore, held: Sized) -> None:
        self._settings, self._held = settings, held
        self._seats = list(range(game.seats)) if game.winner is None else [game.winner]
        self._to_ask = self._seats[:]
        self.field = self._new_field()

    @property
    def asked_seat(self) -> int | None:
        return next(iter(self._to_ask), None)

    def joined(self, *, as_typed: bool = False) -> str:
        return " & ".join(
            self.field.text if as_typed and seat == self.asked_seat else self._stored(seat)
            for seat in self._seats
        )

    def accept(self) -> None:
        """Remember the name that is being entered, and go on to the next."""
        seat = self._to_ask.pop(0)
        name = self.field.text.strip() or self._stored(seat)
        self._settings.change(**{_SETTINGS[seat]: name})
        self.field = self._new_field()

    def _stored(self, seat: int) -> str:
        return str(getattr(self._settings.current, _SETTINGS[seat]))

    def _new_field(self) -> TextField:
        return TextField(self._stored(self.asked_seat or 0), self._held, LONGEST_NAME)


class Finish(NamedTuple):
    """A game that is over, and what can be done from its ending."""

    scene: Scene
    session: Session
    result: Result
    user: UserData
    names: Names
    verdict: str
    picture: str
    start: Callable[[SessionOptions | None], object]
    """Puts another game in this one's place, or with None the same again."""
    ways_out: list[Entry]


class Ending(Dialog):
    def __init__(self, finish: Finish) -> None:
        super().__init__(finish.scene.app, finish.scene)
        self._finish, self._result, self._names = finish, finish.result, finish.names
        self._game, self._plan = finish.session.game, finish.session.plan
        self.picture, self._table = finish.picture, table_for(self._plan)
        self._jingle: str | None = _JINGLES[self._game.phase]
        self.text_field = self._names.field if self._result.placing else None

    def entries(self) -> list[Entry]:
        if self.text_field:
            return [Entry("Save name", self._keep_name)]
        finish = self._finish
        again = Entry("Play again", partial(finish.start, finish.session.options.lost_game))
        return [again, *self.other_ways_on(), *finish.ways_out]

    def other_ways_on(self) -> list[Entry]:
        game, options = self._game, self._finish.session.options
        if game.phase is not Phase.GAME_OVER or game.level == 1:
            return []
        plan = self._plan.going_on_from(game.level)
        later = options._replace(plan=plan, lost_game=options.lost_game or options, daily=False)
        go_on = partial(self._finish.start, later)
        return [Entry(f"Go on from level {game.level}", go_on, "unscored")]

    def on_enter(self) -> None:
        if self._jingle:
            self.app.speaker.play(self._jingle)
            self._jingle = None

    def on_close(self) -> None:
        self._keep_name()

    def back(self) -> None:
        if self.text_field:
            self._keep_name()
        else:
            self._behind.close()

    def paint_behind(self, surface: Surface) -> None:
        """A win stands before the garden all aglow, and a loss before the maze where it ended."""
        if self._game.phase is Phase.WON:
            Page.paint_behind(self, surface)
        else:
            super().paint_behind(surface)

    def paint(self, canvas: Canvas) -> None:
        canvas.card((80, 14, 240, 222))
        self._paint_star(canvas)
        y = 82 if self._paint_result(canvas) else 79
        canvas.text(self._result.remark, MIDDLE, y, self._remark_colour(canvas), room=220)
        self._paint_top_five(canvas, (96, 93, 208, 70))
        self._paint_way_on(canvas, MIDDLE, 170)

    def _remark_colour(self, canvas: Canvas) -> Colour:
        ink, result = canvas.colours, self._result
        return ink.warning if not result.is_stored else ink.good if result.placing else ink.dim

    def _paint_top_five(self, canvas: Canvas, box: Box) -> None:
        scores, placing = self._finish.user.scores.top(self._table), self._result.placing
        mine = None
        for place, score in enumerate(scores):
            if placing and score.id == placing.id:
                mine = place
                if self.text_field:
                    scores[place] = score._replace(name=self._names.joined(as_typed=True))
        draw_scores(canvas, self._table.mode, scores, box, mine)

    def _paint_way_on(self, canvas: Canvas, x: float, top: float) -> None:
        """The name that is being entered, and then the menu."""
        if self.text_field:
            player = canvas.art.seat_name(self._names.asked_seat or 0)
            question = f"Who was {player}?" if self._game.seats > 1 else "Your name"
            canvas.text(question, x - 44, top + 8, room=68)
            self.text_field.draw(canvas, (x - 8, top, 88, 16))
            keys = f"{UP_AND_DOWN} letter, {LEFT_ARROW}{RIGHT_ARROW} move"
            delete = self.app.controls.bindings.buttons.get(Action.EDIT)
            keys = f"{keys}, {delete} delete" if delete else f"Type, or {keys}"
            canvas.text(keys, x, top + 25, canvas.colours.dim, room=160, size=SMALL)
            self.menu.draw(canvas, top + 37, width=84, middle=x)
        else:
            self.menu.draw(canvas, top + 28 - len(self.entries()) * ROW / 2, width=164, middle=x)

    def _paint_star(self, canvas: Canvas) -> None:
        """Whoever has had the last word looks out of the card's corner."""
        game, art = self._game, canvas.art
        name, pose = FIREFLIES[game.winner or 0], "blaze"
        if game.phase is Phase.GAME_OVER and game.last_loss:
            name, pose = game.last_loss.ghost, "walk"
        canvas.disc(16, art.night.highlight, 299, 33)
        canvas.portrait(name, pose, 30, 299, 33)

    def _paint_result(self, canvas: Canvas) -> bool:
        """Paint the result, and say whether it took a line more than usual."""
        game = self._game
        canvas.heading(self._finish.verdict, 35)
        bonus = sum(event.points for event in game.events if isinstance(event, LevelCleared))
        canvas.text(f"{game.score:,}", MIDDLE, 56 if bonus else 60, size=2.2)
        if bonus:
            text = f"with a time bonus of {bonus:,}"
            canvas.text(text, MIDDLE, 71, canvas.colours.dim, size=SMALL)
        for seat in range(game.seats) if game.seats > 1 else ():
            self._paint_seat_score(canvas, seat, MIDDLE + (seat - 0.5) * 156, 53, 1.2)
        return bonus > 0

    def _paint_seat_score(self, canvas: Canvas, seat: int, x: float, y: float, size: float) -> None:
        name, score = canvas.art.seat_name(seat), f"{self._game.scores[seat]:,}"
        canvas.text(name, x + 5, y, canvas.colours.dim, size=SMALL, scale=1)
        badge = canvas.art.badge(seat, canvas.pixels(8))
        canvas.sprite(badge, x - canvas.width_of(name, SMALL) / 2 - 1, y)
        canvas.text(score, x, y + 5 + 5 * size, room=40 * size, size=size, scale=1)

    def _keep_name(self) -> None:
        if self.text_field:
            self._names.accept()
            self._result.rename(self._names.joined())
            self.text_field = None if self._names.asked_seat is None else self._names.field


class LastPage(Page):
    """The picture book's last page, after a win. The first press shows all its lines at once."""

    def __init__(self, app: App, story: str, summary: str, picture: str = "ending") -> None:
        """`story` names the theme's note."""
        super().__init__(app)
        self._lines = [line for line in app.art.theme.note(story).split("\n") if line]
        self._story, self._summary, self.picture = story, summary, picture
        self._seconds = 0.0

    @property
    def _shown(self) -> int:
        """The steps shown so far. The summary is one more step after the story's lines."""
        return min(int(self._seconds / _SECONDS_A_LINE), len(self._lines)) + 1

    def entries(self) -> list[Entry]:
        return [Entry("Go on", self._go_on)]

    def update(self, seconds: float) -> None:
        before = self._shown
        self._seconds += seconds
        if self._shown != before:
            self.stale = True
            if self._shown > len(self._lines):
                self.app.speaker.play("medal")

    def paint(self, canvas: Canvas) -> None:
        """The pane stands between the picture's two fireflies."""
        foot = 44 + sum(canvas.paragraph_height(it, 3, _ROOM) + 5 for it in self._lines)
        canvas.glass((_BETWEEN - _ROOM / 2 - 6, 16, _ROOM + 12, foot + 2))
        canvas.leave_card()
        ink, y = canvas.colours, 30.0
        for line in self._lines[: self._shown]:
            y = canvas.paragraph(line, y, lines=3, room=_ROOM, x=_BETWEEN) + 5
        if self._shown > len(self._lines):
            last_words = self.app.art.theme.note(f"{self._story}.last") or "The End"
            canvas.text(last_words, _BETWEEN, foot, ink.accent, size=2.4)
            canvas.anchor(1)
            canvas.text(self._summary, MIDDLE, 230)
        canvas.hints_below([self.hint(Action.CONFIRM, "Go on", self._go_on)])

    def _go_on(self) -> None:
        if self._shown > len(self._lines):
            self.close()
        else:
            self.update(_SECONDS_A_LINE * len(self._lines))
