"""Seeded mazes.

The left half of the board is divided into blocks. The house, the tunnel and the bays in the outer
wall claim theirs, and the rest are grouped into shapes of wall. A corridor then runs wherever two
different walls meet. Every corridor is thus part of a loop round a wall. That makes the maze
connected and free of dead ends by construction, so every draft is valid.
"""
