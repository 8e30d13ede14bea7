"""Tonight: the night that follows from the date alone, so that it is the same for everyone."""

from dataclasses import replace
from datetime import date

from pacman.content.names import GAME
from pacman.content.wording import counted
from pacman.modes.factory import bundled_maps, plan_game
from pacman.modes.garden.mode import GardenMode
from pacman.modes.mode import Plan
from pacman.modes.night.mode import NightMode
from pacman.modes.night.tuning import HOURS
from pacman.storage.score_table import ScoreTable


def today() -> date:
    """By the player's own calendar."""
    return date.today()


def tonight(day: date) -> Plan:
    seed = day.year * 10_000 + day.month * 100 + day.day
    plan = plan_game(NightMode.name, bundled_maps(), seed=seed)
    return plan._replace(tuning=replace(plan.tuning, day=day.isoformat()))


def daily_name(table: ScoreTable) -> str | None:
    """None unless the table is one day's. Release 2.0 had a maze of the day, in garden mode."""
    if table.mode == GardenMode.name:
        return "Maze of the day"
    return "Tonight" if table.mode == NightMode.name and table.map[:1].isdecimal() else None


def line_to_share(day: str, score: int, hour: int, *, is_dawn: bool, streak: int) -> str:
    hours = "\N{BLACK STAR}" * (hour - (not is_dawn))
    reached = "dawn" if is_dawn else f"hour {hour}"
    stars = hours.ljust(HOURS, "\N{WHITE STAR}")
    return f"{GAME} {day} {stars} {reached}, {score:,} points, {counted(streak, 'day')} in a row"
