"""A top five, as the menu, the end of a game and the score page all show it."""

from collections.abc import Sequence

from pacman.storage.scores import Score
from pacman.ui.widgets.canvas import SMALL, Box, Canvas

PLACES = 5
_DETAILS = 80
"""The room for a score's level and date."""


def draw_scores(
    canvas: Canvas, scores: Sequence[Score], box: Box, marked: int | None = None
) -> None:
    """`marked` is a place counted from 0."""
    (left, top, width, height), ink = box, canvas.colours
    row, right = height / PLACES, left + width - 5
    score_right = right - _DETAILS
    if not scores:
        canvas.text("No scores here yet.", left + width / 2, top + height / 2, ink.dim)
        return
    for place in range(PLACES):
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
        canvas.text(f"L{score.level}", score_right + 14, y, weak, "left", room=19, size=SMALL)
        canvas.text(score.date[:10], right, y, weak, "right", room=46, size=SMALL)
