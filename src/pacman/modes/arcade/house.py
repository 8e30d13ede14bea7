"""The ghost house, and Cruise Elroy, who waits for it to empty."""

from pacman.engine.rules import Rule
from pacman.engine.world import World
from pacman.model.clock import Timer
from pacman.modes.arcade.ghosts import Patrol
from pacman.modes.arcade.tables import ArcadeLevel, scaled
from pacman.observer.events import DOT_EVENTS, Event, GhostReleased
from pacman.state.waiting import Housed


class House(Rule[ArcadeLevel]):
    """Lets the waiting ghosts out in turn: by dots eaten, or when Pip stops eating."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._timeout = Timer(world.clock, self._release_by_timeout)
        for kind in DOT_EVENTS:
            world.bus.subscribe(kind, self._count_dot)

    def start_level(self, level: ArcadeLevel) -> None:
        super().start_level(level)
        self._has_begun = False

    def start_life(self) -> None:
        self.after_death, self._has_begun = self._has_begun, True
        queue = list(self._limits())
        housed = [ghost for ghost in self.world.ghosts if ghost.name in queue]
        self.waiting = tuple(sorted(housed, key=lambda ghost: queue.index(ghost.name)))
        for ghost in self.waiting:
            ghost.enter(Housed())
        self._dots = 0
        self._release_by_count()

    def _limits(self) -> dict[str, int]:
        return self.level.house_dots_after_death if self.after_death else self.level.house_dots

    def _count_dot(self, _: Event) -> None:
        if self.waiting:
            self._dots += 1
            self._release_by_count()

    def _release_by_count(self) -> None:
        limits, maze = self._limits(), self.world.maze
        while self.waiting and self._dots >= scaled(limits[self.waiting[0].name], maze):
            self._release_first()
        self._timeout.start(self.level.house_timeout_ticks if self.waiting else None)

    def _release_by_timeout(self) -> None:
        self._release_first()
        self._release_by_count()

    def _release_first(self) -> None:
        ghost, self.waiting = self.waiting[0], self.waiting[1:]
        if not self.after_death:  # Each has its own count, which runs only while it is first.
            self._dots = 0
        ghost.behaviour.on_release(ghost)
        self.world.bus.publish(GhostReleased(ghost=ghost.name, ghost_id=ghost.id))


class CruiseElroy(Rule[ArcadeLevel]):
    """Bram speeds up twice as the dots run out. After a death he waits for the house to empty."""

    def __init__(self, world: World, patrol: Patrol, house: House) -> None:
        super().__init__(world)
        self._patrol, self._house = patrol, house
        for kind in *DOT_EVENTS, GhostReleased:
            world.bus.subscribe(kind, self._update)

    def start_life(self) -> None:
        self._update()

    def _update(self, _: Event | None = None) -> None:
        left, maze, level = self.world.pellets.left, self.world.maze, self.level
        suspended = self._house.after_death and self._house.waiting
        if suspended or not 0 < left <= scaled(level.elroy_dots, maze):
            self._patrol.set_elroy(None)
        elif left > scaled(level.elroy_dots // 2, maze):
            self._patrol.set_elroy(level.percents.elroy_1)
        else:
            self._patrol.set_elroy(level.percents.elroy_2)
