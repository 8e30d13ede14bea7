"""The scenes that show a game: played, practised, replayed or demonstrated."""
