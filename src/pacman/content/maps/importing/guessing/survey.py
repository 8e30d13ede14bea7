"""What is known so far of a grid's meanings, and the search for its door and its starts."""

from collections.abc import Iterable, Mapping

from pacman.content.maps.importing.guessing.field import Field
from pacman.content.maps.importing.guessing.walls import OpenSpace
from pacman.content.maps.legends import ASCII, CORRIDOR
from pacman.content.names import name_of
from pacman.content.wording import quoted
from pacman.model.cell import EDIBLE, Cell
from pacman.model.geometry import Tile

FEW = 8
"""A map has at most this many power pellets, or hunters with one symbol. More are ground."""
EMPTY_LOOKING = frozenset(
    {" ", "_", "-", "0", "00", "-1", "\N{BLACK LARGE SQUARE}", "empty", "floor"}
)
LOOKS_LIKE = {
    **{symbol: cell for symbol, cell in ASCII.meanings().items() if symbol.isalpha()},
    **dict.fromkeys("@<S", Cell.PACMAN),
    **dict.fromkeys("*\N{BLACK CIRCLE}", Cell.POWER),
    "\N{GHOST}": Cell.GHOST,
}
PLAYER, HUNTER, DEWDROP = map(name_of, (Cell.PACMAN, Cell.GHOST, Cell.PELLET))
_LARGEST_HOUSE = 120
_HOUSE_REACH = range(-12, 13)
_TILES_FOR_A_HUNTER, _MOST_PLACED = 40, 4
_BARE = Cell.FLOOR, CORRIDOR


class Survey:
    """A survey has `meanings` for symbols, starts on single `tiles`, and `notes` on all else."""

    def __init__(
        self, field: Field, space: OpenSpace, given: Mapping[str, Cell], tiles: Mapping[Tile, Cell]
    ) -> None:
        self.field, self.space, self.main = field, space, set(space.main)
        self.meanings = dict.fromkeys(field.places.keys() - space.open, Cell.WALL) | dict(given)
        self.given, self.tiles = given, dict(tiles)
        self.house: list[int] = []
        self.notes: list[str] = []

    def left(self, least: int = 1, most: float = float("inf")) -> list[str]:
        """The symbols without a meaning yet that occur so often, the commonest first."""
        counts = self.field.counts.most_common()
        return [s for s, count in counts if s not in self.meanings and least <= count <= most]

    def has(self, cells: Iterable[Cell]) -> bool:
        return not {*self.meanings.values(), *self.tiles.values()}.isdisjoint(cells)

    def has_hunters(self) -> bool:
        return any(cell.is_ghost for cell in (*self.meanings.values(), *self.tiles.values()))

    def marks(self, most: int) -> list[str]:
        """The rare symbols that are left, but for one that looks like the map's only floor."""
        has_floor = bool(self.left(FEW + 1))
        return [s for s in self.left(1, most) if s != " " and (has_floor or s not in EMPTY_LOOKING)]

    def reached(self, symbol: str) -> int:
        return len(self.main.intersection(self.field.places[symbol]))

    def is_all_reached(self, symbol: str) -> bool:
        return self.main.issuperset(self.field.places[symbol])

    def meaning_at(self, cell: int) -> Cell | None:
        is_taken = bool(self.tiles) and self.field.tile(cell) in self.tiles
        return None if is_taken else self.meanings[self.field.symbols[cell]]


def find_door(survey: Survey) -> None:
    """A door is a short bar in a wall, and behind it is a room with nothing to eat."""
    field = survey.field
    if doors := {symbol for symbol, cell in survey.given.items() if cell is Cell.DOOR}:
        if survey.space.corridor not in doors:
            outside = field.main_region(survey.space.open - doors, survey.space.corridor)
            survey.house, survey.main = sorted(survey.main - outside), outside
        return
    middle = field.cell_at(0.5)
    short = [s for s, count in field.counts.items() if count <= 4 and s not in survey.given]
    short = [s for s in short if survey.meanings.get(s, Cell.WALL) is Cell.WALL and s != " "]
    free = field.cells_of(survey.space.open)
    short.sort(
        key=lambda s: (s not in survey.space.open, field.distance(field.places[s][0], middle))
    )
    for symbol in short:
        if house := _room_behind(survey, symbol, free):
            survey.meanings[symbol], survey.house = Cell.DOOR, house
            survey.main -= {*house, *field.places[symbol]}
            return


def _room_behind(survey: Survey, symbol: str, free: set[int]) -> list[int]:
    field, bar = survey.field, survey.field.places[symbol]
    for along, across in (1, field.down), (field.down, 1):
        is_a_bar = bar == list(range(bar[0], bar[-1] + 1, along))
        if not is_a_bar or {bar[0] - along, bar[-1] + along} & free:
            continue
        for step in across, -across:
            if bar[0] - step not in survey.main or bar[0] + step not in free:
                continue
            near = {bar[0] + dy * field.down + dx for dy in _HOUSE_REACH for dx in _HOUSE_REACH}
            room = field.take_region(bar[0] + step, (near & free) - set(bar))
            inside = {survey.meanings.get(field.symbols[cell]) for cell in room}
            is_shut = bar[0] - step not in room and field.edge.isdisjoint(room)
            if (
                is_shut
                and len(bar) < len(room) <= _LARGEST_HOUSE
                and inside.isdisjoint(EDIBLE)
                and (CORRIDOR not in inside or symbol not in survey.space.open or len(bar) > 1)
            ):
                return room
    return []


def find_player(survey: Survey) -> None:
    """Pip starts alone, and the hunters start together."""
    field = survey.field
    if survey.has({Cell.PACMAN}):
        return
    marks = field.cells_of(survey.marks(FEW))
    singles = {s: field.places[s][0] for s in survey.marks(1)}

    def weight(symbol: str) -> float:
        cell, looks = singles[symbol], LOOKS_LIKE.get(symbol, Cell.FLOOR)
        apart = min((field.distance(cell, other) for other in marks - {cell}), default=FEW)
        is_in_a_crowd = sum(field.distance(cell, other) <= 3 for other in marks) > 2
        is_alone = not is_in_a_crowd or len(survey.main) < 2 * len(marks)
        suits = (looks is Cell.PACMAN) + 0.1 * (symbol == "P") - 0.5 * looks.is_ghost
        return 1.5 * is_alone + suits + min(apart, FEW) / 40 + cell / len(field.symbols) / 10

    options = sorted((s for s in singles if singles[s] in survey.main), key=weight, reverse=True)
    if options and weight(options[0]) >= 1.1:
        survey.meanings[options[0]] = Cell.PACMAN


def find_hunters(survey: Survey) -> None:
    """Either each hunter has a symbol of its own, or they share one."""
    field = survey.field
    bars = [s for s in survey.marks(4) if s in ("=", "-") and min(field.span(field.places[s])) == 1]
    survey.meanings |= dict.fromkeys(bars, Cell.FLOOR)  # No room lies behind such a door.
    marks = [s for s in survey.marks(2 * FEW) if field.edge.isdisjoint(field.places[s])]
    known = [s for s in marks if LOOKS_LIKE.get(s, Cell.FLOOR).is_ghost]
    singles = [s for s in marks if field.counts[s] == 1]
    shared = [
        s for s in marks if 1 < field.counts[s] <= FEW and LOOKS_LIKE.get(s) is not Cell.PACMAN
    ]
    if survey.has_hunters() and not singles:
        return
    if shared and len(singles) < 3 and not survey.has_hunters():
        chosen = [min(shared, key=lambda s: (s not in known, abs(field.counts[s] - 4)))]
    else:
        chosen = singles[:FEW]
    if len(singles) < 3:
        chosen += known
    if not chosen:
        chosen = [s for s in marks if not set(survey.house).isdisjoint(field.places[s])][:1]
    for symbol in chosen:
        survey.meanings[symbol] = LOOKS_LIKE[symbol] if symbol in known else Cell.GHOST
    cells = field.cells_of(set(chosen))
    alone = [cell for cell in cells if not any(cell + step in cells for step in field.steps)]
    if len(alone) == 1 < len(cells) and not known and not survey.has({Cell.PACMAN}):
        survey.tiles[field.tile(alone[0])] = Cell.PACMAN
        survey.notes.append(f"{PLAYER} starts on the one {quoted(chosen[:1])} that stands alone")


def place_starts(survey: Survey) -> None:
    """Starts go on bare floor if there is any, to lose no dew: Pip below, the hunters far off."""
    field, placed = survey.field, []
    ground = [c for c in sorted(survey.main) if survey.meaning_at(c) in (*_BARE, Cell.PELLET)]
    dew = {cell for cell in ground if survey.meaning_at(cell) is Cell.PELLET}
    marked = [field.places[s][0] for s, cell in survey.meanings.items() if cell is Cell.PACMAN]
    start = marked[0] if marked else field.cell_at(0.75)
    if ground and not survey.has({Cell.PACMAN}):
        target = start
        dens = {s for s in survey.space.open if field.counts[s] > 2 and field.is_one_patch(s)}
        start = min(
            ground, key=lambda c: (field.symbols[c] in dens, c in dew, field.distance(c, target))
        )
        survey.tiles[field.tile(start)] = Cell.PACMAN
        ground.remove(start)
        placed.append(PLAYER)
    if len(ground) > 1 and not survey.has_hunters():
        count = min(len(ground) // _TILES_FOR_A_HUNTER + 1, _MOST_PLACED)
        middle = field.cell_at(0.45)
        safe = min(FEW, max(field.distance(cell, start) for cell in ground))
        bare = [cell for cell in ground if cell not in dew and field.distance(cell, start) > 2]
        house = [cell for cell in survey.house if survey.meaning_at(cell) in _BARE]
        options = sorted(
            house or bare or ground,
            key=lambda c: (field.distance(c, start) < safe, field.distance(c, middle)),
        )
        survey.tiles |= dict.fromkeys(map(field.tile, options[:count]), Cell.GHOST)
        placed.append(f"the {HUNTER}s")
    if placed:
        survey.notes.append(
            f"no symbol marks a start for {' or '.join(placed)}, so tiles are chosen"
        )
