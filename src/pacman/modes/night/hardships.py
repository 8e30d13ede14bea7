"""The later moons bring these rules to every hour."""

from functools import reduce
from operator import or_
from typing import Any, ClassVar

from pacman.engine.rules import Rule
from pacman.model.body import SpeedModifier
from pacman.model.clock import ticks
from pacman.model.geometry import TILE, Direction, Tile
from pacman.model.graph import downhill
from pacman.model.light import Light
from pacman.modes.night.hour import Hour
from pacman.state.ghost import Ghost
from pacman.strategy.base import Corner, Sight, TargetStrategy


class Hardship(Rule[Any]):
    """A hardship lasts for one hour, as a charm does. A tuning names it by its `id`."""

    id: ClassVar[str]

    def __init__(self, hour: Hour) -> None:
        super().__init__(hour.world)
        hour.squint.exceptions += (self.squints,)

    def squints(self, ghost: Ghost, would: bool) -> bool:
        """Say whether a hunter squints, given whether it `would` without this hardship."""
        return would


class Tracker(Hardship, TargetStrategy):
    """Slink follows her trail of light, and never squints. He is slower than the others."""

    id = "tracker"
    corner = Corner.TOP_LEFT
    SPEED_PERCENT = 55

    def __init__(self, hour: Hour) -> None:
        super().__init__(hour)
        hour.add_hunter(self.id, self)
        self._ghost = self.world.ghosts[-1]

    def start_life(self) -> None:
        self._ghost.modify_speed(self.id, SpeedModifier(self.SPEED_PERCENT, 100))

    def squints(self, ghost: Ghost, would: bool) -> bool:
        return would and ghost.strategy is not self

    def aim(self, sight: Sight) -> Tile:
        return sight.pacman

    def choose_exit(self, sight: Sight, exits: dict[Direction, Tile]) -> Direction | None:
        lit = {way: tile for way, tile in exits.items() if self.world.light.at(tile)}
        return downhill(lit, sight.graph.steps_to(sight.pacman)) if lit else None


class Mist(Hardship):
    """Banks of mist drift to and fro across the maze, and no hunter squints in one."""

    id = "mist"
    RADIUS_TILES = 4
    _BANKS = (25, 0, ticks(26)), (75, 100, ticks(21)), (50, 150, ticks(34))
    """Each bank has its row and its start, in hundredths of the maze, and its time to cross."""

    def __init__(self, hour: Hour) -> None:
        super().__init__(hour)
        self._began = self.world.clock.now

    @property
    def banks(self) -> list[tuple[int, int]]:
        """The banks have their centres at these positions."""
        width, height = ((side - 1) * TILE for side in self.world.maze.size)
        age = self.world.clock.now - self._began
        banks = []
        for row, start, crossing in self._BANKS:
            drifted = width * start // 100 + width * age // crossing
            banks.append((abs(drifted % (2 * width or 1) - width), height * row // 100))
        return banks

    def squints(self, ghost: Ghost, would: bool) -> bool:
        (x, y), reach = ghost.position, (self.RADIUS_TILES * TILE) ** 2
        return would and all((x - at[0]) ** 2 + (y - at[1]) ** 2 > reach for at in self.banks)


class Fading(Hardship):
    """A path goes dark a while after she has left it, and she lights it again by flying there."""

    id = "fading"
    STEP_TICKS, STEPS = 6, 80

    def __init__(self, hour: Hour) -> None:
        super().__init__(hour)
        self._lit_at = (0,) * self.STEPS
        """Each step has the bits of the tiles that were lit in it. The latest is first."""
        self._flown = self._known = Light(self.world.maze.width)

    def going_out(self, steps: int) -> list[tuple[Tile, int]]:
        """List the tiles that go dark within so many steps, each with the steps that it has."""
        light, found = self.world.light, list[tuple[Tile, int]]()
        left = light.bits & ~reduce(or_, self._lit_at[:-steps], self._flown.bits)
        for age, bits in enumerate(self._lit_at[-steps:]):
            if due := bits & left:
                found += [(tile, steps - age) for tile in Light(light.width, due).tiles()]
                left ^= due
        return found

    def after_move(self) -> None:
        world = self.world
        for player in world.flying:
            if not self._flown.at(player.tile):
                self._flown = self._flown.with_lit(player.tile)
                world.light = world.light.with_lit(player.tile)
        if world.clock.now % self.STEP_TICKS == 0:
            width, bits = world.light
            self._lit_at = (self._flown.bits | bits & ~self._known.bits, *self._lit_at[:-1])
            if (kept := bits & reduce(or_, self._lit_at)) != bits:
                world.light = Light(width, kept)
            self._flown, self._known = Light(width), world.light


HARDSHIPS: dict[str, type[Hardship]] = {kind.id: kind for kind in (Tracker, Mist, Fading)}
