"""Every figure, in one table. The exit status is 1 if one misses its limit."""

import sys

from benchmarks import (
    autopilot,
    bots,
    engine,
    frames,
    keys,
    maps,
    memory,
    packs,
    resuming,
    start,
    two_players,
    values,
)
from benchmarks.figure import report

if __name__ == "__main__":
    parts = (
        engine,
        two_players,
        values,
        frames,
        start,
        keys,
        resuming,
        packs,
        maps,
        memory,
        autopilot,
        bots,
    )
    sys.exit(not report(figure for part in parts for figure in part.figures()))
