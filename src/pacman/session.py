"""One game as it is played, in the window, by a command or by a bot: what is recorded and kept."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pacman.bots.bot import Bot
from pacman.model.geometry import Direction
from pacman.model.problem import InvalidFile
from pacman.modes.factory import draw_seed
from pacman.modes.mode import Plan
from pacman.observer.events import Event
from pacman.storage.home import Home
from pacman.storage.inputs import InputLog
from pacman.storage.replay import Replay
from pacman.storage.replay_file import Unrecordable, encode_replay, save_last_replay, save_replay
from pacman.storage.scores import Placing, ScoreStore, table_for


class SessionOptions(NamedTuple):
    """How a game is to be played."""

    plan: Plan
    keeps_seed: bool = False
    """Whether the player chose the seed, so that playing again uses it again."""
    autopilot: bool = False
    practice: bool = False
    watched: bool = False
    """Whether it is there to try out files that a designer is editing."""
    in_editor: bool = False
    record: Path | None = None
    bot: Bot | None = None

    def again(self) -> "SessionOptions":
        if self.keeps_seed:
            return self
        return self._replace(plan=self.plan._replace(seed=draw_seed()))


class Result(NamedTuple):
    replay: Replay
    placing: Placing | None
    remark: str
    notice: str | None
    """What went wrong in keeping it."""


class Session:
    """A game, with every input that it was given. The game may be rewound between steps."""

    def __init__(self, options: SessionOptions) -> None:
        self.options = options
        self.plan = options.plan
        self.game = self.plan.start()
        self.inputs = InputLog()
        self.why_unscored = _why_unscored(options)

    def step(self, direction: Direction | None) -> list[Event]:
        if not self.game.over:
            self.inputs.note(self.game.tick, direction)
        return self.game.step(direction)

    def note_speed(self, speed: float) -> None:
        """Say how fast the next tick comes, where 1 is real time."""
        if speed < 1 and not (self.why_unscored or self.game.over):
            self.why_unscored = "A slowed game records no score."

    def replay(self) -> Replay:
        """The game so far."""
        return Replay.of(self.plan, self.inputs, self.game)

    def save_recording(self) -> None:
        """Write the file that `record` names, if any. Raises `InvalidFile`."""
        path = self.options.record
        if self.game.over:  # A recording of a whole game is not replaced by the games after it.
            self.options = self.options._replace(record=None)
        if path:
            save_replay(path, self.replay())

    def keep_result(self, home: Home, scores: ScoreStore, name: str) -> Result:
        """Store the score at once, so that closing now loses nothing, and the last replay."""
        replay, game = self.replay(), self.game
        data = placing = notice = None
        if game.score and not self.why_unscored:
            with suppress(Unrecordable):  # The score is kept without it, and the notice says why.
                data = encode_replay(replay)
            placing = scores.add(table_for(self.plan), name, game.score, game.level, data)
        try:
            save_last_replay(home, replay)
        except InvalidFile as failure:
            notice = f"The replay {failure.first_error.message}."
        return Result(replay, placing, self._remark(placing, scores), notice)

    def _remark(self, placing: Placing | None, scores: ScoreStore) -> str:
        if placing and placing.place == 1:
            return "A new high score!"
        if placing:
            return f"Place {placing.place} of the top five!"
        return self.why_unscored or (
            "Not in the top five." if scores.saving else "Scores are not saved."
        )


def _why_unscored(options: SessionOptions) -> str | None:
    reasons = {
        "The autopilot records no score.": options.autopilot,
        "A bot records no score.": options.bot,
        "Practice records no score.": options.practice,
        "A test of a map records no score.": options.watched or options.in_editor,
        "Only a game from level 1 records a score.": options.plan.level > 1,
    }
    return next((reason for reason, holds in reasons.items() if holds), None)
