"""Practice: rewind, slow motion, endless lives, and each hunter's predicted path."""

from collections import deque
from typing import Self

from pacman.engine.game import Game, Phase
from pacman.model.clock import ticks
from pacman.model.geometry import Direction, Tile
from pacman.model.stateful import Snapshot
from pacman.play.session import Session
from pacman.storage.replays.replay import inputs_at
from pacman.storage.user_data import UserData
from pacman.ui.app import App
from pacman.ui.input.actions import Action, Press
from pacman.ui.scenes.game.footer import Footer
from pacman.ui.scenes.game.play import Play
from pacman.ui.shell.preferences import Preferences
from pacman.ui.widgets.canvas import Hint
from pacman.ui.widgets.menu import Entry, cycled

REWIND_TICKS = ticks(30)
_TICKS_PER_SNAPSHOT = 2
"""Each tick of rewinding goes back one snapshot, so this is also how fast it goes."""
_SLOW_MOTIONS = 1, 0.5, 0.25
_FORESIGHT_TICKS = ticks(1.5)
_TICKS_PER_FORECAST = 4


def predicted_paths(game: Game, *directions: Direction | None) -> list[list[Tile]]:
    """List the tiles that each hunter will pass if `directions` stay held, changing nothing."""
    present, ghosts = game.snapshot(), game.world.ghosts
    paths = [[ghost.tile] for ghost in ghosts]
    with game.bus.unwatched():
        for _ in range(_FORESIGHT_TICKS):
            if game.phase is not Phase.PLAYING:
                break
            game.step_all(directions)
            for path, ghost in zip(paths, ghosts, strict=True):
                if (tile := ghost.tile) != path[-1]:
                    path.append(tile)
    game.restore(present)
    return paths


class Practice(Play):
    def __init__(
        self, app: App, session: Session, user: UserData, preferences: Preferences
    ) -> None:
        super().__init__(app, session, user, preferences)
        self._past: deque[Snapshot] = deque(maxlen=REWIND_TICKS // _TICKS_PER_SNAPSHOT + 1)
        self._slow_motion: float = 1
        self._next_level = self.plan.level
        self.options.shows_thoughts = True

    @property
    def rewinding(self) -> bool:
        return any(press.action is Action.REWIND for press in self.app.controls.held.values())

    @property
    def speed(self) -> float:
        return 1 if self.rewinding else super().speed * self._slow_motion

    @property
    def audible(self) -> bool:
        return not self.rewinding

    def footer(self) -> Footer:
        label = self.app.controls.bindings.label
        keys = [
            Hint(f"Hold {label(Action.REWIND)}", "Rewinding" if self.rewinding else "Rewind"),
            Hint(label(Action.SLOW), f"Speed {self._slow_motion:.0%}"),
            Hint(label(Action.THOUGHTS), "Paths"),
        ]
        return Footer([*super().footer().hints, *keys])

    def pause_entries(self) -> list[Entry]:
        return [Entry("Go to level", self._go_to_level, str(self._next_level), self._change_level)]

    def take_over_from(self, last: Self) -> None:
        super().take_over_from(last)
        self._slow_motion = last._slow_motion

    def on_press(self, press: Press) -> None:
        if press.action is Action.SLOW and not press.repeat:
            self._slow_motion = cycled(_SLOW_MOTIONS, self._slow_motion, +1)
        else:
            super().on_press(press)

    def tick(self) -> None:
        game = self.game
        if self.rewinding and not game.over:
            if self._past:
                game.restore(self._past.pop())
            self._team.forget()
            self.screen.follow()
            self.options.paths = ()
            return
        if game.tick % _TICKS_PER_SNAPSHOT == 0:
            self._past.append(game.snapshot())
        super().tick()
        if self.options.shows_thoughts and game.tick % _TICKS_PER_FORECAST == 0:
            self.options.paths = predicted_paths(game, *inputs_at(self.session.inputs, game.tick))

    def _change_level(self, step: int) -> None:
        self._next_level = self.plan.at_level(self._next_level + step).level

    def _go_to_level(self) -> None:
        self.restart(self.session.options._replace(plan=self.plan.at_level(self._next_level)))
