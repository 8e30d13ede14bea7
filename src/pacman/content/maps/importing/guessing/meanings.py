"""Works out what each symbol of a grid means, and places whatever the file does not mark.

The layout decides. What a symbol looks like, or means in the game's own legends, only settles what
the layout leaves open.
"""

from collections.abc import Mapping, Sequence
from functools import reduce
from operator import and_

from pacman.content.limits import MAX_SYMBOLS
from pacman.content.maps.importing.guessing.field import Field
from pacman.content.maps.importing.guessing.survey import (
    DEWDROP,
    EMPTY_LOOKING,
    FEW,
    LOOKS_LIKE,
    Survey,
    find_door,
    find_hunters,
    find_player,
    place_starts,
)
from pacman.content.maps.importing.guessing.walls import DOTS, find_open_space, is_maze
from pacman.content.maps.importing.words import meaning_of_word
from pacman.content.maps.legends import CORRIDOR
from pacman.content.wording import counted, quoted
from pacman.model.cell import EDIBLE, Cell
from pacman.model.geometry import Tile

_LOOKS_OF_DEW = dict.fromkeys(EMPTY_LOOKING, 0.4) | {"_": 0.3, "-": 0.3} | dict.fromkeys(DOTS, 3)


class NoMaze(Exception):
    """The message says why no meanings would make a maze of the grid."""


def guess_meanings(
    rows: Sequence[Sequence[str]], given: Mapping[str, Cell], tiles: Mapping[Tile, Cell]
) -> Survey:
    """What is `given` for a symbol, or for one of the `tiles`, stays. Raises `NoMaze`."""
    field = Field(rows)
    if len(field.places) > MAX_SYMBOLS:
        raise NoMaze(
            f"it has {len(field.places):,} different symbols, and the limit is {MAX_SYMBOLS}"
        )
    named = {symbol: meaning_of_word(symbol) for symbol in field.places} | dict(given)
    given = {symbol: cell for symbol, cell in named.items() if cell and symbol in field.places}
    if not given and _has_wall_bits(rows):
        raise NoMaze(
            "its numbers say which sides of a tile have walls, and here a wall is a whole tile"
        )
    walls = {symbol for symbol, cell in given.items() if cell is Cell.WALL}
    space = find_open_space(field, walls, given.keys() - walls)
    if space is None or (not given and not is_maze(field, space)):
        raise NoMaze("no symbols form walls round corridors that hang together")
    survey = Survey(field, space, given, tiles)
    for step in _find_pellets, _find_power, find_door, find_player, find_hunters:
        step(survey)
    survey.meanings |= dict.fromkeys(survey.left(), Cell.FLOOR)
    place_starts(survey)
    return survey


def _has_wall_bits(rows: Sequence[Sequence[str]]) -> bool:
    """Where numbers hold walls as bits, each side of the grid has its own bit in all of them."""
    sides = rows[0], rows[-1], [row[0] for row in rows], [row[-1] for row in rows]
    if not all(s.isdecimal() and len(s) < 4 for side in sides for s in side):
        return False
    return {reduce(and_, map(int, side)) & 15 for side in sides} == {1, 2, 4, 8}


def _find_pellets(survey: Survey) -> None:
    """Pellets fill the corridors, and unlike floor they lie nowhere else."""
    counts, corridor = survey.field.counts, survey.space.corridor
    named = [s for s, cell in survey.meanings.items() if cell in (Cell.PELLET, CORRIDOR)]
    # To call a rare symbol dew is to add to the dew, and not to replace it.
    is_rare = sum(counts[s] for s in named) <= FEW < counts[corridor] / 3
    if survey.has({Cell.PELLET, CORRIDOR}) and not (is_rare and corridor in survey.left()):
        return

    def weight(symbol: str) -> float:
        looks = _LOOKS_OF_DEW.get(symbol, 1)
        is_a_start = counts[symbol] == 1 and symbol in LOOKS_LIKE
        return looks * survey.reached(symbol) ** 3 / counts[symbol] ** 2 - is_a_start

    def is_enough(symbol: str) -> bool:
        reached = survey.reached(symbol)
        is_spread = reached > FEW and not survey.field.is_one_patch(symbol)
        return reached > 0 and (
            symbol in DOTS or symbol == corridor or is_spread or 3 * reached >= len(survey.main)
        )

    options = sorted(
        (s for s in survey.left() if s != " " and is_enough(s)), key=weight, reverse=True
    )
    if not options:
        floors = [s for s in survey.space.open if survey.meanings.get(s, Cell.FLOOR) is Cell.FLOOR]
        if floors and not survey.has(EDIBLE):
            survey.meanings[max(sorted(floors), key=survey.reached)] = CORRIDOR
            survey.notes.append(f"the file marks no {DEWDROP}s, so the corridors are filled")
        return
    best, *others = options
    survey.meanings[best] = Cell.PELLET
    if out_of_reach := counts[best] - survey.reached(best):
        survey.meanings[best] = CORRIDOR
        survey.notes.append(
            f"{quoted([best])} is floor on {counted(out_of_reach, 'tile')} out of reach"
        )
    for symbol in others:
        if _lies_among(survey, symbol, best):
            survey.meanings[symbol] = Cell.PELLET


def _lies_among(survey: Survey, symbol: str, pellet: str) -> bool:
    field = survey.field
    near = [
        s for cell in field.sample(symbol) for s in field.beside(cell) if s in survey.space.open
    ]
    is_many = survey.is_all_reached(symbol) and field.counts[symbol] > 2 * FEW
    return is_many and symbol not in EMPTY_LOOKING and near.count(pellet) >= 0.8 * len(near)


def _find_power(survey: Survey) -> None:
    """Power pellets are few, far apart, and mostly each other's mirror images."""
    field = survey.field
    if survey.has({Cell.POWER}):
        return

    def weight(symbol: str) -> float:
        cells = field.places[symbol]
        tiles = set(map(field.tile, cells))
        left, right = min(x for x, _ in tiles), max(x for x, _ in tiles)
        is_centred = abs(left + right - field.width + 1) <= 1
        mirrored = is_centred and all((left + right - x, y) in tiles for x, y in tiles)
        looks = LOOKS_LIKE.get(symbol, Cell.FLOOR)
        spread = sum(field.span(cells)) / (field.width + field.height)
        return spread + 0.3 * mirrored + 0.4 * (looks is Cell.POWER) - 0.4 * looks.is_ghost

    def could_be(symbol: str) -> bool:
        cells = field.places[symbol]
        is_far_apart = 4 * sum(field.span(cells)) > field.width + field.height
        is_scattered = is_far_apart and all(symbol not in field.beside(cell) for cell in cells)
        near = {survey.meanings.get(s) for cell in cells for s in field.beside(cell)}
        is_in_dew = Cell.PELLET in near or CORRIDOR in near or LOOKS_LIKE.get(symbol) is Cell.POWER
        is_inside = survey.is_all_reached(symbol) and not field.edge >= set(cells)
        return is_scattered and is_inside and is_in_dew and symbol != " " and weight(symbol) > 0.5

    options = sorted(filter(could_be, survey.left(2, 2 * FEW)), key=weight, reverse=True)
    is_the_only_hunter = (
        options
        and LOOKS_LIKE.get(options[0]) is Cell.GHOST
        and len(survey.left(2, FEW)) == 1
        and len(survey.left(1, 1)) < 2
    )
    if not options or is_the_only_hunter:
        rare = survey.left(2, 2 * FEW) + survey.left(1, 1)
        round_ones = [s for s in rare if s in ("o", "O", "*")]
        options = [s for s in round_ones if survey.is_all_reached(s) and not _is_a_start(survey, s)]
    for symbol in options:
        is_a_twin = symbol.lower() == options[0].lower() and field.counts[symbol] > 1
        if symbol == options[0] or is_a_twin:
            survey.meanings[symbol] = Cell.POWER


def _is_a_start(survey: Survey, symbol: str) -> bool:
    """A lone symbol is a start if it stands among the hunters, or nothing looks like Pip."""
    field, singles = survey.field, survey.left(1, 1)
    gaps = (field.distance(field.places[symbol][0], field.places[other][0]) for other in singles)
    has_pip = any(LOOKS_LIKE.get(other) is Cell.PACMAN for other in singles)
    return symbol in singles and (sum(gap <= 2 for gap in gaps) > 2 or not has_pip)
