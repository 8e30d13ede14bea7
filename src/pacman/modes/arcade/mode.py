from pacman.engine.rules import Rule, RuleSet
from pacman.engine.world import World
from pacman.files.catalogue import MapCatalogue
from pacman.model.maze import Maze
from pacman.modes.arcade.cornering import CorneringPacMan
from pacman.modes.arcade.elroy import CruiseElroy
from pacman.modes.arcade.energizer import Energizer
from pacman.modes.arcade.extra_life import ExtraLife
from pacman.modes.arcade.fruit import BonusFruit
from pacman.modes.arcade.homing import Homing
from pacman.modes.arcade.house import House
from pacman.modes.arcade.patrol import Patrol
from pacman.modes.arcade.pauses import EatingPauses
from pacman.modes.arcade.schedule import Schedule
from pacman.modes.arcade.tables import ArcadeLevel, ArcadeTuning
from pacman.modes.arcade.tunnel import SlowTunnel
from pacman.modes.mode import MazeMode
from pacman.strategy.up_quirk import UpQuirk

DEFAULT_MAP = "arcade"


class ArcadeRules(RuleSet[ArcadeLevel]):
    def __init__(self, tuning: ArcadeTuning) -> None:
        self._tuning = tuning
        self.lives, self.points = tuning.lives, tuning.points

    def level(self, number: int) -> ArcadeLevel:
        return self._tuning.level(number)

    def rules(self, world: World) -> list[Rule[ArcadeLevel]]:
        patrol = Patrol(world)
        homing = Homing(world, patrol)
        house = House(world, patrol)
        return [
            patrol,
            homing,
            house,
            Schedule(world, patrol),
            Energizer(world, patrol, homing),
            CruiseElroy(world, patrol, house),
            SlowTunnel(world),
            EatingPauses(world),
            BonusFruit(world),
            ExtraLife(world),
        ]

    def pacman(self, maze: Maze) -> CorneringPacMan:
        return CorneringPacMan(maze, maze.pacman_start)

    def strategy(self, ghost_name: str) -> UpQuirk:
        return UpQuirk(super().strategy(ghost_name))


class ArcadeMode(MazeMode[ArcadeTuning]):
    name = "arcade"
    summary = "The rules of the 1980 machine, without end."
    tuning_type = ArcadeTuning

    def mazes(
        self, chosen: Maze | None, config: object, catalogue: MapCatalogue
    ) -> tuple[Maze, ...]:
        return (chosen or catalogue.bundled(DEFAULT_MAP),)

    def rule_set(self, tuning: ArcadeTuning) -> ArcadeRules:
        return ArcadeRules(tuning)
