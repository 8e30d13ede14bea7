from pacman.model.maze import Maze
from pacman.modes.grid.game import GridGame, GridTuning
from pacman.modes.mode import Mode, Plan


class GridMode(Mode[GridTuning]):
    name = "grid"
    summary = "Grab the super pellet, then catch all four."
    tuning_type = GridTuning
    uses_map = False
    steps_on_release = True

    def mazes(self, chosen: object, config: object, catalogue: object) -> tuple[Maze, ...]:
        return ()

    def last_level(self, tuning: GridTuning) -> int:
        return 1

    def build(self, plan: Plan) -> GridGame:
        return GridGame(self.name, plan.tuning, plan.seed)
