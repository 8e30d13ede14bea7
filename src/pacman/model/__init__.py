"""Plain data: tiles, directions, the maze and its exits, a moving body, time and chance."""
