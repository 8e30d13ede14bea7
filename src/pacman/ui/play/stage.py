"""What every scene that shows a game does: pace it, draw it and sound it."""

from __future__ import annotations

from abc import abstractmethod
from typing import TYPE_CHECKING

from pygame import Rect, Surface

from pacman.model.geometry import Direction, Size
from pacman.modes.mode import Plan
from pacman.storage.scores import table_for
from pacman.ui.audio.soundtrack import Soundtrack
from pacman.ui.audio.speaker import Music
from pacman.ui.controls.actions import Action, Press
from pacman.ui.game_view.base import Moment
from pacman.ui.game_view.hud import hud_scale
from pacman.ui.game_view.looks import view_of
from pacman.ui.play.footer import Footer
from pacman.ui.scene import Scene
from pacman.ui.timing import Pacer

if TYPE_CHECKING:
    from pacman.ui.app import App


class Stage(Scene):
    """`update` is a Template Method: a subclass says how fast time runs, and what a tick does."""

    shows_pointer = False

    def __init__(self, app: App, plan: Plan) -> None:
        super().__init__(app)
        self.plan, self.game = plan, plan.start()
        self.view = view_of(self.game, app.kit)
        self.view.endless_lives = plan.endless_lives
        scores = app.scores.top(table_for(plan))
        self.view.best_score = max((each.score for each in scores), default=0)
        self._soundtrack = Soundtrack(self.game, self._sound, lambda: "lawn")
        self._pacer = Pacer()
        self._seconds = 0.0
        self._shown_footer: Footer | None = None
        self._footer_rect, self._footer_scale = Rect(0, 0, 0, 0), 1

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
        width, height = size = self.view.window_size(scale)
        return width, height + self.footer().height(_footer_scale(size))

    def step(self, direction: Direction | None) -> None:
        self.game.step(direction)
        self.view.after_tick()
        self._soundtrack.after_tick()

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        for _ in range(self._pacer.ticks_due(seconds, self.speed)):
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
        scale = _footer_scale(area.size)
        area.h = max(area.h - footer.height(scale), 1)
        between = self._pacer.between if self.speed else 1
        moment = Moment(between, self._seconds, self.app.settings.current)
        changed = self.view.draw(surface, area, moment, fresh)
        if footer.lines and (fresh or footer != self._shown_footer):
            self._shown_footer, self._footer_scale = footer, scale
            self._footer_rect = Rect(0, area.bottom, area.w, footer.height(scale))
            footer.draw(surface, self._footer_rect, self.app.kit.font, scale)
            changed.append(self._footer_rect)
        return changed

    def _sound(self, effect: str, step: int) -> None:
        if self.audible:
            self.app.speaker.play(effect, step)


def _footer_scale(window: Size) -> int:
    """A size smaller than the score, where the window allows."""
    scale = hud_scale(window)
    return scale - 1 if scale > 2 else scale
