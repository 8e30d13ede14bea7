"""The hunters' sprites, and the layer that shows them with the fireflies."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from pygame import Surface

from pacman.engine.game import Game, Phase
from pacman.model.clock import ticks
from pacman.model.geometry import Direction, Tile
from pacman.model.graph import search
from pacman.observer.events import PowerPelletEaten
from pacman.state.ghost import Ghost, Look, StateName
from pacman.ui.picture.board import Board, Entities, Figure, Frame
from pacman.ui.picture.fireflies import (
    SHOCK_TICKS,
    FireflyLooks,
    FireflySprite,
    firefly_in_a_maze,
    fright_left,
    halo,
    pixels_of,
    posed,
    shadow,
)
from pacman.ui.picture.ground import clarity
from pacman.ui.render.art import FIREFLIES
from pacman.ui.render.sprites import Placed, centred, faded

_FLASHING = Look.FLASH_ON, Look.FLASH_OFF
_POSES = {
    Look.FRIGHTENED: "dazed",  # This is the pale one.
    Look.FLASH_ON: "dazed",
    Look.FLASH_OFF: "dazed",
    Look.ASLEEP: "asleep",
    Look.EYES: "burrow",
}
_FLINCH_TICKS, _SEEP_TICKS, _RECOIL_TICKS = ticks(0.3), ticks(2), 10
_RECOIL_TILES, _GLINT_SCALE, _TRACKS = 0.9, 1.3, 5
_WAVE_TILES, _WAVE_SPEED = 500, 0.6


class HunterLook(NamedTuple):
    """How a hunter appears at one tick."""

    pose: str
    tick: int
    strength: float = 1
    waking: float = 0
    """How far its own colour shows through a daze."""
    alarm: int | None = None
    """The tick of the thorny ring that marks it as dangerous when Pip may not expect that."""
    recoil: float = 0
    """The tiles that it has bounced back after catching her, so that both can be seen."""
    is_culprit: bool = False
    """Whether it is shown over her, with the tracks that it came by."""


HunterLooks = Callable[[Board, Any], HunterLook]


def hunter_in_a_maze(board: Board, ghost: Ghost) -> HunterLook:
    """Pick a pose by `ghost.look`, which is `Look.FRIGHTENED` in the state `Frightened`.

    As the fright ends, the hunter's own colour seeps through the pale pose.
    """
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


class Actors(Entities):
    """The hunters, and over them the fireflies. This layer watches the bus for a moonflower."""

    def __init__(
        self,
        board: Board,
        hunter_look: HunterLooks = hunter_in_a_maze,
        firefly_look: FireflyLooks = firefly_in_a_maze,
    ) -> None:
        super().__init__(board)
        self._hunter_look, self._firefly_look = hunter_look, firefly_look
        self.game.bus.watch(PowerPelletEaten, self._startle)

    def _startle(self, moonflower: PowerPelletEaten) -> None:
        """The rules have heard already, so each hunter is frightened. Its sprite is told here."""
        delays = wave_from(moonflower.tile, self.game)
        for sprite in self.sprites:
            if isinstance(sprite, GhostSprite) and sprite.entity.tile in delays:
                sprite.flinches_at = self.game.tick + delays[sprite.entity.tile]

    def entities(self) -> Sequence[object]:
        return *self.game.world.ghosts, *reversed(self.game.world.players)

    def new_sprite(self, entity: object) -> Figure[Any]:
        if entity in self.game.world.ghosts:
            return GhostSprite(self.board, entity, self._hunter_look)
        return FireflySprite(self.board, entity, self._firefly_look)

    def pictures(self, frame: Frame) -> Iterable[Placed]:
        for sprite in sorted(self.sprites, key=lambda sprite: sprite.is_on_top):
            yield from sprite.pictures(frame)


class GhostSprite(Figure[Any]):
    """A hunter. It flinches as a moonflower's wave reaches it, and is pale while it is dazzled."""

    flinches_at = -_FLINCH_TICKS

    def __init__(self, board: Board, ghost: object, look_of: HunterLooks) -> None:
        super().__init__(board, ghost)
        self._look_of = look_of

    def update(self) -> None:
        """Take the pose that fits the hunter now. Every tick ends with this, for every sprite."""
        self.look = self._look_of(self.board, self.entity)
        self.is_on_top = self.look.is_culprit

    def load(self) -> None:
        for pose in "walk", "shake", "waking", *_POSES.values():
            self.art.actor(self.entity.name, pose, self.board.tile)

    @property
    def flinch(self) -> float:
        """How hard the hunter flinches: from 1, as the wave reaches it, down to 0."""
        age = self.board.tick - self.flinches_at
        return 1 - age / _FLINCH_TICKS if 0 <= age < _FLINCH_TICKS else 0

    def pictures(self, frame: Frame) -> Iterator[Placed]:
        ghost, look, art, tile = self.entity, self.look, self.art, frame.tile
        if not look.pose:
            return
        # A dazzled hunter can be seen even in the dark.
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
        body = [posed(it, ghost, degrees, size) for it in self._body(tile, seen)]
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


def wave_from(start: Tile | None, game: Game) -> dict[Tile, int]:
    """The ticks that a moonflower's wave takes to each tile, along paths and through doors."""
    steps = {start: 0} if start else {}
    reached = islice(search(game.world.maze.passages, steps), _WAVE_TILES)
    return {tile: int(steps[tile] / _WAVE_SPEED) for tile in reached}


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
