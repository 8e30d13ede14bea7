"""How each mode is shown: its layers, its HUD, its music and its ending."""

from pacman.engine.game import Game
from pacman.modes.garden import GardenGame
from pacman.modes.grid import GridGame
from pacman.modes.night.mode import NightGame
from pacman.modes.versus import Match
from pacman.ui.scenes.presentations.garden import GARDEN
from pacman.ui.scenes.presentations.grid import GRID
from pacman.ui.scenes.presentations.maze import MAZE, Presentation
from pacman.ui.scenes.presentations.night import NIGHT
from pacman.ui.scenes.presentations.versus import VERSUS

_OWN: dict[type[Game], Presentation] = {
    GardenGame: GARDEN,
    GridGame: GRID,
    Match: VERSUS,
    NightGame: NIGHT,
}


def presentation_of(game: Game) -> Presentation:
    return _OWN.get(type(game), MAZE)
