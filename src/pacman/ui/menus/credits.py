from pacman.ui.graphics.colours import DIM, POINTS, TEXT
from pacman.ui.widgets.canvas import LINE, MIDDLE, Canvas
from pacman.ui.widgets.menu import Entry
from pacman.ui.widgets.page import Page
from pacman.version import __version__

_CREDITS = {
    "CODE, MAZES, ART AND MUSIC": "The contributors to this project",
    "BUILT WITH": "Python, pygame and SDL, pydantic, platformdirs, tqdm and SQLite",
    "INSPIRED BY": ("Pac-Man (Namco, 1980), and the Pac-Man Dossier by Jamey Pittman"),
}
_SMALL_PRINT = "A fan project. It is not made or endorsed by the owners of Pac-Man."


class Credits(Page):
    def entries(self) -> list[Entry]:
        return [Entry("Back", self.close)]

    def paint(self, canvas: Canvas) -> None:
        canvas.heading("CREDITS")
        y = 48.0
        for heading, text in _CREDITS.items():
            canvas.text(heading, MIDDLE, y, POINTS)
            y = canvas.paragraph(text, y + LINE + 3, TEXT, lines=3, room=184) + LINE
        y = canvas.paragraph(_SMALL_PRINT, y + 4, DIM, lines=3, room=184)
        canvas.text(f"Version {__version__}", MIDDLE, y + 3, DIM)
        self.menu.draw(canvas, top=230, width=52)
