"""Who plays a game."""

from enum import StrEnum, auto


class Party(StrEnum):
    """The values are stored in replays and in the names of score tables."""

    SOLO = auto()
    TOGETHER = auto()
    VERSUS = auto()

    @property
    def seats(self) -> int:
        return 1 if self is Party.SOLO else 2

    def label(self, name: str) -> str:
        """The name of a mode or a game as this party plays it, as in "classic together"."""
        return name if self is Party.SOLO else f"{name} {self}"
