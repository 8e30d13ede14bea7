"""What every scene that shows a game does: pace it, draw it and sound it."""

from abc import abstractmethod

from pygame import Rect, Surface

from pacman.engine.game import Game
from pacman.engine.timestep import Pacer
from pacman.model.geometry import Direction, Size
from pacman.modes.mode import Plan
from pacman.observer.events import GhostEaten
from pacman.storage.score_table import table_for
from pacman.storage.scores import ScoreStore
from pacman.ui.app import App, Scene
from pacman.ui.audio.soundtrack import Soundtrack
from pacman.ui.audio.speaker import Music
from pacman.ui.input.actions import Action, Press
from pacman.ui.scenes.game.footer import Footer
from pacman.ui.views.base import FrameTime
from pacman.ui.views.screen import Screen, view_for
from pacman.ui.widgets.canvas import Canvas, unit_for

_HOLDS = 0.04, 0.053, 0.066, 0.08
"""Seconds for which the clock stands at a catch, by its place in the row of catches."""


class Stage(Scene):
    """`update` is a Template Method: a subclass says how fast time runs, and what a tick does."""

    shows_pointer = False

    def __init__(self, app: App, plan: Plan, scores: ScoreStore, game: Game | None = None) -> None:
        super().__init__(app)
        self.plan, self.game = plan, game or plan.start()
        self.view = view_for(self.game, app.art)
        self._screen = Screen(self.view)
        self.view.endless_lives = plan.endless_lives
        self.view.best_score = max((each.score for each in scores.top(table_for(plan))), default=0)
        self._soundtrack = Soundtrack(
            self.game,
            self._sound,
            lambda: self.view.music,
            follows_moods=self.view.music_follows_moods,
        )
        self._pacer = Pacer()
        self._seconds = self._stepped_at = 0.0
        self._hold = 0.0
        self.game.bus.watch(GhostEaten, self._hold_clock)
        self._size_shown = 0, 0
        self._shown_footer: Footer | None = None
        self._footer_rect = Rect(0, 0, 0, 0)

    @property
    def speed(self) -> float:
        return 1

    @property
    def audible(self) -> bool:
        return True

    @property
    def _between(self) -> float:
        return self._pacer.between

    def footer(self) -> Footer:
        return Footer()

    @abstractmethod
    def tick(self) -> None: ...

    def window_size(self, scale: float) -> Size:
        width, height = size = self._screen.window_size(scale)
        return width, height + self.footer().height(unit_for(size))

    def step(self, *directions: Direction | None) -> None:
        self.game.step_all(directions)
        self.after_step()

    def keeps_screen_on(self) -> bool:
        """A silent game does not count, or the menu's demo would keep the screen on all night."""
        return self.audible and not self.game.over and self._seconds - self._stepped_at < 1

    def after_step(self) -> None:
        self._stepped_at = self._seconds
        self.view.after_tick()
        self._soundtrack.after_tick()
        if coming := self.view.coming(self.plan):
            self.app.jobs.start(coming.maze.prepared)
            self.app.art.preloader.add(self._screen.preload(coming))

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        held = min(self._hold, seconds)
        self._hold -= held
        for _ in range(self._pacer.ticks_due(seconds - held, self.speed)):
            self.tick()

    def music(self) -> Music | None:
        return self._soundtrack.music() if self.audible else None

    def on_press(self, press: Press) -> None:
        if press.action is Action.THOUGHTS and not press.repeat:
            self.view.toggle_thoughts()
        elif press.action is Action.GRID_LINES and not press.repeat:
            self.view.toggle_grid_lines()

    def draw(self, surface: Surface, fresh: bool) -> list[Rect]:
        area, footer = surface.get_rect(), self.footer()
        height = footer.height(unit_for(area.size))
        area.h = max(area.h - height, 1)
        moment = FrameTime(self._between, self._seconds, self.app.art.steady)
        changed = self._screen.draw(surface, area, moment, fresh)
        if area.size != self._size_shown:
            self._size_shown = area.size
            self.app.art.preloader.add(Canvas(surface, self.app.art).preload())  # For the pause.
        if footer.hints and (area in changed or footer != self._shown_footer):
            self._shown_footer, self._footer_rect = footer, Rect(0, area.bottom, area.w, height)
            footer.draw(surface, self._footer_rect, self.app.art)
            changed.append(self._footer_rect)
        return changed

    def _hold_clock(self, _: GhostEaten) -> None:
        if self.app.art.lively and self.speed <= 1:
            self._hold = _HOLDS[min(self.game.catches_in_a_row, len(_HOLDS)) - 1]

    def _sound(self, effect: str, step: int) -> None:
        if self.audible:
            self.app.speaker.play(effect, step)
