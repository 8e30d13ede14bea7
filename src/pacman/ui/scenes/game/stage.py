"""What every scene that shows a game does: pace it, draw it and sound it."""

from abc import abstractmethod

from pygame import Rect, Surface

from pacman.engine.game import Game, Phase
from pacman.engine.timestep import Pacer
from pacman.model.clock import ticks
from pacman.model.geometry import Direction, Size
from pacman.modes.mode import Plan
from pacman.storage.score_table import table_for
from pacman.storage.scores import ScoreStore
from pacman.ui.app import App, Scene
from pacman.ui.audio.soundtrack import Soundtrack
from pacman.ui.audio.speaker import Music
from pacman.ui.input.actions import Action, Press
from pacman.ui.scenes.game.footer import Footer
from pacman.ui.views.actors import SHOCK_TICKS
from pacman.ui.views.base import FrameTime
from pacman.ui.views.screen import Screen, view_for
from pacman.ui.widgets.canvas import Canvas, unit_for

_CLOCK_TICKS = ticks(0.1)
"""The clocks in the status are read this often."""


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
        self._soundtrack = Soundtrack(self.game, self._sound, lambda: self.view.music)
        self._pacer = Pacer()
        self._seconds = 0.0
        self._tick_shown = self.game.tick
        self._music = self._soundtrack.music()
        self._size_shown = 0, 0
        self._shown_footer: Footer | None = None
        self._footer_rect = Rect(0, 0, 0, 0)

    @property
    def speed(self) -> float:
        return 1

    @property
    def audible(self) -> bool:
        return True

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

    def after_step(self) -> None:
        self.view.after_tick()
        self._soundtrack.after_tick()
        if self.game.phase_age == SHOCK_TICKS + 1 and self.game.phase is Phase.CLEARED:
            self._load_next_level()  # The hunters have just gone, and their pictures may too.

    def _load_next_level(self) -> None:
        level = self.game.level
        if maze := self.plan.mode.next_maze(self.plan, level):
            self.app.jobs.start(maze.prepared)
            self.app.art.preloader.add(self._screen.preload(maze, level + 1))

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        for _ in range(self._pacer.ticks_due(seconds, self.speed)):
            self.tick()

    def music(self) -> Music | None:
        return self._music if self.audible else None

    def on_press(self, press: Press) -> None:
        if press.action is Action.THOUGHTS and not press.repeat:
            self.view.toggle_thoughts()
        elif press.action is Action.GRID_LINES and not press.repeat:
            self.view.toggle_grid_lines()

    def draw(self, surface: Surface, fresh: bool) -> list[Rect]:
        area, footer = surface.get_rect(), self.footer()
        height = footer.height(unit_for(area.size))
        area.h = max(area.h - height, 1)
        between = self._pacer.between if self.speed else 1
        steady = self.app.art.steady
        moment = FrameTime(between, self._seconds, steady, self._read_news() or fresh)
        changed = self._screen.draw(surface, area, moment, fresh)
        if area.size != self._size_shown:
            self._size_shown = area.size
            self.app.art.preloader.add(Canvas(surface, self.app.art).preload())  # For the pause.
        if footer.hints and (area in changed or footer != self._shown_footer):
            self._shown_footer, self._footer_rect = footer, Rect(0, area.bottom, area.w, height)
            footer.draw(surface, self._footer_rect, self.app.art)
            changed.append(self._footer_rect)
        return changed

    def _read_news(self) -> bool:
        """Most frames show one more tick of a phase, in which no event has happened."""
        game = self.game
        before, self._tick_shown = self._tick_shown, game.tick
        is_plain = game.tick == before + 1 and game.phase_age > 1 and not game.events
        if is_plain and game.tick % _CLOCK_TICKS:
            return False
        self._music = self._soundtrack.music()
        return True

    def _sound(self, effect: str, step: int) -> None:
        if self.audible:
            self.app.speaker.play(effect, step)
