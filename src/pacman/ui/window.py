"""One frame of the application: input, time and the picture."""

import gc
import sys
from collections import deque
from math import dist, inf
from pathlib import Path

import pygame
from pygame.event import Event

from pacman.storage.user_data import UserData
from pacman.system.signals import signals_held
from pacman.ui.app import App, Scene
from pacman.ui.audio.speaker import Speaker
from pacman.ui.input.actions import Action, Pointer, Press
from pacman.ui.input.controls import Change, Controls, Events
from pacman.ui.input.pads import PAD_EVENTS, UNPLUGGED
from pacman.ui.render.art import Art
from pacman.ui.render.cache import PICTURES
from pacman.ui.shell import heap
from pacman.ui.shell.display import Display
from pacman.ui.shell.preferences import Preferences
from pacman.ui.theme.theme import Theme
from pacman.ui.widgets.text_field import TextField

_DOUBLE_CLICK_SECONDS, _DOUBLE_CLICK_PIXELS = 0.5, 8
_SPOILS_PICTURE = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)
_MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT)


class Window(App):
    def __init__(self, user: UserData, display: Display, theme: Theme) -> None:
        super().__init__(Art(theme), Speaker(theme.sounds, theme.music), Controls(user.settings))
        heap.keep_compact()
        self.user, self.display = user, display
        self.preferences = Preferences(user, display, self.speaker)
        self._events = Events(display)
        self._entered: Scene | None = None
        self._drawn_on: tuple[object, ...] = ()
        self._mouse_button, self._seconds = 0, 0.0
        self._last_click: tuple[float, tuple[int, int], int] = -inf, (0, 0), 0
        """When and where the last click was, and how many scenes were open."""
        self._field: TextField | None = None
        self._dropped: deque[Path] = deque()
        """Files that wait for their turn."""
        pygame.key.stop_text_input()

    def close(self, scene: Scene) -> None:
        super().close(scene)
        self.user.settle()

    def quit(self) -> None:
        super().quit()
        self.user.close()

    @signals_held()
    def frame(self, seconds: float) -> None:
        """Input, then time, then the picture: so a key press shows in the very next frame."""
        self._seconds += seconds
        had_files = bool(self._dropped)
        for event in self._events.read(seconds):
            if scene := self._top():
                self._handle(event, scene)
        self._take_next_file(is_new=not had_files)
        if (scene := self._top()) and (press := self.controls.repeated(seconds)):
            self._press(scene, press)
        for each in self.scenes[:]:
            each.update_always(seconds)
        self.notices.add(*self.user.take_notices())
        if self.notices.update(seconds):
            self._drawn_on = ()
        if scene := self._top():
            scene.frame(seconds)

    def _take_next_file(self, *, is_new: bool) -> None:
        """Each file waits until the player has dealt with the one before.

        A new drop may cover a page that is only read, as when a mended map is dropped again.
        """
        scene = self._top() if self._dropped else None
        if scene and not (scene.awaits_answer and (scene.is_dialog or not is_new)):
            scene.on_interrupt("")
            self.drop(self._dropped.popleft())

    def draw(self) -> None:
        if not self.display.is_open:
            print("a plug-in has closed pygame's window, so the game has ended", file=sys.stderr)
            self.exit_status = 1
            self.quit()
        if scene := self._top():
            surface = self.display.surface
            self.art.follow(self.user.settings.current)
            PICTURES.fit_budget_to(size := surface.get_size())
            drawn_on = scene, size, self.display.fullscreen, self.art.theme
            if fresh := drawn_on != self._drawn_on:
                self._drawn_on = ()  # It must not keep a closed scene alive.
                self._collect_closed_scenes()
                heap.keep_compact(size[0] * size[1])
            if changed := scene.draw(surface, fresh):
                pygame.display.update(changed + self.notices.draw(surface))
            self._drawn_on = drawn_on
            self.speaker.loop(scene.music())
            pygame.display.set_allow_screensaver(not scene.keeps_screen_on())

    def _collect_closed_scenes(self) -> None:
        """Closed scenes live on in cycles, and Python cannot see how large their pictures are."""
        if self._has_garbage:
            self._has_garbage = False
            self.speaker.drop_silent_music()
            gc.collect()
            heap.trim()

    def _top(self) -> Scene | None:
        """The scene in charge. Entering one may itself open or close scenes."""
        while self.scenes and self.scenes[-1] is not self._entered:
            scene = self._entered = self.scenes[-1]
            self.controls.stop_repeating()
            pygame.mouse.set_visible(scene.shows_pointer)
            scene.on_enter()
        top = self.scenes[-1] if self.scenes else None
        if (field := top.text_field if top else None) is not self._field:
            # Text input brings up accent pickers and input methods, which swallow game keys.
            self._field = field
            pygame.key.stop_text_input()
            if field:
                field.composing = ""
                pygame.key.start_text_input()
        return top

    def _handle(self, event: Event, scene: Scene) -> None:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._handle_key(event, scene)
        elif event.type in PAD_EVENTS:
            if event.type in UNPLUGGED:
                scene.on_interrupt("The gamepad was unplugged.")
            for change in self.controls.read_pad(event):
                self._deliver(change)
        elif event.type in _MOUSE_EVENTS:
            self._handle_mouse(event, scene)
        elif event.type == pygame.MOUSEWHEEL:
            scene.on_wheel(event.x, event.y)
        elif event.type in (pygame.TEXTINPUT, pygame.TEXTEDITING):
            self._handle_text(event, scene)
        else:
            self._handle_window(event, scene)

    def _handle_key(self, event: Event, scene: Scene) -> None:
        field = scene.text_field
        if not (field and field.composing and event.type == pygame.KEYDOWN):
            is_text = scene.letters_are_text or field is not None
            for change in self.controls.read_key(event, letters_are_text=is_text):
                self._deliver(change)

    def _handle_text(self, event: Event, scene: Scene) -> None:
        if field := scene.text_field:
            if event.type == pygame.TEXTINPUT:
                field.on_text(event.text)
            else:
                field.composing = event.text
                self.controls.stop_repeating()
            scene.on_typed()

    def _handle_mouse(self, event: Event, scene: Scene) -> None:
        is_press = event.type == pygame.MOUSEBUTTONDOWN
        if event.type == pygame.MOUSEMOTION:
            # A window that has opened under a resting pointer must select nothing.
            if getattr(event, "rel", None) != (0, 0):
                scene.on_pointer(Pointer(event.pos, 0, self._mouse_button))
        elif event.button in _BUTTONS and not (is_press and self._falls_through(event.pos)):
            self._mouse_button = event.button if is_press else 0
            scene.on_pointer(Pointer(event.pos, self._mouse_button, self._mouse_button))

    def _falls_through(self, position: tuple[int, int]) -> bool:
        """Whether it is the second half of a double click, whose first has closed a page."""
        then, where, depth = self._last_click
        self._last_click = self._seconds, position, len(self.scenes)
        is_soon = self._seconds - then < _DOUBLE_CLICK_SECONDS
        return is_soon and dist(where, position) < _DOUBLE_CLICK_PIXELS and len(self.scenes) < depth

    def _handle_window(self, event: Event, scene: Scene) -> None:
        if event.type == pygame.QUIT:
            self.request_quit()
        elif event.type == pygame.DROPFILE:
            self._dropped.append(Path(event.file))
        elif event.type == pygame.WINDOWFOCUSGAINED:
            self.focused = True
            self.user.settle()  # The player may have been away to make room on the disk.
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.focused, self._mouse_button = False, 0
            self.controls.let_go_of_all()
            scene.on_interrupt("The window lost focus.")
        elif event.type == pygame.KEYMAPCHANGED:
            self.controls.forget_layout()
            self._drawn_on = ()  # Keys have other names now.
        elif event.type in _SPOILS_PICTURE:
            self._drawn_on = ()

    def _deliver(self, change: Change) -> None:
        press, down = change
        scene = self._top()
        if scene is None:
            return
        if not down:
            scene.on_release(press)
        elif press.action is Action.FULLSCREEN:
            self.preferences.toggle_fullscreen()
        elif press.action is Action.MUTE:
            self.preferences.toggle_mute()
            self.notices.flash("Sound off" if self.preferences.muted else "Sound on")
        else:
            self._press(scene, press)

    def _press(self, scene: Scene, press: Press) -> None:
        if scene.text_field and scene.text_field.on_press(press):
            scene.on_typed()
        else:
            scene.on_press(press)
