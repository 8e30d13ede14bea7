"""The board of a night: its sky, the lantern's ring, the arch and the bower."""

import math

import pygame
from pygame import Rect, Surface

from pacman.engine.game import PLAYING, Phase
from pacman.model.geometry import Size, Tile
from pacman.modes.mode import Plan
from pacman.modes.night.bower import Bower, bower_maze
from pacman.modes.night.course import BOWER_AREA, OFFERED
from pacman.modes.night.hour import ARCH, Hour
from pacman.modes.night.light import Lantern
from pacman.modes.night.mode import NightGame
from pacman.modes.night.tuning import HOURS
from pacman.system.reading import MemoryFile
from pacman.ui.render import sprites
from pacman.ui.render.cache import cached
from pacman.ui.render.sprites import Placed, centred
from pacman.ui.render.viewport import Pixel
from pacman.ui.views import actors
from pacman.ui.views.banners import HINT_TICKS, TALLY_FROM, Figures, hint_plate
from pacman.ui.views.base import Coming, FrameTime
from pacman.ui.views.maze_view import MazeView
from pacman.ui.views.status import Fact, meter
from pacman.ui.widgets.canvas import unit_for
from pacman.ui.wording import DOT

_RING_DOTS_A_TILE = 7
_POINTER_TILES = 1.7


class NightView(MazeView):
    game: NightGame
    headroom = 19
    music_follows_moods = False
    story, last_picture = "ending.night", "dawn"

    @property
    def area(self) -> str:
        return self.game.area

    @property
    def music(self) -> str:
        return "bower" if self.game.bower else super().music

    @property
    def verdict(self) -> str:
        return "Dawn!" if self.game.phase is Phase.WON else super().verdict

    @property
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

    def coming(self, plan: Plan) -> Coming | None:
        game = self.game
        if game.level == HOURS or game.phase_age != 1:
            return None
        if game.bower and game.phase is Phase.READY:
            return Coming(plan.mazes[game.level], game.level + 1, game.night.areas[game.level])
        is_leaving = game.hour and game.phase is Phase.CLEARED
        return Coming(bower_maze(OFFERED), game.level, BOWER_AREA) if is_leaving else None

    def facts(self) -> list[Fact]:
        game, (score, *others), life = self.game, self._score_facts(), self._lives()
        if (factor := game.world.scoreboard.factor) > 1 and game.seats == 1:
            score = score._replace(label=f"Score \N{MULTIPLICATION SIGN}{factor}")
        hour = Fact("Hour", f"{game.level} of {HOURS}")
        return [score, *others[: 2 * (game.seats - 1)], hour, life, *self._meters()]

    def paint_sky(self, surface: Surface, rect: Rect) -> None:
        """The moon crosses it as the hours go by. Her charms hang in it."""
        art, night, hour = self.art, self.game.night, self.game.level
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

    def _meters(self) -> list[Fact]:
        game, hour = self.game, self.game.hour
        flashes = hour.lantern.drops // hour.lantern.capacity if hour else int(game.lantern_share)
        lantern = {0: f"{game.lantern_share:.0%}", 1: "Full"}.get(flashes, "Full twice")
        if hour is None:
            dew = Fact("The bower", "Choose")
        elif hour.arch:
            dew = meter(
                "Dew left", str(game.world.pellets.left), 1 - hour.progress[0] / hour.progress[1]
            )
        else:
            drunk, to_go = hour.progress[0], hour.drops_to_arch
            dew = meter("To the arch", str(to_go), drunk / max(drunk + to_go, 1))
        return [dew, meter("Lantern", lantern, game.lantern_share), self._blaze_meter()]

    def _banner_words(self) -> str:
        game, phase = self.game, self.game.phase
        if game.bower:
            return ""
        if phase is Phase.READY and game.level_ticks == 0:
            return f"Hour {game.level}{DOT}{game.map_name}"
        if phase is Phase.CLEARED and game.world.pellets.left and game.phase_age >= TALLY_FROM:
            return "Through the arch"
        return self.verdict if phase is Phase.WON else super()._banner_words()

    def _signs(self, moment: FrameTime) -> list[Placed]:
        game, signs = self.game, super()._signs(moment)
        if (hour := game.hour) and game.phase in (Phase.READY, PLAYING):
            signs += self._squints(hour)
            for player in game.world.flying:
                at = self.viewport.pixel(self._cast.position(player))
                signs += self._ring(at, hour.lantern, 0 if moment.steady else moment.seconds)
                signs += self._way_out(at, hour.arch) if hour.arch else ()
        return signs

    def _squints(self, hour: Hour) -> list[Placed]:
        clip, ghosts = (
            self.art.theme.clips["squint"],
            zip(self._cast.ghosts, hour.squint.squinting, strict=True),
        )
        sign = self.art.sprite(clip, self.actor_tile)
        squinting = (ghost for ghost, squints in ghosts if squints and ghost.behaviour.dangerous)
        return [centred(sign, *self.viewport.pixel(self._cast.position(it))) for it in squinting]

    def _ring(self, at: Pixel, lantern: Lantern, seconds: float) -> list[Placed]:
        count = max(round(lantern.ring_tiles * _RING_DOTS_A_TILE), 12) * lantern.is_full
        dot = self.art.sprite(self.art.theme.clips["ring_dot"], self.viewport.tile)
        radius = lantern.ring_tiles * self.viewport.tile
        return [
            centred(dot, *_beside(at, math.tau * n / count + seconds / 3, radius))
            for n in range(count)
        ]

    def _way_out(self, at: Pixel, arch: Tile) -> list[Placed]:
        clips, tile, (x, y) = (
            self.art.theme.clips,
            self.actor_tile,
            self.viewport.square(arch).center,
        )
        angle = math.atan2(y - at[1], x - at[0])
        pointer = pygame.transform.rotozoom(
            self.art.sprite(clips["pointer"], tile), -90 - math.degrees(angle), 1
        )
        signs = [centred(pointer, *_beside(at, angle, _POINTER_TILES * tile))]
        return [centred(self.art.sprite(clips[ARCH], tile, self.game.tick), x, y), *signs]

    def _tally(self) -> Figures:
        return () if self.game.bower else super()._tally()

    def _words(self) -> list[Placed]:
        bower = self.game.bower
        return super()._words() + (self._offer(bower) if bower else [])

    def _offer(self, bower: Bower) -> list[Placed]:
        """Each charm's name, what the nearest does, and how far she has pushed."""
        art, viewport, tile, words = self.art, self.viewport, self.viewport.tile, []
        near = {bower.near(player) for player in self.game.world.players}
        for at, id in bower.offer.items():
            x, y = viewport.square(at).center
            words.append(
                actors.name_tag(
                    art,
                    "luma" if at in near else "ghost",
                    tile * 0.72,
                    (x, y - tile // 8),
                    art.theme.title(f"charm.{id}"),
                )
            )
        for row, at in enumerate(sorted(filter(None, near))):
            note = hint_plate(
                art, art.theme.note(f"charm.{bower.offer[at]}"), tile * 3 // 5, viewport.rect.w
            )
            x, y = viewport.square(at).center
            rect = note.get_rect(midbottom=(x, y - tile * 7 // 4 - row * note.get_height()))
            words.append((note, rect.clamp(viewport.rect).topleft))
        pushed, needed = bower.progress
        if pushed:
            ring = actors.time_ring(art, tile * 0.8, min(pushed / needed, 1))
            words.append(centred(ring, *viewport.square(bower.chooser.tile).center))
        return words


@cached
def _sky(file: MemoryFile, size: Size) -> Surface:
    """Its foot is kept, with the trees."""
    picture = sprites.load(file)
    crop = Rect((0, 0), size).fit(picture.get_rect())
    crop.size = max(crop.w, 1), max(crop.h, 1)
    crop.bottom = picture.get_height()
    return pygame.transform.smoothscale(picture.subsurface(crop), size)


def _beside(centre: Pixel, angle: float, far: float) -> Pixel:
    return centre[0] + round(far * math.cos(angle)), centre[1] + round(far * math.sin(angle))
