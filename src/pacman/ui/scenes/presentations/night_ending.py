"""The end of a night: the way that she came, her charms, and what caught her."""

from datetime import date

import pygame
from pygame import Rect, Surface

from pacman.content.wording import counted
from pacman.engine.game import Phase
from pacman.model.geometry import Size
from pacman.model.maze import Maze
from pacman.modes.night.mode import NightGame, line_to_share
from pacman.modes.night.tuning import HOURS, last_open_moon
from pacman.ui.render import sprites
from pacman.ui.scenes.presentations.ending import Ending
from pacman.ui.shell.desktop import copy_text
from pacman.ui.theme.theme import Colour
from pacman.ui.widgets.canvas import MIDDLE, Canvas
from pacman.ui.widgets.menu import Entry
from pacman.ui.wording import DOT, plan_title

_STEP, _MAZE_Y, _MAZE_ROOM = 39.5, 78, (36, 24)


class NightEnding(Ending):
    _game: NightGame

    def other_ways_on(self) -> list[Entry]:
        return [Entry("Copy the result", self._copy)] if self._game.night.tuning.day else []

    def paint(self, canvas: Canvas) -> None:
        game = self._game
        canvas.card((12, 8, 376, 232))
        canvas.heading(self._finish.verdict, 28)
        about = f"{game.score:,} points{DOT}{plan_title(self._plan, canvas.art.theme)}"
        canvas.text(about, MIDDLE, 47, size=1.15)
        for hour in range(1, HOURS + 1):
            self._paint_hour(canvas, hour, MIDDLE + (hour - 5) * _STEP)
        colour = self._remark_colour(canvas)
        canvas.text(f"{self._result.remark} {self._news()}".strip(), MIDDLE, 136, colour, room=350)
        self._paint_top_five(canvas, (24, 150, 184, 72))
        self._paint_way_on(canvas, 296, 158)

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
            canvas.sprite(art.portrait(visitor, "warn", canvas.pixels(17)), x + 12, _MAZE_Y - 12)
        place = hour - self._plan.level
        if place < len(night.flown):
            drank_all, lost = night.flown[place]
            words = f"{lost} lost" if lost else "All dew" if drank_all else "Safe"
            canvas.text(words, x, 97, ink.error if lost else ink.dim, room=_STEP - 2, size=0.72)
        elif game.last_loss:
            canvas.sprite(art.portrait(game.last_loss.ghost, "walk", canvas.pixels(30)), x, 108)
        for id in night.charms[len(night.tuning.charms) :][place : place + 1]:
            canvas.sprite(art.icon(f"charm.{id}", canvas.pixels(20)), x, 115)

    def _news(self) -> str:
        tuning, diary = self._game.night.tuning, self._finish.user.diary.current
        if not self._result.is_stored:
            return ""
        if tuning.day:
            return f"{counted(self._streak(), 'day')} in a row."
        if self._game.phase is Phase.WON and tuning.moon + 1 == last_open_moon(diary.dawns):
            return f"The {self.app.art.theme.map_name(f'moon-{tuning.moon + 1}')} is open."
        return ""

    def _streak(self) -> int:
        """The days in a row up to the night's own, however much later it is finished."""
        return self._finish.user.diary.current.streak(
            date.fromisoformat(self._game.night.tuning.day)
        )

    def _copy(self) -> None:
        game, streak = self._game, self._streak()
        is_dawn = game.phase is Phase.WON
        line = line_to_share(
            game.night.tuning.day, game.score, game.level, is_dawn=is_dawn, streak=streak
        )
        self.app.notices.flash(f"Copied: {line}" if copy_text(line) else line)


def _paths(maze: Maze, room: Size, colour: Colour) -> Surface:
    """A maze as its lit paths alone, since it is too small for hedges."""
    picture = Surface([side * 4 for side in maze.size], pygame.SRCALPHA)
    picture.fill((*colour, 0))
    for x, y in maze.exits:
        picture.fill(colour, (x * 4, y * 4, 4, 4))
    return sprites.scaled(picture, picture.get_rect().fit(Rect((0, 0), room)).size)
