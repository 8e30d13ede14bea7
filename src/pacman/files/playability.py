"""Whether a grid of cells can be played, and what a designer should know if it can."""

from collections.abc import Collection, Iterator, Sequence
from typing import Literal

from pacman.files.limits import MAX_GHOSTS
from pacman.files.names import name_of
from pacman.files.wording import first_of, quoted
from pacman.model.cell import EDIBLE, Cell
from pacman.model.geometry import Direction, Tile
from pacman.model.graph import distances
from pacman.model.layout import Layout
from pacman.model.problem import Problem

Characters = Sequence[Sequence[str]]
"""What a file has for each tile, row by row."""

_PLAYER, _HUNTER, _DEWDROP = map(name_of, (Cell.PACMAN, Cell.GHOST, Cell.PELLET))


def layout_problems(layout: Layout, characters: Characters | None = None) -> list[Problem]:
    """Errors and warnings, placed by tile alone. With `characters` they speak of the file."""
    problems = [*_missing(layout, characters), *_too_many(layout, characters)]
    if reachable := pacman_reach(layout):
        problems += _unreachable_pellets(layout, reachable)
        problems += _sealed_in_ghosts(layout, reachable)
        problems += _one_ended_tunnels(layout, reachable)
    return problems


def pacman_reach(layout: Layout) -> Collection[Tile]:
    return distances(layout.exits, layout.find({Cell.PACMAN}))


def _problem(
    severity: Literal["error", "warning"], message: str, tile: Tile | None = None
) -> Problem:
    return Problem(severity, message, "map", tile=tile)


def _missing(layout: Layout, characters: Characters | None) -> Iterator[Problem]:
    present = layout.cells
    if Cell.PACMAN not in present:
        advice = "; mark her start with P, or name her character with --legend"
        yield _problem("error", f"there is no {_PLAYER}{advice if characters else ''}")
    if present.isdisjoint(EDIBLE):
        yield _problem("warning", f"there is no {_DEWDROP}, so the level never ends")
    if not layout.ghost_starts:
        yield _problem("warning", f"there is no {_HUNTER}")


def _too_many(layout: Layout, characters: Characters | None) -> Iterator[Problem]:
    at_most = {
        f"starts for {_PLAYER}": ({Cell.PACMAN}, 1),
        f"{_HUNTER}s": ({cell for cell in layout.cells if cell.is_ghost}, MAX_GHOSTS),
        f"{name_of(Cell.SPECIAL)}s": ({Cell.SPECIAL}, 1),
        f"places for a {name_of(Cell.BONUS)}": ({Cell.BONUS}, 1),
    }
    for things, (cells, limit) in at_most.items():
        tiles = list(layout.find(cells))
        if len(tiles) > limit:
            message = f"there are {len(tiles):,} {things}, and the limit is {limit}"
            if characters:
                written = quoted(dict.fromkeys(characters[y][x] for x, y in tiles))
                message += f"; if {written} means something else here, say what with --legend"
            yield _problem("error", message, tiles[limit])


def _unreachable_pellets(layout: Layout, reachable: Collection[Tile]) -> Iterator[Problem]:
    if tiles := [tile for tile in layout.find(EDIBLE) if tile not in reachable]:
        message = (
            f"{_PLAYER} cannot reach this {_DEWDROP}{first_of(len(tiles))}; "
            "open a way to it or remove it"
        )
        yield _problem("error", message, tiles[0])


def _sealed_in_ghosts(layout: Layout, reachable: Collection[Tile]) -> Iterator[Problem]:
    elsewhere = [tile for _, tile in layout.ghost_starts if tile not in reachable]
    connected = distances(layout.passages.backwards, reachable) if elsewhere else {}
    if tiles := [tile for tile in elsewhere if tile not in connected]:
        message = (
            f"this {_HUNTER}{first_of(len(tiles))} is sealed in; "
            f"give it a gap or a {name_of(Cell.DOOR)}"
        )
        yield _problem("warning", message, tiles[0])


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
        yield _problem("warning", message, min(mouths, key=lambda tile: (tile.y, tile.x)))
