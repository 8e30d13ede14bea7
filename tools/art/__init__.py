"""The drawings behind the game's sprites and font."""
