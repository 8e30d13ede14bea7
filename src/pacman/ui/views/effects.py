"""What shows for a moment where something happened: points, and a hunter bowled away."""

import pygame
from pygame import Surface

from pacman.engine.game import Game
from pacman.model.clock import ticks
from pacman.model.geometry import Direction
from pacman.observer.events import (
    BramblesWithered,
    Event,
    GhostBanished,
    GhostEaten,
    ItemEaten,
    Revived,
    SeedTaken,
    TileEntered,
)
from pacman.ui.render.art import Art
from pacman.ui.render.sprites import Placed, centred, faded
from pacman.ui.render.viewport import Viewport

SHOWN_TICKS = ticks(1)
_TUMBLE_TICKS = ticks(0.4)
_TUMBLE_TILES, _TUMBLE_DEGREES = 2.5, 400
_LOG_PUFF = 0.7


class Effects:
    def __init__(self, game: Game, art: Art) -> None:
        self._game, self._art = game, art
        self._shown: list[tuple[int, Event, Direction]] = []
        """With the tick of each, and the way that Pip was flying."""
        for kind in GhostEaten, GhostBanished, ItemEaten, SeedTaken, Revived:
            game.bus.watch(kind, self._add)
        game.bus.watch(TileEntered, self._add_if_log)
        self._withered_at: int | None = None
        game.bus.watch(BramblesWithered, self._wither)

    def withering(self, tile: float) -> Surface | None:
        """What each bramble looks like, while it does."""
        if self._withered_at is None:
            return None
        clip = self._art.theme.clips["bramble.wither"]
        return self._art.once(clip, tile, self._game.tick - self._withered_at)

    def placed(self, viewport: Viewport, tile: float) -> list[Placed]:
        """`tile` sets the size of the pictures."""
        if not self._shown:
            return []
        now, art, placed = self._game.tick, self._art, []
        self._shown = [each for each in self._shown if 0 <= now - each[0] < SHOWN_TICKS]
        for born, event, way in self._shown:
            assert event.tile
            (x, y), age = viewport.square(event.tile).center, now - born
            if isinstance(event, GhostEaten | GhostBanished):
                placed += self._bowled(event.ghost, (x, y), way, tile, age)
            elif isinstance(event, TileEntered | Revived) and (puff := self._puff(tile, age)):
                placed.append(centred(faded(puff, _LOG_PUFF), x, y))
            if event.points:
                size, night = max(round(tile * 0.8), 12), art.night
                text = art.font.outlined(str(event.points), night.accent, size, night.shadow)
                placed.append(centred(text, x, y - round(tile * (0.6 + age / SHOWN_TICKS / 2))))
        return placed

    def _bowled(
        self, name: str, start: tuple[int, int], way: Direction, tile: float, age: int
    ) -> list[Placed]:
        art, (x, y), placed = self._art, start, []
        if puff := self._puff(tile, age):
            placed.append(centred(puff, x, y))
        if (share := age / _TUMBLE_TICKS) < 1:
            hunter = art.actor(name, "dazed", tile)
            hunter = pygame.transform.rotozoom(hunter, share * _TUMBLE_DEGREES, 1 - share / 2)
            far = round(share * _TUMBLE_TILES * tile)
            placed.append(centred(faded(hunter, 1 - share**2), x + way.dx * far, y + way.dy * far))
        return placed

    def _puff(self, tile: float, age: int) -> Surface | None:
        return self._art.once(self._art.theme.clips["pollen"], tile, age)

    def _add_if_log(self, event: TileEntered) -> None:
        """The puff draws the eye to where Pip has come out."""
        if event.kind == "log":
            self._add(event)

    def _wither(self, _: BramblesWithered) -> None:
        self._withered_at = self._game.tick

    def _add(self, event: Event) -> None:
        player = self._game.world.players[event.player_id or 0]
        self._shown.append((self._game.tick, event, player.direction))
