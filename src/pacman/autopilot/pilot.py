"""Picks the pilot that can play a game."""

from typing import Protocol

from pacman.autopilot.grid_pilot import GridPilot
from pacman.autopilot.hunter_pilot import MatchPilot
from pacman.autopilot.maze_pilot import MazePilot
from pacman.autopilot.skill import EXPERT, Skill
from pacman.engine.game import Game, MazeGame
from pacman.model.geometry import Direction
from pacman.modes.grid import GridGame
from pacman.modes.versus import Match


class Pilot(Protocol):
    def steer(self) -> Direction | None:
        """The input for the game's next step. Call it once before each."""


def autopilot_for(game: Game, skill: Skill = EXPERT, seat: int = 0) -> Pilot:
    match game:
        case Match():
            return MatchPilot(game, skill, seat)
        case MazeGame():
            return MazePilot(game, skill, seat)
        case GridGame():
            return GridPilot(game, skill)
    raise TypeError(f"no autopilot plays a {type(game).__name__}")
