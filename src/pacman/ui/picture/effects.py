"""Sprites that show for a moment, and the layers that start them when an event comes by the bus.

An effect's picture follows from its age, so it can be rewound.
"""

import math
from collections.abc import Iterable, Iterator

import pygame
from pygame import Rect, Surface
from pygame.sprite import Sprite

from pacman.engine.any_world import PlayerActor
from pacman.engine.game import Game
from pacman.model.clock import ticks
from pacman.model.dice import Dice
from pacman.model.geometry import TILE, Direction
from pacman.observer import events
from pacman.ui.picture.board import Board, Frame, Layer
from pacman.ui.picture.ground import BLOOM_SPEED
from pacman.ui.picture.motion import Position, centre_of
from pacman.ui.render import sprites
from pacman.ui.render.art import Art
from pacman.ui.render.sprites import Placed, centred, faded
from pacman.ui.render.viewport import Viewport
from pacman.ui.theme.theme import Clip, Effect

_TUMBLE_TILES, _TUMBLE_DEGREES = 3, 540
_MOST_BLOOM_TILES = 30
_SHAKE_TICKS = ticks(0.25)
_JOLTS = {events.LifeLost: 0.2, events.Flashed: 0.12, events.VisitorStruck: 0.08}
_COUNTER_TILES = 3
_CATCHES = events.GhostEaten, events.GhostBanished
_KEPT_PIXELS, _KEPT_TILES = 256, 3
"""A frame larger than both is scaled as it is shown, or it would push creatures from the cache."""


class EffectSprite(Sprite):
    """A sprite with a life of so many ticks. `tile` is always the side that sets its size."""

    raised = born = 0
    """The tick of its event, and the tick at which it first shows."""

    def __init__(self, art: Art, place: Position, life: int) -> None:
        super().__init__()
        self.art, self.place, self.life = art, place, life

    def picture(self, share: float, tile: float) -> Surface:
        """`share` is how much of its life is over."""
        raise NotImplementedError

    def offset(self, share: float) -> tuple[float, float]:
        """How many tiles it is from its place."""
        return 0, 0

    def update(self, tick: int) -> None:
        """An effect goes when it is over, or when the game has gone back to before its event."""
        if not self.raised <= tick < self.born + self.life:
            self.kill()

    def pictures(self, frame: Frame) -> Iterable[Placed]:
        age = frame.now - self.born
        return [self.at_age(age, frame.viewport, frame.tile)] if age >= 0 else []

    def at_age(self, age: float, viewport: Viewport, tile: float) -> Placed:
        share = age / self.life if age < self.life else 0.999
        (x, y), (right, down) = viewport.pixel(self.place), self.offset(share)
        return centred(self.picture(share, tile), x + round(right * tile), y + round(down * tile))


class Once(EffectSprite):
    """A clip that plays once over its life."""

    def __init__(
        self, art: Art, place: Position, clip: Clip, life: int = 0, scale: float = 1
    ) -> None:
        super().__init__(art, place, life or art.length(clip))
        self._clip, self._scale, self._tile = clip, scale, 0.0

    def picture(self, share: float, tile: float) -> Surface:
        if tile != self._tile:
            self._tile, self._side = tile, sprites.even(tile * self._scale * self._clip.size)
            kept = min(self._side, max(_KEPT_PIXELS, sprites.even(_KEPT_TILES * tile)))
            self._frames = sprites.frames(self._clip.file, kept, sprites.Style())
        frame, size = self._frames[int(share * len(self._frames))], (self._side, self._side)
        return frame if frame.get_size() == size else pygame.transform.smoothscale(frame, size)


class Particle(Once):
    def __init__(
        self, art: Art, place: Position, effect: Effect, dice: Dice, scale: float = 1
    ) -> None:
        life = ticks(effect.seconds * (80 + dice.below(21)) / 100)
        super().__init__(art, place, effect.clip, life, scale)
        angle, far = math.radians(dice.below(360)), effect.reach * scale * (40 + dice.below(61))
        self._flight = math.cos(angle) * far / 100, math.sin(angle) * far / 100
        self._drift = effect.drift

    def offset(self, share: float) -> tuple[float, float]:
        flown = 1 - (1 - share) ** 2
        (x, y), (right, down) = self._flight, self._drift
        return x * flown + right * share, y * flown + down * share


class RisingScore(EffectSprite):
    """Points that pop up where they were won, and rise."""

    def __init__(self, art: Art, place: Position, points: int, scale: float) -> None:
        super().__init__(art, place, ticks(1))
        self._text, self._scale = f"{points:,}", scale

    def offset(self, share: float) -> tuple[float, float]:
        return 0, -0.5 - 0.4 * self._scale - share * 0.7

    def picture(self, share: float, tile: float) -> Surface:
        night, size = self.art.night, max(round(tile * 0.85 * self._scale), 12)
        text = self.art.font.outlined(self._text, night.accent, size, night.shadow)
        if share < 0.12:
            return pygame.transform.rotozoom(text, 0, 1.5 - share * 4)
        return faded(text, (1 - share) * 5) if share > 0.8 else text


class ChainCounter(RisingScore):
    """The points of all the catches in a row. They keep their distance from Pip, and grow."""

    def __init__(self, art: Art, player: PlayerActor, points: int, catches: int) -> None:
        super().__init__(art, player.position, points, 1.2 + min(catches - 1, 6) / 10)
        self.life, self._player = ticks(1.6), player
        self._text += f"  \N{MULTIPLICATION SIGN}{catches}" * (catches > 1)

    def pictures(self, frame: Frame) -> Iterator[Placed]:
        (x, y), board = frame.pixel(self._player), frame.viewport.rect
        is_high_up = frame.viewport.pixel(self.place)[1] < board.y + board.h // 3
        away = round(_COUNTER_TILES * frame.tile) * (1 if is_high_up else -1)
        for picture, _ in super().pictures(frame):
            yield frame.within(picture, center=(x, y + away))


class Tumble(EffectSprite):
    """A hunter that is bowled away."""

    def __init__(self, art: Art, place: Position, name: str, way: Direction) -> None:
        super().__init__(art, place, ticks(0.55))
        self._name, self._way = name, way

    def offset(self, share: float) -> tuple[float, float]:
        far = (1 - (1 - share) ** 2) * _TUMBLE_TILES
        return self._way.dx * far, self._way.dy * far - math.sin(share * math.pi)

    def picture(self, share: float, tile: float) -> Surface:
        hunter, size = self.art.actor(self._name, "dazed", tile), 1 + math.sin(share * 4.2) * 0.45
        hunter = pygame.transform.rotozoom(hunter, share * _TUMBLE_DEGREES, size)
        return faded(hunter, 1 - share**3)


class Effects(Layer[Game]):
    """A layer of effects. It watches the bus, and a subclass says what each event starts."""

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._stage = self.game.stage
        self._dice = Dice(0)
        """Effects have dice of their own, so that none changes the game."""
        self.game.bus.watch(events.Event, self._hear)

    def on_event(self, event: events.Event, place: Position, scale: float) -> None:
        """`scale` grows with each catch in a row."""

    def lay_out(self) -> None: ...

    def follow(self) -> None:
        if self._stage != self.game.stage:
            self._stage = self.game.stage
            self.sprites.empty()
        self.sprites.update(self.board.tick)

    def start(self, sprite: EffectSprite, delay: float = 0) -> None:
        sprite.raised, sprite.born = self.game.tick, self.game.tick + int(delay)
        self.sprites.add(sprite)

    def burst(self, name: str, place: Position, scale: float = 1, delay: float = 0) -> None:
        """Start the particles of the theme's effect of that name, if it has one."""
        if self.art.lively and (effect := self.art.theme.effects.get(name)):
            for _ in range(effect.particles):
                self.start(Particle(self.art, place, effect, self._dice, scale), delay)

    def _hear(self, event: events.Event) -> None:
        player = self.game.world.players[event.player_id or 0]
        is_a_catch = isinstance(event, _CATCHES)
        scale = 1 + is_a_catch * (min(max(self.game.catches_in_a_row, 1), 4) - 1) / 4
        self.on_event(event, centre_of(event.tile) if event.tile else player.position, scale)


class Bursts(Effects):
    """What flies through the air. Any event has the particles that the theme gives its type."""

    def lay_out(self) -> None:
        """Only the large clips are loaded ahead. Any other takes less than a millisecond."""
        theme = self.art.theme
        for clip in theme.clips["pollen"], theme.effects["shock"].clip, theme.effects["wave"].clip:
            self.load(clip)

    def load(self, clip: Clip) -> None:
        Once(self.art, (0, 0), clip).picture(0, self.board.tile)

    def on_event(self, event: events.Event, place: Position, scale: float) -> None:
        art, player = self.art, self.game.world.players[event.player_id or 0]
        match event:
            case events.GhostEaten() | events.GhostBanished():
                self.start(Tumble(art, place, event.ghost, player.direction))
                self.start(Once(art, place, art.theme.clips["pollen"]))
                self.burst("shock", place)
            case events.LifeLost():
                self.burst("shock", player.position)
            case events.CharmWorked(kind=id):
                self._raise_sign(f"charm.{id}", place, 0.6)
            case events.BonusWorked(kind=id):
                self._raise_sign(f"family.{id}", place, 1.4)
            case events.LevelCleared():
                self._bloom(player.position)
        self.burst(f"{event.type}.{getattr(event, 'kind', '')}", place, scale)
        self.burst(event.type, place, scale)

    def _raise_sign(self, clip: str, place: Position, scale: float) -> None:
        theme = self.art.theme
        rising = theme.effects["charm_worked"]._replace(clip=theme.clips[clip])
        self.start(Particle(self.art, place, rising, self._dice, scale))

    def _bloom(self, centre: Position) -> None:
        """Sparks ride on the edge of the bloom."""
        board = Rect((0, 0), centre_of(self.game.world.maze.size))
        for radius in range(1, _MOST_BLOOM_TILES):
            for _ in range(2 * radius):
                angle = math.radians(self._dice.below(360))
                right, down = (radius * TILE * each for each in (math.cos(angle), math.sin(angle)))
                if board.collidepoint(place := (centre[0] + int(right), centre[1] + int(down))):
                    self.burst("bloom", place, delay=radius / BLOOM_SPEED)


class Scores(Effects):
    """The points for anything but dew."""

    _counter: ChainCounter | None = None
    _points = 0

    def on_event(self, event: events.Event, place: Position, scale: float) -> None:
        if event.points and isinstance(event, _CATCHES):
            self._count(event.points, self.game.world.players[event.player_id or 0])
        elif event.points and event.tile and not isinstance(event, events.DOT_EVENTS):
            self.start(RisingScore(self.art, place, event.points, scale))

    def _count(self, points: int, player: PlayerActor) -> None:
        catches = max(self.game.catches_in_a_row, 1)
        self._points = points + self._points * (catches > 1)
        if self._counter:
            self._counter.kill()
        self._counter = ChainCounter(self.art, player, self._points, catches)
        self.start(self._counter)


class Shake(Effects):
    """The top layer, which jolts all that is under it at a catch, a fall or a strike."""

    _since, _tiles = 0, 0.0

    def on_event(self, event: events.Event, place: Position, scale: float) -> None:
        tiles = 0.05 * scale if isinstance(event, _CATCHES) else _JOLTS.get(type(event))
        if self.art.lively and tiles:
            self._since, self._tiles = self.game.tick, tiles

    def follow(self) -> None:
        self._tiles *= self.game.tick >= self._since

    def draw(self, surface: Surface, frame: Frame) -> Iterable[Rect]:
        age = frame.now - self._since
        far = max(self._tiles * frame.viewport.tile * (1 - age / _SHAKE_TICKS), 0)
        if any(jolt := (round(far * math.sin(age * 1.9)), round(far * math.cos(age * 2.6)))):
            surface.scroll(*jolt)
            yield frame.viewport.rect
