"""The end of a game: its score and place, the player's name, and another go."""

from pygame import Surface

from pacman.engine.game import Phase
from pacman.modes.party import Party
from pacman.observer.events import LevelCleared
from pacman.play.result import Result
from pacman.storage.score_table import table_for
from pacman.storage.scores import ScoreStore
from pacman.ui.render import shapes
from pacman.ui.scenes.game.names import Names
from pacman.ui.scenes.game.rounds import paint_seat_score
from pacman.ui.scenes.game.stage import Stage
from pacman.ui.scenes.pages.page import Dialog, Page
from pacman.ui.theme.theme import Colour
from pacman.ui.views.seats import FIREFLIES, seat_name
from pacman.ui.widgets.canvas import MIDDLE, SMALL, Box, Canvas
from pacman.ui.widgets.menu import LEFT_ARROW, RIGHT_ARROW, ROW, UP_AND_DOWN, Entry
from pacman.ui.widgets.score_list import draw_scores

_JINGLES = {Phase.WON: "won", Phase.GAME_OVER: "game_over"}


class Ending(Dialog):
    def __init__(
        self, play: Stage, result: Result, ways_on: list[Entry], names: Names, store: ScoreStore
    ) -> None:
        super().__init__(play.app, play)
        self._play, self._result, self._ways_on = play, result, ways_on
        self._names, self._store, self.picture = names, store, play.view.last_picture
        self._table = table_for(play.plan)
        self._jingle: str | None = _JINGLES[play.game.phase]
        self.text_field = self._names.field if result.placing else None

    def entries(self) -> list[Entry]:
        return [Entry("Save name", self._keep_name)] if self.text_field else self._ways_on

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
            self._play.close()

    def paint_behind(self, surface: Surface) -> None:
        """A win stands before the garden all aglow, and a loss before the maze where it ended."""
        if self._play.game.phase is Phase.WON:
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
        scores, mine, placing = self._store.top(self._table), None, self._result.placing
        for place, score in enumerate(scores):
            if placing and score.id == placing.id:
                mine = place
                if self.text_field:
                    scores[place] = score._replace(name=self._names.joined(as_typed=True))
        draw_scores(canvas, scores, box, mine)

    def _paint_way_on(self, canvas: Canvas, x: float, top: float) -> None:
        """The name that is being entered, and then the menu."""
        if self.text_field:
            player = seat_name(canvas.art, self._names.asked_seat or 0)
            question = f"Who was {player}?" if self._play.game.seats > 1 else "Your name"
            canvas.text(question, x - 44, top + 8, room=68)
            self.text_field.draw(canvas, (x - 8, top, 88, 16))
            keys = f"Type, or {UP_AND_DOWN} letter, {LEFT_ARROW}{RIGHT_ARROW} move"
            canvas.text(keys, x, top + 25, canvas.colours.dim, room=160, size=SMALL)
            self.menu.draw(canvas, top + 37, width=84, middle=x)
        else:
            self.menu.draw(canvas, top + 28 - len(self.entries()) * ROW / 2, width=164, middle=x)

    def _paint_star(self, canvas: Canvas) -> None:
        """Whoever has had the last word stands beside the card."""
        game, art = self._play.game, canvas.art
        name, pose = FIREFLIES[game.winner or 0], "blaze"
        if game.phase is Phase.GAME_OVER and game.last_loss:
            name, pose = game.last_loss.ghost, "walk"
        canvas.sprite(shapes.glow(canvas.pixels(100), art.cast_colour(name), 0.6), 356, 176)
        canvas.sprite(art.portrait(name, pose, canvas.pixels(76)), 356, 176)

    def _paint_result(self, canvas: Canvas) -> bool:
        """Says whether it took a line more than usual."""
        game = self._play.game
        if self._play.plan.party is Party.VERSUS:
            canvas.heading(self._play.view.verdict, 33)
            for seat in range(game.seats):
                paint_seat_score(canvas, game, seat, MIDDLE + (seat - 0.5) * 90, 51, 1.9)
            return True
        canvas.heading(self._play.view.verdict, 35)
        bonus = sum(event.points for event in game.events if isinstance(event, LevelCleared))
        canvas.text(f"{game.score:,}", MIDDLE, 56 if bonus else 60, size=2.2)
        if bonus:
            text = f"with a time bonus of {bonus:,}"
            canvas.text(text, MIDDLE, 71, canvas.colours.dim, size=SMALL)
        for seat in range(game.seats) if game.seats > 1 else ():
            paint_seat_score(canvas, game, seat, MIDDLE + (seat - 0.5) * 156, 53, 1.2)
        return bonus > 0

    def _keep_name(self) -> None:
        if self.text_field:
            self._names.accept()
            self._result.rename(self._names.joined())
            self.text_field = None if self._names.asked_seat is None else self._names.field
