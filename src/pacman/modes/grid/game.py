"""The grid's rules."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from pacman.engine.game import Game, Phase
from pacman.engine.scoring import Points
from pacman.model.clock import TICKS_PER_SECOND, ticks
from pacman.model.geometry import Direction
from pacman.model.stateful import Stateful
from pacman.modes.grid.world import BOTTOM_RIGHT, GridGhost, GridWorld
from pacman.observer.events import GhostBanished, GhostEaten, ItemEaten, LevelCleared, LifeLost


@dataclass(frozen=True)
class GridTuning:
    points: Points = field(default=Points())
    ghost_step_percent: int = 1
    par_ticks: int = ticks(60)
    points_per_second_saved: int = 50


class GridGame(Game):
    world: GridWorld

    def __init__(self, mode: str, tuning: GridTuning, seed: int) -> None:
        super().__init__(mode, points=tuning.points, lives=1, level=1, seed=seed)
        self._tuning = tuning
        self.world = GridWorld(self._dice)

    @property
    def map_name(self) -> str:
        return self.mode

    def _advance(self, direction: Direction | None) -> None:
        if direction and self.world.pacman.step(direction):
            self._eat_super_pellet()
            for ghost in self.world.ghosts:
                self._check_meeting(ghost)
        chance, percent = self._dice.chance, self._tuning.ghost_step_percent
        for ghost in self.world.ghosts:
            if chance(percent) and not self.over and ghost.step_toward_pacman():
                self._check_meeting(ghost)

    def _eat_super_pellet(self) -> None:
        for item in self.world.items:
            if item.tile == self.world.pacman.tile:
                self.world.items = ()
                self.world.pacman.invincible = True
                self.bus.publish(ItemEaten(kind=item.kind, tile=item.tile))

    def _check_meeting(self, ghost: GridGhost) -> None:
        pacman = self.world.pacman
        if self.over or ghost.tile != pacman.tile:
            return
        if pacman.invincible:
            self._catch(ghost)
        else:
            self.bus.publish(LifeLost(ghost=ghost.name, tile=pacman.tile))
            self._enter(Phase.GAME_OVER)

    def _catch(self, ghost: GridGhost) -> None:
        tile, ghost.tile = ghost.tile, BOTTOM_RIGHT
        if ghost.caught:
            self.bus.publish(GhostBanished(ghost=ghost.name, tile=tile))
            return
        ghost.caught = True
        points = self._scoreboard.next_ghost_points
        self.bus.publish(GhostEaten(ghost=ghost.name, points=points, tile=tile))
        if all(each.caught for each in self.world.ghosts):
            seconds_saved = max(self._tuning.par_ticks - self.tick, 0) // TICKS_PER_SECOND
            bonus = seconds_saved * self._tuning.points_per_second_saved
            self.bus.publish(LevelCleared(points=bonus))
            self._enter(Phase.WON)

    def _parts(self) -> Iterable[Stateful]:
        return self.world, self.world.pacman, *self.world.ghosts
