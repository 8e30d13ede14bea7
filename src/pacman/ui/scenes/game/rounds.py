"""The scores of two players, and the halt between the rounds of a match."""

from pacman.engine.game import Game
from pacman.modes.versus import Match
from pacman.ui.input.actions import Action, Press
from pacman.ui.scenes.game.stage import Stage
from pacman.ui.scenes.pages.page import Dialog
from pacman.ui.views.seats import FIREFLIES, badge, seat_name
from pacman.ui.widgets.canvas import MIDDLE, SMALL, Canvas
from pacman.ui.widgets.menu import Entry


def paint_seat_score(
    canvas: Canvas, game: Game, seat: int, x: float, y: float, size: float
) -> None:
    """Her name, with her score under it."""
    art, name = canvas.art, seat_name(canvas.art, seat)
    canvas.text(name, x + 5, y, canvas.colours.dim, size=SMALL, scale=1)
    canvas.sprite(badge(art, seat, canvas.pixels(8)), x - canvas.width_of(name, SMALL) / 2 - 1, y)
    canvas.text(f"{game.scores[seat]:,}", x, y + 5 + 5 * size, room=40 * size, size=size, scale=1)


class Changeover(Dialog):
    """The next round waits until both players know their new roles."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.app, stage)
        self._match: Match = stage.view.game

    def entries(self) -> list[Entry]:
        return [Entry("Go", self.close)]

    def on_press(self, press: Press) -> None:
        super().on_press(
            press._replace(action=Action.CONFIRM) if press.action is Action.PAUSE else press
        )

    def paint(self, canvas: Canvas) -> None:
        match, art = self._match, canvas.art
        canvas.card((80, 38, 240, 174))
        ink, flyer = canvas.colours, seat_name(art, match.flyer)
        canvas.heading("Change places!", 60)
        canvas.text(f"{flyer} must beat {match.score_entry.score:,} points.", MIDDLE, 80, size=1.1)
        for seat in range(match.seats):
            x, flies = MIDDLE + (seat - 0.5) * 100, seat == match.flyer
            name, pose = (FIREFLIES[seat], "move") if flies else (match.hunter.name, "walk")
            canvas.plate((x - 30, 94, 60, 60), art.night.ground, art.cast_colour(FIREFLIES[seat]))
            canvas.sprite(art.portrait(name, pose, canvas.pixels(48)), x, 124)
            canvas.sprite(badge(art, seat, canvas.pixels(12)), x - 21, 103)
            role = "flies" if flies else f"steers {art.theme.title(name)}"
            canvas.text(f"{seat_name(art, seat)} {role}", x, 165, ink.text, room=96)
        self.menu.draw(canvas, top=184, width=52)
