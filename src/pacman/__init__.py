"""A Pac-Man fan game."""
