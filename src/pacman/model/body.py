"""How bodies move from tile centre to tile centre, and how a player steers one."""

from math import prod
from typing import ClassVar, NamedTuple

from pacman.model.cell import Mover
from pacman.model.entity import Actor
from pacman.model.geometry import HALF_TILE, MAX_SPEED, TILE, Direction, Tile
from pacman.model.maze import Maze

LATE_TURN = TILE // 4
"""How far past a tile's centre a player may still turn there."""
_SETTING_OFF = Direction.LEFT, Direction.RIGHT
# The line between two tiles belongs to the one right of or below it.
_BOUNDARY = {way: HALF_TILE + (way.dx + way.dy > 0) for way in Direction}


class SpeedModifier(NamedTuple):
    """One rule multiplies a body's speed by `times / over`, and caps it at `at_most`."""

    times: int = 1
    over: int = 1
    at_most: int = MAX_SPEED


class Body(Actor):
    """An actor on its way from `origin` to the next tile, `heading`, with `ahead` units to go.

    Because both ends are open tiles, a body cannot be in a wall.
    """

    mover: ClassVar[Mover]

    def __init__(self, id: int, maze: Maze, start: Tile) -> None:
        self.id = id
        self.start = start
        self.wanted: Direction | None = None
        """The direction that is held by whoever steers this body."""
        self.reset_speed()
        self.set_maze(maze)
        self.return_to_start()

    def set_maze(self, maze: Maze) -> None:
        self.maze = maze
        self.can_jump = bool(maze.jumps)
        self.slow_tiles = maze.slow_tiles[self.mover]
        """The percentage of its speed that the body keeps on each slow tile."""

    def return_to_start(self) -> None:
        self.put_at(self.start)
        self.direction = Direction.LEFT

    def put_at(self, tile: Tile) -> None:
        self.origin = self.heading = tile
        self.ahead = 0
        self.emerged: Tile | None = None
        """The log that the body has just come out of. It must step off before it can go in."""

    def reset_speed(self) -> None:
        self._modifiers: dict[str, SpeedModifier] = {}
        self.set_base_speed(0)

    def set_base_speed(self, base: int) -> None:
        self._base_speed = self.speed = base
        """The speed, in units a tick, is always worked out here from the base and modifiers."""
        if modifiers := self._modifiers.values():
            times, over, limits = zip(*modifiers, strict=True)
            self.speed = min(base * prod(times) // prod(over), *limits)

    def modify_speed(self, cause: str, modifier: SpeedModifier | None) -> None:
        """Replace the modifier that has this cause, or with None remove it."""
        if modifier != self._modifiers.get(cause):
            changed = {**self._modifiers, cause: modifier}
            self._modifiers = {name: each for name, each in changed.items() if each}
            self.set_base_speed(self._base_speed)

    @property
    def tile(self) -> Tile:  # type: ignore[override]
        return self.heading if self.ahead < _BOUNDARY[self.direction] else self.origin

    @property
    def position(self) -> tuple[int, int]:
        direction, ahead = self.direction, self.ahead
        if ahead < _BOUNDARY[direction]:
            x, y = self.heading
        else:  # Measured from the origin, so that crossing an edge stays on the map.
            x, y = self.origin
            ahead -= TILE
        return x * TILE - direction.dx * ahead, y * TILE - direction.dy * ahead

    @property
    def node(self) -> Tile:
        """The body's tile or, in a log, the far end that it is about to come out of."""
        heading = self.heading
        if self.ahead >= _BOUNDARY[self.direction] or heading is self.origin:
            return self.origin
        return self._landing(heading) if self.can_jump else heading

    @property
    def next_node(self) -> Tile:
        """The tile where the body will next choose a way."""
        return self._landing(self.heading)

    def _landing(self, tile: Tile) -> Tile:
        return tile if tile == self.emerged else self.maze.jumps.get(tile, tile)

    def may_leave(self, tile: Tile) -> bool:
        """Whether the body may turn off a tile. On a log it must first go to the far end."""
        return self._landing(tile) == tile

    @property
    def stride(self) -> int:
        """The body's speed on the terrain that it is on."""
        percent = self.slow_tiles.get(self.tile, 100)
        return -(-self.speed * percent // 100)

    def move(self) -> None:
        distance = self.stride if self.slow_tiles else self.speed
        if distance <= self.ahead:  # Most ticks reach no tile's centre.
            self.ahead -= distance
        else:
            self.advance(distance)

    def advance(self, distance: int) -> None:
        """Go that far, and ask `choose_way` at each tile centre. Corners cost nothing."""
        while distance > self.ahead:
            distance -= self.ahead
            self.ahead = 0
            maze = self.maze
            if self.can_jump and self.heading != self.emerged:
                self.emerged = maze.jumps.get(self.heading)
                if self.emerged:
                    self.origin = self.heading = self.emerged
            direction = self.choose_way()
            if direction is None:
                return
            self.origin, self.heading = self.heading, maze.neighbours[self.heading][direction]
            self.direction, self.ahead = direction, TILE
        self.ahead -= distance

    def choose_way(self) -> Direction | None:
        """The exit to take from the centre of `heading`, or None to stop there."""
        raise NotImplementedError

    def turn_round(self) -> None:
        """Reverse, unless the terrain here or behind forbids that way."""
        back, terrain, tile = self.direction.opposite, self.maze.terrain, self.tile
        if terrain(self.origin).allows(back) and terrain(tile).allows(back):
            if tile != self.emerged:
                self.emerged = None
            self.origin, self.heading = self.heading, self.origin
            self.direction, self.ahead = back, TILE - self.ahead


class Player(Body):
    """Pip, or her partner: a body that goes where its seat wants, and stops at a wall."""

    mover = Mover.PLAYER

    def return_to_start(self) -> None:
        super().return_to_start()
        self.direction = _SETTING_OFF[self.id]
        self.down = False
        """Whether the player has been caught, and lies where she fell."""
        self.invincible = False

    def move(self) -> None:
        wanted, distance = self.wanted, self.stride if self.slow_tiles else self.speed
        if wanted is not self.direction and wanted and self.ahead:
            # A slide back to the centre counts toward the speed limit, or it could jump a ghost.
            distance = min(distance, MAX_SPEED - self._turn_between_centres(wanted))
        if distance <= self.ahead:
            self.ahead -= distance
        else:
            self.advance(distance)

    def choose_way(self) -> Direction | None:
        exits = self.maze.exits[self.heading]
        if self.wanted in exits:
            return self.wanted
        return self.direction if self.direction in exits else None

    def _turn_between_centres(self, wanted: Direction) -> int:
        """Reverse or turn late, where that is allowed, and say how far it slid back to do it."""
        past_centre, exits = TILE - self.ahead, self.maze.exits[self.origin]
        if wanted is self.direction.opposite:
            self.turn_round()
        elif past_centre <= LATE_TURN and wanted in exits and self.may_leave(self.origin):
            self.heading, self.ahead = self.origin, 0
            return past_centre
        return 0
