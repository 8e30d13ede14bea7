from pacman.autopilot.pilot import autopilot_for
from pacman.model.clock import ticks
from pacman.modes.factory import draw_seed
from pacman.modes.mode import Plan
from pacman.storage.scores import ScoreStore
from pacman.ui.app import App
from pacman.ui.input.actions import Pointer, Press
from pacman.ui.scenes.game.footer import Footer
from pacman.ui.scenes.game.stage import Stage
from pacman.ui.widgets.canvas import Hint

_LONGEST_TICKS = ticks(90)


class Demo(Stage):
    """The autopilot plays in silence, until anything is pressed."""

    def __init__(self, app: App, plan: Plan, scores: ScoreStore) -> None:
        super().__init__(app, plan.with_seed(draw_seed()), scores)
        self.view.shows_names = True
        self._pilot = autopilot_for(self.game)

    @property
    def audible(self) -> bool:
        return False

    def footer(self) -> Footer:
        return Footer([Hint("Demo", "Press any key")])

    def tick(self) -> None:
        self.step(self._pilot.steer())
        if self.view.finished or self.game.tick >= _LONGEST_TICKS:
            self.close()

    def on_press(self, press: Press) -> None:
        self.close()

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.pressed:
            self.close()
