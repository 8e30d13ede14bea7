"""A small step game on an open board. It needs no maze, and has a world of its own."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType

from pacman.autopilot.skill import Reflexes, Skill, pilot_dice
from pacman.engine.game import Game, Phase
from pacman.engine.scoring import Points
from pacman.model.bounds import Chance, Count, Ticks
from pacman.model.cell import DEALT_GHOSTS, Cell
from pacman.model.clock import TICKS_PER_SECOND, ticks
from pacman.model.dice import Dice
from pacman.model.entity import Actor, Item
from pacman.model.geometry import Direction, Tile
from pacman.model.graph import distances
from pacman.model.layout import Layout
from pacman.model.light import Light
from pacman.model.stateful import Stateful
from pacman.modes.mode import Mode, Plan
from pacman.observer.events import GhostBanished, GhostEaten, ItemEaten, LevelCleared, LifeLost
from pacman.state.ghost import StateName

BLOCKS = 10
BOARD = Layout([[Cell.FLOOR] * BLOCKS] * BLOCKS, wraps=False)
PACMAN_START = Tile(0, 0)
GHOST_STARTS = (Tile(4, 5), Tile(5, 5), Tile(6, 5), Tile(7, 5))
BOTTOM_RIGHT = Tile(BLOCKS - 1, BLOCKS - 1)
SUPER_PELLET = "super_pellet"


class Piece(Actor):
    def __init__(self, id: int, tile: Tile) -> None:
        self.id = id
        self.tile = tile
        self.direction = Direction.RIGHT

    def step(self, direction: Direction) -> bool:
        """Move one block, and say whether it did: nothing leaves the board."""
        to = BOARD.exits[self.tile].get(direction)
        if to:
            self.tile, self.direction = to, direction
        return to is not None


class GridPlayer(Piece):
    invincible = down = False


class GridGhost(Piece):
    state = StateName.CHASE
    fright_ticks = 0
    shows_in_the_dark = False

    def __init__(self, id: int, name: str, tile: Tile, pacman: Piece) -> None:
        super().__init__(id, tile)
        self.name = name
        self.direction = Direction.LEFT
        self.caught = False
        self._pacman = pacman

    @property
    def target(self) -> Tile:
        return self._pacman.tile

    def step_toward_pacman(self) -> bool:
        """Step along the axis with the larger gap, and sideways on a tie."""
        dx, dy = self.target.x - self.tile.x, self.target.y - self.tile.y
        if abs(dy) > abs(dx):
            return self.step(Direction.DOWN if dy > 0 else Direction.UP)
        return dx != 0 and self.step(Direction.RIGHT if dx > 0 else Direction.LEFT)


class GridWorld(Stateful):
    maze = BOARD
    pellets = BOARD.pellets
    light = Light(BLOCKS)
    pellets_left = 0
    dark = False
    hazards = ()
    laid: Mapping[Tile, Cell] = MappingProxyType({})

    def __init__(self, dice: Dice) -> None:
        self.pacman = GridPlayer(0, PACMAN_START)
        self.players = (self.pacman,)
        self.ghosts = tuple(
            GridGhost(id, name, GHOST_STARTS[id], self.pacman)
            for id, name in enumerate(DEALT_GHOSTS)
        )
        blocks = [block for block in BOARD.exits if block != PACMAN_START]
        self.items: tuple[Item, ...] = (Item(SUPER_PELLET, dice.pick(blocks), 0, SUPER_PELLET),)


@dataclass(frozen=True)
class GridTuning:
    points: Points = field(default=Points())
    ghost_step_percent: Chance = 1
    par_ticks: Ticks = ticks(60)
    points_per_second_saved: Count = 50


class GridGame(Game):
    world: GridWorld

    def __init__(self, mode: str, tuning: GridTuning, seed: int) -> None:
        super().__init__(mode, points=tuning.points, lives=1, level=1, seed=seed)
        self._tuning = tuning
        self.world = GridWorld(self._dice)

    @property
    def map_name(self) -> str:
        return self.mode

    @property
    def actors(self) -> Sequence[Actor]:
        return self.world.players

    @property
    def progress(self) -> tuple[int, int]:
        return sum(ghost.caught for ghost in self.world.ghosts), len(self.world.ghosts)

    @property
    def bonus_left(self) -> float:
        """The share of the time bonus that can still be won."""
        return max(1 - self.tick / max(self._tuning.par_ticks, 1), 0)

    def pilot(self, skill: Skill, seat: int) -> "GridPilot":
        return GridPilot(self, skill)

    def _play_tick(self, inputs: Sequence[Direction | None]) -> None:
        [direction] = inputs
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
                self.bus.publish(ItemEaten(kind=item.kind, tile=item.tile, player_id=0))

    def _check_meeting(self, ghost: GridGhost) -> None:
        pacman = self.world.pacman
        if self.over or ghost.tile != pacman.tile:
            return
        if pacman.invincible:
            self._catch(ghost)
        else:
            self.bus.publish(LifeLost.between(pacman, ghost, pacman.tile))
            self._enter(Phase.GAME_OVER)

    def _catch(self, ghost: GridGhost) -> None:
        tile, ghost.tile = ghost.tile, BOTTOM_RIGHT
        if ghost.caught:
            self.bus.publish(GhostBanished.between(self.world.pacman, ghost, tile))
            return
        ghost.caught = True
        points = self._scoreboard.next_ghost_points
        self.bus.publish(GhostEaten.between(self.world.pacman, ghost, tile, points))
        if all(each.caught for each in self.world.ghosts):
            seconds_saved = max(self._tuning.par_ticks - self.tick, 0) // TICKS_PER_SECOND
            bonus = seconds_saved * self._tuning.points_per_second_saved
            self.bus.publish(LevelCleared(points=bonus))
            self._enter(Phase.WON)

    def _parts(self) -> Iterable[Stateful]:
        return self.world, self.world.pacman, *self.world.ghosts


class GridMode(Mode[GridTuning]):
    name = "grid"
    tuning_type = GridTuning
    uses_map = has_mazes = uses_strategies = False
    steps_on_release = True

    def last_level(self, tuning: GridTuning) -> int:
        return 1

    def build(self, plan: Plan) -> GridGame:
        return GridGame(self.name, plan.tuning, plan.seed)


SAFE_GAP = 2
"""A ghost this many blocks away needs two of its rare steps to catch Pip."""


class GridPilot:
    """The pilot goes round the ghosts to the super pellet, and then after them."""

    def __init__(self, game: GridGame, skill: Skill) -> None:
        self._game, self._world = game, game.world
        self._pace = skill.press_ticks
        self._reflexes = Reflexes(skill, self._ghosts_at_large)

    def steer(self) -> Direction | None:
        game = self._game
        self._reflexes.starts_afresh(game.tick)
        due = not game.over and (game.tick + 1) % self._pace == 0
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
        if gaps[pellet]:  # Once she is on it, a ghost next door is prey.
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
