"""A small step game on an open board. It needs no maze, and has a world of its own."""
