"""How much a designer's file may hold."""

from pacman.system.reading import MEGABYTE

MAX_SIDE = 256
"""A map may have this many tiles across, and as many down."""
MAX_SEEDS = 32
MAX_GHOSTS = 64
MAX_NAME_LENGTH = 255
"""A score or a replay stores this many characters of a map's or a pack's name."""
MAX_ZIP_BYTES = 64 * MEGABYTE
"""A zip may be this large, packed or unpacked. That is room for a whole theme."""
MAX_PACK_BYTES = 16 * MEGABYTE
"""A pack's maps may hold this much in all, so that a replay has room for them."""
MAX_THEME_FILE_BYTES = 8 * MEGABYTE
MAX_PACK_FILES = 4_000
"""A pack has room for a map for each of the most levels, and for the litter beside each."""
MAX_SYMBOLS = 200
"""A map whose meanings are worked out may have this many different symbols."""
MAX_LAYERS = 16
"""A Tiled map may have this many layers of tiles."""
