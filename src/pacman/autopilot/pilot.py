"""Picks the pilot for a game, and flies in a maze."""

from typing import Protocol, runtime_checkable

from pacman.autopilot.danger import sight_ghosts
from pacman.autopilot.navigator import Navigator
from pacman.autopilot.priorities import ByGoal
from pacman.autopilot.skill import EXPERT, Reflexes, Skill, pilot_dice
from pacman.engine.game import Game, MazeGame, Phase
from pacman.engine.onlookers.view import hazard_views
from pacman.model.geometry import Direction, Tile


class Pilot(Protocol):
    def steer(self) -> Direction | None:
        """Give the input for the game's next step. Call this once before each."""


PATIENCE_TILES = 20
"""Each walk this long without a pellet takes a tile off the foresight, to end any stand-off."""
LEAST_FORESIGHT = 2


@runtime_checkable
class HasOwnPilot(Protocol):
    """Such a game takes more than clearing a maze, and so says how the computer plays it."""

    def pilot(self, skill: Skill, seat: int) -> Pilot: ...


def autopilot_for(game: Game, skill: Skill = EXPERT, seat: int = 0) -> Pilot:
    if isinstance(game, HasOwnPilot):
        return game.pilot(skill, seat)
    if isinstance(game, MazeGame):
        return MazePilot(game, skill, seat, {})
    raise TypeError(f"no autopilot plays a {type(game).__name__}")


class MazePilot:
    """The pilot for a maze decides on entering each tile, and holds that key until the next."""

    def __init__(self, game: MazeGame, skill: Skill, seat: int, by_goal: ByGoal) -> None:
        self._game, self._world, self._skill = game, game.world, skill
        self._navigator = Navigator(game, seat, skill, by_goal)
        self._reflexes = Reflexes(
            skill, lambda: (sight_ghosts(game.world), hazard_views(game.world))
        )

    def steer(self) -> Direction | None:
        game, player = self._game, self._navigator.player
        if game.phase is not Phase.PLAYING or player.down:
            return None
        if self._reflexes.starts_afresh(game.tick):
            self._decided_at: Tile | None = None
            self._pellets_left, self._hungry_tiles = self._world.pellets.left, 0
            self._navigator.forget()
        self._navigator.survey()
        if (tile := player.node) != self._decided_at or self._navigator.is_pushing:
            self._decided_at, self._wanted = tile, self._decide()
        self._reflexes.watch()
        reversing = self._wanted is player.direction.opposite
        return None if reversing and self._before_centre() else self._wanted

    def _decide(self) -> Direction | None:
        dice = pilot_dice(self._game, self._navigator.player.id)
        (ghosts, hazards), age = self._reflexes.recall(dice)
        allowance = age * dice.pick(self._skill.allowance_percents) / 100
        ways = self._navigator.best_ways(ghosts, hazards, allowance, self._foresight())
        onward = [way for way in ways if way is not self._navigator.player.direction.opposite]
        return dice.pick(onward or ways) if ways else None

    def _foresight(self) -> int:
        left = self._world.pellets.left
        self._hungry_tiles = self._hungry_tiles + 1 if left == self._pellets_left else 0
        self._pellets_left = left
        return max(self._skill.foresight - self._hungry_tiles // PATIENCE_TILES, LEAST_FORESIGHT)

    def _before_centre(self) -> bool:
        """Pip turns round at the tile's centre: at its edge she would shake between two tiles.

        In a log she waits until she is out of the far end.
        """
        pacman = self._navigator.player
        tile = pacman.tile
        return tile == pacman.heading and (pacman.ahead > pacman.speed or pacman.node != tile)
