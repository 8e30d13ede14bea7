from pacman.content.names import GAME
from pacman.ui.scenes.pages.page import Page
from pacman.ui.widgets.canvas import LINE, MIDDLE, SMALL, Canvas
from pacman.version import __version__

_CREDITS = {
    "Code, characters, mazes, art and music": "The contributors to this project",
    "Built with": "Python, pygame and SDL, pydantic, platformdirs, tqdm and SQLite",
    "Arcade's speeds and timings": "After the figures that Jamey Pittman published",
}


class Credits(Page):
    def paint(self, canvas: Canvas) -> None:
        canvas.card((50, 20, 300, 212))
        canvas.heading("Credits", 42)
        y, ink = 68.0, canvas.colours
        for heading, text in _CREDITS.items():
            canvas.text(heading, MIDDLE, y, ink.accent, size=SMALL)
            y = canvas.paragraph(text, y + LINE + 1, lines=2, room=270) + 8
        canvas.text(f"{GAME} {__version__}", MIDDLE, y + 3, ink.dim, size=SMALL)
        self.menu.draw(canvas, top=210, width=52)
