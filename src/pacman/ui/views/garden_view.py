"""The board of a garden level: its goal and its hint."""

import pygame
from pygame import Surface

from pacman.engine.game import Phase
from pacman.model.clock import TICKS_PER_SECOND, clock_face
from pacman.model.geometry import Tile
from pacman.modes.garden.goals import CHAIN_LENGTH, MOST_CHAINS, Catch, Rush
from pacman.modes.garden.mode import GardenGame
from pacman.ui.render.sprites import multiplied
from pacman.ui.views.banners import HINT_TICKS
from pacman.ui.views.base import FrameTime
from pacman.ui.views.maze_view import MazeView
from pacman.ui.views.status import Fact, meter
from pacman.ui.wording import DOT, goal_text, level_name

_LARGEST_BUD, _BUD_OPACITY = 0.65, 166


class GardenView(MazeView):
    game: GardenGame

    @property
    def area(self) -> str:
        return self.game.rules.area

    @property
    def subtitle(self) -> str:
        rules = self.game.rules
        return level_name(rules, self.game.level) + DOT + goal_text(rules, self.art.theme)

    @property
    def novelties(self) -> list[str]:
        goal = self.game.rules.goal
        return super().novelties + [goal] * (goal != "clear")

    def _score_facts(self) -> list[Fact]:
        game, rules = self.game, self.game.rules
        is_for_points = rules.par and rules.goal == "rush"
        score = Fact(f"Score (par {rules.par:,})" if is_for_points else "Score", f"{game.score:,}")
        seats = self._seat_facts() if game.seats > 1 else []
        if (left := game.ticks_left) is not None:
            return [score, *seats, meter("Time left", _rounded_up(left), left / rules.rush_ticks)]
        label = f"Time (par {clock_face(rules.par)})" if rules.par else "Time"
        return [*(seats or [score]), Fact(label, _rounded_up(game.level_ticks))]

    def _meters(self) -> list[Fact]:
        goal, (done, of) = self.game.goal, self.game.progress
        if isinstance(goal, Rush):
            chain, extra = max(
                (it, goal.extra_percent(seat)) for seat, it in enumerate(goal.chains)
            )
            label = f"Chain, speed +{extra}%" if extra else "Chain"
            return [
                meter(label, str(chain), chain / CHAIN_LENGTH / MOST_CHAINS),
                self._blaze_meter(),
            ]
        if isinstance(goal, Catch):
            return [meter("Caught", f"{done} of {of}", done / of), self._blaze_meter()]
        return super()._meters()

    def _level_title(self) -> str:
        return self.game.rules.name or super()._level_title()

    @property
    def hint(self) -> str:
        """The goal, unless it is the usual one, and what the level's designer has to say."""
        rules = self.game.rules
        goal = "" if rules.goal == "clear" else f"{goal_text(rules, self.art.theme)}."
        return (
            f"{goal} {self.art.theme.retold(rules.hint)}".strip()
            if self.game.level_ticks < HINT_TICKS
            else ""
        )

    def _banner_words(self) -> str:
        is_new = self.game.phase is Phase.READY and self.game.level_ticks == 0
        return (is_new and self.game.rules.name) or super()._banner_words()

    def _things(self, moment: FrameTime) -> list[tuple[Surface, Tile]]:
        things, goal = super()._things(moment), self.game.goal
        if isinstance(goal, Catch):
            flower = self._ground.painter.moonflower()
            for due, tile in goal.buds:
                grown = 1 - (due - self.game.level_ticks) / goal.growing_ticks
                side = max(round(flower.get_width() * grown * _LARGEST_BUD), 1)
                bud = pygame.transform.smoothscale(flower, (side, side))
                things.append((multiplied(bud, (255, 255, 255, _BUD_OPACITY)), tile))
        return things


def _rounded_up(tick: int) -> str:
    """So that a time which reads as par is within it, and 0:00 left is the end."""
    return clock_face(tick + TICKS_PER_SECOND - 1)
