"""How much a designer's file may hold."""

MEGABYTE = 2**20
MAX_FILE_BYTES = MEGABYTE
MAX_SIDE = 256
"""Tiles, across and down."""
MAX_GHOSTS = 64
