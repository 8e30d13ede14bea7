"""Seeded mazes.

The left half of the board is divided into blocks (`lattice`). The house, the tunnel and the bays
in the outer wall claim theirs (`plan`), and the rest are grouped into wall shapes (`shapes`,
`tiling`). A corridor then runs wherever two different walls meet (`drawing`).

Every corridor is thus part of a loop round a wall. That makes the maze connected and free of dead
ends by construction, so every draft is valid, and the best looking one is kept (`plainness`).
"""

from pacman.content.maps.generator.generate import MAX_SIDE, MIN_SIDE, generate_text

__all__ = ["MAX_SIDE", "MIN_SIDE", "generate_text"]
