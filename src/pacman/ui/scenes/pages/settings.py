from functools import partial
from pathlib import Path

from pacman.content.names import GAME
from pacman.model.cell import DEALT_GHOSTS
from pacman.storage.settings import SPEED_PERCENTS, TEXT_PERCENTS, VOLUMES
from pacman.ui.app import App
from pacman.ui.input.actions import Action
from pacman.ui.scenes.pages.keys import ButtonsPage, KeysPage
from pacman.ui.scenes.pages.loading import problems_shown
from pacman.ui.scenes.pages.page import Page
from pacman.ui.scenes.pages.question import Question
from pacman.ui.shell.preferences import Preferences
from pacman.ui.theme.choosing import theme_or_own
from pacman.ui.widgets.canvas import MIDDLE, SMALL, Canvas, Hint
from pacman.ui.widgets.menu import LEFT_ARROW, RIGHT_ARROW, Entry, cycled, on_off
from pacman.workshop.shelf import kept_themes, remove, theme_title

_NOTES = {
    "theme": "Drop a theme on the window to keep it.",
    "text_percent": "Words grow as far as they fit.",
    "colour_blind": "Hunters' colours that are easier to tell apart.",
    "high_contrast": "Black paths, plain hedges and outlined creatures.",
    "reduced_flashing": "Nothing blinks. Warnings stay lit.",
    "motion": "Shaking, the hold at a catch, particles and weather.",
    "speed_percent": "A game below 100% records no score.",
}


class SettingsPage(Page):
    """Every change is applied and saved at once."""

    def __init__(self, app: App, preferences: Preferences) -> None:
        super().__init__(app)
        self._preferences, self._settings = preferences, preferences.settings

    def entries(self) -> list[Entry]:
        app, now, preferences = self.app, self._settings.current, self._preferences
        scale = f"{now.window_scale}\N{MULTIPLICATION SIGN}" if now.window_scale else "Fit"
        keys, buttons = (partial(it, app, self._settings) for it in (KeysPage, ButtonsPage))
        theme = theme_title(Path(now.theme)) or GAME
        return [
            on_off("Sound", not preferences.muted, preferences.toggle_mute),
            self._volume("Music volume", "music_volume"),
            self._volume("Effects volume", "effects_volume"),
            on_off("Fullscreen", preferences.display.fullscreen, preferences.toggle_fullscreen),
            Entry("Window size", None, scale, self._change_scale, "Fit suits the monitor."),
            Entry("Keys", lambda: app.push(keys()), note="Choose your own keys."),
            Entry("Gamepad", lambda: app.push(buttons()), note="Choose your own buttons."),
            Entry("Theme", None, theme, self._change_theme, _NOTES["theme"]),
            self._percent("Text size", "text_percent", TEXT_PERCENTS),
            self._switch("Colour-blind palette", "colour_blind"),
            self._switch("High contrast", "high_contrast"),
            self._switch("Reduced flashing", "reduced_flashing"),
            self._switch("Shakes and sparkles", "motion"),
            self._percent("Game speed", "speed_percent", SPEED_PERCENTS),
            Entry("Back", self.close),
        ]

    def paint(self, canvas: Canvas) -> None:
        canvas.card((60, 4, 280, 230))
        canvas.heading("Settings", 21)
        self.menu.draw(canvas, top=33, width=240, row=12)
        canvas.text(self.menu.current.note, MIDDLE, 221, canvas.colours.dim, room=230, size=SMALL)
        for place, name in enumerate(DEALT_GHOSTS):
            canvas.portrait(name, "walk", 30, 368, 70 + place * 36)
        hints = [Hint(f"{LEFT_ARROW} {RIGHT_ARROW}", "Change"), self.back_hint]
        if self._is_on_kept_theme:
            hints.insert(1, self.hint(Action.EDIT, "Remove this theme", self.on_edit))
        canvas.hints_below(hints)

    @property
    def _is_on_kept_theme(self) -> bool:
        return self.menu.current.adjust == self._change_theme and bool(self._settings.current.theme)

    def on_edit(self) -> None:
        if not self._is_on_kept_theme:
            return
        home = self._preferences.home
        path = home.themes / self._settings.current.theme

        def remove_it() -> None:
            with problems_shown(self.app):
                remove(path, home)
                use_theme(self.app, self._preferences, "")

        title, text = f"Remove {theme_title(path)}?", f"Its files go to {home.removed}."
        self.app.push(Question(self, title, text, [Entry("Remove", remove_it)]))

    def _volume(self, label: str, setting: str) -> Entry:
        volume = getattr(self._settings.current, setting)

        def adjust(step: int) -> None:
            wanted = volume + step
            self._preferences.set_volume(setting, wanted if wanted in VOLUMES else volume)

        return Entry(label, adjust=adjust, level=(volume, max(VOLUMES)))

    def _switch(self, label: str, setting: str) -> Entry:
        is_on = getattr(self._settings.current, setting)
        toggle = partial(self._settings.change, **{setting: not is_on})
        return on_off(label, is_on, toggle, _NOTES[setting])

    def _change_theme(self, step: int) -> None:
        names = ["", *(path.name for path in kept_themes(self._preferences.home))]
        use_theme(self.app, self._preferences, cycled(names, self._settings.current.theme, step))

    def _change_scale(self, step: int) -> None:
        preferences, scale = self._preferences, self._settings.current.window_scale
        preferences.set_window_scale(cycled(preferences.window_scales, scale, step))

    def _percent(self, label: str, setting: str, allowed: range) -> Entry:
        now = getattr(self._settings.current, setting)

        def adjust(step: int) -> None:
            self._settings.change(**{setting: cycled(allowed, now, step)})

        return Entry(label, None, f"{now}%", adjust, _NOTES[setting])


def use_theme(app: App, preferences: Preferences, name: str) -> None:
    """Wear one of the kept themes, or with no name the game's own."""
    preferences.settings.change(theme=name)
    app.usual_theme, notices = theme_or_own(preferences.home.themes / name if name else None)
    app.notices.add(*notices)
    app.take_theme()
