"""How a night is shown: its sky, the lantern's ring, the arch and the bower."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface

from pacman.engine.game import Phase
from pacman.model.geometry import Size, Tile
from pacman.modes.night.hour import ARCH
from pacman.modes.night.mode import NightGame
from pacman.modes.night.tuning import HOURS
from pacman.system.reading import MemoryFile
from pacman.ui.picture.actors import time_ring
from pacman.ui.picture.board import Board, Frame, Layer
from pacman.ui.picture.hud import Caption, Count, Fact, Rows, Way, note_rows
from pacman.ui.picture.tags import name_tag
from pacman.ui.render import sprites
from pacman.ui.render.art import Art
from pacman.ui.render.cache import cached
from pacman.ui.render.sprites import Placed, centred
from pacman.ui.render.viewport import Pixel
from pacman.ui.scenes.presentations import maze
from pacman.ui.scenes.presentations.night_ending import NightEnding
from pacman.ui.scenes.presentations.night_weather import Dawn, FadingTrail, MistBanks
from pacman.ui.theme.theme import Colour
from pacman.ui.wording import DOT

_POINTER_TILES = 1.7
_GLASS, _EMPTY_GLASS = (0.28, 0.84), (105, 110, 150, 255)
"""The top and bottom of the lantern's glass, as shares of its picture, and how it is dimmed."""
_MIST_STEPS, _SKY_DIMMING = 5, (150, 145, 180)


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
            if hour.lantern.is_full:
                radius = round(hour.lantern.ring_tiles * frame.viewport.tile)
                yield from _reach(at, radius, art.night.accent)
            yield from self._way_out(frame, at, hour.arch) if hour.arch else ()

    def _way_out(self, frame: Frame, at: Pixel, arch: Tile) -> Iterator[Placed]:
        art, (x, y) = self.art, frame.viewport.square(arch).center
        yield centred(art.sprite(art.theme.clips[ARCH], frame.tile, self.game.tick), x, y)
        angle = math.atan2(y - at[1], x - at[0])
        pointer = art.sprite(art.theme.clips["pointer"], frame.tile)
        pointer = pygame.transform.rotozoom(pointer, -90 - math.degrees(angle), 1)
        yield centred(pointer, *_beside(at, angle, _POINTER_TILES * frame.tile))


def _reach(centre: Pixel, radius: int, colour: Colour) -> Iterator[Placed]:
    """A thin circle in pieces, because one picture of it would be mostly empty, and slow."""
    return ((arc, (centre[0] + x, centre[1] + y)) for arc, (x, y) in _arcs(radius, colour))


@cached
def _arcs(radius: int, colour: Colour) -> list[Placed]:
    whole = Surface((4 * radius,) * 2, pygame.SRCALPHA)
    whole.fill((*colour, 0))
    pygame.draw.circle(whole, (*colour, 150), whole.get_rect().center, 2 * radius, 4)
    whole, side = sprites.scaled(whole, (2 * radius,) * 2), -(-radius // 4)
    squares = (Rect(x * side, y * side, side, side) for x in range(8) for y in range(8))
    parts = (whole.subsurface(it.clip(whole.get_rect())) for it in squares)
    return [
        (part.subsurface(box).copy(), box.move(part.get_offset()).move(-radius, -radius).topleft)
        for part in parts
        if (box := part.get_bounding_rect())
    ]


def _caption(board: Board) -> Caption:
    """The first hour teaches each rule as it begins to matter."""
    game, hour, note = board.game, board.game.hour, board.art.theme.note
    if hour is None:
        near = filter(None, map(game.bower.near, game.world.players))
        return Caption(
            hint=next((note(f"charm.{game.bower.offer[it]}") for it in near), note("bower"))
        )
    if game.level > 1:
        visitors = game.world.hazards if game.level_ticks < maze.HINT_TICKS else ()
        hint = " ".join(note(visitor.name) for visitor in visitors)
    else:
        hint = note("arch_open" if hour.arch else "flash" if hour.lantern.is_full else "light")
    usual = maze.caption(board, f"Hour {game.level}{DOT}{game.map_name}", hint)
    if game.phase is Phase.CLEARED and game.world.pellets.left:
        return Caption("Through the arch", usual.hint)
    return Caption(_verdict(board)) if game.phase is Phase.WON else usual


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
        pushed, needed = bower.progress
        if pushed:
            yield frame.on(bower.chooser.tile, time_ring(art, tile * 0.8, min(pushed / needed, 1)))


@dataclass(frozen=True)
class Lanterns(Fact):
    """A lantern for each flash that Pip can hold. Each fills from the bottom."""

    flashes: float
    most: int
    width = 0.9

    def rows(self, art: Art, em: int, room: Size) -> Rows:
        full, lanterns = art.icon("lantern", em * 7 // 5), []
        for place in range(self.most):
            share, side = min(max(self.flashes - place, 0), 1), full.get_height()
            top = 0 if share == 1 else round(side * (_GLASS[1] - share * (_GLASS[1] - _GLASS[0])))
            lanterns.append(sprites.multiplied(full, _EMPTY_GLASS))
            lanterns[-1].blit(full, (0, top), (0, top, side, side))
        return [
            lanterns,
            *note_rows(art, "Flash ready" if self.flashes >= 1 else "Filling", em, room),
        ]


@dataclass(frozen=True)
class Charms(Fact):
    """The charms that Pip holds."""

    ids: tuple[str, ...]
    width = 1.5

    def rows(self, art: Art, em: int, room: Size) -> Rows:
        across = max(room[0] // em, -(-len(self.ids) // 2))
        side = em * 5 // 4 if len(self.ids) <= room[0] * 4 // (em * 5) else em * 9 // 10
        icons = [art.icon(f"charm.{id}", side) for id in self.ids]
        return [icons[:across], icons[across:]]


@dataclass(frozen=True)
class Moon(Fact):
    moon: int
    hour: int
    width = 0.8

    def rows(self, art: Art, em: int, room: Size) -> Rows:
        moon = art.sprite(art.theme.clips["moon"], em * 5 // 4, self.moon - 1)
        return [[moon], *note_rows(art, f"Hour {self.hour} of {HOURS}", em, room)]


def _facts(board: Board) -> list[Fact]:
    game: NightGame = board.game
    hour, scores, factor = game.hour, maze.score_facts(board), game.world.scoreboard.factor
    if factor > 1:
        scores[-1] = Count(f"{game.score:,}", f"Points \N{MULTIPLICATION SIGN}{factor}")
    if hour is None:
        way, lanterns = Way(1, "The bower", "pellet", ARCH), Lanterns(game.lantern_share, 1)
    else:
        (drunk, at_first), to_go, lantern = hour.progress, hour.drops_to_arch, hour.lantern
        way = Way(drunk / max(drunk + to_go, 1), f"{to_go} to the arch", "pellet", ARCH)
        if hour.arch:
            way = Way(
                drunk / at_first, f"{at_first - drunk} to drink it all", ARCH, "medal.finished"
            )
        lanterns = Lanterns(lantern.drops / lantern.capacity, lantern.flashes)
    moon = Moon(game.night.tuning.moon, game.level)
    return [*scores, maze.lives_fact(board), lanterns, way, Charms(game.night.charms), moon]


def _verdict(board: Board) -> str:
    return "Dawn!" if board.game.phase is Phase.WON else maze.verdict(board)


def _paint_sky(board: Board, surface: Surface, rect: Rect) -> None:
    if not board.art.high_contrast:
        surface.blit(_sky(board.art.theme.pictures[f"sky_{board.game.level}"], rect.size), rect)


@cached
def _sky(file: MemoryFile, size: Size) -> Surface:
    """The picture is cropped from the top, so that its trees stay. They fade into the land."""
    picture = sprites.load(file)
    crop = Rect((0, 0), size).fit(picture.get_rect())
    crop.size = max(crop.w, 1), max(crop.h, 1)
    crop.bottom = picture.get_height()
    mist = Surface((1, _MIST_STEPS), pygame.SRCALPHA)
    mist.fill(_SKY_DIMMING)
    mist.set_at((0, _MIST_STEPS - 1), (*_SKY_DIMMING, 0))
    sky = sprites.scaled(picture.subsurface(crop), size)
    sky.blit(pygame.transform.smoothscale(mist, size), (0, 0), None, pygame.BLEND_RGBA_MULT)
    return sky


def _beside(centre: Pixel, angle: float, far: float) -> Pixel:
    return centre[0] + round(far * math.cos(angle)), centre[1] + round(far * math.sin(angle))


NIGHT = maze.Presentation(
    maze.MAZE.staging._replace(
        layers=maze.layers(things=[Dawn, FadingTrail, MistBanks], signs=[NightSigns, Offers]),
        facts=_facts,
        caption=_caption,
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
