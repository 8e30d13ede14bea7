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
from pacman.state.ghost import Ghost
from pacman.ui.render import shapes
from pacman.ui.render.backdrop import Backdrop
from pacman.ui.render.night import NightBackdrop
from pacman.ui.render.sprites import Placed, centred, faded, packed
from pacman.ui.theme.theme import blend
from pacman.ui.views.base import FrameTime
from pacman.ui.views.maze_view import MazeView
from pacman.ui.views.status import Fact
from pacman.ui.wording import DOT, goal_text, level_name

HINT_TICKS = ticks(4)
"""It stays for this much play, because the pause before is too short to read it in."""
_MOST_HINT_LINES = 3
_LARGEST_BUD = 0.65


class GardenView(MazeView):
    game: GardenGame
    _night: NightBackdrop | None = None

    @property
    def area(self) -> str:
        return self.game.rules.area

    @property
    def subtitle(self) -> str:
        rules = self.game.rules
        return level_name(rules, self.game.level) + DOT + goal_text(rules, self.art.theme)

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

    def _draw_banner(self, surface: Surface, y: int, size: int) -> Rect:
        """It keeps clear of the hint."""
        if self._hint:
            hint = self._hint[0].get_rect(topleft=self._hint[1])
            is_above = hint.centery < self.viewport.rect.centery
            y = max(y, hint.bottom + size) if is_above else min(y, hint.top - size)
        return super()._draw_banner(surface, y, size)

    def _lay_out(self, area: Rect) -> None:
        self._night = self._clarity = None
        super()._lay_out(area)
        self._hint = self._hint_plate(self.hint) if self.hint else None

    def _new_backdrop(self) -> Backdrop:
        if not self.game.rules.dark:
            return super()._new_backdrop()
        colour = blend(self.art.night.ground, self.art.night.shadow, 0.6)
        self._night = NightBackdrop(self._new_painter(), self.viewport, colour)
        self._clarity = self._night.clarity
        return self._night

    def _update_backdrop(self, moment: FrameTime) -> list[Rect]:
        changed = super()._update_backdrop(moment)
        if self._night:
            lanterns = self._cast.positions[: len(self.game.world.players)]
            changed += self._night.move_lanterns(self.viewport.pixels(lanterns))
        return changed

    def _draw_sprites(self, surface: Surface, moment: FrameTime) -> list[Rect]:
        game = self.game
        drawn = super()._draw_sprites(surface, moment)
        is_early = game.play_ticks < HINT_TICKS and game.phase in (Phase.READY, Phase.PLAYING)
        if is_early and self.shows_labels and self._hint:
            drawn.append(surface.blit(*self._hint))
        return drawn

    def _things(self, moment: FrameTime) -> list[Placed]:
        things, goal = super()._things(moment), self.game.goal
        if isinstance(goal, Catch):
            flower = self._backdrop.painter.moonflower()
            for due, tile in goal.buds:
                grown = 1 - (due - self.game.play_ticks) / goal.growing_ticks
                side = max(round(flower.get_width() * grown * _LARGEST_BUD), 1)
                bud = faded(pygame.transform.smoothscale(flower, (side, side)), _LARGEST_BUD)
                things.append(self._on(bud, tile))
        return self._night.dimmed(things) if self._night else things

    def _told_of(self) -> Sequence[Ghost]:
        world = self.game.world
        hidden = hidden_ghosts(world) if world.dark else ()
        return [ghost for ghost in world.ghosts if ghost not in hidden]

    def _shown_paths(self) -> Sequence[Sequence[Tile]]:
        return () if self._night else self.paths

    def _hint_plate(self, hint: str) -> Placed:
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
        picture = Surface(plate.size, pygame.SRCALPHA)
        shapes.framed(
            picture, picture.get_rect(), paper.ground, paper.frame, size // 2, max(size // 14, 1)
        )
        top = size // 6 + pitch // 2
        for line, text in enumerate(texts):
            picture.blit(*centred(text, plate.w // 2, top + line * pitch))
        return packed(picture), plate.topleft


def _rounded_up(tick: int) -> str:
    """So that a time which reads as par is within it, and 0:00 left is the end."""
    return clock_face(tick + TICKS_PER_SECOND - 1)
