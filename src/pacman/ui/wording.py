"""How the pages speak of games, levels, goals and times."""

from pathlib import Path

from pacman.content.wording import counted
from pacman.model.clock import TICKS_PER_SECOND, clock_face
from pacman.model.maze import Maze
from pacman.model.problem import Problem
from pacman.modes.factory import bundled_maps
from pacman.modes.mode import Plan
from pacman.modes.pack_levels import PackLevel
from pacman.play.session import SessionOptions
from pacman.storage.progress import Record
from pacman.storage.saved_games import SavedGame
from pacman.ui.theme.theme import Theme

DOT = " \N{MIDDLE DOT} "
_LONGEST_PATH = 60


def maze_title(maze: Maze, theme: Theme) -> str:
    """Only a bundled map gets the theme's title, and not another of the same file name."""
    is_bundled = bundled_maps().title_of(maze) != maze.name
    return theme.map_name(maze.name) if is_bundled else maze.name


def plan_title(plan: Plan, theme: Theme) -> str:
    """The title of a plan's map, or of its pack."""
    if plan.pack or not plan.mode.uses_map:
        return plan.pack or theme.map_name(plan.map_name)
    return maze_title(plan.mazes[0], theme)


def game_title(options: SessionOptions, theme: Theme) -> str:
    plan = options.plan
    if title := plan.mode.level_title(plan):
        return plan.party.label(title)
    kind = "Practice" if options.practice else plan.mode.name.capitalize()
    return f"{plan.party.label(kind)}{DOT}{plan_title(plan, theme)}"


def saved_game_text(saved: SavedGame) -> str:
    if saved.is_over:
        return f"{saved.title}, ended with {saved.score:,} points. Continue stores the result."
    when = f"{'autosaved' if saved.is_autosave else 'saved'} on {saved.date}"
    return f"{saved.title}, level {saved.level}, {saved.score:,} points, {when}."


def level_name(level: PackLevel, number: int) -> str:
    return level.name or f"Level {number}"


def goal_text(level: PackLevel, theme: Theme) -> str:
    goal = {
        "clear": "Drink all the dew",
        "catch": f"Bowl over {counted(level.count, theme.name('ghost'))}",
        "rush": f"Score all you can in {clock_face(level.rush_ticks)}",
    }[level.goal]
    goal += f", with {theme.name(level.visitor)} about" if level.visitor else ""
    return f"{goal}, in the dark" if level.dark else goal


def par_text(level: PackLevel) -> str:
    if level.by_points:
        return f"{level.par:,} points"
    return stopwatch(level.par).removesuffix(".0")


def result_text(level: PackLevel, record: Record) -> str:
    """The figure that counts in that level: its points or its time."""
    return f"{record.score:,} points" if level.by_points else stopwatch(record.ticks)


def stopwatch(ticks: int) -> str:
    """A time is rounded up to a tenth of a second, so that a missed par never looks met."""
    seconds, tenth = divmod(-(-ticks * 10 // TICKS_PER_SECOND), 10)
    return f"{clock_face(seconds * TICKS_PER_SECOND)}.{tenth}"


def short_path(path: Path) -> str:
    """A long path is cut at its start, because its end says the most."""
    text = str(path.absolute())
    return text if len(text) <= _LONGEST_PATH else f"...{text[-_LONGEST_PATH:]}"


def problem_text(problem: Problem, theme: Theme) -> str:
    """Word a problem with the theme's names and its file's bare name."""
    return problem._replace(finding=theme.retold(problem.finding)).short


def sentence(message: str, theme: Theme) -> str:
    """A problem's message on its own."""
    message = theme.retold(message)
    return message[:1].upper() + message[1:]
