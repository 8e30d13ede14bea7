"""How one game in the window is to be played."""

from pathlib import Path
from typing import NamedTuple

from pacman.modes.factory import draw_seed
from pacman.modes.mode import Plan


class Sitting(NamedTuple):
    plan: Plan
    keeps_seed: bool = False
    """Whether the player chose the seed, so that playing again uses it again."""
    autopilot: bool = False
    practice: bool = False
    watched: bool = False
    """Whether it is there to try out files that a designer is editing."""
    in_editor: bool = False
    record: Path | None = None

    def again(self) -> "Sitting":
        if self.keeps_seed:
            return self
        return self._replace(plan=self.plan._replace(seed=draw_seed()))

    @property
    def why_unscored(self) -> str | None:
        reasons = {
            "The autopilot records no score.": self.autopilot,
            "Practice records no score.": self.practice,
            "A test of a map records no score.": self.watched or self.in_editor,
            "Only a game from level 1 records a score.": self.plan.level > 1,
        }
        return next((reason for reason, holds in reasons.items() if holds), None)
