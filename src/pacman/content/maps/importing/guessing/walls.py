"""Works out from the layout alone which symbols of a grid are walls.

Each common symbol is tried as the corridor. From it follow the other open symbols, and the trial
that leaves the best maze wins.
"""

from collections import Counter
from collections.abc import Sequence, Set
from typing import NamedTuple

from pacman.content.limits import MAX_SYMBOLS
from pacman.content.maps.importing.guessing.field import Field
from pacman.content.maps.importing.lines import FEWEST_ROWS

DOTS = frozenset(
    ".\N{MIDDLE DOT}\N{BULLET}\N{BULLET OPERATOR}\N{DOT OPERATOR}\N{KATAKANA MIDDLE DOT}"
)
_LEAST_SCORE, _SURE_SCORE = 0.3, 0.55
_TRIALS = 4
_MANY = 6
_MOST_TUNNEL_ENDS = 16
_INITIALS = frozenset("PpGg")
_LATTICE = frozenset("+-|")
_PIECES_OF_A_TILE_SET = 4


class OpenSpace(NamedTuple):
    corridor: str
    open: frozenset[str]
    """The symbols that are not walls."""
    main: set[int]
    """The cells that can be walked to from most of the corridor."""
    score: float
    """The score says how much like a maze the open space is, from 0 to about 1."""


class _Contact(NamedTuple):
    """How a symbol meets the open ground. All but `touching` are shares of the cells that touch."""

    touching: float
    widening: float
    """The share that would make the corridor two tiles wide if opened, as any wall would."""
    linking: float
    """The share that would lead on from a dead end if opened, or along more of itself."""


def find_open_space(field: Field, walls: Set[str], not_walls: Set[str]) -> OpenSpace | None:
    """`walls` and `not_walls` are the symbols whose kind is known already."""
    common = [symbol for symbol, _ in field.counts.most_common() if symbol not in walls]
    # Beside the two commonest symbols, a far rarer one cannot be what fills the corridors.
    likely = [s for s in common[2:_TRIALS] if 8 * field.counts[s] > field.counts[common[1]]]
    trials = (_Trial(field, each, walls, not_walls).open_space() for each in common[:2] + likely)
    return max(trials, key=lambda space: space.score, default=None)


def is_maze(field: Field, space: OpenSpace) -> bool:
    """In a table of bytes, the commonest is a sea in which the others lie scattered."""
    is_a_sea = 2 * len(space.main & field.edge) > len(field.edge) and space.score < _SURE_SCORE
    is_varied = len(space.open) < len(field.places) and len(space.main) > 1
    return (
        space.score >= _LEAST_SCORE
        and min(field.width, field.height) >= FEWEST_ROWS
        and is_varied
        and not is_a_sea
    )


def is_like_a_maze(rows: Sequence[Sequence[str]]) -> bool:
    width = max(map(len, rows))
    field = Field([[cell or " " for cell in row] + [" "] * (width - len(row)) for row in rows])
    space = find_open_space(field, set(), set()) if len(field.places) <= MAX_SYMBOLS else None
    return space is not None and is_maze(field, space)


def is_line(symbol: str) -> bool:
    return len(symbol) == 1 and "\u2500" <= symbol <= "\u257f"


def _kind(symbol: str) -> tuple[bool, bool]:
    return _number(symbol) is not None, symbol.isalpha() and len(symbol) == 1


def _number(symbol: str) -> int | None:
    return int(symbol) if symbol.removeprefix("-").isdecimal() and len(symbol) < 12 else None


class _Trial:
    def __init__(self, field: Field, corridor: str, walls: Set[str], not_walls: Set[str]) -> None:
        self._field, self._corridor = field, corridor
        self._on_edge = Counter(field.symbols[cell] for cell in field.edge)
        self._open, self._given = {corridor, *not_walls}, walls | not_walls
        if " " in field.places and " " not in walls and self._on_edge[" "] < 0.9 * len(field.edge):
            self._open.add(" ")
        self._walls = {*walls, *filter(is_line, field.places)} - self._open

    def open_space(self) -> OpenSpace:
        field = self._field
        self._walls |= set(filter(self._is_border, self._undecided()))
        self._follow_corridors()
        self._walls |= set(filter(self._is_border, self._undecided()))
        main = self._join_up()
        self._walls |= set(filter(self._lines_corridors, self._undecided()))
        self._settle_the_rest()
        self._mend_the_edge(main)
        if len(field.cells_of(self._open)) > len(main):
            main = field.main_region(self._open, self._corridor)
        return OpenSpace(self._corridor, frozenset(self._open), main, self._score(main))

    def _undecided(self) -> list[str]:
        decided = self._open | self._walls
        return [symbol for symbol, _ in self._field.counts.most_common() if symbol not in decided]

    def _contact(self, symbol: str) -> _Contact:
        field, ground = self._field, self._open
        both, cells = ground | {symbol}, field.sample(symbol)
        touching = widening = linking = 0
        is_like_a_piece = len(self._walls) >= _PIECES_OF_A_TILE_SET and self._likeness(symbol) > 0
        for cell in cells:
            beside = field.beside(cell)
            if ground.isdisjoint(beside):
                continue
            touching += 1
            squares = (
                (field.symbols[cell + a], field.symbols[cell + b], field.symbols[cell + a + b])
                for a, b in zip(field.steps, field.steps[1:] + field.steps[:1], strict=True)
            )
            widening += any(both.issuperset(s) and not ground.isdisjoint(s) for s in squares)
            beside += [field.symbols[other] for other in field.opposite.get(cell, ())]
            dead_ends = sum(self._is_dead_end(cell + step) for step in field.steps)
            leads_on = symbol in beside or dead_ends > is_like_a_piece
            linking += leads_on and sum(near in both for near in beside) > 1
        return _Contact(
            touching / len(cells), widening / (touching or 1), linking / (touching or 1)
        )

    def _is_dead_end(self, cell: int) -> bool:
        field, ground = self._field, self._open
        is_inner = field.symbols[cell] in ground and cell not in field.edge
        return is_inner and sum(symbol in ground for symbol in field.beside(cell)) < 2

    def _is_border(self, symbol: str) -> bool:
        """A tunnel's end is at the edge too, but there are few of those."""
        field = self._field
        cells = [cell for cell in field.places[symbol] if cell in field.edge]
        facing = sum(not self._open.isdisjoint(field.beside(cell)) for cell in cells)
        in_a_corner = any(len(field.opposite[cell]) > 1 for cell in cells)
        return facing > min(max(len(field.edge) / 10, 4), _MOST_TUNNEL_ENDS) or (
            in_a_corner and not self._is_margin(symbol)
        )

    def _is_margin(self, symbol: str) -> bool:
        contact = self._contact(symbol)
        return (
            self._field.counts[symbol] > _MANY and contact.touching > 0 and contact.widening < 0.35
        )

    def _follow_corridors(self) -> None:
        """Open whatever carries the corridors on without widening them."""
        for _ in range(_TRIALS):
            before = len(self._open)
            for symbol in self._undecided():
                contact = self._contact(symbol)
                if (
                    contact.widening < 0.35
                    and contact.linking >= 0.5
                    and not self._is_border(symbol)
                ):
                    self._open.add(symbol)
            if len(self._open) == before:
                return

    def _join_up(self) -> set[int]:
        """If the corridor is still in pieces, open what is least like a wall and joins them."""
        field, own = self._field, self._field.places[self._corridor]
        main = field.main_region(self._open, self._corridor)
        contacts = {symbol: self._contact(symbol) for symbol in self._undecided()}
        links = [symbol for symbol, contact in contacts.items() if contact.touching]
        for symbol in sorted(links, key=lambda symbol: contacts[symbol].widening)[:_TRIALS]:
            stranded = len(own) - len(main.intersection(own))
            if stranded > len(own) * (0.2 if contacts[symbol].widening > 0.8 else 0):
                joined = field.main_region(self._open | {symbol}, self._corridor)
                if len(own) - len(joined.intersection(own)) < 0.7 * stranded:
                    self._open.add(symbol)
                    main = joined
        self._follow_corridors()
        return main

    def _lines_corridors(self, symbol: str) -> bool:
        """Whether a symbol runs along the open ground, as an inner wall does."""
        field, contact = self._field, self._contact(symbol)
        if field.counts[symbol] < _MANY or symbol in DOTS or contact.touching < 0.4:
            return False
        cells = field.sample(symbol)
        attached = sum(not self._open.issuperset(field.beside(cell)) for cell in cells)
        is_unlike = len(self._walls) >= _PIECES_OF_A_TILE_SET and self._likeness(symbol) < 0
        if is_unlike or contact.widening < 0.6 or attached < 0.6 * len(cells):
            return False
        inner = sum(field.counts[wall] - self._on_edge[wall] for wall in self._walls)
        if len(self._walls) > 1 or inner < field.counts[symbol] / 2:
            return True
        # The border's symbol makes inner walls already, so this may be the floor of a room.
        in_runs = sum(symbol in field.beside(cell) for cell in cells) >= 0.8 * len(cells)
        return in_runs and contact.widening > 0.9 and contact.touching > 0.75

    def _settle_the_rest(self) -> None:
        """Where walls have many pieces, what looks like those is one more. Elsewhere it is open."""
        field = self._field
        has_pieces = sum(not is_line(wall) for wall in self._walls) >= _PIECES_OF_A_TILE_SET
        is_lattice = len(self._walls & _LATTICE) > 1
        for symbol in sorted(self._undecided(), key=lambda each: -self._likeness(each)):
            stands_free = all(self._open.issuperset(field.beside(c)) for c in field.sample(symbol))
            likeness = -1 if symbol in _INITIALS else self._likeness(symbol)
            is_piece = has_pieces and (likeness > 0 or (likeness == 0 and not stands_free))
            is_wall = is_piece or (is_lattice and symbol in _LATTICE)
            (self._walls if is_wall else self._open).add(symbol)

    def _mend_the_edge(self, main: set[int]) -> None:
        """A gap that leads nowhere is wall, and what lies round the outer wall is not."""
        field = self._field
        for symbol in sorted(self._on_edge.keys() - self._given - {self._corridor}):
            cells = field.places[symbol]
            ends = (field.symbols[end] for cell in cells for end in field.opposite.get(cell, ()))
            if (
                self._on_edge[symbol] == len(cells)
                and self._open.isdisjoint(ends)
                and symbol != " "
            ):
                self._open.discard(symbol)
            elif self._on_edge[symbol] == len(field.edge) and symbol not in self._open:
                inside = set(cells)
                margin = field.take_region(cells[0], inside)
                if field.touches(inside, main) and not field.touches(margin, main):
                    self._open.add(symbol)

    def _likeness(self, symbol: str) -> int:
        """A symbol scores above 0 if it is more like the walls so far than the open ground.

        A tile set numbers its wall pieces in one run.
        """
        if symbol == "0" or symbol in DOTS or _kind(symbol) not in map(_kind, self._walls):
            return -1
        if (number := _number(symbol)) is None:
            return 0
        to_open, to_wall = (
            min((abs(number - n) for n in map(_number, side) if n is not None), default=number)
            for side in ({self._corridor, "0"} & self._open, self._walls)
        )
        return (to_open > to_wall) - (to_open < to_wall)

    def _score(self, main: set[int]) -> float:
        """A maze's corridors are thin, hang together, fill the grid and keep off its edge."""
        field, own = self._field, self._field.places[self._corridor]
        within = len(main.intersection(own))
        together = within / len(own) * min(0.7 + within / len(main), 1)
        width, height = field.span(main)
        spread = min((width + 2) / field.width, 1) * min((height + 2) / field.height, 1)
        at_edge = len(main & field.edge) / len(field.edge)
        down = field.down
        wide = sum(c + 1 in main and c + down in main and c + down + 1 in main for c in main)
        looks_open = 1.1 if self._corridor in DOTS or self._corridor == " " else 1
        return together * spread * (1 - 0.6 * at_edge) * (1 - 0.4 * wide / len(main)) * looks_open
