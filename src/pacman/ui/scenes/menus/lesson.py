"""A small real game that shows how a hunter hunts, over and over."""

from functools import cached_property
from typing import Any

from pygame import Rect, Surface

from pacman.autopilot.pilot import autopilot_for
from pacman.content.maps.loading import parse_map
from pacman.engine.game import Game, Phase
from pacman.model.clock import ticks
from pacman.model.stateful import Snapshot
from pacman.modes.factory import MODES, bundled_maps, plan_game
from pacman.state.ghost import StateName
from pacman.ui.render.art import Art
from pacman.ui.views.base import FrameTime, GameView
from pacman.ui.views.screen import view_for

_GARDEN = """\
#################
#1......#......2#
#.##.##.#.##.##.#
#...............#
#.##.###P###.##.#
#.##.###.###.##.#
#...............#
#3##.##.#.##.##4#
#.......#.......#
#################
"""
_STARTS = {"blinky": "2", "pinky": "1", "inky": "4", "clyde": "3"}
_LETTERS = {"blinky": "b", "pinky": "s", "inky": "i", "clyde": "c"}
_COMPANY = {"inky": ("blinky",)}
"""Ivo's habit needs Bram."""
_SEED = 1
_SHOWN_TICKS, _MOST_WAITED = ticks(12), ticks(20)
_TICKS_AT_ONCE = 150


def _garden_for(subject: str | None) -> str:
    text, cast = _GARDEN, (subject, *_COMPANY.get(subject, ())) if subject else _STARTS
    for name, mark in _STARTS.items():
        text = text.replace(mark, _LETTERS[name] if name in cast else ".")
    return text


class Lesson:
    """`subject` is the hunter that it is about, or None for all four."""

    def __init__(self, art: Art, mode: str, subject: str | None) -> None:
        self._art, self._mode, self._subject = art, mode, subject
        self._beginning: Snapshot | None = None

    @property
    def is_ready(self) -> bool:
        return self._beginning is not None

    @cached_property
    def game(self) -> Game:
        maze = parse_map(_garden_for(self._subject)) if MODES[self._mode].uses_map else None
        plan = plan_game(self._mode, bundled_maps(), maze=maze, seed=_SEED, ready=False)
        return plan._replace(endless_lives=True).start()

    @cached_property
    def _view(self) -> GameView[Any]:
        view = view_for(self.game, self._art)
        view.shows_thoughts, view.shows_labels = self._subject is not None, False
        return view

    def get_ready(self) -> None:
        """Play on a little toward the hunt. Pip keeps still meanwhile."""
        for _ in range(_TICKS_AT_ONCE):
            hunters = self.game.world.ghosts
            hunting = all(hunter.state is StateName.CHASE for hunter in hunters)
            if hunting or self._subject is None or self.game.tick >= _MOST_WAITED:
                self._beginning, self._last_tick = (
                    self.game.snapshot(),
                    self.game.tick + _SHOWN_TICKS,
                )
                self._begin(self._beginning)
                return
            self.game.step()

    def tick(self) -> None:
        game = self.game
        game.step(self._pilot.steer())
        self._view.after_tick()
        if self._beginning and (game.tick >= self._last_tick or game.phase is not Phase.PLAYING):
            self._begin(self._beginning)

    def draw(self, surface: Surface, area: Rect, between: float, fresh: bool) -> list[Rect]:
        if not self.is_ready:
            return []
        fresh |= self._view.place(area)
        return self._view.draw(surface, FrameTime(between, 0), fresh)

    def _begin(self, beginning: Snapshot) -> None:
        self.game.restore(beginning)
        self._pilot = autopilot_for(self.game)
        self._view.jump()
