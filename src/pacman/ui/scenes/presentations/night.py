"""How a night is shown: its HUD, its captions, its sky and its first lesson."""

from dataclasses import dataclass, replace

import pygame
from pygame import Rect, Surface

from pacman.content.maps.loading import parse_map
from pacman.content.wording import counted
from pacman.engine.game import Phase
from pacman.model.geometry import Size
from pacman.modes.factory import bundled_maps, plan_game
from pacman.modes.mode import Plan
from pacman.modes.night.finale import Finale
from pacman.modes.night.hour import ARCH
from pacman.modes.night.mode import NightGame
from pacman.modes.night.tuning import HOURS
from pacman.ui.picture.board import Board
from pacman.ui.picture.hud import Caption, Count, Fact, Rows, Way, note_rows
from pacman.ui.render import shapes, sprites
from pacman.ui.render.art import Art
from pacman.ui.render.cache import cached
from pacman.ui.render.sprites import centred
from pacman.ui.scenes.presentations import maze
from pacman.ui.scenes.presentations.night_cards import cards_for
from pacman.ui.scenes.presentations.night_ending import NightEnding
from pacman.ui.scenes.presentations.night_signs import Flare, NightSigns
from pacman.ui.scenes.presentations.night_weather import Dawn, FadingTrail, MistBanks
from pacman.ui.theme.theme import File
from pacman.ui.wording import DOT

_LESSON = """
#################
#P..............#
#.#####.#######.#
#.#####.#######.#
#..............b#
#################"""
_GLASS, _EMPTY_GLASS = (0.28, 0.84), (105, 110, 150, 255)
"""The top and bottom of the lantern's glass, as shares of its picture, and how it is dimmed."""
_MIST_STEPS, _SKY_DIMMING = 5, (150, 145, 180)


def _caption(board: Board) -> Caption:
    """The first hour teaches each rule as it begins to matter."""
    game, hour, theme = board.game, board.game.hour, board.art.theme
    if hour is None:
        near = [f"charm.{game.bower.offer[it]}" for it in [game.bower.alcove] if game.is_playing]
        return Caption(*(say(it) for it in near for say in (theme.title, theme.note)))
    if game.phase is Phase.DYING and game.lives:
        return Caption(hint="Only a full lantern flashes. A lost life fills it for the next.")
    if hour.arch and game.is_playing:
        left = counted(game.world.pellets.left, theme.name("pellet"))
        prize = "a wider choice of charms" if game.level < HOURS else "a bonus"
        choice = "Leave by the arch, or stay: points grow with each turn of its ring."
        words = "They quicken!" if board.layer(NightSigns).hunters_quicken else ""
        return Caption(words, f"{choice}\nDrink {left} more for {prize}.")
    visitors = ["finale"] if game.find_rule(Finale) else [it.name for it in game.world.hazards]
    news = list(dict.fromkeys([*visitors, *board.options.labels]))
    told = (f"{theme.title(it)}: {theme.note(it)}" for it in news[:2])
    hint = "\n".join(told) if game.level_ticks < maze.HINT_TICKS else ""
    if game.level == 1 and not hint:
        hint = theme.note("flash" if hour.lantern.is_full else "light")
    usual = maze.caption(board, f"Hour {game.level}{DOT}{game.map_name}", hint)
    if game.phase is Phase.CLEARED and game.world.pellets.left:
        return Caption("Through the arch", usual.hint)
    return Caption(_verdict(board)) if game.phase is Phase.WON else usual


def _lesson() -> Plan:
    """An hour in small: the trail slows the hunter, the lantern flashes, and the arch opens."""
    plan = plan_game("night", bundled_maps(), seed=1, ready=False)
    speed = plan.tuning.hours[0].pacman_speed * 2 // 3
    hour = replace(plan.tuning.hours[0], hunters=1, scatter_ticks=0)
    hour = replace(hour, pacman_speed=speed, chase_speed=speed * 7 // 4)
    tuning = replace(plan.tuning, hours=(hour,) * HOURS, lantern_drops=6)
    return plan._replace(mazes=(parse_map(_LESSON),) * HOURS, tuning=tuning)


def _keepsakes(game: NightGame) -> list[str]:
    night = game.night
    return [*(f"charm.{id}" for id in night.charms), *(f"family.{it}" for it in night.bonuses)]


@dataclass(frozen=True)
class Flashes(Fact):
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
        note = "Flash ready" if self.flashes >= 1 else "Filling"
        return [lanterns, *note_rows(art, note, em, room)]


@dataclass(frozen=True)
class Charms(Fact):
    """Pip's charms and family bonuses, each with whether it is at work just now."""

    held: tuple[tuple[str, bool], ...]
    width = 1.7

    def rows(self, art: Art, em: int, room: Size) -> Rows:
        is_one_row = len(self.held) * em * 5 // 4 <= room[0]
        across = len(self.held) if is_one_row else -(-len(self.held) // 2)
        side, icons = em * 5 // 4 if is_one_row else room[1] // 2, []
        for clip, is_working in self.held:
            icons.append(shapes.glow(side, art.night.text, 9 * is_working))
            icon = art.icon(clip, side if is_working else side * 7 // 8)
            icons[-1].blit(*centred(icon, side // 2, side // 2))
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
        way, lanterns = Way(1, "The bower", "pellet", ARCH), Flashes(game.lantern_share, 1)
    else:
        (drunk, at_first), to_go, lantern = hour.progress, hour.drops_to_arch, hour.lantern
        way = Way(drunk / max(drunk + to_go, 1), f"{to_go} to the arch", "pellet", ARCH)
        if hour.arch:
            left = at_first - drunk
            way = Way(drunk / at_first, f"{left} to drink it all", ARCH, "medal.finished")
        lanterns = Flashes(lantern.drops / lantern.capacity, lantern.flashes)
    moon, is_working = Moon(game.night.tuning.moon, game.level), board.layer(NightSigns).is_working
    charms = Charms(tuple((it, is_working(it.partition(".")[2])) for it in _keepsakes(game)))
    return [*scores, maze.lives_fact(board), lanterns, way, charms, moon]


def _verdict(board: Board) -> str:
    return "Dawn!" if board.game.phase is Phase.WON else maze.verdict(board)


def _paint_sky(board: Board, surface: Surface, rect: Rect) -> None:
    if not board.art.high_contrast:
        surface.blit(_sky(board.art.theme.pictures[f"sky_{board.game.level}"], rect.size), rect)


@cached
def _sky(file: File, size: Size) -> Surface:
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


NIGHT = maze.Presentation(
    maze.MAZE.staging._replace(
        layers=maze.layers(things=[Dawn, FadingTrail, MistBanks, Flare], signs=[NightSigns]),
        facts=_facts,
        caption=_caption,
        area=lambda game: game.area,
        paint_sky=_paint_sky,
    ),
    music=lambda board: "bower" if board.game.bower else maze.music(board),
    music_follows_moods=False,
    novelties=lambda game: ["night"],
    lesson=_lesson,
    labelled=maze.novelties,
    interlude=cards_for,
    keepsakes=_keepsakes,
    verdict=_verdict,
    ending=NightEnding,
    story="ending.night",
    last_picture="dawn",
)
