"""What is stored of a game: its score and its replays."""

import sys
from contextlib import suppress
from typing import NamedTuple

from pacman.model.problem import InvalidFile
from pacman.storage.replay import Replay
from pacman.storage.replay_file import Unrecordable, encode_replay, save_last_replay, save_replay
from pacman.storage.scores import Placing, table_for
from pacman.ui.app import App
from pacman.ui.play.sitting import Sitting


class Result(NamedTuple):
    replay: Replay
    placing: Placing | None
    remark: str


def keep_finished(app: App, sitting: Sitting, replay: Replay, why_unscored: str | None) -> Result:
    """The score goes in at once, under the last name used, so that closing now loses nothing."""
    data = placing = None
    with suppress(Unrecordable):  # The score is kept without it, and a notice follows below.
        data = encode_replay(replay)
    score, level = replay.final_state["score"], replay.final_state["level"]
    if score and not why_unscored:
        placing = app.scores.add(
            table_for(replay.plan), app.settings.current.name, score, level, data
        )
    keep_recording(app, sitting, replay)
    try:
        save_last_replay(app.home, replay)
    except InvalidFile as failure:
        app.notices.add(f"The replay {failure.first_error.message}.")
    if placing:
        remark = (
            "A new high score!" if placing.place == 1 else f"Place {placing.place} of the top five!"
        )
    else:
        remark = why_unscored or (
            "Not in the top five." if app.scores.saving else "Scores are not saved."
        )
    return Result(replay, placing, remark)


def keep_recording(app: App, sitting: Sitting, replay: Replay) -> None:
    """Write the file that `--record` named."""
    if sitting.record:
        try:
            save_replay(sitting.record, replay)
        except InvalidFile as failure:
            app.notices.add(str(failure))
            print(failure, file=sys.stderr)  # The window may be closing.
            app.exit_status = 1
