"""The game as a Gymnasium environment: `gymnasium.make("pacman.gym:Glowhedge-v0")`."""

try:
    import gymnasium
except ModuleNotFoundError as error:
    message = 'pacman.gym needs the extra "gym": pip install -e ".[gym]"'
    raise ModuleNotFoundError(message, name=error.name) from error

from pacman.gym.environment import GlowhedgeEnv
from pacman.gym.planes import ACTIONS, PLANES

__all__ = ["ACTIONS", "PLANES", "GlowhedgeEnv"]

MAX_EPISODE_STEPS = 27_000
"""An episode is half an hour at most, as on Atari. A map without hunters need never end."""


gymnasium.register("Glowhedge-v0", f"{__name__}:GlowhedgeEnv", max_episode_steps=MAX_EPISODE_STEPS)
