"""What a game sounds like. Effects come from its bus, and music from its state."""

from collections.abc import Callable
from itertools import cycle
from typing import NamedTuple

from pacman.engine.game import Game, Phase
from pacman.engine.world import World
from pacman.observer import events
from pacman.state.base import StateName
from pacman.ui.views.actors import SHOCK_TICKS

Loops = tuple[str | None, str | None]
"""The music and the siren."""
SILENCE: Loops = None, None
MENU_MUSIC: Loops = "music_menu", None

_SIRENS = 5


def _rising_siren(world: World) -> str:
    if any(ghost.state is StateName.EYES for ghost in world.ghosts):
        return "siren_eyes"
    total = world.maze.pellets.left
    return f"siren_{(total - world.pellets.left) * _SIRENS // (total + 1)}"


class Theme(NamedTuple):
    music: str = "music_maze"
    pellets: tuple[str, ...] = ("pellet_0", "pellet_1")
    power_pellet: str = "power_pellet"
    siren: Callable[..., str] | None = None
    step: str | None = None


_THEMES = {
    "arcade": Theme("music_arcade", siren=_rising_siren),
    "tour": Theme("music_tour", ("coin",), "fruit"),
    "grid": Theme("music_grid", step="step"),
}
_MOOD_MUSIC = {StateName.FRIGHTENED: "music_frightened", StateName.ASLEEP: "music_asleep"}
_ITEM_EFFECTS = {"banana": "banana", "super_pellet": "super_pellet"}
_EFFECTS: dict[type[events.Event], str] = {
    events.GhostEaten: "ghost_eaten",
    events.GhostBanished: "ghost_eaten",
    events.ItemAppeared: "item_appears",
    events.LifeGained: "extra_life",
    events.LevelCleared: "level_cleared",
}


class Soundtrack:
    def __init__(self, game: Game, play: Callable[[str], None]) -> None:
        self._game, self._play = game, play
        theme = self._theme = _THEMES.get(game.mode, Theme())
        self._tile = game.world.pacman.tile
        self._death_in = 0
        bites = cycle(theme.pellets)
        watch = game.bus.watch
        watch(events.PelletEaten, lambda _: play(next(bites)))
        watch(events.PowerPelletEaten, lambda _: play(theme.power_pellet))
        watch(events.ItemEaten, lambda event: play(_ITEM_EFFECTS.get(event.kind, "fruit")))
        watch(events.LifeLost, self._await_death)
        for kind in _EFFECTS:
            watch(kind, lambda event: play(_EFFECTS[type(event)]))

    def after_tick(self) -> None:
        game = self._game
        if game.phase is Phase.READY and game.phase_age == 1:
            self._play("ready")
        if self._death_in:
            self._death_in -= 1
            if not self._death_in and game.phase is not Phase.PLAYING:
                self._play("death")
        if self._theme.step and self._tile != game.world.pacman.tile:
            self._tile = game.world.pacman.tile
            self._play(self._theme.step)

    def loops(self) -> Loops:
        if self._game.phase is not Phase.PLAYING:
            return SILENCE
        world, theme = self._game.world, self._theme
        music = theme.music
        for ghost in world.ghosts:
            music = _MOOD_MUSIC.get(ghost.state, music)
        return music, theme.siren(world) if theme.siren else None

    def _await_death(self, _: events.LifeLost) -> None:
        self._death_in = SHOCK_TICKS
