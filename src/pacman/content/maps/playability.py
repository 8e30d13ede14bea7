"""Whether a grid of cells can be played, and what a designer should know if it can."""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice

from pacman.content.limits import MAX_GHOSTS, MAX_SEEDS
from pacman.content.names import name_of
from pacman.content.wording import counted, first_of, quoted
from pacman.model.cell import EDIBLE, Cell
from pacman.model.garden import BRAMBLE, LOGS, SEED
from pacman.model.geometry import Direction, Tile
from pacman.model.graph import distances, search
from pacman.model.layout import Layout
from pacman.model.problem import Code, Problem

Characters = Sequence[Sequence[str]]
"""What a file has for each tile, row by row."""

_PLAYER, _HUNTER, _DEWDROP = map(name_of, (Cell.PACMAN, Cell.GHOST, Cell.PELLET))
_SEED, _BRAMBLE = map(name_of, (SEED, BRAMBLE))


def layout_problems(layout: Layout, characters: Characters | None = None) -> list[Problem]:
    """Errors and warnings, placed by tile alone. With `characters` they speak of the file."""
    problems = wrong_counts(layout, characters)
    # Until every log has two ends, no way can be judged.
    if not any(_odd_logs(layout)) and (reachable := pacman_reach(layout)):
        cut_off = (tile for tile in layout.neighbours if tile not in reachable)
        problems += _out_of_reach(_DEWDROP, [it for it in cut_off if layout.at(it) in EDIBLE])
        problems += _unreachable_seeds(layout, reachable)
        problems += _traps(layout, reachable)
        problems += _sealed_in_ghosts(layout.opened, reachable)
        problems += _one_ended_tunnels(layout.opened, reachable)
    return problems


def wrong_counts(layout: Layout, characters: Characters | None = None) -> list[Problem]:
    """The problems that take no search to find. The engine can run any layout that has none."""
    return [*_missing(layout, characters), *_too_many(layout, characters), *_odd_logs(layout)]


def pacman_reach(layout: Layout) -> Collection[Tile]:
    """The tiles that Pip can reach sooner or later: brambles count as withered."""
    return distances(layout.opened.exits, layout.find({Cell.PACMAN}))


def _missing(layout: Layout, characters: Characters | None) -> Iterator[Problem]:
    present = layout.cells
    if Cell.PACMAN not in present:
        advice = "; mark her start with p, or name her character with --legend"
        message = f"there is no {_PLAYER}{advice if characters else ''}"
        yield Problem("error", message, "map", code=Code.WRONG_LEGEND)
    if present.isdisjoint(EDIBLE):
        yield Problem("warning", f"there is no {_DEWDROP}, so the level never ends", "map")
    if not layout.ghost_starts:
        yield Problem("warning", f"there is no {_HUNTER}", "map")
    if BRAMBLE in present and SEED not in present:
        message = f"there is no {_SEED}, so this {_BRAMBLE} never withers"
        yield Problem("warning", message, "map", tile=layout.places[BRAMBLE][0])


def _too_many(layout: Layout, characters: Characters | None) -> Iterator[Problem]:
    at_most = {
        f"starts for {_PLAYER}": ({Cell.PACMAN}, 1),
        f"{_HUNTER}s": ({cell for cell in layout.cells if cell.is_ghost}, MAX_GHOSTS),
        f"{name_of(Cell.SPECIAL)}s": ({Cell.SPECIAL}, 1),
        f"places for a {name_of(Cell.BONUS)}": ({Cell.BONUS}, 1),
        f"{_SEED}s": ({SEED}, MAX_SEEDS),
    }
    for things, (cells, limit) in at_most.items():
        tiles = list(layout.find(cells))
        if len(tiles) > limit:
            message = f"there are {len(tiles):,} {things}, and the limit is {limit}"
            if characters:
                written = quoted(dict.fromkeys(characters[y][x] for x, y in tiles))
                message += f"; if {written} means something else here, say what with --legend"
            yield Problem("error", message, "map", tile=tiles[limit], code=Code.WRONG_LEGEND)


def _out_of_reach(name: str, tiles: Sequence[Tile]) -> Iterator[Problem]:
    if tiles:
        message = (
            f"{_PLAYER} cannot reach this {name}{first_of(len(tiles))}; "
            "open a way to it or remove it"
        )
        yield Problem("error", message, "map", tile=tiles[0])


def _odd_logs(layout: Layout) -> Iterator[Problem]:
    for log in LOGS:
        ends = layout.places.get(log, [])
        if len(ends) not in (0, 2):
            message = f"this {name_of(log)} has {counted(len(ends), 'end')}, and needs exactly two"
            yield Problem("error", message, "map", tile=ends[:3][-1])


def _unreachable_seeds(layout: Layout, reachable: Collection[Tile]) -> Iterator[Problem]:
    if SEED not in layout.cells:
        return
    at_first = distances(layout.exits, layout.find({Cell.PACMAN}))
    seeds = [tile for tile in layout.find({SEED}) if tile not in at_first]
    if tiles := [tile for tile in seeds if tile in reachable]:
        message = (
            f"this {_SEED}{first_of(len(tiles))} is behind a {_BRAMBLE}, "
            f"which withers only when {_PLAYER} has every {_SEED}"
        )
        yield Problem("error", message, "map", tile=tiles[0])
    yield from _out_of_reach(_SEED, [tile for tile in seeds if tile not in reachable])


def _traps(layout: Layout, reachable: Collection[Tile]) -> Iterator[Problem]:
    """A trap is shown at its first tile on the way from the start, which is the gate into it."""
    if not layout.opened.exits.irregular:
        return
    starts = list(layout.find({Cell.PACMAN}))
    leads_back = distances(layout.opened.exits.backwards, starts)
    if trap := next((tile for tile in reachable if tile not in leads_back), None):
        message = f"from here {_PLAYER} could never get back to the rest; give her a way out"
        yield Problem("error", message, "map", tile=trap)
    elif trap := next(_shut_in_without_a_seed(layout, starts), None):
        message = (
            f"from here {_PLAYER} could never get back for a {_SEED} that she has left, "
            f"so the {_BRAMBLE}s would shut her in; give her another way out"
        )
        yield Problem("error", message, "map", tile=trap)


def _shut_in_without_a_seed(layout: Layout, starts: Sequence[Tile]) -> Iterator[Tile]:
    for seed in islice(layout.find({SEED}), MAX_SEEDS):
        without_it = distances({**layout.exits, seed: {}}, starts)
        if seed in without_it:
            leads_to_it = distances(layout.exits.backwards, [seed])
            yield from (tile for tile in without_it if tile not in leads_to_it)


def _sealed_in_ghosts(layout: Layout, reachable: Collection[Tile]) -> Iterator[Problem]:
    def gets_out(start: Tile) -> bool:
        return any(tile in reachable for tile in search(layout.passages, {start: 0}))

    if tiles := [tile for _, tile in layout.ghost_starts[:MAX_GHOSTS] if not gets_out(tile)]:
        message = (
            f"this {_HUNTER}{first_of(len(tiles))} is sealed in; "
            f"give it a gap or a {name_of(Cell.DOOR)}"
        )
        yield Problem("warning", message, "map", tile=tiles[0])


def _one_ended_tunnels(layout: Layout, reachable: Collection[Tile]) -> Iterator[Problem]:
    width, height = layout.size
    edges = {
        Direction.UP: [Tile(x, 0) for x in range(width)],
        Direction.DOWN: [Tile(x, height - 1) for x in range(width)],
        Direction.LEFT: [Tile(0, y) for y in range(height)],
        Direction.RIGHT: [Tile(width - 1, y) for y in range(height)],
    }
    mouths = {
        tile
        for outwards, edge in edges.items()
        if (width if outwards.dx else height) > 1  # A single row or column is a plain corridor.
        for tile in edge
        if tile in reachable and outwards not in layout.exits[tile]
    }
    if mouths:
        message = (
            f"this tunnel{first_of(len(mouths))} has one end; "
            "open the opposite edge, or close this one"
        )
        first = min(mouths, key=lambda tile: (tile.y, tile.x))
        yield Problem("warning", message, "map", tile=first)
