"""What a game sounds like. Effects come from its bus, and music from its state."""

from collections.abc import Callable

from pacman.engine.game import Game, Phase
from pacman.model.clock import TICKS_PER_SECOND, ticks
from pacman.observer import events
from pacman.state.ghost import StateName
from pacman.ui.audio.speaker import Music

_FALL_DELAY = ticks(0.5)
_PAUSE = ticks(0.7)
"""A longer gap than this ends a run."""
_HURRY_TICKS = ticks(5)
_MOOD_MUSIC = {StateName.FRIGHTENED: "frightened", StateName.ASLEEP: "asleep"}
_DANGEROUS = StateName.SCATTER, StateName.CHASE, StateName.SETUP
_ITEMS_WITH_AN_EFFECT = "banana", "super_pellet"
_EFFECTS: dict[type[events.Event], str] = {
    events.PelletEaten: "pellet",
    events.PowerPelletEaten: "power_pellet",
    events.GhostBanished: "ghost_eaten",
    events.ItemAppeared: "item_appears",
    events.SeedTaken: "seed",
    events.BramblesWithered: "bramble",
    events.Regrown: "regrow",
    events.Revived: "revive",
    events.LifeGained: "extra_life",
    events.LevelCleared: "level_cleared",
    events.Flashed: "flash",
    events.LanternFilled: "lantern_full",
    events.WayOpened: "way_opened",
    events.HuntersQuickened: "quicken",
    events.CharmTaken: "charm_taken",
    events.CharmWorked: "charm_worked",
    events.BonusWorked: "charm_worked",
    events.VisitorStruck: "strike",
}


class Soundtrack:
    def __init__(
        self,
        game: Game,
        play: Callable[[str, int], None],
        tune: Callable[[], str],
        *,
        follows_moods: bool = True,
    ) -> None:
        """`play` gets an effect's name and step. `tune` names the level's piece."""
        self._game, self._play, self._tune = game, play, tune
        self._follows_moods = follows_moods
        """Whether dazzled and sleeping hunters have their own music."""
        self._tile = game.world.pacman.tile
        self._death_in = 0
        self._warnings: set[str] = set()
        self._runs: dict[str, tuple[int, int]] = {}
        """The last tick and step of each effect."""
        game.bus.watch(events.ItemEaten, self._sound_item)
        game.bus.watch(events.GhostEaten, self._sound_catch)
        game.bus.watch(events.LifeLost, self._await_death)
        game.bus.watch(events.TileEntered, lambda event: self._sound(event.kind))
        game.bus.watch(events.VisitorWarned, lambda event: self._sound(f"{event.kind}_warns"))
        for kind in _EFFECTS:
            game.bus.watch(kind, lambda event: self._sound(_EFFECTS[type(event)]))

    def after_tick(self) -> None:
        game = self._game
        if game.phase_age == 1 and game.phase is Phase.READY and game.world.ghosts:
            self._sound("ready")
        if self._death_in:
            self._death_in -= 1
            if not self._death_in and game.phase is not Phase.PLAYING:
                self._sound("death")
        left = game.ticks_left if game.is_playing and game.phase_age else None
        if left and left <= _HURRY_TICKS and left % TICKS_PER_SECOND == 0:
            self._sound("hurry")
        warned, self._warnings = self._warnings, self._present_warnings()
        for warning in self._warnings - warned:
            self._sound(warning)
        before, self._tile = self._tile, game.world.pacman.tile
        if self._tile != before and game.phase is not Phase.READY:
            self._sound("step")

    def music(self) -> Music | None:
        if (phase := self._game.phase) is not Phase.PLAYING:
            return Music(self._tune(), cued=True) if phase is Phase.READY else None
        world = self._game.world
        for ghost in world.ghosts if self._follows_moods else ():
            if mood := _MOOD_MUSIC.get(ghost.state):
                return Music(mood)
        done, of = self._game.progress
        return Music(self._tune(), round(done / of, 2) if of else 1)

    def _sound(self, effect: str) -> None:
        """An effect that comes again without a pause goes a step up its scale."""
        now = self._game.tick
        then, step = self._runs.get(effect, (now, -1))
        step = step + 1 if 0 <= now - then <= _PAUSE else 0
        self._runs[effect] = now, step
        self._play(f"{self._game.mode}.{effect}", step)

    def _present_warnings(self) -> set[str]:
        """List the warnings that hold now. A warning sounds as it begins to hold."""
        game, states = self._game, {ghost.state for ghost in self._game.world.ghosts}
        holds = {
            "last_drops": game.is_down_to_last_drops,
            "danger": StateName.FRIGHTENED in states and not states.isdisjoint(_DANGEROUS),
        }
        return {warning for warning in holds if holds[warning]}

    def _sound_catch(self, _: events.GhostEaten) -> None:
        self._play(f"{self._game.mode}.ghost_eaten", min(self._game.catches_in_a_row, 4) - 1)

    def _sound_item(self, event: events.ItemEaten) -> None:
        self._sound(event.kind if event.kind in _ITEMS_WITH_AN_EFFECT else "bonus")

    def _await_death(self, _: events.LifeLost) -> None:
        if self._game.is_playing:  # Another flies on, so nothing stands still first.
            self._sound("death")
        else:
            self._sound("caught")
            self._death_in = _FALL_DELAY
