"""The board of a garden level: its goal and its hint, and the dark if it is dark."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from pacman.engine.game import Phase
from pacman.engine.view import hidden_ghosts
from pacman.model.clock import TICKS_PER_SECOND, clock_face, ticks
from pacman.model.geometry import Tile
from pacman.modes.garden.goals import Catch, Rush
from pacman.modes.garden.mode import GardenGame
from pacman.state.ghost import Ghost, StateName
from pacman.ui.game_view.base import Moment
from pacman.ui.game_view.maze_view import MazeView
from pacman.ui.game_view.motion import Position
from pacman.ui.game_view.status import Fact
from pacman.ui.graphics import shapes
from pacman.ui.graphics.backdrop import Backdrop
from pacman.ui.graphics.night import NightBackdrop
from pacman.ui.graphics.sprites import Placed, centred, faded
from pacman.ui.theme.theme import blend
from pacman.ui.wording import goal_text

HINT_TICKS = ticks(4)
"""It stays for this much play, because the pause before is too short to read it in."""
_MOST_HINT_LINES = 3
_UNSEEN_LIGHT, _SEEN_LIGHT = 0.25, 0.65
_GLINT_SCALE = 1.3
_LARGEST_BUD = 0.65


class GardenView(MazeView):
    game: GardenGame
    _night: NightBackdrop | None = None

    @property
    def area(self) -> str:
        return self.game.rules.area

    def _score_facts(self) -> list[Fact]:
        game, rules, goal = self.game, self.game.rules, self.game.goal
        score, (done, of) = Fact("Score", f"{game.score:,}"), goal.progress
        seats = self._seat_facts() if game.seats > 1 else []
        if isinstance(goal, Rush):
            score = score._replace(label=f"Score (par {rules.par:,})" if rules.par else score.label)
            chains = seats or [Fact("Chain", str(goal.chains[0]))]
            for seat, fact in enumerate(chains):
                if extra := goal.extra_percent(seat):
                    chains[seat] = fact._replace(label=f"{fact.label}, speed +{extra}%")
            return [score, *chains, Fact("Time left", _rounded_up(of - done))]
        if isinstance(goal, Catch):
            progress = Fact("Caught", f"{done} of {of}")
        else:
            progress = Fact("Dew left", f"{of - done:,}")
        time = Fact(
            f"Time (par {clock_face(rules.par)})" if rules.par else "Time",
            _rounded_up(game.play_ticks),
        )
        return [*(seats or [score]), progress, time]

    def _level_title(self) -> str:
        return self.game.rules.name or super()._level_title()

    @property
    def hint(self) -> str:
        """The goal, unless it is the usual one, and what the level's designer has to say."""
        rules = self.game.rules
        goal = "" if rules.goal == "clear" else f"{goal_text(rules, self.art.theme)}."
        return f"{goal} {rules.hint}".strip()

    def _banner_words(self) -> str:
        return (self.game.play_ticks == 0 and self.game.rules.name) or super()._banner_words()

    def _new_backdrop(self) -> Backdrop:
        if not self.game.rules.dark:
            return super()._new_backdrop()
        colour = blend(self.art.night.ground, self.art.night.shadow, 0.6)
        self._night = NightBackdrop(self._new_painter(), self.viewport, colour)
        return self._night

    def draw(self, surface: Surface, moment: Moment, fresh: bool) -> list[Rect]:
        """The lanterns' light is no sprite: the backdrop rubs it out by itself."""
        self._shone: list[Rect] = []
        return super().draw(surface, moment, fresh) + self._shone

    def _draw_sprites(self, surface: Surface, moment: Moment) -> list[Rect]:
        game = self.game
        if self._night:
            lanterns = self._positions[: len(game.world.players)]
            self._shone = self._night.shine(surface, list(map(self.viewport.pixel, lanterns)))
        drawn = super()._draw_sprites(surface, moment)
        is_early = game.play_ticks < HINT_TICKS and game.phase in (Phase.READY, Phase.PLAYING)
        if is_early and self.shows_labels and (hint := self.hint):
            drawn.append(self._draw_hint(surface, hint))
        return drawn

    def _things(self, tick: int) -> list[Placed]:
        things, goal = super()._things(tick), self.game.goal
        if isinstance(goal, Catch):
            flower = self._backdrop.painter.moonflower()
            for due, tile in goal.buds:
                grown = 1 - (due - self.game.play_ticks) / goal.growing_ticks
                side = max(round(flower.get_width() * grown * _LARGEST_BUD), 1)
                bud = faded(pygame.transform.smoothscale(flower, (side, side)), _LARGEST_BUD)
                things.append(centred(bud, *self.viewport.square(tile).center))
        if not self._night:
            return things
        lit = [(it, at, self._clarity(it.get_rect(topleft=at).center)) for it, at in things]
        return [(_faint(it, clarity), at) for it, at, clarity in lit if clarity]

    def _hunter(self, ghost: Ghost, place: Position, moment: Moment) -> list[Surface]:
        """In the dark only its eyes show, unless the blazing lantern has dazzled it."""
        is_plain = not self._night or ghost.state is StateName.FRIGHTENED
        art, clarity = self.art, 1 if is_plain else self._clarity(self.viewport.pixel(place))
        pictures = super()._hunter(ghost, place, moment) if clarity else []
        if clarity == 1:
            return pictures
        tick = 0 if moment.steady else self.game.tick + 17 * ghost.id
        glint = art.sprite(art.theme.clips["glint"], self._actor_tile * _GLINT_SCALE, tick)
        return [*(faded(it, clarity) for it in pictures), _faint(glint, 1 - clarity)]

    def _told_of(self) -> Sequence[Ghost]:
        world = self.game.world
        hidden = hidden_ghosts(world) if world.dark else ()
        return [ghost for ghost in world.ghosts if ghost not in hidden]

    def _shown_paths(self) -> Sequence[Sequence[Tile]]:
        return () if self._night else self.paths

    def _clarity(self, pixel: tuple[int, int]) -> float:
        light = self._night.light_at(pixel) if self._night else 1
        return min(max((light - _UNSEEN_LIGHT) / (_SEEN_LIGHT - _UNSEEN_LIGHT), 0), 1)

    def _draw_hint(self, surface: Surface, hint: str) -> Rect:
        """Along the edge of the board that is further from Pip's start."""
        board, font, paper = self.viewport.rect, self.art.font, self.art.paper
        size = max(min(self.viewport.tile * 5 // 8, board.w // 36), 12)
        lines = font.wrap(hint, board.w - 2 * size, size)[:_MOST_HINT_LINES]
        texts = [font.render(line, paper.text, size) for line in lines]
        pitch = size * 6 // 5
        width = max(text.get_width() for text in texts)
        plate = Rect(0, 0, width + 3 * size // 2, len(texts) * pitch + size // 3)
        if self.viewport.square(self._maze.pacman_start).centery > board.centery:
            plate.midtop = board.midtop
        else:
            plate.midbottom = board.midbottom
        shapes.framed(surface, plate, paper.ground, paper.frame, size // 2, max(size // 14, 1))
        top = plate.y + size // 6 + pitch // 2
        placed = [centred(text, board.centerx, top + n * pitch) for n, text in enumerate(texts)]
        return plate.unionall(surface.blits(placed) or [])


def _faint(picture: Surface, strength: float) -> Surface:
    return picture if strength == 1 else faded(picture, strength)


def _rounded_up(tick: int) -> str:
    """So that a time which reads as par is within it, and 0:00 left is the end."""
    return clock_face(tick + TICKS_PER_SECOND - 1)
