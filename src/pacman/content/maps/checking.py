"""Step 4 of reading a map: finds its problems, and says how they could be mended."""

from collections.abc import Callable

from pacman.content.maps.importing.symbol_grid import TEXT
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
from pacman.model.problem import Code, InvalidFile, Problem, has_errors, in_file_order
from pacman.system.reading import DecodedText


def find_problems(
    reading: Reading, decoded: DecodedText, guess: Callable[[], Reading]
) -> list[Problem]:
    """Each with its place in the file. `guess` reads the same file with `--legend auto`."""
    grid, legend, problems = reading.grid, reading.legend, _problems_by_tile(reading)
    if legend.auto:
        notes = [f"read as {legend_option(legend.spelled())}"]
        notes += (f"unsure: {doubt}" for doubt in reading.doubts)
        problems[:0] = (Problem("warning", note, grid.file) for note in notes)
    elif misread := [each for each in problems if each.code is Code.WRONG_LEGEND]:
        worst = min(misread, key=lambda problem: problem.severity)
        problems[problems.index(worst)] = _with_a_way_on(worst, reading, guess)
    problems += assumed_symbols(reading.symbols, reading.counts, legend, decoded)
    return in_file_order([*grid.warnings, *map(grid.placed, problems)])


def _problems_by_tile(reading: Reading) -> list[Problem]:
    evidence = reading.symbols, reading.counts, reading.layout, reading.legend
    problems = unknown_symbols(*evidence, lambda: reading.guess_of_unknown, reading.inferred)
    if not has_errors(problems):  # In the wrong legend, any other finding would be noise.
        problems += implausible(*evidence)
        problems += uneven_rows(reading.grid, reading.layout, reading.legend)
        problems += layout_problems(reading.layout, reading.symbols)
    return problems


def _with_a_way_on(problem: Problem, reading: Reading, guess: Callable[[], Reading]) -> Problem:
    """It gets the legend that `auto` would use, provided that this gives a playable map."""
    message, form = problem.message, reading.grid.form
    way_on = "" if form == TEXT else f"; the file is {form}"
    try:
        other = guess()
        if other.layout.rows != reading.layout.rows and not has_errors(_problems_by_tile(other)):
            message = message.replace(" with --legend", "")
            way_on += f"; --legend {AUTO} would read it as {legend_option(other.legend.spelled())}"
    except InvalidFile as failure:
        way_on += f"; {failure.first_error.message}" * (problem.severity == "error")
    except ValueError:  # The option was as long as it may be.
        pass
    return problem._replace(message=message + way_on)
