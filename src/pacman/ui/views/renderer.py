"""The sprite renderer. It watches a game's bus, and each event starts its effects."""

import math
from collections.abc import Callable, Iterable
from enum import IntEnum, auto
from itertools import islice, zip_longest
from typing import Any

from pygame import Rect, Surface
from pygame.sprite import LayeredUpdates, Sprite

from pacman.engine.game import Game
from pacman.model.clock import ticks
from pacman.model.dice import Dice
from pacman.model.garden import BRAMBLE
from pacman.model.geometry import TILE, Tile
from pacman.model.graph import search
from pacman.observer import events
from pacman.ui.render.art import Art
from pacman.ui.render.sprites import Placed
from pacman.ui.render.viewport import Viewport
from pacman.ui.theme.theme import Effect
from pacman.ui.views.effects import Once, Particle, Passing, Points, Tumble, centre_of
from pacman.ui.views.motion import Position

BLOOM_SPEED = 0.45
"""Tiles a tick."""
FLINCH_TICKS = ticks(0.3)
_WAVE_TILES, _WAVE_SPEED = 500, 0.6
_MOST_WITHERING, _MOST_BLOOM_TILES = 100, 30
_SHAKE_TICKS = ticks(0.25)


class Layer(IntEnum):
    """From the bottom up."""

    LANTERNS = auto()
    TRAILS = auto()
    THINGS = auto()
    WEATHER = auto()
    SIGNS = auto()
    CAST = auto()
    EFFECTS = auto()
    WORDS = auto()


class _Still(Sprite):
    """Shows what it is given."""

    image: Surface
    rect: Rect


class Renderer:
    """What lasts is told to `show` in each frame. What passes is started by an event."""

    def __init__(self, game: Game, art: Art) -> None:
        self._game, self._art = game, art
        self._sprites: LayeredUpdates[Any] = LayeredUpdates()
        self._stills: dict[Layer, list[_Still]] = {layer: [] for layer in Layer}
        self._passing: list[tuple[Passing, Layer]] = []
        self._dice = Dice(0)
        """Its own, so that no effect changes the game."""
        self.tick = game.tick
        self._reached: dict[int, int] = {}
        """The tick at which the last wave reaches each hunter."""
        self._shaken: tuple[int, float] = 0, 0
        game.bus.watch(events.Event, self.on_event)

    def on_event(self, event: events.Event) -> None:
        self.tick = self._game.tick
        player = self._game.world.players[event.player_id or 0]
        place, scale = centre_of(event.tile) if event.tile else player.position, 1.0
        match event:
            case events.PowerPelletEaten(tile=Tile() as tile):
                self._send_wave(tile)
            case events.GhostEaten() | events.GhostBanished():
                scale = 1 + (min(max(self._game.catches_in_a_row, 1), 4) - 1) / 4
                self.start(Tumble(self._art, place, event.ghost, player.direction))
                self.start(Once(self._art, place, self._art.theme.clips["pollen"]))
                self.burst("shock", place, scale)
                self.shake(0.05 * scale)
            case events.LifeLost():
                self.burst("shock", player.position)
                self.shake(0.2)
            case events.Flashed():
                self.burst("shock", place, 1.3)
            case events.VisitorStruck():
                self.shake(0.08)
            case events.CharmWorked(kind=id):
                theme = self._art.theme
                rising = theme.effects[event.type]._replace(clip=theme.clips[f"charm.{id}"])
                self.start(Particle(self._art, place, rising, self._dice, 0.6))
            case events.BramblesWithered():
                self._wither()
            case events.LevelCleared():
                self._bloom(player.position)
        kind = getattr(event, "kind", "")
        self.burst(f"{event.type}.{kind}", place, scale)
        self.burst(event.type, place, scale)
        if event.points and event.tile and not isinstance(event, events.DOT_EVENTS):
            self.start(Points(self._art, place, event.points, scale), Layer.WORDS)

    def start(self, sprite: Passing, layer: Layer = Layer.EFFECTS, delay: float = 0) -> None:
        sprite.raised, sprite.born = self.tick, self.tick + int(delay)
        self._passing.append((sprite, layer))

    def burst(
        self,
        name: str,
        place: Position,
        scale: float = 1,
        layer: Layer = Layer.EFFECTS,
        delay: float = 0,
    ) -> None:
        """The particles of the theme's effect of that name, if it has one."""
        if effect := self._effect(name):
            for _ in range(effect.particles):
                self.start(Particle(self._art, place, effect, self._dice, scale), layer, delay)

    def shake(self, tiles: float) -> None:
        self._shaken = self.tick, tiles * self._art.lively

    def jolt(self, now: float, tile: int) -> tuple[int, int]:
        """How many pixels the board is shaken by."""
        since, tiles = self._shaken
        far = tiles * tile * (1 - age / _SHAKE_TICKS) if (age := now - since) >= 0 else 0
        return (
            (round(far * math.sin(age * 1.9)), round(far * math.cos(age * 2.6)))
            if far > 0
            else (0, 0)
        )

    def flinch(self, ghost_id: int) -> float:
        """From 1, as a moonflower's wave reaches that hunter, down to 0."""
        age = self.tick - self._reached.get(ghost_id, -FLINCH_TICKS)
        return 1 - age / FLINCH_TICKS if 0 <= age < FLINCH_TICKS else 0

    def move_to(self, tick: int) -> None:
        """On or back. What is over goes, and so does what has not happened yet."""
        if tick < self.tick:
            self._reached, self._shaken = {}, (0, 0)
        self.tick, kept = tick, []
        for sprite, layer in self._passing:
            if sprite.raised <= tick < sprite.born + sprite.life:
                kept.append((sprite, layer))
            if not sprite.raised <= sprite.born <= tick < sprite.born + sprite.life:
                sprite.kill()
            elif not sprite.alive():
                self._sprites.add(sprite, layer=layer)
        self._passing = kept

    def clear(self) -> None:
        """Nothing that has happened shows any more."""
        self._sprites.remove(sprite for sprite, _ in self._passing)
        self._passing = []
        self._reached, self._shaken = {}, (0, 0)

    def show(self, layer: Layer, pictures: Iterable[Placed]) -> None:
        """In place of what that layer showed before, from the bottom up."""
        stills = self._stills[layer]
        for still, placed in list(zip_longest(stills, pictures)):
            if placed is None:
                stills.pop().kill()
                continue
            if still is None:
                stills.append(still := _Still())
                self._sprites.add(still, layer=layer)
            still.image = placed[0]
            still.rect = placed[0].get_rect(topleft=placed[1])

    def rub_out(self, surface: Surface, restore: Callable[[Surface, Rect], object]) -> None:
        self._sprites.clear(surface, restore)

    def draw(self, surface: Surface, now: float, viewport: Viewport, tile: float) -> list[Rect]:
        """Says where sprites are, and where they were."""
        self._sprites.update(now, viewport, tile)
        return self._sprites.draw(surface)

    def _effect(self, name: str) -> Effect | None:
        return self._art.theme.effects.get(name) if self._art.lively else None

    def _send_wave(self, start: Tile) -> None:
        """Along the paths, and through the doors."""
        world, steps = self._game.world, {start: 0}
        for tile in islice(search(world.maze.passages, steps), _WAVE_TILES):
            delay = steps[tile] / _WAVE_SPEED
            self.burst("wave", centre_of(tile), layer=Layer.TRAILS, delay=delay)
        self._reached = {
            id: self.tick + int(steps[ghost.tile] / _WAVE_SPEED)
            for id, ghost in enumerate(world.ghosts)
            if ghost.tile in steps
        }

    def _wither(self) -> None:
        maze, clip = self._game.world.maze, self._art.theme.clips["bramble.wither"]
        for tile in getattr(maze, "planted", maze).places[BRAMBLE][:_MOST_WITHERING]:
            self.start(Once(self._art, centre_of(tile), clip), Layer.THINGS)

    def _bloom(self, centre: Position) -> None:
        """Sparks ride on the edge of the bloom."""
        board = Rect((0, 0), [side * TILE for side in self._game.world.maze.size])
        for radius in range(1, _MOST_BLOOM_TILES):
            for _ in range(2 * radius):
                angle = math.radians(self._dice.below(360))
                right, down = (radius * TILE * each for each in (math.cos(angle), math.sin(angle)))
                if board.collidepoint(place := (centre[0] + int(right), centre[1] + int(down))):
                    self.burst("bloom", place, delay=radius / BLOOM_SPEED)
