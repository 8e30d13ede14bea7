"""What shows of a visitor, and of the tiles that it has marked."""

import math
from functools import partial

from pacman.engine.game import MazeGame, Phase
from pacman.model.geometry import Direction
from pacman.modes.visitors.visitor import Doing, Visitor
from pacman.ui.render.art import Art
from pacman.ui.render.preloader import Loads
from pacman.ui.render.sprites import Placed, centred, faded
from pacman.ui.render.viewport import Viewport

_POSES = {Doing.MOVE: "walk", Doing.WARN: "warn", Doing.STRIKE: "strike", Doing.DAZED: "dazed"}
_HARMLESS_STRENGTH = 0.8
_MARKED_AT_ONCE = 0.15
"""The marks run out from the visitor in this share of its warning."""


def visitor_sprites(
    art: Art, viewport: Viewport, tile: float, game: MazeGame, steady: bool
) -> list[Placed]:
    visitor = next(iter(game.world.hazards), None)
    if not isinstance(visitor, Visitor) or game.phase is Phase.CLEARED or game.over:
        return []
    clips, way, is_striking = art.theme.clips, _facing(visitor), visitor.doing is Doing.STRIKE
    marked = sorted(visitor.marked, key=visitor.route[0].manhattan)
    if not is_striking:
        marked = marked[: math.ceil(len(marked) * visitor.share / _MARKED_AT_ONCE)]
    # The marks swell as the strike comes near.
    size = 1 if steady or is_striking else 0.85 + round(visitor.share * 3) / 10
    mark = art.sprite(clips["struck" if is_striking else "mark"], viewport.tile * size)
    pictures = [(mark, at) for at in marked]
    if is_striking and (reach := clips.get(f"{visitor.name}.reach")):
        pictures += [
            (art.sprite(reach, viewport.tile, at == visitor.reach, way), at) for at in marked[1:]
        ]
    body = art.actor(visitor.name, _POSES[visitor.doing], tile, game.tick, way)
    if not visitor.marked:
        body = faded(body, _HARMLESS_STRENGTH)
    placed = [centred(picture, *viewport.square(at).center) for picture, at in pictures]
    return [*placed, centred(body, *viewport.pixel(visitor.position))]


def visitor_poses(art: Art, tile: float, game: MazeGame) -> Loads:
    for visitor in game.world.hazards:
        yield from (partial(art.actor, visitor.name, pose, tile) for pose in _POSES.values())


def _facing(visitor: Visitor) -> Direction:
    (x, y), (to_x, to_y) = visitor.route[0], visitor.reach if visitor.marked else visitor.route[-1]
    return max(Direction, key=lambda way: way.dx * (to_x - x) + way.dy * (to_y - y))
