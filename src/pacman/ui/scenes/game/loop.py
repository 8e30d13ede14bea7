"""The game loop, and the scene that every game on the screen is built on."""

import math
from abc import abstractmethod
from collections.abc import Callable, Sequence

from pygame import Rect, Surface

from pacman.engine.game import Game
from pacman.model.clock import TICKS_PER_SECOND
from pacman.model.geometry import Direction, Size
from pacman.modes.mode import Plan
from pacman.observer.events import Event, GhostEaten
from pacman.storage.scores import ScoreStore, table_for
from pacman.ui.app import App, Scene
from pacman.ui.audio.soundtrack import Soundtrack
from pacman.ui.audio.speaker import Music
from pacman.ui.input.actions import Action, Press
from pacman.ui.picture.screen import Screen
from pacman.ui.scenes.game.footer import Footer
from pacman.ui.scenes.presentations import presentation_of
from pacman.ui.widgets.canvas import unit_for

MOST_TICKS_MADE_UP = 5
_HOLDS = 0.04, 0.053, 0.066, 0.08
"""The seconds for which the picture holds as Pip bowls over her first hunter, her second, etc."""


class Pacer:
    """The pacer keeps the fixed timestep.

    A game moves only in ticks, each a sixtieth of a second, whatever the screen does. That is what
    makes it the same on every computer, and lets a replay be nothing but a list of inputs.

    Frames come at the screen's pace, so each frame puts the time that has passed into an
    accumulator, and the game ticks for as long as a whole tick is in there. A slow screen gets
    several ticks to a frame, and a fast one often none. The rest stays for the next frame. It also
    says how far between the last two ticks to draw the sprites, so that they move evenly.

    After a stall only a few ticks are made up, or Pip would be caught before anyone saw it.
    """

    def __init__(self) -> None:
        self.between = 0.5
        """The accumulator, in ticks. It starts half full, so that jitter never skips a tick."""

    def run(
        self, seconds: float, speed: float, tick: Callable[[], None], draw: Callable[[], None]
    ) -> None:
        due, self.between = divmod(self.between + seconds * TICKS_PER_SECOND * speed, 1)
        for _ in range(min(int(due), MOST_TICKS_MADE_UP * math.ceil(speed))):
            tick()
        draw()


class GameScene(Scene):
    """This scene paces a game, draws it and sounds it. A subclass steers in each `tick`."""

    shows_pointer = False

    def __init__(self, app: App, plan: Plan, scores: ScoreStore, game: Game | None = None) -> None:
        super().__init__(app)
        self.plan, self.game = plan, game or plan.start()
        self.presentation = presentation_of(self.game)
        self.screen = Screen(self.game, app.art, self.presentation.staging)
        self.options = self.screen.options
        self.options.endless_lives = plan.endless_lives
        self.options.best_score = max((it.score for it in scores.top(table_for(plan))), default=0)
        self._soundtrack = Soundtrack(
            self.game,
            self._sound,
            lambda: self.presentation.music(self.screen.board),
            follows_moods=self.presentation.music_follows_moods,
        )
        self._pacer = Pacer()
        self._seconds = self._stepped_at = self._hold = 0.0
        self.game.bus.watch(GhostEaten, self._hold_clock)
        self._shown_footer: Footer | None = None
        self._footer_rect = Rect(0, 0, 0, 0)

    def frame(self, seconds: float) -> None:
        speed, held = self.speed, min(self._hold, seconds)
        self._seconds, self._hold = self._seconds + seconds, self._hold - held
        self.update(seconds)
        is_on_top = self.app.scenes[-1:] == [self]
        self._pacer.run(seconds - held, speed * is_on_top, self.tick, self.app.draw)

    @abstractmethod
    def tick(self) -> None:
        """Find out which direction each player holds, and `step` with that."""

    def step(self, directions: Sequence[Direction | None]) -> list[Event]:
        """The game plays one tick, and then the picture and the sound catch up with it."""
        events = self.game.step_all(directions)
        self._stepped_at = self._seconds
        self.screen.follow()  # This calls `update` on every sprite, which then picks its pose.
        self._soundtrack.after_tick()
        return events

    def draw(self, surface: Surface, fresh: bool) -> list[Rect]:
        area, footer = surface.get_rect(), self.footer()
        height = footer.height(unit_for(area.size))
        area.h = max(area.h - height, 1)
        self.options.is_covered = self.app.scenes[-1] is not self
        changed = self.screen.draw(surface, area, self._between, self._seconds, fresh)
        if footer.hints and (area in changed or footer != self._shown_footer):
            self._shown_footer, self._footer_rect = footer, Rect(0, area.bottom, area.w, height)
            footer.draw(surface, self._footer_rect, self.app.art)
            changed.append(self._footer_rect)
        return changed

    @property
    def speed(self) -> float:
        return 1

    @property
    def audible(self) -> bool:
        return True

    @property
    def is_finished(self) -> bool:
        """Whether the game is over, and there is nothing more to see."""
        return (
            self.game.over and self.screen.board.ticks_since_end >= self.presentation.curtain_ticks
        )

    @property
    def _between(self) -> float:
        return self._pacer.between

    def footer(self) -> Footer:
        return Footer()

    def keeps_screen_on(self) -> bool:
        """A silent game does not count, or the menu's demo would keep the screen on all night."""
        return self.audible and not self.game.over and self._seconds - self._stepped_at < 1

    def window_size(self, scale: float) -> Size:
        width, height = size = self.screen.window_size(scale)
        return width, height + self.footer().height(unit_for(size))

    def music(self) -> Music | None:
        return self._soundtrack.music() if self.audible else None

    def on_press(self, press: Press) -> None:
        if press.action is Action.THOUGHTS and not press.repeat:
            self.options.shows_thoughts ^= True
        elif press.action is Action.GRID_LINES and not press.repeat:
            self.options.shows_lines ^= True

    def _hold_clock(self, _: GhostEaten) -> None:
        if self.app.art.lively and self.speed <= 1:
            self._hold = _HOLDS[min(self.game.catches_in_a_row, len(_HOLDS)) - 1]

    def _sound(self, effect: str, step: int) -> None:
        if self.audible:
            self.app.speaker.play(effect, step)
