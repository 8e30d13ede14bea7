"""What a game shows to those outside it: how it stands, a bot's view, and a game to try out."""
