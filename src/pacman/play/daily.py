"""Tonight: the game that follows from the date alone, so that it is the same for everyone."""

from datetime import date

from pacman.modes.factory import DAILY_MODE, bundled_maps, plan_game
from pacman.modes.mode import Plan
from pacman.storage.migrations import FORMER_DAILY_NAMES
from pacman.storage.scores import ScoreTable


def today() -> date:
    """Give the date by the player's own calendar."""
    return date.today()


def tonight(day: date) -> Plan:
    seed = day.year * 10_000 + day.month * 100 + day.day
    return plan_game(DAILY_MODE, bundled_maps(), seed=seed, options={"day": day.isoformat()})


def daily_name(table: ScoreTable) -> str | None:
    """Name the game of the day that a table belongs to, if it belongs to one."""
    if table.mode == DAILY_MODE and table.map[:1].isdecimal():
        return "Tonight"
    return FORMER_DAILY_NAMES.get(table.mode)
