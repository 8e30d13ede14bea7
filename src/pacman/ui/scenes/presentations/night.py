"""How a night is shown: its sky, the lantern's ring, the arch and the bower."""

import math
from collections.abc import Iterator

import pygame
from pygame import Rect, Surface

from pacman.engine.game import Phase
from pacman.model.geometry import Size, Tile
from pacman.modes.night.hour import ARCH
from pacman.modes.night.light import Lantern
from pacman.modes.night.mode import NightGame
from pacman.modes.night.tuning import HOURS
from pacman.system.reading import MemoryFile
from pacman.ui.picture.actors import time_ring
from pacman.ui.picture.banners import HINT_TICKS, TALLY_FROM, Banners, hint_plate
from pacman.ui.picture.board import Board, Frame, Layer
from pacman.ui.picture.hud import Fact, meter
from pacman.ui.picture.tags import name_tag
from pacman.ui.render import sprites
from pacman.ui.render.cache import cached
from pacman.ui.render.sprites import Placed, centred
from pacman.ui.render.viewport import Pixel
from pacman.ui.scenes.presentations import maze
from pacman.ui.scenes.presentations.night_ending import NightEnding
from pacman.ui.widgets.canvas import unit_for
from pacman.ui.wording import DOT

_RING_DOTS_A_TILE = 7
_POINTER_TILES = 1.7


class NightSigns(Layer[NightGame]):
    """Who squints, how far a full lantern reaches, and the way to the arch."""

    def pictures(self, frame: Frame) -> Iterator[Placed]:
        game, hour, art = self.game, self.game.hour, self.art
        if not hour or game.phase not in (Phase.READY, Phase.PLAYING):
            return
        sign = art.sprite(art.theme.clips["squint"], frame.tile)
        for ghost, squints in zip(game.world.ghosts, hour.squint.squinting, strict=True):
            if squints and ghost.behaviour.dangerous:
                yield centred(sign, *frame.pixel(ghost))
        for at in map(frame.pixel, game.world.flying):
            yield from self._ring(frame, at, hour.lantern) if hour.lantern.is_full else ()
            yield from self._way_out(frame, at, hour.arch) if hour.arch else ()

    def _ring(self, frame: Frame, at: Pixel, lantern: Lantern) -> Iterator[Placed]:
        count, side = max(round(lantern.ring_tiles * _RING_DOTS_A_TILE), 12), frame.viewport.tile
        dot = self.art.sprite(self.art.theme.clips["ring_dot"], side)
        turn = 0 if self.art.steady else frame.seconds / 3
        for n in range(count):
            yield centred(dot, *_beside(at, math.tau * n / count + turn, lantern.ring_tiles * side))

    def _way_out(self, frame: Frame, at: Pixel, arch: Tile) -> Iterator[Placed]:
        art, (x, y) = self.art, frame.viewport.square(arch).center
        yield centred(art.sprite(art.theme.clips[ARCH], frame.tile, self.game.tick), x, y)
        angle = math.atan2(y - at[1], x - at[0])
        pointer = art.sprite(art.theme.clips["pointer"], frame.tile)
        pointer = pygame.transform.rotozoom(pointer, -90 - math.degrees(angle), 1)
        yield centred(pointer, *_beside(at, angle, _POINTER_TILES * frame.tile))


class NightBanners(Banners):
    game: NightGame

    def hint(self) -> str:
        """The first hour teaches each rule as it begins to matter."""
        game, hour, note = self.game, self.game.hour, self.art.theme.note
        if hour is None:
            return note("bower")
        if game.level > 1:
            visitors = game.world.hazards if game.level_ticks < HINT_TICKS else ()
            return " ".join(note(visitor.name) for visitor in visitors)
        if hour.arch:
            return note("arch_open")
        return note("flash") if hour.lantern.is_full else note("light")

    def words(self) -> str:
        game, phase = self.game, self.game.phase
        if game.bower:
            return ""
        if phase is Phase.READY and game.level_ticks == 0:
            return f"Hour {game.level}{DOT}{game.map_name}"
        if phase is Phase.CLEARED and game.world.pellets.left and game.phase_age >= TALLY_FROM:
            return "Through the arch"
        return _verdict(self.board) if phase is Phase.WON else super().words()


class Offers(Layer[NightGame]):
    """The bower's words: each charm's name, what the nearest does, and how far Pip has pushed."""

    def pictures(self, frame: Frame) -> Iterator[Placed]:
        if not (bower := self.game.bower):
            return
        art, viewport, tile = self.art, frame.viewport, frame.viewport.tile
        near = {bower.near(player) for player in self.game.world.players}
        for at, id in bower.offer.items():
            (x, y), title = viewport.square(at).center, art.theme.title(f"charm.{id}")
            colour = "luma" if at in near else "ghost"
            yield name_tag(art, colour, tile * 0.72, (x, y - tile // 8), title)
        for row, at in enumerate(sorted(filter(None, near))):
            (x, y), text = viewport.square(at).center, art.theme.note(f"charm.{bower.offer[at]}")
            note = hint_plate(art, text, tile * 3 // 5, viewport.rect.w)
            rect = note.get_rect(midbottom=(x, y - tile * 7 // 4 - row * note.get_height()))
            yield note, rect.clamp(viewport.rect).topleft
        pushed, needed = bower.progress
        if pushed:
            yield frame.on(bower.chooser.tile, time_ring(art, tile * 0.8, min(pushed / needed, 1)))


def _facts(board: Board) -> list[Fact]:
    game: NightGame = board.game
    hour, (score, *others) = game.hour, maze.score_facts(board)
    if (factor := game.world.scoreboard.factor) > 1 and game.seats == 1:
        score = score._replace(label=f"Score \N{MULTIPLICATION SIGN}{factor}")
    flashes = hour.lantern.drops // hour.lantern.capacity if hour else int(game.lantern_share)
    lantern = {0: f"{game.lantern_share:.0%}", 1: "Full"}.get(flashes, "Full twice")
    if hour is None:
        dew = Fact("The bower", "Choose")
    elif hour.arch:
        drunk, at_first = hour.progress
        dew = meter("Dew left", str(at_first - drunk), 1 - drunk / at_first)
    else:
        drunk, to_go = hour.progress[0], hour.drops_to_arch
        dew = meter("To the arch", str(to_go), drunk / max(drunk + to_go, 1))
    return [
        score,
        *others[: 2 * (game.seats - 1)],
        Fact("Hour", f"{game.level} of {HOURS}"),
        maze.lives_fact(board),
        dew,
        meter("Lantern", lantern, game.lantern_share),
        maze.blaze_meter(game),
    ]


def _verdict(board: Board) -> str:
    return "Dawn!" if board.game.phase is Phase.WON else maze.verdict(board)


def _paint_sky(board: Board, surface: Surface, rect: Rect) -> None:
    """The moon crosses the sky as the hours go by, and her charms hang in it."""
    art, night, hour = board.art, board.game.night, board.game.level
    if not art.high_contrast:
        surface.blit(_sky(art.theme.pictures[f"sky_{hour}"], rect.size), rect)
    unit, share = unit_for(surface.get_size()), (hour - 0.5) / HOURS
    side, y = round(15 * unit), rect.bottom - round(23.5 * unit)
    moon = art.sprite(art.theme.clips["moon"], side * 3 // 2, night.tuning.moon - 1)
    x = rect.x + round(rect.w * (0.42 + 0.55 * share))
    surface.blit(*centred(moon, x, y + round(unit * (2 - 3 * math.sin(share * math.pi)))))
    pitch = min(side * 11 // 10, rect.w * 2 // 5 // max(len(night.charms), 1))
    for place, id in enumerate(night.charms):
        surface.blit(*centred(art.icon(f"charm.{id}", side), rect.x + side + place * pitch, y))


@cached
def _sky(file: MemoryFile, size: Size) -> Surface:
    """The picture is cropped from the top, so that its trees stay."""
    picture = sprites.load(file)
    crop = Rect((0, 0), size).fit(picture.get_rect())
    crop.size = max(crop.w, 1), max(crop.h, 1)
    crop.bottom = picture.get_height()
    return pygame.transform.smoothscale(picture.subsurface(crop), size)


def _beside(centre: Pixel, angle: float, far: float) -> Pixel:
    return centre[0] + round(far * math.cos(angle)), centre[1] + round(far * math.sin(angle))


NIGHT = maze.Presentation(
    maze.MAZE.staging._replace(
        layers=maze.layers(signs=[NightSigns], words=[NightBanners, Offers]),
        facts=_facts,
        area=lambda game: game.area,
        paint_sky=_paint_sky,
    ),
    music=lambda board: "bower" if board.game.bower else maze.music(board),
    music_follows_moods=False,
    verdict=_verdict,
    ending=NightEnding,
    story="ending.night",
    last_picture="dawn",
)
