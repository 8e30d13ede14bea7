"""Small real games that show one thing over and over, and the pages that they play on."""

from collections.abc import Callable
from functools import cached_property

from pygame import Rect, Surface

from pacman.autopilot.pilot import autopilot_for
from pacman.content.config.loading import parse_config
from pacman.content.maps.loading import parse_map
from pacman.engine.game import Game, Phase
from pacman.model.cell import DEALT_GHOSTS
from pacman.model.clock import ticks
from pacman.model.stateful import Snapshot
from pacman.modes.factory import MODES, PACK_MODE, bundled_maps, plan_game
from pacman.modes.mode import Plan
from pacman.modes.visitors import VISITORS
from pacman.state.ghost import StateName
from pacman.storage.settings import SettingsStore
from pacman.strategy.roster import LETTERS
from pacman.ui.app import App, Scene
from pacman.ui.input.actions import Action, Press
from pacman.ui.picture.board import Board, Options
from pacman.ui.render.art import Art
from pacman.ui.scenes.game.loop import Pacer
from pacman.ui.scenes.pages.page import Page, dim
from pacman.ui.scenes.presentations import presentation_of
from pacman.ui.widgets.canvas import MIDDLE, SMALL, Canvas
from pacman.ui.widgets.menu import Entry

_GARDEN = """\
#################
#s......#......b#
#.##.##.#.##.##.#
#...............#
#.##.###P###.##.#
#.##.###.###.##.#
#...............#
#c##.##.#.##.##i#
#.......#.......#
#################
"""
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
"""Each yard is some rows of a map, and gets hedge above and below."""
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
SUBJECTS = *_YARDS, *(name for name, mode in MODES.items() if mode.is_a_run)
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
    """Leave only the subject and its company in the garden, or with None all the hunters."""
    cast = (subject, *_COMPANY.get(subject, ())) if subject else DEALT_GHOSTS
    return _GARDEN.translate({ord(LETTERS[it]): "." for it in DEALT_GHOSTS if it not in cast})


def habit_lesson(art: Art, mode: str, hunter: str | None) -> "Lesson":
    """Make a lesson about one hunter, or with None about all four."""

    def plan() -> Plan:
        maze = parse_map(_garden_for(hunter)) if MODES[mode].uses_map else None
        return plan_game(mode, bundled_maps(), maze=maze, seed=_SEED, ready=False)

    return Lesson(art, plan, shows_hunt=hunter is not None)


def garden_lesson(art: Art, subject: str) -> "Lesson":
    """Make a lesson about a kind of tile, a goal, a visitor or the dark."""

    def plan() -> Plan:
        rows, level = _YARDS[subject], _FIGURES | _LEVELS.get(subject, {})
        maze = parse_map(
            "\n".join(["#" * len(rows[0]), *rows, "#" * len(rows[0])]), legend="garden"
        )
        config = parse_config({"numLives": 1, "levels": [level]})
        return plan_game(
            PACK_MODE, bundled_maps(), maze=maze, config=config, seed=_SEED, ready=False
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
    def _board(self) -> Board:
        options = Options(shows_thoughts=self._shows_hunt, shows_words=False)
        return Board(self.game, self._art, presentation_of(self.game).staging, options)

    def get_ready(self) -> None:
        """Play on a little toward the hunt. Pip keeps still meanwhile."""
        for _ in range(_TICKS_AT_ONCE):
            hunters = self.game.world.ghosts
            hunting = all(hunter.state is StateName.CHASE for hunter in hunters)
            if hunting or not self._shows_hunt or self.game.tick >= _MOST_WAITED:
                self._beginning = self.game.snapshot()
                self._last_tick = self.game.tick + _SHOWN_TICKS
                self._begin(self._beginning)
                return
            self.game.step()

    def tick(self) -> None:
        game = self.game
        game.step(self._pilot.steer())
        self._board.follow()
        if self._beginning and (game.tick >= self._last_tick or game.phase is not Phase.PLAYING):
            self._begin(self._beginning)

    def draw(self, surface: Surface, area: Rect, between: float, fresh: bool) -> list[Rect]:
        if not self.is_ready:
            return []
        fresh |= self._board.place(area)
        return self._board.draw(surface, between, 0, fresh)

    def _begin(self, beginning: Snapshot) -> None:
        self.game.restore(beginning)
        self._pilot = autopilot_for(self.game)
        self._board.follow(smoothly=False)


class LessonsPage(Page):
    """This page has lessons on it. Its `paint` says where they go, in `areas`."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pacer = Pacer()
        self.lessons: list[Lesson] = []
        self.areas: list[Rect] = []

    def frame(self, seconds: float) -> None:
        """Lessons get ready one after another, a little in each frame."""
        if waiting := next((each for each in self.lessons if not each.is_ready), None):
            waiting.get_ready()
        self._pacer.run(seconds, 1, self._tick, self.app.draw)

    def _tick(self) -> None:
        for lesson in self.lessons:
            if lesson.is_ready:
                lesson.tick()

    def draw(self, surface: Surface, fresh: bool) -> list[Rect]:
        changed = super().draw(surface, fresh)
        fresh = bool(changed)
        for lesson, area in zip(self.lessons, self.areas, strict=True):
            changed += lesson.draw(surface, area, self._pacer.between, fresh)
        return changed


class Introduction(LessonsPage):
    """This card shows a tile or a goal at work, once, before the first level that has it."""

    is_dialog = True

    def __init__(
        self,
        behind: Scene,
        subject: str,
        settings: SettingsStore,
        plan: Callable[[], Plan] | None = None,
    ) -> None:
        super().__init__(behind.app)
        self._behind, self.subject, self._settings = behind, subject, settings
        art = behind.app.art
        self.lessons = [Lesson(art, plan) if plan else garden_lesson(art, subject)]

    def entries(self) -> list[Entry]:
        return [Entry("Go on", self.back)]

    def back(self) -> None:
        self._settings.change(introduced=[*self._settings.current.introduced, self.subject])
        self.close()

    def music(self) -> None:
        return None

    def on_press(self, press: Press) -> None:
        if press.action and not press.repeat:
            self.back()

    def paint_behind(self, surface: Surface) -> None:
        dim(surface, self._behind)

    def paint(self, canvas: Canvas) -> None:
        theme = canvas.art.theme
        canvas.card((70, 20, 260, 200))
        canvas.text("Something new", MIDDLE, 34, canvas.colours.dim, size=SMALL)
        canvas.heading(theme.title(self.subject), 50)
        self.areas = [canvas.rect((90, 62, 220, 96))]
        note = theme.note(f"{self.subject}.first") or theme.note(self.subject)
        canvas.paragraph(note, 168, lines=3, room=236, size=0.95)
        canvas.hotspot((70, 20, 260, 200), self.back)
        canvas.hints([self.hint(Action.CONFIRM, "Go on", self.back)], 208)
