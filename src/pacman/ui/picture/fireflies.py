"""The fireflies' sprite and their light, and what they share with the hunters' sprite."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

import pygame
from pygame import Surface

from pacman.engine.comeback import DOWN_TICKS
from pacman.engine.game import MazeGame, Phase
from pacman.model.body import Body, Player
from pacman.model.clock import ticks
from pacman.model.geometry import HALF_TILE
from pacman.ui.picture.board import Board, Figure, Frame
from pacman.ui.render import shapes
from pacman.ui.render.art import FIREFLIES, Art
from pacman.ui.render.cache import cached
from pacman.ui.render.sprites import Placed, centred, even
from pacman.ui.render.viewport import Pixel

SHOCK_TICKS = ticks(0.5)
"""How long everything stands still before Pip drifts down."""
_HALO_TILES, _BLAZE_TILES, _RING_TILES, _SHADOW_TILES = 3.8, 5, 1.25, 2.6
_EMBER_SCALE, _EMBER_HALO, _EMBER_RING = 1.25, 0.6, 0.8
_RING_STEPS, _FIREFLY_SHADOW = 60, 0.75
_QUICK_FALL = 2
"""How much faster she falls while play goes on."""


class FireflyLook(NamedTuple):
    """How a firefly appears at one tick."""

    pose: str
    """The second half of a clip's id. With none she is not shown."""
    tick: int
    """How far into that clip she is."""
    halo: float = 1
    """The size of her light, against its usual one."""
    time_left: float = 0
    """The share of a ring round her that is left, while she blazes or waits."""
    is_warned: bool = False
    """Whether a hunter is dangerous although she blazes."""
    is_shielded: bool = False


FireflyLooks = Callable[[Board, Any], FireflyLook]


class FireflySprite(Figure[Any]):
    """Pip or Luma, whether she flies, falls or lies as an ember."""

    is_on_top = False

    def __init__(self, board: Board, player: object, look_of: FireflyLooks) -> None:
        super().__init__(board, player)
        self._look_of = look_of

    def load(self) -> None:
        for pose in "move", "blaze", "fall":
            self.art.actor(self.name, pose, self.board.tile)

    def update(self) -> None:
        self.name = FIREFLIES[self.board.game.actors.index(self.entity)]
        self.look = self._look_of(self.board, self.entity)

    def pictures(self, frame: Frame) -> Iterator[Placed]:
        player, look, art, tile = self.entity, self.look, self.art, frame.tile
        shown: list[Surface | None] = []
        if look.pose == "fall":
            shown.append(art.once(art.theme.clips[f"{self.name}.fall"], tile, look.tick))
        elif look.pose == "ember":
            shown.append(art.actor(self.name, "ember", tile * _EMBER_SCALE, look.tick))
        elif look.pose:
            shown.append(art.actor(self.name, look.pose, tile, look.tick, player.direction))
        shown = [it and posed(it, player, self.board.motion.lean(player)) for it in shown]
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


def posed(picture: Surface, actor: object, degrees: float, size: float = 1) -> Surface:
    """The picture turned and scaled. An actor also dwindles into a log."""
    if isinstance(actor, Body) and actor.can_jump and actor.node != actor.tile:
        size *= 0.3 + 0.7 * min(actor.ahead / HALF_TILE, 1)
    return pygame.transform.rotozoom(picture, degrees, size) if degrees or size != 1 else picture
