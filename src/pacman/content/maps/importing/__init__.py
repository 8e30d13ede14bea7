"""Finds the grid in any kind of file, and guesses what another game's symbols mean."""
