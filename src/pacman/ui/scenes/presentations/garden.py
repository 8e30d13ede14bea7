"""How a garden level is shown: its goal, its time and its hint."""

from collections.abc import Iterator

import pygame

from pacman.engine.game import Phase
from pacman.model.clock import TICKS_PER_SECOND, clock_face
from pacman.modes.garden import CHAIN_LENGTH, MOST_CHAINS, Catch, GardenGame, Rush
from pacman.ui.picture.banners import HINT_TICKS, Banners
from pacman.ui.picture.board import Board, Frame, Layer
from pacman.ui.picture.hud import Fact, meter
from pacman.ui.picture.things import as_seen
from pacman.ui.render.garden import dew_sprite
from pacman.ui.render.sprites import Placed, multiplied
from pacman.ui.scenes.presentations import maze
from pacman.ui.scenes.presentations.ending import Ending
from pacman.ui.scenes.presentations.results import Results
from pacman.ui.wording import DOT, goal_text, level_name

_LARGEST_BUD, _BUD_OPACITY = 0.65, 166


class Buds(Layer[GardenGame]):
    """The moonflowers that are growing back."""

    def pictures(self, frame: Frame) -> Iterator[Placed]:
        if isinstance(goal := self.game.goal, Catch):
            flower = dew_sprite(self.art, "power", self.game.mode, frame.viewport.tile)
            for due, tile in goal.buds:
                grown = 1 - (due - self.game.level_ticks) / goal.growing_ticks
                side = max(round(flower.get_width() * grown * _LARGEST_BUD), 1)
                bud = pygame.transform.smoothscale(flower, (side, side))
                bud = multiplied(bud, (255, 255, 255, _BUD_OPACITY))
                yield from as_seen(self.board, frame, tile, bud)


class GardenBanners(Banners):
    game: GardenGame

    def hint(self) -> str:
        """The goal, unless it is the usual one, and what the level's designer has to say."""
        rules, theme = self.game.rules, self.art.theme
        if self.game.level_ticks >= HINT_TICKS:
            return ""
        goal = "" if rules.goal == "clear" else f"{goal_text(rules, theme)}."
        return f"{goal} {theme.retold(rules.hint)}".strip()

    def words(self) -> str:
        is_new = self.game.phase is Phase.READY and self.game.level_ticks == 0
        return (is_new and self.game.rules.name) or super().words()


def _facts(board: Board) -> list[Fact]:
    return maze.facts(board, _score_facts(board), _goal_meters(board.game), board.game.rules.name)


def _score_facts(board: Board) -> list[Fact]:
    game, rules = board.game, board.game.rules
    is_for_points = rules.par and rules.goal == "rush"
    score = Fact(f"Score (par {rules.par:,})" if is_for_points else "Score", f"{game.score:,}")
    seats = maze.seat_facts(board) if game.seats > 1 else []
    if (left := game.ticks_left) is not None:
        return [score, *seats, meter("Time left", _rounded_up(left), left / rules.rush_ticks)]
    label = f"Time (par {clock_face(rules.par)})" if rules.par else "Time"
    return [*(seats or [score]), Fact(label, _rounded_up(game.level_ticks))]


def _goal_meters(game: GardenGame) -> list[Fact]:
    goal, (done, of) = game.goal, game.progress
    if isinstance(goal, Rush):
        chain, extra = max((it, goal.extra_percent(seat)) for seat, it in enumerate(goal.chains))
        label = f"Chain, speed +{extra}%" if extra else "Chain"
        return [meter(label, str(chain), chain / CHAIN_LENGTH / MOST_CHAINS)]
    return [meter("Caught", f"{done} of {of}", done / of)] if isinstance(goal, Catch) else []


def _rounded_up(tick: int) -> str:
    """A time is rounded up, so that one which reads as par is within it, and 0:00 is the end."""
    return clock_face(tick + TICKS_PER_SECOND - 1)


def _subtitle(board: Board) -> str:
    rules = board.game.rules
    return level_name(rules, board.game.level) + DOT + goal_text(rules, board.art.theme)


GARDEN = maze.Presentation(
    maze.MAZE.staging._replace(
        layers=maze.layers(things=[Buds], words=[GardenBanners]),
        facts=_facts,
        area=lambda game: game.rules.area,
    ),
    novelties=lambda game: maze.novelties(game) + [game.rules.goal] * (game.rules.goal != "clear"),
    subtitle=_subtitle,
    ending=lambda finish: (Results if finish.session.wins_medals else Ending)(finish),
)
