"""What a word says that a tile is: the name of a cell in an array, of a layer or of an object."""

import re

from pacman.model.cell import Cell

_MEANINGS = {
    "(power|big|super|large).*|.*(power|energi[sz]er|capsule).*": Cell.POWER,
    ".*(door|gate)s?": Cell.DOOR,
    ".*(wall|block|brick)s?": Cell.WALL,
    ".*(dot|pellet|pill|food|coin|biscuit)s?": Cell.PELLET,
    "(pacman|pac|player|hero)(start|spawn)?|start": Cell.PACMAN,
    "(ghost|enemy|enemie|monster|blinky|pinky|inky|clyde)s?(start|spawn)?": Cell.GHOST,
}


def meaning_of_word(word: str) -> Cell | None:
    letters = re.sub("[^a-z]", "", word[:64].rpartition(".")[2].lower())
    return next((cell for words, cell in _MEANINGS.items() if re.fullmatch(words, letters)), None)
