"""Plays the grid: round the ghosts to the super pellet, and then after them."""

from pacman.autopilot.reflexes import Reflexes, pilot_dice
from pacman.autopilot.skill import Skill
from pacman.model.geometry import Direction, Tile
from pacman.model.graph import distances
from pacman.modes.grid import BLOCKS, BOARD, GridGame

SAFE_GAP = 2
"""From this many blocks away, a ghost needs two of its rare steps to catch him."""


class GridPilot:
    def __init__(self, game: GridGame, skill: Skill) -> None:
        self._game, self._world = game, game.world
        self._pace = skill.grid_step_ticks
        self._reflexes = Reflexes(skill, self._ghosts_at_large)
        self._next_tick = game.tick

    def steer(self) -> Direction | None:
        game = self._game
        if game.tick != self._next_tick:
            self._reflexes.forget()
        self._next_tick = game.tick + 1
        due = not game.over and self._next_tick % self._pace == 0
        direction = self._decide() if due else None
        self._reflexes.watch()
        return direction

    def _ghosts_at_large(self) -> list[Tile]:
        return [ghost.tile for ghost in self._world.ghosts if not ghost.caught]

    def _decide(self) -> Direction | None:
        ghosts, _ = self._reflexes.recall(pilot_dice(self._game))
        return self._hunt(ghosts) if self._world.pacman.invincible else self._sneak(ghosts)

    def _hunt(self, ghosts: list[Tile]) -> Direction:
        exits = BOARD.exits[self._world.pacman.tile]
        return min(exits, key=lambda way: min(map(exits[way].manhattan, ghosts)))

    def _sneak(self, ghosts: list[Tile]) -> Direction | None:
        """Step toward the pellet out of every ghost's reach, or else keep away from them."""
        here, pellet = self._world.pacman.tile, self._world.items[0].tile
        gaps = distances(BOARD.exits, ghosts)
        if gaps[pellet]:  # Once he is on it, a ghost next door is prey.
            gaps[pellet] = BLOCKS
        safe_board = {
            block: {way: to for way, to in exits.items() if gaps[to] >= SAFE_GAP}
            for block, exits in BOARD.exits.items()
        }
        steps = distances(safe_board, [pellet] if gaps[pellet] else [])
        moves: dict[Direction | None, Tile] = {None: here}
        moves.update(BOARD.exits[here].items())

        def cost(move: Direction | None) -> tuple[int, int]:
            to = moves[move]
            return steps.get(to, len(BOARD.exits)), -gaps[to]

        return min(moves, key=cost)
