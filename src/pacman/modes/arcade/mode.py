"""Arcade mode, and its rules for the player: corners, eating, bonus fruit and the extra life."""

from pacman.engine.rules import Rule
from pacman.engine.world import World
from pacman.model.body import LATE_TURN, Player
from pacman.model.clock import Timer, ticks
from pacman.model.entity import Item
from pacman.model.geometry import TILE, Direction
from pacman.modes.arcade.ghosts import CruiseElroy, Energizer, House, Patrol, Schedule, SlowTunnel
from pacman.modes.arcade.tables import ArcadeLevel, ArcadeTuning, scaled
from pacman.modes.mode import MazeMode
from pacman.observer.events import DOT_EVENTS, Event, GhostEaten, LifeGained, PelletEaten
from pacman.strategy.base import TargetStrategy
from pacman.strategy.up_quirk import UpQuirk

DOT_TICKS = 1
POWER_PELLET_TICKS = 3
GHOST_TICKS = ticks(1)
EXTRA_LIFE_SCORE = 10_000
BONUS_FRUIT = "bonus_fruit"
AFTER_DOTS = (70, 170)
SHORTEST_TICKS, LONGEST_TICKS = ticks(9), ticks(10)


class CorneringPlayer(Player):
    """This player turns as soon as she is in a corner's tile, and slides onto the new line.

    She gains on the ghosts that way, because she moves on both axes at full speed meanwhile.
    """

    def return_to_start(self) -> None:
        super().return_to_start()
        self._off_line = 0
        """The units to the right of a vertical line of travel, or below a horizontal one."""
        self.resting_ticks = 0

    @property
    def position(self) -> tuple[int, int]:
        x, y = super().position
        return (x, y + self._off_line) if self.direction.dx else (x + self._off_line, y)

    def move(self) -> None:
        if self.wanted and self.wanted is not self.direction:
            self._turn(self.wanted)
        if self.resting_ticks:
            self.resting_ticks -= 1
            return
        distance = self.stride if self.slow_tiles else self.speed
        if self._off_line:
            self._off_line -= max(-distance, min(self._off_line, distance))
        self.advance(distance)

    def _turn(self, wanted: Direction) -> None:
        if wanted is self.direction.opposite and self.ahead:
            self.turn_round()
            return
        tile = self.tile
        exits, beside = self.maze.exits[tile], self.maze.neighbours[tile]
        too_late = tile != self.heading and TILE - self.ahead > LATE_TURN
        if wanted not in exits or too_late or not self.may_leave(tile):
            return
        if tile != self.emerged:
            self.emerged = None
        x, y = self.position
        dx, dy = x - tile.x * TILE, y - tile.y * TILE
        past_centre = dx * wanted.dx + dy * wanted.dy
        self._off_line = dy if wanted.dx else dx
        if past_centre >= 0:
            self.origin, self.heading, self.ahead = tile, beside[wanted], TILE - past_centre
        else:  # It turns again before it is on the line, and has yet to cross this tile's centre.
            behind = beside[wanted.opposite] if wanted.opposite in exits else tile
            self.origin, self.heading, self.ahead = behind, tile, -past_centre
        self.direction = wanted


class EatingPauses(Rule[ArcadeLevel]):
    """A player stops for each dot, and everything stops for an eaten ghost."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        for kind in DOT_EVENTS:
            world.bus.subscribe(kind, self._rest)
        world.bus.subscribe(GhostEaten, self._freeze)

    def _rest(self, event: Event) -> None:
        player = self.world.players[event.player_id or 0]
        assert isinstance(player, CorneringPlayer)
        player.resting_ticks = DOT_TICKS if isinstance(event, PelletEaten) else POWER_PELLET_TICKS

    def _freeze(self, _: GhostEaten) -> None:
        self.world.clock.frozen_ticks = GHOST_TICKS


class BonusFruit(Rule[ArcadeLevel]):
    """The level's fruit appears twice, and stays for nine to ten seconds."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._spoil = Timer(world.clock, self._remove)
        for kind in DOT_EVENTS:
            world.bus.subscribe(kind, self._count_dot)

    def start_level(self, level: ArcadeLevel) -> None:
        super().start_level(level)
        maze = self.world.maze
        self._due_at_dots_left = frozenset(
            maze.pellets.left - max(scaled(dots, maze), 1) for dots in AFTER_DOTS
        )

    def _count_dot(self, _: Event) -> None:
        world, fruit = self.world, self.level.fruit
        if world.pellets.left and world.pellets.left in self._due_at_dots_left:
            tile = world.maze.bonus or world.maze.pacman_start
            self._remove()
            world.place(Item(BONUS_FRUIT, tile, fruit.points, sprite=fruit.name))
            self._spoil.start(SHORTEST_TICKS + world.dice.below(LONGEST_TICKS - SHORTEST_TICKS + 1))

    def _remove(self) -> None:
        self.world.remove_all(BONUS_FRUIT)


class ExtraLife(Rule[ArcadeLevel]):
    """The player gains one more life, once in a game."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        world.bus.subscribe(Event, self._check_score)

    def start_level(self, level: ArcadeLevel) -> None:
        super().start_level(level)
        self._given = self.world.scoreboard.score >= EXTRA_LIFE_SCORE

    def _check_score(self, _: Event) -> None:
        if not self._given and self.world.scoreboard.score >= EXTRA_LIFE_SCORE:
            self._given = True
            self.world.bus.publish(LifeGained())


class ArcadeMode(MazeMode[ArcadeTuning]):
    name = "arcade"
    tuning_type = ArcadeTuning
    default_map = "arcade"
    player_type = CorneringPlayer

    def rules(self, world: World) -> list[Rule[ArcadeLevel]]:
        patrol, house = Patrol(world), House(world)
        return [
            patrol,
            house,
            Schedule(world, patrol),
            Energizer(world),
            CruiseElroy(world, patrol, house),
            SlowTunnel(world),
            EatingPauses(world),
            BonusFruit(world),
            ExtraLife(world),
        ]

    def strategy(self, plain: TargetStrategy) -> UpQuirk:
        return UpQuirk(plain)
