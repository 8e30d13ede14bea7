from pacman.engine.rules import Rule
from pacman.engine.world import World
from pacman.modes.arcade.bonuses import BonusFruit, ExtraLife
from pacman.modes.arcade.ghosts import Energizer, Patrol, Schedule
from pacman.modes.arcade.house import CruiseElroy, House
from pacman.modes.arcade.player import CorneringPlayer, EatingPauses
from pacman.modes.arcade.tables import ArcadeLevel, ArcadeTuning
from pacman.modes.arcade.tunnel import SlowTunnel
from pacman.modes.maze_mode import MazeMode
from pacman.strategy.base import TargetStrategy
from pacman.strategy.up_quirk import UpQuirk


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
