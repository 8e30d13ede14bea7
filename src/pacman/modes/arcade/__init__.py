"""The rules of the 1980 machine, as the Pac-Man Dossier records them."""
