from pacman.content.names import GAME
from pacman.ui.scenes.pages.page import Page
from pacman.ui.widgets.canvas import LINE, MIDDLE, SMALL, Canvas
from pacman.ui.widgets.menu import Entry
from pacman.version import __version__

_CREDITS = {
    "Code, characters, mazes, art and music": "The contributors to this project",
    "Built with": "Python, pygame and SDL, pydantic, platformdirs, tqdm and SQLite",
    "Arcade's speeds and timings": "After the figures that Jamey Pittman published",
}


class Credits(Page):
    def entries(self) -> list[Entry]:
        return [Entry("Back", self.close)]

    def paint(self, canvas: Canvas) -> None:
        canvas.card((80, 20, 240, 206))
        canvas.heading("Credits", 42)
        y, ink = 68.0, canvas.colours
        for heading, text in _CREDITS.items():
            canvas.text(heading, MIDDLE, y, ink.accent, size=SMALL)
            y = canvas.paragraph(text, y + LINE + 1, lines=3, room=190) + 8
        canvas.text(f"{GAME} {__version__}", MIDDLE, y + 3, ink.dim, size=SMALL)
        self.menu.draw(canvas, top=200, width=52)
