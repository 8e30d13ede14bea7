"""How a garden level is shown: its goal, its time and its hint."""

from collections.abc import Iterator

import pygame

from pacman.model.clock import TICKS_PER_SECOND, clock_face
from pacman.modes.garden import GardenGame
from pacman.modes.garden_goals import CHAIN_LENGTH, MOST_CHAINS, Catch, Rush
from pacman.ui.picture.board import Board, Frame, Layer
from pacman.ui.picture.hud import Caption, Count, Fact, Way
from pacman.ui.picture.things import as_seen
from pacman.ui.render.garden import dew_sprite
from pacman.ui.render.sprites import Placed, faded
from pacman.ui.scenes.presentations import maze
from pacman.ui.scenes.presentations.ending import Ending
from pacman.ui.scenes.presentations.results import Results
from pacman.ui.wording import DOT, goal_text, level_name

_LARGEST_BUD, _BUD_OPACITY = 0.65, 0.65


class Buds(Layer[GardenGame]):
    """The moonflowers that are growing back."""

    def pictures(self, frame: Frame) -> Iterator[Placed]:
        if isinstance(goal := self.game.goal, Catch):
            flower = dew_sprite(self.art, "power", self.game.mode, frame.viewport.tile)
            for due, tile in goal.buds:
                grown = 1 - (due - self.game.level_ticks) / goal.growing_ticks
                side = max(round(flower.get_width() * grown * _LARGEST_BUD), 1)
                bud = pygame.transform.smoothscale(flower, (side, side))
                bud = faded(bud, _BUD_OPACITY)
                yield from as_seen(self.board, frame, tile, bud)


def _caption(board: Board) -> Caption:
    """The hint is any unusual goal, and what the level's designer has to say."""
    rules, theme = board.game.rules, board.art.theme
    goal = "" if rules.goal == "clear" else f"{goal_text(rules, theme)}."
    hint = f"{goal} {theme.retold(rules.hint)}".strip()
    title = level_name(rules, board.game.level)
    return maze.caption(board, title, hint if board.game.level_ticks < maze.HINT_TICKS else "")


def _facts(board: Board) -> list[Fact]:
    game: GardenGame = board.game
    rules, goal, (done, of) = game.rules, game.goal, game.progress
    par = f"Par {rules.par:,}" if rules.par and isinstance(goal, Rush) else "points"
    seats, score = maze.seat_facts(board) * (game.seats > 1), Count(f"{game.score:,}", par)
    if isinstance(goal, Rush):
        chain, extra = max((it, goal.extra_percent(seat)) for seat, it in enumerate(goal.chains))
        note = f"{chain} in a row" + f"{DOT}{extra}% faster" * bool(extra)
        way = Way(chain / CHAIN_LENGTH / MOST_CHAINS, note, "pellet")
        return maze.facts(board, [score, *seats], [Count(_rounded_up(of - done), "left"), way])
    time = Count(_rounded_up(game.level_ticks), f"Par {clock_face(rules.par)}" if rules.par else "")
    caught = Way(done / max(of, 1), f"{done} of {of} bowled over", "power", "ghost.dazed")
    progress = caught if isinstance(goal, Catch) else maze.way_fact(board)
    return maze.facts(board, seats or [score], [progress, time])


def _rounded_up(tick: int) -> str:
    """A time is rounded up, so that one which reads as par is within it, and 0:00 is the end."""
    return clock_face(tick + TICKS_PER_SECOND - 1)


def _subtitle(board: Board) -> str:
    rules = board.game.rules
    return level_name(rules, board.game.level) + DOT + goal_text(rules, board.art.theme)


GARDEN = maze.Presentation(
    maze.MAZE.staging._replace(
        layers=maze.layers(things=[Buds]),
        facts=_facts,
        caption=_caption,
        area=lambda game: game.rules.area,
    ),
    novelties=lambda game: maze.novelties(game) + [game.rules.goal] * (game.rules.goal != "clear"),
    subtitle=_subtitle,
    ending=lambda finish: (Results if finish.session.wins_medals else Ending)(finish),
)
