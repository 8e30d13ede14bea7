"""The sprites of the fireflies and the hunters. Their poses follow from the game's state."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import Any

import pygame
from pygame import Surface

from pacman.engine.comeback import DOWN_TICKS
from pacman.engine.game import MazeGame, Phase
from pacman.model.body import Body, Player
from pacman.model.clock import ticks
from pacman.model.geometry import HALF_TILE, Direction, Tile
from pacman.observer.events import PowerPelletEaten
from pacman.state.ghost import Ghost, Look, StateName
from pacman.ui.picture.board import Board, Entities, Figure, FireflyLook, Frame, HunterLook, Layer
from pacman.ui.picture.glow import wave_from
from pacman.ui.picture.ground import clarity
from pacman.ui.render import shapes
from pacman.ui.render.art import FIREFLIES, Art
from pacman.ui.render.cache import cached
from pacman.ui.render.sprites import Placed, centred, even, faded
from pacman.ui.render.viewport import Pixel

SHOCK_TICKS = ticks(0.5)
"""How long everything stands still before Pip drifts down."""
_FLASHING = Look.FLASH_ON, Look.FLASH_OFF
_POSES = {
    **dict.fromkeys((Look.FRIGHTENED, *_FLASHING), "dazed"),
    Look.ASLEEP: "asleep",
    Look.EYES: "burrow",
}
_FLINCH_TICKS, _SEEP_TICKS, _RECOIL_TICKS = ticks(0.3), ticks(2), 10
_HALO_TILES, _BLAZE_TILES, _RING_TILES, _SHADOW_TILES, _RECOIL_TILES = 3.8, 5, 1.25, 2.6, 0.9
_GLINT_SCALE, _EMBER_SCALE, _EMBER_HALO, _EMBER_RING = 1.3, 1.25, 0.6, 0.8
_RING_STEPS, _TRACKS, _FIREFLY_SHADOW = 60, 5, 0.75
_QUICK_FALL = 2
"""How much faster she falls while play goes on."""


class Actors(Entities):
    """The hunters, and over them the fireflies. This layer watches the bus for a moonflower."""

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.game.bus.watch(PowerPelletEaten, self._startle)

    def entities(self) -> Sequence[object]:
        return *self.game.world.ghosts, *reversed(self.game.world.players)

    def sprite_for(self, entity: object) -> Figure[Any]:
        kind = GhostSprite if entity in self.game.world.ghosts else FireflySprite
        return kind(self.board, entity)

    def pictures(self, frame: Frame) -> Iterable[Placed]:
        for sprite in sorted(self.sprites, key=lambda sprite: sprite.is_on_top):
            yield from sprite.pictures(frame)

    def _startle(self, moonflower: PowerPelletEaten) -> None:
        delays = wave_from(moonflower.tile, self.game)
        for sprite in self.sprites:
            if isinstance(sprite, GhostSprite) and sprite.entity.tile in delays:
                sprite.flinches_at = self.game.tick + delays[sprite.entity.tile]


class GhostSprite(Figure[Any]):
    """A hunter. It flinches as a moonflower's wave reaches it, and is pale while it is dazzled."""

    flinches_at = -_FLINCH_TICKS

    def load(self) -> None:
        for pose in "walk", "shake", "waking", *_POSES.values():
            self.art.actor(self.entity.name, pose, self.board.tile)

    def update(self) -> None:
        """Each tick ends here. In a maze, `staging.hunter` is `hunter_in_a_maze`, below."""
        self.look = self.board.staging.hunter(self.board, self.entity)
        self.is_on_top = self.look.is_culprit

    @property
    def flinch(self) -> float:
        """How hard the hunter flinches: from 1, as the wave reaches it, down to 0."""
        age = self.board.tick - self.flinches_at
        return 1 - age / _FLINCH_TICKS if 0 <= age < _FLINCH_TICKS else 0

    def pictures(self, frame: Frame) -> Iterator[Placed]:
        ghost, look, art, tile = self.entity, self.look, self.art, frame.tile
        if not look.pose:
            return
        # The blazing lantern shows those that it has dazzled.
        is_shown = look.pose == "dazed" or look.is_culprit
        seen = 1 if is_shown else clarity(self.board, frame, frame.places[ghost])
        under = [shadow(art, tile)] if seen == 1 else []
        if ghost in (seats := self.board.game.actors) and not look.is_culprit:
            under.append(halo(art, FIREFLIES[seats.index(ghost)], tile))
        if look.alarm is not None:
            under.append(art.sprite(art.theme.clips["alarm"], tile, look.alarm))
        for place, way in islice(_way_back(ghost), _TRACKS) if look.is_culprit else ():
            yield frame.on(place, art.sprite(art.theme.clips["track"], tile, 0, way))
        flinch = self.flinch
        degrees, size = 25 * flinch * math.sin(flinch * 9), 1 + 0.4 * flinch
        body = [_posed(it, ghost, degrees, size) for it in self._body(tile, seen)]
        for at in pixels_of(self.board, frame, ghost, look.recoil):
            yield from (centred(picture, *at) for picture in under + body)

    def _body(self, tile: float, seen: float) -> Iterator[Surface]:
        """The hunter's own picture. In the dark only its eyes show."""
        ghost, look, art = self.entity, self.look, self.art
        for pose, strength in (look.pose, look.strength * seen), ("waking", look.waking):
            if strength:
                yield faded(art.actor(ghost.name, pose, tile, look.tick, ghost.direction), strength)
        if seen < 1:
            blink = 0 if art.steady else look.tick + 17 * ghost.id
            yield faded(art.sprite(art.theme.clips["glint"], tile * _GLINT_SCALE, blink), 1 - seen)


def hunter_in_a_maze(board: Board, ghost: Ghost) -> HunterLook:
    """A frightened hunter has the pale pose. As the fright ends, its colour seeps through."""
    game, steady = board.game, board.art.steady
    if game.phase is Phase.DYING and game.last_loss.ghost_id == ghost.id:
        recoil = min(game.phase_age / _RECOIL_TICKS, 1) * _RECOIL_TILES
        return HunterLook("walk", 0, alarm=0, recoil=recoil, is_culprit=True)
    if game.over or (game.phase in (Phase.DYING, Phase.CLEARED) and game.phase_age > SHOCK_TICKS):
        return HunterLook("", 0)
    usual, looks = "shake" if ghost.state is StateName.RESPAWNING else "walk", ghost.look
    look = HunterLook(_POSES.get(looks, usual), game.tick)
    if looks in _FLASHING:
        seeped = 1 - min((ghost.timer.left or 0) / _SEEP_TICKS, 1)
        is_bright = steady or looks is Look.FLASH_ON
        return look._replace(waking=0.15 + 0.45 * seeped + 0.4 * is_bright)
    if ghost.behaviour.dangerous and fright_left(game):
        return look._replace(alarm=0 if steady else game.tick)
    return look


class FireflySprite(Figure[Any]):
    """Pip or Luma, whether she flies, falls or lies as an ember."""

    is_on_top = False

    def load(self) -> None:
        for pose in "move", "blaze", "fall":
            self.art.actor(self.name, pose, self.board.tile)

    def update(self) -> None:
        self.name = FIREFLIES[self.board.game.actors.index(self.entity)]
        self.look = self.board.staging.firefly(self.board, self.entity)

    def pictures(self, frame: Frame) -> Iterator[Placed]:
        player, look, art, tile = self.entity, self.look, self.art, frame.tile
        shown: list[Surface | None] = []
        if look.pose == "fall":
            shown.append(art.once(art.theme.clips[f"{self.name}.fall"], tile, look.tick))
        elif look.pose == "ember":
            shown.append(art.actor(self.name, "ember", tile * _EMBER_SCALE, look.tick))
        elif look.pose:
            shown.append(art.actor(self.name, look.pose, tile, look.tick, player.direction))
        shown = [it and _posed(it, player, self.board.motion.lean(player)) for it in shown]
        if look.halo and look.pose:  # Her own shadow parts her from her trail.
            shown.insert(0, shadow(art, tile * _FIREFLY_SHADOW))
        if look.time_left:
            size = tile * (_EMBER_RING if player.down else 1)
            shown.append(time_ring(art, size, look.time_left, warns=look.is_warned))
        elif look.is_shielded:
            shown.append(_ring(round(tile * _RING_TILES), art.cast_colour(self.name), 1))
        for at in pixels_of(self.board, frame, player):
            yield from (centred(picture, *at) for picture in shown if picture)


def firefly_in_a_maze(board: Board, player: Player) -> FireflyLook:
    game: MazeGame = board.game
    comeback, is_playing = game.comebacks[player.id], game.is_playing
    if game.phase is Phase.GAME_OVER:
        return FireflyLook("", 0, halo=0)
    if player.down and (comeback.ticks_down or game.phase is not Phase.DYING):
        fall = board.art.theme.clips[f"{FIREFLIES[game.actors.index(player)]}.fall"]
        wait, age = is_playing * (comeback.ticks_to_wait or 0), comeback.ticks_down * _QUICK_FALL
        is_falling = is_playing and age < board.art.length(fall)
        pose = ("fall", age) if is_falling else ("ember", game.tick)
        return FireflyLook(*pose, halo=_EMBER_HALO, time_left=wait / DOWN_TICKS)
    if game.phase is Phase.DYING and game.phase_age > SHOCK_TICKS:
        return FireflyLook("fall", game.phase_age - SHOCK_TICKS, halo=0)
    if fright := fright_left(game):
        is_warned = any(ghost.behaviour.dangerous for ghost in game.world.ghosts)
        return FireflyLook("blaze", game.tick, time_left=fright, is_warned=is_warned)
    return FireflyLook("move", game.tick, is_shielded=player.invincible)


class Halos(Layer[Any]):
    """The fireflies' own light, which lies under everyone and is what the eye finds first."""

    def lay_out(self) -> None:
        halo(self.art, FIREFLIES[0], self.board.tile, blazing=True)

    def pictures(self, frame: Frame) -> Iterator[Placed]:
        for sprite in self.board.layer(Actors).sprites:
            if isinstance(sprite, FireflySprite) and (size := frame.tile * sprite.look.halo):
                light = halo(self.art, sprite.name, size, blazing=sprite.look.pose == "blaze")
                for at in pixels_of(self.board, frame, sprite.entity):
                    yield centred(light, *at)


def fright_left(game: MazeGame) -> float:
    """The share of the fright that is left. That is 0 once nobody can be bowled over."""
    dazzled = (it for it in game.world.ghosts if it.behaviour.edible and game.is_playing)
    return max((it.fright_ticks / (it.behaviour.duration or 1) for it in dazzled), default=0)


def pixels_of(board: Board, frame: Frame, actor: Any, recoil: float = 0) -> list[Pixel]:  # noqa: ANN401
    """Where an actor shows in the window. Half way over an edge it shows twice."""
    back, way = recoil * frame.viewport.tile, actor.direction
    pixels = map(frame.viewport.pixel, board.motion.both_ends(frame.places[actor]))
    return [(x - round(way.dx * back), y - round(way.dy * back)) for x, y in pixels]


def halo(art: Art, name: str, tile: float, *, blazing: bool = False) -> Surface:
    colour = art.night.accent if blazing else art.cast_colour(name)
    return _glow(even(tile * (_BLAZE_TILES if blazing else _HALO_TILES)), colour, 0.6)


def shadow(art: Art, tile: float) -> Surface:
    """A hunter's shadow makes it stand out from any ground."""
    return _glow(even(tile * _SHADOW_TILES), art.night.shadow, 2.6)


def time_ring(art: Art, tile: float, share: float, *, warns: bool = False) -> Surface:
    steps, colour = round(share * _RING_STEPS), art.night.error if warns else art.night.text
    return _ring(round(tile * _RING_TILES), colour, steps / _RING_STEPS)


_glow = cached(shapes.glow)
_ring = lru_cache(maxsize=4)(shapes.ring)  # A ring changes, and is never shown again.


def _way_back(ghost: Ghost) -> Iterator[tuple[Tile, Direction]]:
    """The tiles that a hunter must have come by, as far back as the last junction."""
    tile, way = ghost.origin, ghost.direction
    while True:
        yield tile, way
        behind = {to: at for to, at in ghost.maze.neighbours[tile].items() if to is not way}
        if len(behind) != 1:
            return
        [(back, tile)] = behind.items()
        way = back.opposite


def _posed(picture: Surface, actor: object, degrees: float, size: float = 1) -> Surface:
    """The picture turned and scaled. An actor also dwindles into a log."""
    if isinstance(actor, Body) and actor.can_jump and actor.node != actor.tile:
        size *= 0.3 + 0.7 * min(actor.ahead / HALF_TILE, 1)
    return pygame.transform.rotozoom(picture, degrees, size) if degrees or size != 1 else picture
