"""The versions and limits of replay files. docs/formats.md says what to do when one changes."""

from pacman.model.bounds import MAX_LEVELS
from pacman.model.clock import ticks
from pacman.storage.envelope import Envelope
from pacman.system.reading import MEGABYTE

RULES_VERSION = 1
"""Rises when the same plan and inputs would give another game."""

ENVELOPE = Envelope(2, "pacman-replay", RULES_VERSION)
INPUT_KEYS = "inputs", "inputs2"
"""For each seat."""

MAX_BYTES = 48 * MEGABYTE
"""Room for the maps of the largest pack, and for the longest game in it."""
MAX_HOURS = 10
MAX_TICKS = ticks(MAX_HOURS * 60 * 60)
MAX_LEVEL = 1_000_000
MAX_MAPS = MAX_LEVELS
