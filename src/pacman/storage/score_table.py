"""Which games compete with each other, and what is kept of one."""

from collections.abc import Sequence
from typing import NamedTuple

from pacman.model.maze import Maze
from pacman.modes.mode import Plan
from pacman.storage.envelope import digest
from pacman.storage.plain import plain_rows, plain_tuning

TABLE_LENGTH = 5
_FINGERPRINT_LENGTH = 16
FORMER_GENTLE = "Gentle on "
"""Release 2.0 stored a game of Gentle as a classic pack, called this and the map's title."""


class ScoreTable(NamedTuple):
    mode: str
    """With the party, as in "classic together"."""
    map: str
    fingerprint: str
    """Changes with the maps' cells and the config's values, but not with their spelling."""


class Score(NamedTuple):
    id: int
    name: str
    score: int
    level: int
    date: str
    """As in 2026-12-25."""
    has_replay: bool


class Placing(NamedTuple):
    id: int
    place: int
    """From 1."""


def table_for(plan: Plan) -> ScoreTable:
    """A mode's built-in tuning is left out, so that changing it does not empty its tables."""
    mazes = plan.mode.scored_mazes(plan)
    rows: object = plain_rows(mazes) if isinstance(mazes, Maze) else None
    if isinstance(mazes, Sequence):
        digests = {maze: digest(plain_rows(maze)) for maze in set(mazes)}
        rows = [digests[maze] for maze in mazes]
    tuning = plain_tuning(plan.played_tuning) if plan.mode.uses_config else None
    fingerprint = digest([rows, tuning], sort_keys=True)[:_FINGERPRINT_LENGTH]
    return ScoreTable(plan.party.label(plan.mode.name), plan.map_name, fingerprint)
