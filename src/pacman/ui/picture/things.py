"""The layers of what lies in a maze, drifts over it, or visits it."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from pygame import Surface

from pacman.engine.game import MazeGame, Phase
from pacman.model.cell import Pickup
from pacman.model.clock import TICKS_PER_SECOND, ticks
from pacman.model.dice import Dice
from pacman.model.entity import Item
from pacman.model.garden import SEED
from pacman.model.geometry import Direction, Tile
from pacman.modes.visitors import Doing, Visitor
from pacman.ui.picture.actors import shadow
from pacman.ui.picture.board import Board, Entities, Figure, Frame, Layer
from pacman.ui.picture.effects import Particle
from pacman.ui.picture.ground import clarity, shimmering
from pacman.ui.picture.motion import centre_of
from pacman.ui.render.garden import dew_sprite, tile_sprite
from pacman.ui.render.planting import LAND, Planting
from pacman.ui.render.sprites import Placed, centred, faded

_POSES = {Doing.MOVE: "walk", Doing.WARN: "warn", Doing.STRIKE: "strike", Doing.DAZED: "dazed"}
_HARMLESS_STRENGTH = 0.9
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

    def sprite_for(self, entity: Item) -> Figure[Any]:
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
                yield from particle.pictures(frame._replace(now=age, tile=frame.viewport.tile))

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

    def sprite_for(self, entity: Visitor) -> Figure[Any]:
        return VisitorSprite(self.board, entity)


class VisitorSprite(Figure[Visitor]):
    """A visitor, and the tiles that it has marked. Both show in the dark too."""

    def load(self) -> None:
        for pose in _POSES.values():
            self.art.actor(self.entity.name, pose, self.board.tile)

    def pictures(self, frame: Frame) -> Iterator[Placed]:
        visitor, art, side = self.entity, self.art, frame.viewport.tile
        clips, way, is_striking = art.theme.clips, self._facing(), visitor.doing is Doing.STRIKE
        marked = sorted(visitor.marked, key=visitor.route[0].manhattan)
        if not is_striking:
            marked = marked[: math.ceil(len(marked) * visitor.share / _MARKED_AT_ONCE)]
        # The marks swell as the strike comes near.
        size = 1 if art.steady or is_striking else 0.85 + round(visitor.share * 3) / 10
        mark = art.sprite(clips["struck" if is_striking else "mark"], side * size)
        yield from (frame.on(at, mark) for at in marked)
        if is_striking and (reach := clips.get(f"{visitor.name}.reach")):
            for at in marked[1:]:
                yield frame.on(at, art.sprite(reach, side, at == visitor.reach, way))
        body = art.actor(visitor.name, _POSES[visitor.doing], frame.tile, self.board.game.tick, way)
        body = faded(body, 1 if visitor.marked else _HARMLESS_STRENGTH)
        yield centred(shadow(art, frame.tile * 1.6), *frame.viewport.pixel(visitor.position))
        yield centred(body, *frame.viewport.pixel(visitor.position))

    def _facing(self) -> Direction:
        visitor = self.entity
        (x, y), goal = visitor.route[0], visitor.reach if visitor.marked else visitor.route[-1]
        return max(Direction, key=lambda way: way.dx * (goal[0] - x) + way.dy * (goal[1] - y))
