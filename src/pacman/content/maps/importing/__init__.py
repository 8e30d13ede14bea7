"""Reads the maps that are not plain: it finds the grid in any file, and guesses at its symbols.

The rest of the game calls `import_map` and nothing else here.
"""

from collections.abc import Sequence
from contextlib import suppress

from pacman.content.maps.checking import implausible, slips
from pacman.content.maps.importing.guessing.meanings import NoMaze, guess_meanings
from pacman.content.maps.importing.symbol_grid import find_grid
from pacman.content.maps.legends import AUTO, Legend
from pacman.content.maps.meanings import Reading
from pacman.content.maps.playability import layout_problems
from pacman.model.cell import EDIBLE, Cell
from pacman.model.problem import InvalidFile, has_errors


def import_map(text: str, legends: Sequence[Legend], file: str) -> Reading:
    reading = Reading(find_grid(text, legends[0], file), legends)
    if reading.legend.auto:
        return _guessed(reading)
    return _with_what_is_lacking(reading) if slips(reading) else reading


def _guessed(reading: Reading) -> Reading:
    """The meanings of a legend that suits the whole grid are kept."""
    grid, legend, layout = reading.grid, reading.legend, reading.layout
    # A correction that adds Pip must not make a legend suit in which the map has no dew.
    lacks_dew = (legend.own or legend.tiles) and layout.cells.isdisjoint(EDIBLE)
    is_odd = reading.unknown or lacks_dew or implausible(reading)
    is_misread = is_odd or has_errors(layout_problems(layout))
    given = legend.own if is_misread else legend.meanings(reading.counts)
    try:
        guess = guess_meanings(reading.symbols, given, legend.tiles)
    except NoMaze as reason:
        message = f"the meanings cannot be worked out: {reason}"
        raise InvalidFile.because(grid.file, message) from reason
    meanings = ((symbol, guess.meanings[symbol]) for symbol, _ in reading.counts.most_common())
    own = {symbol: cell for symbol, cell in meanings if (symbol, cell) != (" ", Cell.FLOOR)}
    guessed = Reading(grid, [legend._replace(name=AUTO, own=own, tiles=guess.tiles)])
    guessed.notes = guess.notes
    return guessed


def _with_what_is_lacking(reading: Reading) -> Reading:
    """An unknown symbol may be the moonflower or the hunter that the map would not have."""
    layout, legend, likely = reading.layout, reading.legend, dict[str, Cell]()
    with suppress(NoMaze):
        known = legend.meanings(reading.counts)
        likely = guess_meanings(reading.symbols, known, legend.tiles).meanings
    inferred = {
        symbol: cell
        for symbol in slips(reading)
        if ((cell := likely.get(symbol, Cell.FLOOR)) is Cell.POWER and cell not in layout.cells)
        or (cell.is_ghost and not layout.ghost_starts)
    }
    reading = Reading(reading.grid, [legend], inferred) if inferred else reading
    reading.likely = likely
    return reading
