"""Paint: colours, the font, sprites and walls. Nothing here knows of a game."""
