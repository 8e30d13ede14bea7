"""How a match is shown: whose round it is, the halt between the rounds, and who has won."""

from dataclasses import replace

from pacman.engine.game import Phase
from pacman.modes.versus import Match
from pacman.ui.app import Scene
from pacman.ui.input.actions import Action, Press
from pacman.ui.picture.board import Board
from pacman.ui.picture.hud import Caption, Fact
from pacman.ui.render.art import FIREFLIES
from pacman.ui.scenes.pages.page import Dialog
from pacman.ui.scenes.presentations import maze
from pacman.ui.scenes.presentations.ending import Ending
from pacman.ui.widgets.canvas import MIDDLE, Canvas
from pacman.ui.widgets.menu import Entry


def _caption(board: Board) -> Caption:
    match = board.game
    title = f"Round {match.flyer + 1}: {board.art.seat_name(match.flyer)} flies"
    return Caption(_verdict(board)) if match.over else maze.caption(board, title)


def _facts(board: Board) -> list[Fact]:
    match = board.game
    hunting = f"is {board.art.theme.title(match.hunter.name)}"
    seats = [
        replace(fact, note=f"{fact.note} {'flies' if fact.seat == match.flyer else hunting}")
        for fact in maze.seat_facts(board)
    ]
    way = maze.way_fact(board, f"round\N{NO-BREAK SPACE}{match.flyer + 1}")
    return maze.facts(board, seats, [way])


def _verdict(board: Board) -> str:
    winner = board.game.winner
    return "A draw!" if winner is None else f"{board.art.seat_name(winner)} wins!"


def _interlude(moment: maze.Interlude) -> Scene | None:
    match = moment.game
    begins = match.phase is Phase.READY and not (match.phase_age or match.level_ticks)
    is_due = begins and match.flyer and match.level == moment.plan.level
    return Changeover(moment.scene, match) if is_due else None


class Changeover(Dialog):
    """The next round waits until both players know their new roles."""

    def __init__(self, behind: Scene, match: Match) -> None:
        super().__init__(behind.app, behind)
        self._match = match
        self.app.speaker.play("join")

    def entries(self) -> list[Entry]:
        return [Entry("Go", self.close)]

    def on_press(self, press: Press) -> None:
        is_pause = press.action is Action.PAUSE
        super().on_press(press._replace(action=Action.CONFIRM) if is_pause else press)

    def paint(self, canvas: Canvas) -> None:
        match, art = self._match, canvas.art
        canvas.card((80, 38, 240, 174))
        ink, flyer = canvas.colours, art.seat_name(match.flyer)
        canvas.heading("Change places!", 60)
        canvas.text(f"{flyer} must beat {match.score_entry.score:,} points.", MIDDLE, 80, size=1.1)
        for seat in range(match.seats):
            x, flies = MIDDLE + (seat - 0.5) * 100, seat == match.flyer
            name, pose = (FIREFLIES[seat], "move") if flies else (match.hunter.name, "walk")
            canvas.plate((x - 30, 94, 60, 60), art.night.ground, art.cast_colour(FIREFLIES[seat]))
            canvas.portrait(name, pose, 48, x, 124)
            canvas.sprite(art.badge(seat, canvas.pixels(12)), x - 21, 103)
            role = "flies" if flies else f"steers {art.theme.title(name)}"
            canvas.text(f"{art.seat_name(seat)} {role}", x, 165, ink.text, room=96)
        self.menu.draw(canvas, top=184, width=52)


class MatchEnding(Ending):
    def _paint_result(self, canvas: Canvas) -> bool:
        canvas.heading(self._finish.verdict, 33)
        for seat in range(self._game.seats):
            self._paint_seat_score(canvas, seat, MIDDLE + (seat - 0.5) * 90, 51, 1.9)
        return True


VERSUS = maze.Presentation(
    maze.MAZE.staging._replace(facts=_facts, caption=_caption),
    interlude=_interlude,
    verdict=_verdict,
    ending=MatchEnding,
    story="",
)
