"""The games that are only watched: a replay, and the menu's demo."""

import time

import pygame

from pacman.autopilot.pilot import autopilot_for
from pacman.model.clock import clock_face, ticks
from pacman.modes.factory import draw_seed
from pacman.modes.mode import Plan
from pacman.storage.replays.replay import Replay, inputs_at
from pacman.storage.scores import ScoreStore
from pacman.ui.app import App
from pacman.ui.audio.speaker import Music
from pacman.ui.input.actions import Action, Pointer, Press
from pacman.ui.scenes.game.footer import Footer
from pacman.ui.scenes.game.loop import GameScene
from pacman.ui.widgets.canvas import Hint
from pacman.ui.widgets.menu import LEFT_ARROW, RIGHT_ARROW, UP_AND_DOWN

SPEEDS = 0.25, 0.5, 1, 2, 4, 8
SEEK_TICKS = ticks(5)
_BOOKMARK_TICKS = ticks(10)
"""A snapshot this often means that seeking back never plays more than this."""
_FASTEST_AUDIBLE = 2
_BAR_STEPS = 400
_LONGEST_TICKS = ticks(90)
_SEEK_SECONDS_A_FRAME = 0.008


class ReplayScene(GameScene):
    shows_pointer = True

    def __init__(self, app: App, replay: Replay, scores: ScoreStore) -> None:
        super().__init__(app, replay.plan, scores)
        self._replay = replay
        self._bookmarks = [self.game.snapshot()]
        self._chosen_speed = SPEEDS.index(1)
        self.paused = False
        self.seeking_to: int | None = None

    @property
    def speed(self) -> float:
        return 0 if self.paused or self.seeking_to is not None else SPEEDS[self._chosen_speed]

    @property
    def audible(self) -> bool:
        return 0 < self.speed <= _FASTEST_AUDIBLE

    @property
    def _between(self) -> float:
        return 1 if self.paused else super()._between

    @property
    def _at_end(self) -> bool:
        return self.game.over or self.game.tick >= self._replay.ticks

    def footer(self) -> Footer:
        tick, last = self.game.tick, self._replay.ticks
        place = Hint(
            f"{clock_face(tick)} / {clock_face(last)}", f"tick {tick}" if self.paused else ""
        )
        speed = Hint(UP_AND_DOWN, f"Speed {SPEEDS[self._chosen_speed]:g}\N{MULTIPLICATION SIGN}")
        label = self.app.controls.bindings.label
        keys = [
            Hint(label(Action.CONFIRM), "Play" if self.paused or self._at_end else "Pause"),
            Hint(LEFT_ARROW + RIGHT_ARROW, "Step" if self.paused else "Seek"),
            Hint(label(Action.BACK), "Back"),
        ]
        if self.seeking_to is not None:
            speed, keys = (
                Hint("Seeking", clock_face(self.seeking_to)),
                [Hint(label(Action.BACK), "Stop")],
            )
        return Footer([place, speed, *keys], tick * _BAR_STEPS // max(last, 1) / _BAR_STEPS)

    def music(self) -> Music | None:
        return None if self._at_end else super().music()

    def tick(self) -> None:
        if self._at_end and not self.game.over:
            self.screen.follow()
        else:
            self.step(inputs_at(self._replay.inputs, self.game.tick))
            self._bookmark()

    def seek(self, tick: int) -> None:
        """A long way takes several frames, and the window answers meanwhile."""
        game, tick = self.game, min(max(tick, 0), self._replay.ticks)
        nearest = min(tick // _BOOKMARK_TICKS, len(self._bookmarks) - 1)
        if not nearest * _BOOKMARK_TICKS <= game.tick <= tick:
            game.restore(self._bookmarks[nearest])
        self.seeking_to = tick

    def update(self, seconds: float) -> None:
        if self.seeking_to is None:
            return
        game, time_up = self.game, time.perf_counter() + _SEEK_SECONDS_A_FRAME
        with game.bus.unwatched():
            while game.tick < self.seeking_to and not game.over:
                game.step_all(inputs_at(self._replay.inputs, game.tick))
                self._bookmark()
                if time.perf_counter() > time_up:
                    break
            else:
                self.seeking_to = None
        self.screen.follow(smoothly=False)

    def on_press(self, press: Press) -> None:
        direction = press.direction
        if direction and direction.dx:
            place = self.game.tick if self.seeking_to is None else self.seeking_to
            self.seek(place + direction.dx * (1 if self.paused else SEEK_TICKS))
        elif direction:
            self._chosen_speed = min(max(self._chosen_speed - direction.dy, 0), len(SPEEDS) - 1)
        elif press.repeat:
            return
        elif press.key in (pygame.K_HOME, pygame.K_END):
            self.seek(0 if press.key == pygame.K_HOME else self._replay.ticks)
        elif press.action in (Action.CONFIRM, Action.PAUSE):
            self._toggle_pause()
        elif press.action is Action.BACK and self.seeking_to is not None:
            self.seeking_to = None
        elif press.action is Action.BACK:
            self.close()
        else:
            super().on_press(press)

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.pressed == pygame.BUTTON_RIGHT:
            self.close()
        elif pointer.held and self._footer_rect.collidepoint(pointer.position):
            bar = self.footer().bar(self._footer_rect)
            self.seek(self._replay.ticks * (pointer.position[0] - bar.x) // max(bar.w, 1))
        elif pointer.pressed:
            self._toggle_pause()

    def on_close(self) -> None:
        self.app.speaker.stop_effects()

    def _toggle_pause(self) -> None:
        if self._at_end:
            self.seek(0)
            self.paused = False
        else:
            self.paused = not self.paused

    def _bookmark(self) -> None:
        if self.game.tick == len(self._bookmarks) * _BOOKMARK_TICKS:
            self._bookmarks.append(self.game.snapshot())


class Demo(GameScene):
    """The autopilot plays in silence, until anything is pressed."""

    def __init__(self, app: App, plan: Plan, scores: ScoreStore) -> None:
        super().__init__(app, plan.with_seed(draw_seed()), scores)
        self.options.shows_names = True
        self._pilot = autopilot_for(self.game)

    @property
    def audible(self) -> bool:
        return False

    def footer(self) -> Footer:
        return Footer([Hint("Demo", "Press any key")])

    def tick(self) -> None:
        self.step([self._pilot.steer()])
        if self.is_finished or self.game.tick >= _LONGEST_TICKS:
            self.close()

    def on_press(self, press: Press) -> None:
        self.close()

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.pressed:
            self.close()
