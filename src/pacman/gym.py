"""The game as a Gymnasium environment: `gymnasium.make("pacman.gym:Glowhedge-v0")`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from pacman.engine.view import seen_in
from pacman.modes.factory import options_of

try:
    import gymnasium
    import numpy as np
    from numpy.typing import NDArray
except ModuleNotFoundError as error:
    message = 'pacman.gym needs the extra "gym": pip install -e ".[gym]"'
    raise ModuleNotFoundError(message, name=error.name) from error

from pacman.api import load_map
from pacman.engine.game import Game, Phase
from pacman.engine.view import hidden_ghosts
from pacman.model.cell import Cell, Pickup
from pacman.model.clock import TICKS_PER_SECOND
from pacman.model.garden import BRAMBLE, GATES, LOGS, PUDDLE, WEB
from pacman.model.geometry import Direction, Tile
from pacman.model.layout import Layout
from pacman.model.maze import Maze
from pacman.model.pellets import Pellets
from pacman.modes.factory import DEFAULT_MODE, bundled_maps, mode_for, plan_game
from pacman.state.ghost import StateName
from pacman.system.reading import AnyPath

if TYPE_CHECKING:
    from pacman.ui.offscreen.pictures import Camera

Pixels = NDArray[np.uint8]

ACTIONS: Sequence[Direction | None] = (None, *Direction)
PLANES = (
    "walls",
    "features",
    "pellets",
    "power_pellets",
    "seeds",
    "items",
    "pacman",
    "dangerous_ghosts",
    "edible_ghosts",
    "harmless_ghosts",
)
WALLS, FEATURES, PELLETS, POWER, SEEDS, ITEMS, PACMAN, DANGEROUS, EDIBLE, HARMLESS = range(10)
MAX_EPISODE_STEPS = 27_000
"""Half an hour at the usual frameskip, as on Atari. A map without hunters need never end."""

_FACING = {direction: number for number, direction in enumerate(ACTIONS)}
_MARKED = len(ACTIONS)
"""A tile that a visitor has marked. It is one more while that is struck."""
_FEATURE_NUMBERS = {
    cell: number
    for number, cell in enumerate((*GATES.values(), Cell.DOOR, PUDDLE, WEB, BRAMBLE, *LOGS), 1)
}
_PLANE_OF_PICKUP = {Pickup.PELLET: PELLETS, Pickup.POWER: POWER, Pickup.SEED: SEEDS}
_PLANE_OF_STATE = {
    StateName.SCATTER: DANGEROUS,
    StateName.CHASE: DANGEROUS,
    StateName.SETUP: DANGEROUS,
    StateName.FRIGHTENED: EDIBLE,
}


class Planes:
    """A game as an array of `PLANES`, rows and columns. Smaller maps are padded with wall."""

    def __init__(self, layouts: Sequence[Layout]) -> None:
        height, width = max(it.height for it in layouts), max(it.width for it in layouts)
        self.shape = len(PLANES), height, width
        self._fresh = {layout: self._board_of(layout) for layout in layouts}
        self._layout: Layout | None = None

    def of(self, game: Game) -> Pixels:
        world = game.world
        if world.maze is not self._layout:
            self._layout, self._pellets = world.maze, world.maze.pellets
            fresh = self._fresh.get(world.maze)
            self._board = self._board_of(world.maze) if fresh is None else fresh.copy()
        if world.pellets is not self._pellets:
            self._mark_changes(world.pellets)
        planes = self._board.copy()
        for (x, y), cell in world.laid.items():
            planes[FEATURES, y, x] = _FEATURE_NUMBERS[WEB if cell is WEB else PUDDLE]
        for item in world.items:
            planes[ITEMS, item.tile.y, item.tile.x] = 1
        hidden = hidden_ghosts(world) if world.dark else ()
        if world.dark:
            planes *= self._mask(seen_in(world))
        for visitor in world.hazards:
            for x, y in visitor.marked:
                planes[DANGEROUS, y, x] = _MARKED + (0 in visitor.danger)
        player = world.pacman
        x, y = player.tile
        planes[PACMAN, y, x] = _FACING[player.direction]
        for ghost in world.ghosts:
            x, y = ghost.tile
            plane = EDIBLE if player.invincible else _PLANE_OF_STATE.get(ghost.state, HARMLESS)
            planes[DANGEROUS if ghost in hidden else plane, y, x] = _FACING[ghost.direction]
        return planes

    def _mask(self, tiles: frozenset[Tile]) -> Pixels:
        mask = np.zeros(self.shape[1:], np.uint8)
        columns, rows = zip(*tiles, strict=True)
        mask[rows, columns] = 1
        return mask

    def _board_of(self, layout: Layout) -> Pixels:
        board = np.zeros(self.shape, np.uint8)
        board[WALLS, layout.height :] = board[WALLS, :, layout.width :] = 1
        for x, y in layout.walls:
            board[WALLS, y, x] = 1
        for (x, y), cell in layout.features.items():
            board[FEATURES, y, x] = _FEATURE_NUMBERS[cell]
        for pickup, tiles in layout.pellets.by_pickup.items():
            for x, y in tiles:
                board[_PLANE_OF_PICKUP[pickup], y, x] = 1
        return board

    def _mark_changes(self, pellets: Pellets) -> None:
        for tile in pellets.differences(self._pellets):
            pickup = cell.pickup if (cell := pellets.at(tile)) else None
            for kind, plane in _PLANE_OF_PICKUP.items():
                self._board[plane, tile.y, tile.x] = pickup is kind
        self._pellets = pellets


class GlowhedgeEnv(gymnasium.Env[Pixels, int]):
    """An episode is a whole game. A step is `frameskip` ticks of play, and skips any pause."""

    metadata: dict[str, Any] = {"render_modes": ["rgb_array"], "render_fps": 15}  # noqa: RUF012

    def __init__(
        self,
        mode: str = DEFAULT_MODE,
        map: Maze | AnyPath | None = None,
        frameskip: int = 4,
        render_mode: str | None = None,
        level: int = 1,
        moon: int | None = None,
        charms: str | Sequence[str] = (),
    ) -> None:
        if not isinstance(frameskip, int | np.integer) or frameskip < 1:
            raise ValueError(f"frameskip must be a whole number from 1 up, not {frameskip!r}")
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f'render_mode must be "rgb_array" or None, not {render_mode!r}')
        mode_for(mode, map)
        maze = map if isinstance(map, Maze | None) else load_map(map)
        self._plan = plan_game(
            mode,
            bundled_maps(),
            maze=maze,
            level=level,
            seed=0,
            ready=False,
            options=options_of(moon, charms),
        )
        self.game = self._plan.start()
        later = () if self._plan.mode.one_level else self._plan.mazes
        self._planes = Planes([self.game.world.maze, *later])
        self._camera: Camera | None = None
        self.frameskip, self.render_mode = frameskip, render_mode
        self.metadata = {**self.metadata, "render_fps": max(TICKS_PER_SECOND // frameskip, 1)}
        self.action_space = gymnasium.spaces.Discrete(len(ACTIONS))  # type: ignore[assignment]
        self.observation_space = gymnasium.spaces.Box(
            0, len(_FEATURE_NUMBERS), self._planes.shape, np.uint8
        )

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Pixels, dict[str, Any]]:
        """With a seed, it is the game that `new_game` gives for that seed and `ready=False`."""
        super().reset(seed=seed)
        seed = int(self.np_random.integers(2**32)) if seed is None else seed
        self.game = self._plan.with_seed(seed).start()
        if self._camera:
            self._camera.follow(self.game)
        return self._planes.of(self.game), self._info()

    def step(self, action: int) -> tuple[Pixels, float, bool, bool, dict[str, Any]]:
        if not 0 <= action < len(ACTIONS):
            raise ValueError(f"an action is a number from 0 to {len(ACTIONS) - 1}, not {action!r}")
        game, direction, playing = self.game, ACTIONS[action], Phase.PLAYING
        score, tick = game.score, self._filmed_tick if self._camera else game.step
        held = None if self._plan.mode.steps_on_release else direction
        tick(direction)
        for _ in range(self.frameskip - 1):
            tick(held)
        while game.phase is not playing and not game.over:
            tick(None)
        return self._planes.of(game), float(game.score - score), game.over, False, self._info()

    def render(self) -> Pixels | None:
        if self.render_mode is None:
            return None
        if self._camera is None:
            from pacman.ui.offscreen.pictures import Camera  # Nothing else here needs pygame.

            self._camera = Camera(self.game)
        width, height = self._camera.size
        return np.frombuffer(bytearray(self._camera.rgb()), np.uint8).reshape(height, width, 3)

    def close(self) -> None:
        self._camera = None

    def _filmed_tick(self, direction: Direction | None) -> None:
        assert self._camera
        self.game.step(direction)
        self._camera.after_tick()

    def _info(self) -> dict[str, Any]:
        game = self.game
        return {"score": game.score, "lives": game.lives, "level": game.level, **game.extras}


gymnasium.register("Glowhedge-v0", f"{__name__}:GlowhedgeEnv", max_episode_steps=MAX_EPISODE_STEPS)
