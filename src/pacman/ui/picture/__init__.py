"""The picture of a game in progress. All of it reads the game, and none of it changes the game."""
