"""The pages round the game."""
