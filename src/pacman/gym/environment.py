"""Episodes, steps and rewards."""

from collections.abc import Sequence
from contextlib import suppress
from operator import index
from typing import TYPE_CHECKING, Any

import gymnasium
import numpy as np

from pacman.api import load_map
from pacman.content.config.loading import Config, load_config
from pacman.content.limits import MAX_SIDE
from pacman.gym.planes import ACTIONS, FEATURE_NUMBERS, Pixels, Planes
from pacman.model.clock import TICKS_PER_SECOND
from pacman.model.geometry import Direction, Size
from pacman.model.layout import Layout
from pacman.model.maze import Maze
from pacman.modes.factory import (
    DEFAULT_MODE,
    PACK_MODE,
    bundled_maps,
    mode_for,
    options_of,
    plan_game,
)
from pacman.modes.mode import Plan
from pacman.system.reading import AnyPath

if TYPE_CHECKING:
    from pacman.ui.offscreen import Camera

_RESET_OPTIONS = "map", "level"


class GlowhedgeEnv(gymnasium.Env[Pixels, int]):
    """An episode is a whole game. A step is `frameskip` ticks of play, and skips any pause."""

    metadata: dict[str, Any] = {"render_modes": ["rgb_array"], "render_fps": 15}  # noqa: RUF012

    def __init__(
        self,
        mode: str | None = None,
        map: Maze | AnyPath | None = None,
        frameskip: int = 4,
        render_mode: str | None = None,
        level: int = 1,
        moon: int | None = None,
        charms: str | Sequence[str] = (),
        config: Config | AnyPath | None = None,
        size: Size | None = None,
    ) -> None:
        if not isinstance(frameskip, int | np.integer) or frameskip < 1:
            raise ValueError(f"frameskip must be a whole number from 1 up, not {frameskip!r}")
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f'render_mode must be "rgb_array" or None, not {render_mode!r}')
        self._config = config if isinstance(config, Config | None) else load_config(config)
        is_for_medals = self._config and self._config.is_for_medals
        self._mode = mode or (PACK_MODE if is_for_medals else DEFAULT_MODE)
        self._options = options_of(moon, charms)
        self._maze, self._plan = self._planned(map, level)
        self.game = self._plan.start()
        self._planes = Planes(self._largest_size() if size is None else _checked_size(size))
        self._check_fit(self._plan)
        self._camera: Camera | None = None
        self.frameskip, self.render_mode = frameskip, render_mode
        self.metadata = {**self.metadata, "render_fps": max(TICKS_PER_SECOND // frameskip, 1)}
        self.action_space = gymnasium.spaces.Discrete(len(ACTIONS))  # type: ignore[assignment]
        highest = max([*FEATURE_NUMBERS.values(), *self.game.item_numbers.values()])
        self.observation_space = gymnasium.spaces.Box(0, highest, self._planes.shape, np.uint8)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Pixels, dict[str, Any]]:
        """Start the game that `new_game` gives for the seed, if any, and `ready=False`."""
        if options:
            self._change_maze(options)
        super().reset(seed=seed)
        seed = int(self.np_random.integers(2**32)) if seed is None else seed
        self.game = self._plan.with_seed(seed).start()
        if self._camera:
            self._camera.follow(self.game)
        return self._planes.of(self.game), self._info()

    def step(self, action: int) -> tuple[Pixels, float, bool, bool, dict[str, Any]]:
        if not 0 <= action < len(ACTIONS):
            raise ValueError(f"an action is a number from 0 to {len(ACTIONS) - 1}, not {action!r}")
        game, direction = self.game, ACTIONS[action]
        score, tick = game.score, self._filmed_tick if self._camera else game.step
        held = None if self._plan.mode.steps_on_release else direction
        tick(direction)
        for _ in range(self.frameskip - 1):
            tick(held)
        while not (game.is_playing or game.over):
            tick(None)
        return self._planes.of(game), float(game.score - score), game.over, False, self._info()

    def render(self) -> Pixels | None:
        if self.render_mode is None:
            return None
        if self._camera is None:
            from pacman.ui.offscreen import Camera  # Nothing else here needs pygame.

            self._camera = Camera(self.game)
        width, height = self._camera.size
        return np.frombuffer(bytearray(self._camera.rgb()), np.uint8).reshape(height, width, 3)

    def close(self) -> None:
        self._camera = None

    def __getstate__(self) -> dict[str, Any]:
        """A copy makes its own pictures."""
        return {**vars(self), "_camera": None}

    def _planned(self, map: Maze | AnyPath | None, level: int) -> tuple[Maze | None, Plan]:
        mode_for(self._mode, map, self._config)
        maze = map if isinstance(map, Maze | None) else load_map(map)
        if not isinstance(level, int | np.integer):
            raise ValueError(f"level must be a whole number, not {level!r}")
        plan = plan_game(
            self._mode,
            bundled_maps(),
            maze=maze,
            config=self._config,
            level=index(level),
            seed=0,
            ready=False,
            options=self._options,
        )
        return maze, plan

    def _change_maze(self, options: dict[str, Any]) -> None:
        """Change the map or the level for this episode and the later ones."""
        for name in options.keys() - _RESET_OPTIONS:
            raise ValueError(f'reset has no option {name!r}: it takes "map" and "level"')
        maze, plan = self._planned(
            options.get("map", self._maze), options.get("level", self._plan.level)
        )
        self._check_fit(plan)
        self._maze, self._plan = maze, plan

    def _largest_size(self) -> Size:
        """Measure the largest maze that an episode can meet, or that a pack's levels have."""
        mazes: list[Layout] = [self.game.world.maze, *self._plan.mazes]
        if self._config and self._config.has_level_maps and not self._maze:
            mazes += self._config.mazes(range(1, len(self._config.levels) + 1))
        return max(it.width for it in mazes), max(it.height for it in mazes)

    def _check_fit(self, plan: Plan) -> None:
        width, height = self._planes.size
        mazes: Sequence[Layout] = plan.mazes or [self.game.world.maze]
        for maze in mazes:
            if maze.width > width or maze.height > height:
                raise ValueError(
                    f"a map of {maze.width} x {maze.height} tiles does not fit planes of {width} x "
                    f"{height}: give size=({max(maze.width, width)}, {max(maze.height, height)}) "
                    "or more to gymnasium.make"
                )

    def _filmed_tick(self, direction: Direction | None) -> None:
        assert self._camera
        self.game.step(direction)
        self._camera.after_tick()

    def _info(self) -> dict[str, Any]:
        game = self.game
        return {"score": game.score, "lives": game.lives, "level": game.level, **game.extras}


def _checked_size(size: Size) -> Size:
    with suppress(TypeError, ValueError):
        width, height = map(index, size)
        if 0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE:
            return width, height
    raise ValueError(f"size must be (width, height), each from 1 to {MAX_SIDE}, not {size!r}")
