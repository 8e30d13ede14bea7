"""How a grid game is shown: a terrace of flagstones."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import product
from typing import Any

from pygame import Rect, Surface

from pacman.model.cell import Cell
from pacman.model.clock import clock_face, ticks
from pacman.model.geometry import TILE
from pacman.model.layout import Layout
from pacman.modes.grid import BLOCKS, GridGame, GridGhost, GridPlayer
from pacman.ui.picture.actors import Actors, HunterLook
from pacman.ui.picture.board import Board, Frame, Layer, Staging
from pacman.ui.picture.effects import Bursts, Scores, Shake
from pacman.ui.picture.fireflies import SHOCK_TICKS, FireflyLook
from pacman.ui.picture.glow import Halos, Lamplight, Trails
from pacman.ui.picture.hud import Caption, Count, Fact, Way
from pacman.ui.picture.motion import Motion, Position
from pacman.ui.picture.tags import Tags
from pacman.ui.picture.things import Items
from pacman.ui.render.garden import GardenPainter
from pacman.ui.render.hedges import ground
from pacman.ui.render.planting import scatter
from pacman.ui.render.sprites import Placed, tile_over
from pacman.ui.render.viewport import Viewport
from pacman.ui.scenes.presentations.maze import WORDS, Presentation

_GLIDE = 0.4
"""The share of its way that a piece covers in each tick."""
_PIECE_TILE = 0.56
"""A maze's actors overhang their tile. Here they keep within a block."""
_CAUGHT_STRENGTH, _RECOIL_TICKS = 0.45, 8
_HEDGE_TILES = 2
"""So many tiles of the hedge round the terrace go to each block."""


class Terrace(Layer[GridGame]):
    """The lowest layer. It rubs out the last frame's sprites."""

    def lay_out(self) -> None:
        block, palette = self.board.viewport.tile, self.board.palette
        self._picture = Surface((BLOCKS * block, BLOCKS * block), depth=32)
        stone = ground(palette.ground_picture, palette.ground_lit, block)
        tile_over(self._picture, stone, self._picture.get_rect())
        self._has_lines, joints = self.options.shows_lines, self.art.theme.clips["flagstones"]
        for y, x in product(range(BLOCKS * self._has_lines), repeat=2):
            flagstone = self.art.sprite(joints, block, scatter(x, y))
            self._picture.blit(flagstone, (x * block, y * block))

    def draw(self, surface: Surface, frame: Frame) -> Iterable[Rect]:
        changed, (left, top) = [], frame.viewport.corner
        if self._has_lines != self.options.shows_lines:
            self.lay_out()
            changed.append(frame.viewport.rect)
        for rect in *frame.stale, *changed:
            surface.blit(self._picture, rect, rect.move(-left, -top))
        return changed


class Beacon(Layer[GridGame]):
    def pictures(self, frame: Frame) -> Iterator[Placed]:
        tick = 0 if self.art.steady else self.game.tick
        beacon = self.art.sprite(self.art.theme.clips["beacon"], frame.tile, tick)
        return (frame.on(item.tile, beacon) for item in self.game.world.items)


class Glide(Motion):
    """A piece steps a whole block at once, and its sprite glides after it."""

    def follow(self, smoothly: bool) -> None:
        shown = self.now if smoothly else {}
        super().follow(smoothly=False)
        self.before = self.now | shown
        for piece, (x, y) in shown.items():
            self.now[piece] = _glide(x, piece.position[0]), _glide(y, piece.position[1])

    def places(self, between: float) -> dict[Any, Position]:
        return self.now

    def wake(self, player: object) -> Position | None:
        return self.before[player] if self.before[player] != self.now[player] else None


def _glide(shown: int, goal: int) -> int:
    return goal if abs(goal - shown) < TILE // 32 else shown + int((goal - shown) * _GLIDE)


def _firefly(board: Board, player: GridPlayer) -> FireflyLook:
    if board.game.last_loss and board.ticks_since_end > SHOCK_TICKS:
        return FireflyLook("fall", board.ticks_since_end - SHOCK_TICKS)
    return FireflyLook("blaze" if player.invincible else "move", board.game.tick)


def _hunter(board: Board, ghost: GridGhost) -> HunterLook:
    """A hunter that was caught is faded, so that the player sees which are still worth points."""
    game, pacman = board.game, board.game.world.pacman
    has_won = bool(game.last_loss) and game.last_loss.ghost_id == ghost.id
    return HunterLook(
        "dazed" if ghost.caught else "walk",
        game.tick // 2,
        strength=_CAUGHT_STRENGTH if ghost.caught else 1,
        alarm=0 if not pacman.invincible and ghost.tile.manhattan(pacman.tile) <= 1 else None,
        recoil=has_won * _PIECE_TILE * min(board.ticks_since_end / _RECOIL_TICKS, 1),
    )


def _facts(board: Board) -> list[Fact]:
    game, pacman = board.game, board.game.world.pacman
    (caught, hunters), stone = game.progress, "Column {}, row {}".format(*pacman.tile)
    state, pose = ("Blazing", "blaze") if pacman.invincible else ("Not blazing", "move")
    return [
        Count(f"{game.score:,}", "points"),
        Way(caught / hunters, f"{caught} of {hunters} caught", "power", "ghost.dazed"),
        Count(clock_face(game.tick)),
        Way(round(game.bonus_left, 2), "Bonus for haste", "medal.par"),
        Count("", f"{state}\n{stone}", f"pacman.{pose}"),
    ]


def _fit(tiles: Rect, area: Rect) -> tuple[Viewport, float]:
    spare = min(area.size) % (BLOCKS * _HEDGE_TILES)
    viewport = Viewport(tiles, area.inflate(-spare, -spare), 0)
    return viewport, viewport.tile * _PIECE_TILE


def _paint_landscape(board: Board, surface: Surface, tiles: Rect) -> None:
    """A hedge of smaller tiles stands round the terrace."""
    terrace, across = board.viewport.rect, BLOCKS * _HEDGE_TILES
    side, wall = max(terrace.w // across, 1), [Cell.WALL]
    edge = wall * (across + 2)
    layout = Layout([edge, *[wall + [Cell.PELLET] * across + wall] * across, edge])
    painter = GardenPainter(board.art, layout, side, board.palette)
    painter.aglow = True
    whole, corner = Rect(0, 0, across + 2, across + 2), (terrace.x - side, terrace.y - side)
    reach = max(surface.get_size()) // side
    painter.paint_beyond(surface, whole, whole.inflate(reach, reach), corner)
    painter.paint(surface, whole, corner)


_Pieces = partial(Actors, hunter_look=_hunter, firefly_look=_firefly)

GRID = Presentation(
    Staging(
        [Terrace, Lamplight, Trails, Beacon, Items, Bursts, Scores, Halos, _Pieces, Tags, Shake],
        _facts,
        lambda board: Caption(WORDS.get(board.game.phase, "")),
        lambda game: Rect(0, 0, BLOCKS, BLOCKS),
        _fit,
        _paint_landscape,
        Glide,
        natural_tile=64,
    ),
    curtain_ticks=ticks(2),  # The game ends at once, and the player needs time to see why.
)
