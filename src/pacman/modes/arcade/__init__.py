"""The rules of the 1980 machine, one to a module, as the Pac-Man Dossier records them."""
