"""Arcade mode's list of rules, with its bonus fruit and its extra life."""

from pacman.engine.rules import Rule
from pacman.engine.world import World
from pacman.model.clock import Timer, ticks
from pacman.model.entity import Item
from pacman.modes.arcade.ghosts import CruiseElroy, Energizer, House, Patrol, Schedule, SlowTunnel
from pacman.modes.arcade.player import CorneringPlayer, EatingPauses
from pacman.modes.arcade.tables import ArcadeLevel, ArcadeTuning, scaled
from pacman.modes.mode import MazeMode
from pacman.observer.events import DOT_EVENTS, Event, LifeGained
from pacman.strategy.base import TargetStrategy
from pacman.strategy.up_quirk import UpQuirk

EXTRA_LIFE_SCORE = 10_000
BONUS_FRUIT = "bonus_fruit"
AFTER_DOTS = (70, 170)
SHORTEST_TICKS, LONGEST_TICKS = ticks(9), ticks(10)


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
