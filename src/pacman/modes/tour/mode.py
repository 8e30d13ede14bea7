from pacman.engine.rules import Rule, RuleSet
from pacman.engine.world import World
from pacman.files.catalogue import MapCatalogue
from pacman.model.maze import Maze
from pacman.modes.mode import MazeMode
from pacman.modes.tour.banana import BananaSleep
from pacman.modes.tour.ghosts import GhostRound
from pacman.modes.tour.tuning import TourLevel, TourTuning

SERIES = ("meadow", "harbour", "canyon", "temple", "citadel")
"""The bundled maps, easiest first."""


class TourRules(RuleSet[TourLevel]):
    def __init__(self, tuning: TourTuning) -> None:
        self._tuning = tuning
        self.lives, self.points = tuning.lives, tuning.points

    def level(self, number: int) -> TourLevel:
        return self._tuning.level(number)

    def rules(self, world: World) -> list[Rule[TourLevel]]:
        return [GhostRound(world), BananaSleep(world)]


class TourMode(MazeMode[TourTuning]):
    name = "tour"
    summary = "Coins, fruit and bananas on five maps."
    tuning_type = TourTuning

    def mazes(
        self, chosen: Maze | None, config: object, catalogue: MapCatalogue
    ) -> tuple[Maze, ...]:
        """The chosen map, and then the series from the map after it, or from its beginning."""
        series = [catalogue.bundled(name) for name in SERIES]
        first = chosen or series[0]
        after = next((n for n, maze in enumerate(series, 1) if maze.rows == first.rows), 0)
        return first, *series[after:], *series[:after]

    def rule_set(self, tuning: TourTuning) -> TourRules:
        return TourRules(tuning)
