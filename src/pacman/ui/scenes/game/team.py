"""Who steers for each seat of a game: a person, the autopilot or a bot."""

from functools import partial

from pacman.autopilot.pilot import Pilot, autopilot_for
from pacman.autopilot.skill import EXPERT, HUMAN
from pacman.model.geometry import Direction
from pacman.play.session import Session
from pacman.ui.input.actions import Press
from pacman.ui.input.controls import Controls
from pacman.ui.input.steering import HeldSteering, ReleaseSteering
from pacman.ui.scenes.pages.keys import device_name


class Team:
    def __init__(self, session: Session, controls: Controls) -> None:
        self._session, self._controls = session, controls
        self._people = session.options.people
        if session.saved:
            controls.seating.restore(session.saved.metadata.seats)
        self._steerings = {seat: self._steering(seat) for seat in self._people}
        self.drivers: list[Pilot] = [
            self._steerings.get(seat) or self._computer(seat) for seat in range(session.plan.seats)
        ]

    def steer(self) -> list[Direction | None]:
        return [driver.steer() for driver in self.drivers]

    def notes(self) -> list[str]:
        """Say who or what steers for each seat."""
        return [self._note(seat) for seat in range(self._session.plan.seats)]

    def forget(self) -> None:
        for steering in self._steerings.values():
            steering.forget()

    def on_press(self, press: Press) -> None:
        if (seat := self._seat_of(press)) is not None:
            self._steerings[seat].on_press(press)

    def on_release(self, press: Press) -> None:
        for steering in self._steerings.values():
            steering.on_release(press)

    def _note(self, seat: int) -> str:
        if seat not in self._people:
            return "Computer"
        if len(self._people) == 1:
            return "You"
        seating = self._controls.seating
        return device_name(self._controls, [*seating.devices_of(seat), seating.usual_keys(seat)][0])

    def _seat_of(self, press: Press) -> int | None:
        return self._controls.seating.seat_of(press.device, self._people)

    def _held(self, seat: int) -> list[Direction]:
        held = self._controls.held.values()
        return [it.direction for it in held if it.direction and self._seat_of(it) == seat]

    def _steering(self, seat: int) -> HeldSteering | ReleaseSteering:
        if self._session.plan.mode.steps_on_release:
            return ReleaseSteering()
        return HeldSteering(self._session.game, seat, partial(self._held, seat))

    def _computer(self, seat: int) -> Pilot:
        """Beside a person it has a person's reflexes, and leaves them something to do."""
        return autopilot_for(self._session.game, HUMAN if self._people else EXPERT, seat)
