"""The end of a night: the way that she came, what her charms did, and what to try for next."""

from datetime import date
from functools import partial

from pygame import Rect, Surface

from pacman.content.wording import counted
from pacman.engine.game import Phase
from pacman.model.geometry import Size
from pacman.model.maze import Maze
from pacman.modes.factory import plan_game
from pacman.modes.night.feats import FEATS, open_charms
from pacman.modes.night.mode import NightGame, line_to_share
from pacman.modes.night.tuning import HOURS, last_open_moon
from pacman.storage.diary import Diary
from pacman.ui.render import sprites
from pacman.ui.scenes.presentations.ending import Ending
from pacman.ui.shell.desktop import copy_text
from pacman.ui.theme.theme import Colour, Theme
from pacman.ui.widgets.canvas import MIDDLE, SMALL, Canvas
from pacman.ui.widgets.menu import Entry
from pacman.ui.wording import DOT, plan_title

_STEP, _MAZE_Y, _MAZE_ROOM = 39.5, 58, (36, 24)
_MOST_TALLIES = 3


def feat_text(theme: Theme, id: str, diary: Diary) -> str:
    """Name the feat that opens a charm, and say how near the player has come."""
    return f"{theme.note(f'feat.{id}')} Best so far: {diary.feats.get(id, 0)}."


class NightEnding(Ending):
    _game: NightGame

    def entries(self) -> list[Entry]:
        """A player's own night leads on: to the moon that has just opened, with all open charms."""
        entries, tuning, finish = super().entries(), self._game.night.tuning, self._finish
        if self.text_field or tuning.open is None:
            return entries

        def under(moon: int) -> None:
            options = {"moon": moon, "open": self._open}
            plan = plan_game(self._plan.mode.name, finish.user.catalogue, options=options)
            plan = plan._replace(party=self._plan.party)
            finish.start(finish.session.options._replace(plan=plan))

        ways = [Entry("Play again", partial(under, tuning.moon)), *entries[1:]]
        if next_moon := self._next_moon:
            ways.insert(0, Entry(f"On to the {next_moon}", partial(under, tuning.moon + 1)))
        return ways

    def other_ways_on(self) -> list[Entry]:
        return [Entry("Copy the result", self._copy)] if self._game.night.tuning.day else []

    def on_enter(self) -> None:
        if self._jingle and self._opened:
            self.app.speaker.play("feat")
        super().on_enter()

    def paint(self, canvas: Canvas) -> None:
        game, theme = self._game, canvas.art.theme
        canvas.card((12, 4, 376, 241))
        canvas.text(self._finish.verdict, MIDDLE, 19, canvas.colours.accent, size=1.6, scale=1)
        write = partial(canvas.text, room=350, scale=min(canvas.art.text_scale, 1.15))
        write(f"{game.score:,} points{DOT}{plan_title(self._plan, theme)}", MIDDLE, 34)
        for hour in range(1, HOURS + 1):
            self._paint_hour(canvas, hour, MIDDLE + (hour - 5) * _STEP)
        most = sorted(game.night.tallies.items(), key=lambda it: -it[1])[:_MOST_TALLIES]
        tallies = (theme.note(f"tally.{id}").replace("{}", f"{count:,}") for id, count in most)
        write(DOT.join(tallies), MIDDLE, 110, canvas.colours.dim, size=SMALL)
        self._paint_next_goal(canvas, 119)
        colour = self._remark_colour(canvas)
        write(f"{self._result.remark} {self._news()}".strip(), MIDDLE, 158, colour, size=0.9)
        self._paint_top_five(canvas, (22, 168, 186, 66))
        self._paint_way_on(canvas, 300, 173)

    @property
    def _open(self) -> tuple[str, ...]:
        diary = self._finish.user.diary.current
        return open_charms(diary.met, diary.feats)

    @property
    def _opened(self) -> list[str]:
        """The charms that this night has opened, once that is stored."""
        before = self._game.night.tuning.open
        return [id for id in self._open if before and id not in before and self._result.is_stored]

    @property
    def _next_moon(self) -> str:
        moon, dawns = self._game.night.tuning.moon + 1, self._finish.user.diary.current.dawns
        is_open = self._game.phase is Phase.WON and moon <= last_open_moon(dawns)
        return self.app.art.theme.map_name(f"moon-{moon}") if is_open else ""

    def _paint_next_goal(self, canvas: Canvas, top: float) -> None:
        """Show any charm that has just been opened, and the feat that is nearest to being done."""
        theme, diary, ink = canvas.art.theme, self._finish.user.diary.current, canvas.colours
        shut = [id for id in FEATS if id not in self._open]
        goals = []
        if self._opened:
            id, *others = self._opened
            heading = "Opened: {}" + (f" and {len(others)} more" if others else "")
            goals.append((id, heading, theme.note(f"charm.{id}"), ink.good))
        if shut:
            id = max(shut, key=lambda it: diary.feats.get(it, 0) / FEATS[it].needed)
            goals.append((id, "Next, to open {}", feat_text(theme, id, diary), ink.warning))
        for place, (id, heading, words, colour) in enumerate(goals):
            width = 174 if len(goals) > 1 else 250
            left, room = MIDDLE + (place - len(goals) / 2) * (width + 4) + 2, width - 34
            canvas.plate((left, top, width, 31), ink.highlight)
            canvas.icon(f"charm.{id}", 24, left + 15, top + 15.5)
            heading = heading.replace("{}", theme.title(f"charm.{id}"))
            x = left + 30
            canvas.text(heading, x, top + 7, colour, "left", room=room, size=SMALL, scale=1)
            canvas.paragraph(words, top + 16.5, lines=2, room=room, x=x, align="left", size=0.68)

    def _paint_hour(self, canvas: Canvas, hour: int, x: float) -> None:
        """Paint an hour's maze, the lives that it cost, and the charm that was taken after it."""
        game, night, art, ink = self._game, self._game.night, canvas.art, canvas.colours
        if not self._plan.level <= hour <= game.level:
            canvas.plate((x - 19, _MAZE_Y - 13, 38, 26), ink.highlight)
            canvas.text(str(hour), x, _MAZE_Y, ink.faint)
            return
        room = canvas.pixels(_MAZE_ROOM[0]), canvas.pixels(_MAZE_ROOM[1])
        ground = art.palette(area=night.areas[hour - 1]).hedge[1]
        canvas.plate((x - 19, _MAZE_Y - 13, 38, 26), ground)
        canvas.sprite(_paths(night.mazes[hour - 1], room, art.night.accent), x, _MAZE_Y)
        if visitor := night.visitor_at(hour):
            canvas.portrait(visitor, "warn", 17, x + 12, _MAZE_Y - 12)
        place = hour - self._plan.level
        if place < len(night.flown):
            drank_all, lost = night.flown[place]
            words, colour = "All dew" if drank_all else "Safe", ink.dim
            if lost:
                words, colour = f"Caught {lost}\N{MULTIPLICATION SIGN}", ink.error
            canvas.text(words, x, 77, colour, room=_STEP - 2, size=0.72, scale=1)
        elif game.last_loss:
            canvas.portrait(game.last_loss.ghost, "walk", 28, x, 88)
        for id in night.charms[len(night.tuning.charms) :][place : place + 1]:
            canvas.icon(f"charm.{id}", 19, x, 93)

    def _news(self) -> str:
        tuning, diary = self._game.night.tuning, self._finish.user.diary.current
        if not self._result.is_stored:
            return ""
        if tuning.day:
            return f"{counted(self._streak(), 'day')} in a row."
        is_new = self._next_moon and tuning.moon + 1 == last_open_moon(diary.dawns)
        return f"The {self._next_moon} is open." if is_new else ""

    def _streak(self) -> int:
        """The days in a row up to the night's own, however much later it is finished."""
        day = date.fromisoformat(self._game.night.tuning.day)
        return self._finish.user.diary.current.streak(day)

    def _copy(self) -> None:
        game, day, is_dawn = self._game, self._game.night.tuning.day, self._game.phase is Phase.WON
        line = line_to_share(day, game.score, game.level, is_dawn=is_dawn, streak=self._streak())
        self.app.notices.flash(f"Copied: {line}" if copy_text(line) else line)


def _paths(maze: Maze, room: Size, colour: Colour) -> Surface:
    """A maze as its lit paths alone, since it is too small for hedges."""
    picture = sprites.blank((maze.width * 4, maze.height * 4), colour)
    for x, y in maze.exits:
        picture.fill(colour, (x * 4, y * 4, 4, 4))
    return sprites.scaled(picture, picture.get_rect().fit(Rect((0, 0), room)).size)
