"""The end of a game: its score and place, the player's name, and another go."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pacman.engine.game import Phase
from pacman.observer.events import LevelCleared
from pacman.storage.scores import Score, table_for
from pacman.ui.controls.actions import Action, Press
from pacman.ui.game_view.base import BANNERS
from pacman.ui.graphics.colours import DIM, GOOD, HIGHLIGHT, POINTS, WHITE
from pacman.ui.play.keeping import Result
from pacman.ui.play.replay import ReplayScene
from pacman.ui.widgets.canvas import MIDDLE, Canvas, Hint
from pacman.ui.widgets.menu import LEFT_ARROW, RIGHT_ARROW, UP_AND_DOWN, Entry
from pacman.ui.widgets.name_field import NameField
from pacman.ui.widgets.page import Dialog
from pacman.ui.widgets.score_list import draw_scores

if TYPE_CHECKING:
    from pacman.ui.app import App
    from pacman.ui.play.play import Play

_JINGLES = {Phase.WON: "won", Phase.GAME_OVER: "game_over"}
_LIST_TOP, _LIST_ROW = 104, 12


class Ending(Dialog):
    def __init__(self, app: App, play: Play, result: Result) -> None:
        super().__init__(app, play)
        self._play, self._result = play, result
        self._scores: list[Score] = []
        self._jingle: str | None = _JINGLES[play.game.phase]
        self._name = (
            NameField(app.settings.current.name, app.controls.held) if result.placing else None
        )
        self.letters_are_text = self.takes_text = self._name is not None

    def entries(self) -> list[Entry]:
        app, play = self.app, self._play
        if self._name:
            return [Entry("Save name", self._keep_name)]
        return [
            Entry("Play again", play.restart),
            Entry("Watch replay", lambda: app.push(ReplayScene(app, self._result.replay))),
            Entry("Back to the editor" if play.sitting.in_editor else "Quit to menu", play.close),
        ]

    def on_enter(self) -> None:
        self._scores = self.app.scores.top(table_for(self._play.plan))
        if self._jingle:
            self.app.speaker.play(self._jingle)
            self._jingle = None

    def on_close(self) -> None:
        self._keep_name()

    def back(self) -> None:
        if self._name:
            self._keep_name()
        else:
            self._play.close()

    def on_press(self, press: Press) -> None:
        if press.action is Action.PAUSE and not press.key:  # A pad's Start button.
            press = press._replace(action=Action.CONFIRM)
        if self._name:
            self._name.on_press(press)
        super().on_press(press)

    def on_text(self, text: str) -> None:
        if self._name:
            self._name.on_text(text)
            self.stale = True

    def paint(self, canvas: Canvas) -> None:
        game, placing = self._play.game, self._result.placing
        words, colour = BANNERS[game.phase]
        canvas.plate((6, 22, 212, 212))
        canvas.heading(words, 40, colour)
        bonus = sum(event.points for event in game.events if isinstance(event, LevelCleared))
        canvas.text(str(game.score), MIDDLE, 60 if bonus else 65, WHITE, size=2)
        if bonus:
            canvas.text(f"with a time bonus of {bonus}", MIDDLE, 75, POINTS)
        canvas.text(
            self._result.remark, MIDDLE, 87 if bonus else 84, GOOD if placing else DIM, room=206
        )
        scores, mine = list(self._scores), None
        for place, score in enumerate(scores):
            if placing and score.id == placing.id:
                mine = place
                canvas.plate(
                    (11, _LIST_TOP + (place - 0.5) * _LIST_ROW, 202, _LIST_ROW), HIGHLIGHT, None
                )
                if self._name:
                    scores[place] = score._replace(name=self._name.text + "_")
        draw_scores(canvas, scores, _LIST_TOP, mine, _LIST_ROW)
        if self._name:
            canvas.text("Type your name, or:", MIDDLE, 174, WHITE)
            keys = {UP_AND_DOWN: "Letter", RIGHT_ARROW: "Add", LEFT_ARROW: "Delete"}
            canvas.hints([Hint(*pair) for pair in keys.items()], 187)
            self.menu.draw(canvas, top=206, width=84, row=14)
        else:
            self.menu.draw(canvas, top=176, width=128, row=15)

    def _keep_name(self) -> None:
        if self._name and self._result.placing:
            name = self._name.text.strip() or self.app.settings.current.name
            self.app.scores.rename(self._result.placing.id, name)
            self.app.settings.change(name=name)
            self._name, self.letters_are_text = None, False
            self._scores = self.app.scores.top(table_for(self._play.plan))
