"""The layers of what lies in a maze, drifts over it, or visits it."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

import pygame
from pygame import Surface

from pacman.engine.game import MazeGame, Phase
from pacman.model.cell import Pickup
from pacman.model.clock import TICKS_PER_SECOND, ticks
from pacman.model.dice import Dice
from pacman.model.entity import Item
from pacman.model.garden import SEED
from pacman.model.geometry import Direction, Tile
from pacman.modes.visiting import Doing, Visitor
from pacman.ui.picture.board import Board, Entities, Figure, Frame, Layer
from pacman.ui.picture.effects import Particle
from pacman.ui.picture.fireflies import shadow
from pacman.ui.picture.ground import clarity, shimmering
from pacman.ui.picture.motion import Position, centre_of
from pacman.ui.render.cache import cached
from pacman.ui.render.garden import dew_sprite, tile_sprite
from pacman.ui.render.planting import LAND, Planting
from pacman.ui.render.sprites import Placed, centred, faded
from pacman.ui.theme.theme import Colour

_POSES = {Doing.MOVE: "walk", Doing.WARN: "warn", Doing.STRIKE: "strike", Doing.DAZED: "dazed"}
_HARMLESS_STRENGTH, _THROWN_SHARE = 0.9, 0.1
_MARKED_AT_ONCE = 0.15
"""The marks run out from the visitor in this share of its warning."""


def as_seen(board: Board, frame: Frame, tile: Tile, picture: Surface) -> list[Placed]:
    """A picture on a tile, as far as the dark lets it be seen."""
    seen = clarity(board, frame, centre_of(tile))
    return [frame.on(tile, faded(picture, seen))] if seen else []


class Things(Layer[MazeGame]):
    """The beacons over the last dewdrops, the moonflowers and seeds, and any webs that are laid."""

    def lay_out(self) -> None:
        self._shimmering = shimmering(self.game.world.maze.planted)

    def pictures(self, frame: Frame) -> Iterator[Placed]:
        world, art, clips = self.game.world, self.art, self.art.theme.clips
        side, tick = frame.viewport.tile, self.shimmer(frame)
        if self.game.is_down_to_last_drops:
            left, beacon = world.pellets.by_pickup, art.sprite(clips["beacon"], side, tick)
            yield from (frame.on(at, beacon) for at in left[Pickup.PELLET] | left[Pickup.POWER])
        flower = dew_sprite(art, "power", self.game.mode, side, tick)
        for at in self._shimmering:
            if cell := world.pellets.at(at):
                picture = tile_sprite(art, SEED, side, tick) if cell is SEED else flower
                yield from as_seen(self.board, frame, at, picture)
        for at, cell in world.laid.items():
            yield from as_seen(self.board, frame, at, art.sprite(clips[cell], side))


class Items(Entities):
    def entities(self) -> Sequence[object]:
        return self.game.world.items  # type: ignore[no-any-return]

    def new_sprite(self, entity: Item) -> Figure[Any]:
        return ItemSprite(self.board, entity)


class ItemSprite(Figure[Item]):
    def pictures(self, frame: Frame) -> list[Placed]:
        item, art = self.entity, self.art
        tick = 0 if art.steady else self.board.game.tick
        picture = art.sprite(art.theme.clips[item.sprite], frame.tile, tick)
        return as_seen(self.board, frame, item.tile, picture)


class Weather(Layer[MazeGame]):
    """What drifts over a maze. It follows from the time alone."""

    def lay_out(self) -> None:
        self._effect = self.board.palette.weather
        self._planting = Planting(self.game.world.maze.planted, plain=False)
        self._particle = lru_cache(maxsize=2 * self._effect.particles)(self._new_particle)

    def pictures(self, frame: Frame) -> Iterator[Placed]:
        is_shown = self.art.lively and not (self.game.world.dark or self.art.high_contrast)
        count, period = self._effect.particles * is_shown, ticks(self._effect.seconds)
        for number in range(count):
            turn, age = divmod(frame.seconds * TICKS_PER_SECOND + period * number / count, period)
            if (particle := self._particle(number, int(turn))) and age < particle.life:
                yield particle.at_age(age, frame.viewport, frame.viewport.tile)

    def _new_particle(self, number: int, turn: int) -> Particle | None:
        """Weather that does not drift, such as rain on water, shows only on the landscape."""
        dice, view = Dice(turn * 1000 + number), self.board.viewport.visible_tiles()
        tile = view.x + dice.below(view.w), view.y + dice.below(view.h)
        may_show = any(self._effect.drift) or self._planting.at(*tile) == LAND
        return Particle(self.art, centre_of(tile), self._effect, dice) if may_show else None


class Visitors(Entities):
    def entities(self) -> Sequence[object]:
        is_gone = self.game.phase is Phase.CLEARED or self.game.over
        return () if is_gone else self.game.world.hazards

    def new_sprite(self, entity: Visitor) -> Figure[Any]:
        return VisitorSprite(self.board, entity)


def load_visitor(board: Board, kind: type[Visitor]) -> None:
    for doing, pose in _POSES.items():
        spread = kind.strike_spread if doing is Doing.STRIKE else 1
        board.art.actor(kind.name, pose, board.tile * spread)


class VisitorSprite(Figure[Visitor]):
    """A visitor, and the tiles that it has marked. Both show in the dark too."""

    _struck_from: Position | None = None

    def load(self) -> None:
        load_visitor(self.board, type(self.entity))

    def pictures(self, frame: Frame) -> Iterator[Placed]:
        visitor, art = self.entity, self.art
        if visitor.marked:
            self._struck_from = visitor.seen_at
        at, is_aloft = frame.viewport.pixel(self._place()), visitor.ends_where_it_reaches
        yield centred(shadow(art, frame.tile * 1.6), *at)
        if is_aloft:  # Wings must not hide a warning.
            yield centred(self._body(frame), *at)
        yield from self._marks(frame)
        yield from self._limbs(frame) if visitor.under_attack else ()
        if not is_aloft:
            yield centred(self._body(frame), *at)

    def _place(self) -> Position:
        """A flash throws the visitor back from where it was striking."""
        visitor = self.entity
        if not (visitor.marked or (visitor.doing is Doing.DAZED and visitor.share < _THROWN_SHARE)):
            self._struck_from = None
        if visitor.marked or not self._struck_from:
            return visitor.seen_at
        (x, y), (to_x, to_y) = self._struck_from, visitor.seen_at
        gone = visitor.share / _THROWN_SHARE
        return round(x + (to_x - x) * gone), round(y + (to_y - y) * gone)

    def _body(self, frame: Frame) -> Surface:
        visitor = self.entity
        tile = frame.tile * (visitor.strike_spread if visitor.doing is Doing.STRIKE else 1)
        pose, tick = _POSES[visitor.doing], self.board.game.tick
        strength = 1 - visitor.share if visitor.is_leaving else _HARMLESS_STRENGTH
        body = self.art.actor(visitor.name, pose, tile, tick, self._facing())
        return faded(body, 1 if visitor.marked else strength)

    def _marks(self, frame: Frame) -> Iterator[Placed]:
        """Marks swell as the strike comes near, and are gone once it has passed over them."""
        visitor, art, side = self.entity, self.art, frame.viewport.tile
        gap, struck = visitor.route[0].manhattan, visitor.under_attack
        marked = sorted(visitor.marked - struck, key=gap)
        if visitor.doing is Doing.STRIKE:
            marked = [at for at in marked if gap(at) > gap(visitor.tile)]
        else:
            marked = marked[: math.ceil(len(marked) * visitor.share / _MARKED_AT_ONCE)]
        swells = visitor.doing is Doing.WARN and not art.steady
        size = 0.85 + round(visitor.share * 3) / 10 if swells else 1
        for clip, tiles, scale in ("mark", marked, size), ("struck", struck, 1):
            picture = art.sprite(art.theme.clips[clip], side * scale)
            yield from (frame.on(at, picture) for at in tiles)

    def _limbs(self, frame: Frame) -> Iterator[Placed]:
        """A tongue or threads join a visitor on the ground to every tile that it strikes."""
        visitor, art, side = self.entity, self.art, frame.viewport.tile
        if tongue := art.theme.clips.get(f"{visitor.name}.reach"):
            for tile in visitor.marked - {visitor.tile}:
                piece = art.sprite(tongue, side, tile == visitor.reach, self._facing())
                yield frame.on(tile, piece)
        elif not visitor.ends_where_it_reaches:
            for tiles in _patches(visitor.marked):
                hub = min(tiles, key=visitor.tile.manhattan)
                ends = frozenset((x - hub.x, y - hub.y) for x, y in tiles)
                yield frame.on(hub, _threads(ends, side, art.night.text))

    def _facing(self) -> Direction:
        visitor = self.entity
        (x, y), goal = visitor.route[0], visitor.reach if visitor.marked else visitor.route[-1]
        return max(Direction, key=lambda way: way.dx * (goal[0] - x) + way.dy * (goal[1] - y))


def _patches(tiles: frozenset[Tile]) -> Iterator[frozenset[Tile]]:
    """Group the tiles that lie together. A strike through a log has a patch at each end."""
    while tiles:
        patch, grown = frozenset[Tile](), frozenset([min(tiles)])
        while grown != patch:
            patch = grown
            grown = frozenset(it for it in tiles if min(map(it.manhattan, patch)) <= 1)
        yield patch
        tiles -= patch


@cached
def _threads(ends: frozenset[tuple[int, int]], side: int, colour: Colour) -> Surface:
    middle = side * (max(max(map(abs, end)) for end in ends) + 1)
    picture = Surface((2 * middle,) * 2, pygame.SRCALPHA)
    for x, y in ends:
        end = middle + x * side, middle + y * side
        pygame.draw.line(picture, colour, (middle, middle), end, max(side // 10, 1))
        pygame.draw.circle(picture, colour, end, side // 5)
    return picture
