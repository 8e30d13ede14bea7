"""A scene that is a still page with a menu on it."""

from abc import abstractmethod
from collections.abc import Callable, Sequence

import pygame
from pygame import Rect, Surface

from pacman.ui.app import App, Scene
from pacman.ui.audio.speaker import Music
from pacman.ui.input.actions import Action, Pad, Pointer, Press
from pacman.ui.render import shapes, sprites
from pacman.ui.widgets.canvas import Canvas, Hint, Hotspot
from pacman.ui.widgets.menu import Entry, Menu, Pager

MENU_MUSIC = Music("menu")
_DIMMING = 180


class Page(Scene):
    """A page is painted again only after input, so one left alone costs next to nothing."""

    columns = 1
    per_page = 0
    """How many entries show at once, if they are too many for one page."""
    picture = "backdrop"
    has_music = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.menu = Menu(self.entries, app.speaker.play, self.columns)
        self.stale = True
        self._hotspots: list[Hotspot] = []
        self._painted_for: Pad | None = None

    def entries(self) -> Sequence[Entry]:
        return [Entry("Back", self.close)]

    @abstractmethod
    def paint(self, canvas: Canvas) -> None: ...

    def paint_behind(self, surface: Surface) -> None:
        art = self.app.art
        if art.high_contrast:
            surface.fill(art.night.shadow)
        else:
            picture = sprites.covering(art.theme.pictures[self.picture], surface.get_size())
            surface.blit(picture, (0, 0))

    def back(self) -> None:
        self.app.speaker.play("menu_back")
        self.close()

    def hint(self, action: Action, meaning: str, click: Callable[[], object] | None = None) -> Hint:
        return Hint(self.app.controls.bindings.label(action), meaning, click)

    @property
    def choose_hint(self) -> Hint:
        return self.hint(Action.CONFIRM, "Choose", lambda: self.menu.choose(self.menu.selected))

    @property
    def back_hint(self) -> Hint:
        return self.hint(Action.BACK, "Back", self.back)

    @property
    def pager(self) -> Pager:
        return Pager(self.menu.selected, len(self.entries()), self.per_page)

    def music(self) -> Music | None:
        return MENU_MUSIC if self.has_music else None

    def on_press(self, press: Press) -> None:
        self.stale = True
        action, direction = press.action, press.direction
        is_pads_start = action is Action.PAUSE and not press.key
        if direction and direction.dx:
            self.on_sideways(direction.dx)
        elif direction:
            self.menu.move_to_row(direction.dy)
        elif press.repeat:
            return
        elif action is Action.CONFIRM or is_pads_start:
            self.menu.choose(self.menu.selected)
        elif action is Action.EDIT:
            self.on_edit()
        elif action is Action.BACK:
            self.back()

    def on_sideways(self, step: int) -> None:
        if self.per_page and self.columns == 1:
            self.menu.select(self.pager.turned(step))
        else:
            self.menu.move_sideways(step)

    def on_edit(self) -> None: ...

    def on_typed(self) -> None:
        self.stale = True

    def on_pointer(self, pointer: Pointer) -> None:
        x, y = pointer.position
        spot = next((each for each in self._hotspots[::-1] if each.rect.collidepoint(x, y)), None)
        selected = self.menu.selected
        if spot and spot.hover:
            spot.hover()
        if pointer.pressed == pygame.BUTTON_RIGHT:
            self.on_press(Press(Action.BACK))
        elif pointer.pressed and spot and spot.click:
            self._hotspots = []  # They belong to a picture that is now out of date.
            spot.click()
        self.stale |= bool(pointer.pressed) or selected != self.menu.selected

    def on_wheel(self, right: int, up: int) -> None:
        if up:
            self.on_press(Press(Action.UP if up > 0 else Action.DOWN))

    def draw(self, surface: Surface, fresh: bool) -> list[Rect]:
        pad = self.app.controls.pad_in_hand
        if not (fresh or self.stale or pad != self._painted_for):
            return []
        self.stale, self._painted_for = False, pad
        canvas = Canvas(surface, self.app.art)
        self.paint_behind(surface)
        self.paint(canvas)
        self._hotspots = canvas.hotspots
        return [surface.get_rect()]


class Dialog(Page):
    """A page in front of the dimmed picture of another scene."""

    is_dialog, has_music = True, False

    def __init__(self, app: App, behind: Scene) -> None:
        super().__init__(app)
        self._behind = behind

    def paint_behind(self, surface: Surface) -> None:
        dim(surface, self._behind)


def dim(surface: Surface, scene: Scene) -> None:
    scene.draw(surface, True)
    shapes.veil(surface, scene.app.art.night.shadow, _DIMMING)
