"""From Enter on Continue to the countdown, for an hour's game: `python -m benchmarks.resuming`."""

import sys
from collections.abc import Iterator
from time import perf_counter

from benchmarks.figure import Figure, report
from benchmarks.player import application, tap
from pacman.autopilot.pilot import autopilot_for
from pacman.model.clock import ticks
from pacman.modes.factory import plan_game
from pacman.play.session import Session, SessionOptions
from pacman.ui.scenes.game.play import Play
from pacman.ui.shell.frame_clock import FrameClock

BUDGET_MS = 2000
HOUR = ticks(60 * 60)


def resuming_ms(mode: str) -> float:
    """The autopilot plays the hour, with endless lives."""
    with application() as app:
        plan = plan_game(mode, app.user.catalogue, seed=1)._replace(endless_lives=True)
        session = Session(SessionOptions(plan, practice=True))
        pilot = autopilot_for(session.game)
        for _ in range(HOUR):
            session.step(pilot.steer())
        app.user.saved_games.save(session.replay(), session.metadata(), mode)
        app.scenes[0].on_enter()
        clock, began = FrameClock(60), perf_counter()
        tap(app, "return")
        while not isinstance(app.scenes[-1], Play):
            app.frame(clock.wait())  # As in the window. A loop with no rest would starve the job.
        return (perf_counter() - began) * 1000


def figures() -> Iterator[Figure]:
    for mode in "arcade", "tour":  # The modes whose games have no last level.
        yield Figure(f"Continuing an hour of {mode}", resuming_ms(mode), BUDGET_MS, "ms", 1)


if __name__ == "__main__":
    sys.exit(not report(figures()))
