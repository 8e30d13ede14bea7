"""The garden's pictures: hedges, grounds, and what stands round the maze and behind the menus."""
