"""Plain data: tiles, terrain, the maze and its graph, a moving body, time and chance."""
