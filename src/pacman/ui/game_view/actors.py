"""Which sprite an actor shows. Animation follows from the game's state, so it rewinds with it."""

from pygame import Surface

from pacman.model.clock import ticks
from pacman.model.geometry import TILE, Direction
from pacman.state.ghost import Ghost, Look
from pacman.storage.settings import Settings
from pacman.ui.graphics.colours import ghost_colour
from pacman.ui.graphics.sprites import Sprites

SHOCK_TICKS = ticks(0.5)
"""How long everything stands still before Pac-Man folds up."""
DEATH_FRAME_TICKS = 6
_MOUTHS = 2, 3, 4, 3, 2, 1, 0, 1
"""One bite for each tile, so he stops half open against a wall."""
_SKIRTS = 4
_SKIRT_TICKS = 5
_BREATH_TICKS = ticks(0.6)


def chomping(
    sprites: Sprites, size: int, facing: Direction, position: tuple[int, int], sheet: str = "pacman"
) -> Surface:
    mouth = _MOUTHS[sum(position) % TILE * len(_MOUTHS) // TILE]
    return sprites.pacman(size, facing, mouth, sheet)


def dying(sprites: Sprites, size: int, age: int) -> Surface | None:
    frame = age // DEATH_FRAME_TICKS
    if frame < sprites.frame_count("pacman_death"):
        return sprites.frame("pacman_death", size, frame)
    return None


def skirt(tick: int) -> int:
    return tick // _SKIRT_TICKS % _SKIRTS


def ghost_sprite(
    sprites: Sprites, size: int, ghost: Ghost, tick: int, settings: Settings
) -> Surface:
    look, colour = ghost.look, ghost_colour(ghost.name, settings.colour_blind)
    if look is Look.NORMAL:
        return sprites.ghost(size, colour, ghost.direction, skirt(tick))
    if look is Look.EYES:
        return sprites.eyes(size, ghost.direction)
    if look is Look.ASLEEP:
        return sprites.sleeper(size, colour, tick // _BREATH_TICKS % 2)
    # With reduced flashing, the warning that a fright is ending is steady.
    pale = look is Look.FLASH_ON or (look is Look.FLASH_OFF and settings.reduced_flashing)
    return sprites.frame("ghost_flash" if pale else "ghost_frightened", size, skirt(tick))
