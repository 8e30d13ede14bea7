"""How much a designer's file may hold."""

from pacman.system.reading import MEGABYTE

MAX_SIDE = 256
"""Tiles, across and down."""
MAX_SEEDS = 32
MAX_GHOSTS = 64
MAX_NAME_LENGTH = 255
"""Of a map or a pack, where a score or a replay stores it."""
MAX_ZIP_BYTES = 64 * MEGABYTE
"""A zip may be this large, packed or unpacked. That is room for a whole theme."""
MAX_PACK_BYTES = 16 * MEGABYTE
"""A pack's maps may hold this much in all, so that a replay has room for them."""
MAX_THEME_FILE_BYTES = 8 * MEGABYTE
MAX_PACK_FILES = 4_000
"""Room for a map for each of the most levels, and for the litter that comes with each."""
MAX_SYMBOLS = 200
"""Different ones, in a map whose meanings are worked out."""
MAX_LAYERS = 16
"""Of tiles, in a Tiled map."""
