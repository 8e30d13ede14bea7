"""Step 4 of reading a map: finds its problems, and says how they could be mended."""

from pacman.content.maps.grid import TEXT
from pacman.content.maps.legends import AUTO
from pacman.content.maps.meanings import Reading
from pacman.content.maps.misreadings import (
    assumed_symbols,
    implausible,
    legend_option,
    uneven_rows,
    unknown_symbols,
)
from pacman.content.maps.playability import layout_problems
from pacman.model.problem import Code, Problem, has_errors, in_file_order
from pacman.system.reading import DecodedText


def find_problems(reading: Reading, decoded: DecodedText) -> list[Problem]:
    """Each problem has its place in the file."""
    grid, legend, problems = reading.grid, reading.legend, unknown_symbols(reading)
    if not has_errors(problems):  # In the wrong legend, any other finding would be noise.
        problems += implausible(reading)
        problems += uneven_rows(grid, reading.layout, legend)
        problems += layout_problems(reading.layout, reading.symbols)
    if legend.auto:
        notes = [f"the meanings are a guess: {legend_option(legend.spelled())}"]
        notes += reading.notes
        problems[:0] = (Problem("warning", note, grid.file) for note in notes)
    elif misread := [each for each in problems if each.code is Code.WRONG_LEGEND]:
        worst = min(misread, key=lambda problem: problem.severity)
        form = "" if grid.form == TEXT else f"; the file is {grid.form}"
        way_on = f"{form}; for another game's map, try --legend {AUTO}"
        problems[problems.index(worst)] = worst._replace(message=worst.message + way_on)
    problems += assumed_symbols(reading, decoded)
    return in_file_order([*grid.warnings, *map(grid.placed, problems)])
