"""Where two players take their seats, and choose what to play."""

from collections.abc import Callable

from pacman.modes.factory import MODES
from pacman.modes.mode import Party
from pacman.ui.app import App
from pacman.ui.input.actions import Action, Device, Pad, Press
from pacman.ui.render import shapes, sprites
from pacman.ui.render.art import FIREFLIES
from pacman.ui.scenes.choice import Choice
from pacman.ui.scenes.pages.keys import device_name
from pacman.ui.scenes.pages.page import Page
from pacman.ui.widgets.canvas import MIDDLE, SMALL, Canvas
from pacman.ui.widgets.menu import Entry, cycled

Start = Callable[[Party, int | None, str], object]
"""A start gets the party, the computer's seat, and the mode."""

_SEATS = range(len(FIREFLIES))
_CARD_WIDTH, _CARD_TOP, _CARD_HEIGHT = 146, 44, 92
_UNTAKEN = 0.35


class Join(Page):
    """A device's first press takes a seat, and from then on it works the menu."""

    def __init__(self, app: App, choice: Choice, start: Start) -> None:
        super().__init__(app)
        self._start, self._seating = start, app.controls.seating
        self._seating.clear()
        self._party, self._game = Party.TOGETHER, choice.game
        self._computer: int | None = None
        self._change_game(0)

    def entries(self) -> list[Entry]:
        seat, game, art = self._computer, self._game, self.app.art
        computer = "No seat" if seat is None else art.seat_name(seat)
        note = "A game with the computer keeps no score and no medals."
        is_helped = self._computer_at_start is not None
        return [
            Entry("Start with the computer" if is_helped else "Start", self._begin),
            Entry("Play", None, self._party.capitalize(), self._change_party),
            Entry("Game", None, game.capitalize(), self._change_game, art.theme.note(game)),
            Entry("Computer", None, computer, self._change_computer, note),
            Entry("Back", self.close),
        ]

    def on_press(self, press: Press) -> None:
        if not (press.device and self._wants_seat(press) and self._seat(press.device)):
            super().on_press(press)

    def on_interrupt(self, why: str) -> None:
        self.stale = True  # A pad that is unplugged leaves its seat.

    def paint(self, canvas: Canvas) -> None:
        canvas.card((36, 8, 328, 212))
        canvas.heading("Two Players", 27)
        for seat in _SEATS:
            self._paint_seat(canvas, seat)
        canvas.colours = canvas.art.paper
        self.menu.draw(canvas, top=142, width=156)
        canvas.hints_below([self.choose_hint, self.back_hint])
        note = self.menu.current.note or canvas.art.theme.note(self._party)
        canvas.text(note, MIDDLE, 229, size=0.9)

    @property
    def _free_seats(self) -> list[int]:
        seats = (seat for seat in _SEATS if seat != self._computer)
        return [seat for seat in seats if not self._seating.devices_of(seat)]

    @property
    def _computer_at_start(self) -> int | None:
        """One free seat goes to the computer, and two go to the halves of the keyboard."""
        free = self._free_seats
        return free[0] if self._computer is None and len(free) == 1 else self._computer

    def _wants_seat(self, press: Press) -> bool:
        """Enter is nobody's own key, so on the keyboard only a direction does."""
        is_pad_button = isinstance(press.device, Pad) and press.action is not Action.BACK
        return bool(press.direction or is_pad_button) and not press.repeat

    def _seat(self, device: Device) -> bool:
        if self._seating.is_seated(device) or not (free := self._free_seats):
            return False
        self._seating.take(device, self._seating.best_seat(device, free))
        self.app.controls.stop_repeating()
        self.app.speaker.play("join")
        self.stale = True
        return True

    def _begin(self) -> None:
        self._start(self._party, self._computer_at_start, self._game)

    def _change_party(self, step: int) -> None:
        self._party = cycled([Party.TOGETHER, Party.VERSUS], self._party, step)
        self._change_game(0)

    def _change_game(self, step: int) -> None:
        """A step of 0 only leaves a game that the party cannot play."""
        games = [name for name, mode in MODES.items() if self._party in mode.parties]
        self._game = cycled(games, self._game, step)

    def _change_computer(self, step: int) -> None:
        """Whoever sat there moves over, if the other seat is free."""
        self._computer = cycled([None, *_SEATS], self._computer, step)
        if self._computer is not None:
            for device in self._seating.devices_of(self._computer):
                self._seating.leave(device)
                for seat in self._free_seats:
                    self._seating.take(device, seat)

    def _paint_seat(self, canvas: Canvas, seat: int) -> None:
        art, name = canvas.art, FIREFLIES[seat]
        ink = canvas.colours = art.night
        x, top = MIDDLE + (seat - 0.5) * (_CARD_WIDTH + 8), _CARD_TOP
        is_free, colour = seat in self._free_seats, art.cast_colour(name)
        box = x - _CARD_WIDTH / 2, top, _CARD_WIDTH, _CARD_HEIGHT
        canvas.plate(box, ink.ground, ink.frame if is_free else colour)
        canvas.sprite(art.badge(seat, canvas.pixels(12)), box[0] + 12, top + 12)
        if not is_free:
            canvas.sprite(shapes.glow(canvas.pixels(56), colour, 0.6), x, top + 30)
        portrait = art.portrait(name, "move", canvas.pixels(46))
        canvas.sprite(sprites.faded(portrait, _UNTAKEN) if is_free else portrait, x, top + 28)
        canvas.text(art.seat_name(seat), x, top + 56, colour, size=1.3)
        controls = self.app.controls
        if is_free:
            keys = self._seating.usual_keys(seat)
            words = f"{device_name(controls, keys)} or a pad to join"
        else:
            devices = self._seating.devices_of(seat)
            words = device_name(controls, devices[0]) if devices else "Computer"
        canvas.text(words, x, top + 70, ink.dim if is_free else ink.text, room=_CARD_WIDTH - 8)
        role = f"Sets off to the {'right' if seat else 'left'}"
        if self._party is Party.VERSUS:
            hunter = art.theme.title("blinky")
            role = f"Steers {hunter}, then flies" if seat else f"Flies, then steers {hunter}"
        canvas.text(role, x, top + 83, ink.dim, size=SMALL)
