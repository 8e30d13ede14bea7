"""A top five, as the menu, the end of a game and the score page all show it."""

from collections.abc import Sequence

from pacman.modes.factory import DEFAULT_MODE, MODES
from pacman.storage.scores import TABLE_LENGTH, Score
from pacman.ui.widgets.canvas import SMALL, Box, Canvas

_DETAILS = 83
"""The room for a score's level and date."""


def draw_scores(
    canvas: Canvas, mode: str, scores: Sequence[Score], box: Box, marked: int | None = None
) -> None:
    """`mode` is the table's, and `marked` is a place counted from 0."""
    (left, top, width, height), ink = box, canvas.colours
    row, right = height / TABLE_LENGTH, left + width - 5
    score_right, played = right - _DETAILS, MODES.get(mode.partition(" ")[0], MODES[DEFAULT_MODE])
    if not scores:
        canvas.text("No scores here yet.", left + width / 2, top + height / 2, ink.dim)
        return
    for place in range(TABLE_LENGTH):
        y = top + (place + 0.5) * row
        if place >= len(scores):
            canvas.text(str(place + 1), left + 7, y, ink.faint, size=SMALL)
            continue
        score = scores[place]
        strong, weak = (ink.accent, ink.accent) if place == marked else (ink.text, ink.dim)
        if place == marked:
            canvas.plate((left, y - row / 2, width, row), ink.highlight)
        canvas.text(str(place + 1), left + 7, y, weak, size=SMALL)
        points = canvas.text(f"{score.score:,}", score_right + 8, y, strong, "right", room=50)
        room = score_right - left - 10 - points.w / canvas.unit
        canvas.text(score.name, left + 15, y, strong, "left", room=room)
        reached = played.level_label(score.level)
        canvas.text(reached, score_right + 12, y, weak, "left", room=30, size=0.7)
        canvas.text(score.date[:10], right, y, weak, "right", room=40, size=0.7)
