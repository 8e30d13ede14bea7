"""A small real game that shows one thing, over and over: a hunter's habit, a tile or a goal."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from pygame import Rect, Surface

from pacman.autopilot.pilot import autopilot_for
from pacman.content.config.loading import parse_config
from pacman.content.maps.loading import parse_map
from pacman.engine.game import Game, Phase
from pacman.model.clock import ticks
from pacman.model.stateful import Snapshot
from pacman.modes.factory import GARDEN_MODE, MODES, bundled_maps, plan_game
from pacman.modes.mode import Plan
from pacman.modes.visitors.kinds import VISITORS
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
_LANE = "#.#######.#"
_YARDS: dict[str, tuple[str, ...]] = {
    "gate": ("#...>P>...#", _LANE, "#...<.<...#"),
    "log": ("#5..P.#...#", "#######.#.#", "#######5..#"),
    "puddle": ("#.~~~P ~ b#", _LANE, "#...~~~...#"),
    "web": ("#.x.xP   b#", _LANE, "#...x.x...#"),
    "seed": ("#k..P.+...#", "#.#####.#.#", "#...k##...#"),
    "door": ("#....P....#", "#.###-###.#", "#.### b##.#"),
    "power": ("#..o.P   b#", _LANE, "#.........#"),
    "clear": ("#....P....#", _LANE, "#.........#"),
}
"""Each is some rows of a map, with hedge above and below."""
_YARDS |= {"bramble": _YARDS["seed"], **dict.fromkeys(("catch", "rush", "dark"), _YARDS["power"])}
_YARDS |= dict.fromkeys(
    VISITORS,
    (
        "#...............#",
        "#.###.###.#####.#",
        "#...............#",
        "#.#####.###.###.#",
        "#.......P.......#",
    ),
)
SUBJECTS = tuple(_YARDS)
_LEVELS: dict[str, dict[str, object]] = {
    "catch": {"goal": {"type": "catch", "count": 3}},
    "rush": {"goal": {"type": "rush", "seconds": 12}},
    "dark": {"dark": True},
    **{name: {"visitor": name} for name in VISITORS},
}
_FIGURES = {
    "levelNo": 1,
    "pacmanSpeed": 1.8,
    "ghostSpeed": {"chase": 1.5, "scatter": 1.5, "frightened": 0.8},
    "modeLengths": {"chase": 20, "scatter": 0, "frightened": 5},
}
_SHOWN_TICKS, _MOST_WAITED = ticks(12), ticks(20)
_TICKS_AT_ONCE = 150


def _garden_for(subject: str | None) -> str:
    text, cast = _GARDEN, (subject, *_COMPANY.get(subject, ())) if subject else _STARTS
    for name, mark in _STARTS.items():
        text = text.replace(mark, _LETTERS[name] if name in cast else ".")
    return text


def habit_lesson(art: Art, mode: str, hunter: str | None) -> "Lesson":
    """About one hunter, or with None about all four."""

    def plan() -> Plan:
        maze = parse_map(_garden_for(hunter)) if MODES[mode].uses_map else None
        return plan_game(mode, bundled_maps(), maze=maze, seed=_SEED, ready=False)

    return Lesson(art, plan, shows_hunt=hunter is not None)


def garden_lesson(art: Art, subject: str) -> "Lesson":
    """About a kind of tile, a goal, a visitor or the dark."""

    def plan() -> Plan:
        rows, level = _YARDS[subject], _FIGURES | _LEVELS.get(subject, {})
        maze = parse_map(
            "\n".join(["#" * len(rows[0]), *rows, "#" * len(rows[0])]), legend="garden"
        )
        config = parse_config({"numLives": 1, "levels": [level]})
        return plan_game(
            GARDEN_MODE, bundled_maps(), maze=maze, config=config, seed=_SEED, ready=False
        )

    return Lesson(art, plan)


class Lesson:
    def __init__(self, art: Art, plan: Callable[[], Plan], *, shows_hunt: bool = False) -> None:
        self._art, self._plan, self._shows_hunt = art, plan, shows_hunt
        self._beginning: Snapshot | None = None

    @property
    def is_ready(self) -> bool:
        return self._beginning is not None

    @cached_property
    def game(self) -> Game:
        return self._plan()._replace(endless_lives=True).start()

    @cached_property
    def _view(self) -> GameView[Any]:
        view = view_for(self.game, self._art)
        view.shows_thoughts, view.shows_labels = self._shows_hunt, False
        return view

    def get_ready(self) -> None:
        """Play on a little toward the hunt. Pip keeps still meanwhile."""
        for _ in range(_TICKS_AT_ONCE):
            hunters = self.game.world.ghosts
            hunting = all(hunter.state is StateName.CHASE for hunter in hunters)
            if hunting or not self._shows_hunt or self.game.tick >= _MOST_WAITED:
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
