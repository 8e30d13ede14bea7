"""A top five, as the menu, the end of a game and the score page all show it."""

from collections.abc import Sequence

from pacman.storage.scores import Score
from pacman.ui.graphics.colours import ACCENT, DIM, FAINT, TEXT
from pacman.ui.widgets.canvas import LINE, MIDDLE, Canvas

PLACES = 5
LEFT, RIGHT = 16, 208
NAME_LEFT, NAME_ROOM = LEFT + 11, 62


def draw_scores(
    canvas: Canvas,
    scores: Sequence[Score],
    top: float,
    marked: int | None = None,
    row: float = LINE,
) -> None:
    """`top` is the middle of the first row, and `marked` a place counted from 0."""
    if not scores:
        canvas.text("TOP FIVE", MIDDLE, top + 2 * row - 6, DIM)
        canvas.text("No scores here yet.", MIDDLE, top + 2 * row + 6, FAINT)
        return
    for place in range(PLACES):
        y = top + place * row
        if place >= len(scores):
            canvas.text(str(place + 1), LEFT + 3, y, FAINT)
            canvas.text("\N{MIDDLE DOT} " * 3, NAME_LEFT, y, FAINT, "left")
            continue
        score = scores[place]
        strong, weak = (ACCENT, ACCENT) if place == marked else (TEXT, DIM)
        canvas.text(str(place + 1), LEFT + 3, y, weak)
        canvas.text(score.name, NAME_LEFT, y, strong, "left", room=NAME_ROOM)
        canvas.text(str(score.score), RIGHT - 80, y, strong, "right", room=42)
        canvas.text(f"L{score.level}", RIGHT - 75, y, weak, "left", room=19)
        canvas.text(score.date[:10], RIGHT, y, weak, "right")
