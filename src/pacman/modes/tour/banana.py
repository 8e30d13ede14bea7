from pacman.engine.rules import Rule
from pacman.engine.world import World
from pacman.model.clock import Timer
from pacman.model.geometry import Tile
from pacman.model.item import Item
from pacman.modes.tour.tuning import TourLevel
from pacman.observer.events import ItemEaten
from pacman.state.asleep import Asleep

BANANA = "banana"


class BananaSleep(Rule[TourLevel]):
    """Now and then a banana appears for a while. Eating it puts all ghosts to sleep."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._next_banana = Timer(world.clock, self._appear)
        self._spoil = Timer(world.clock, lambda: world.remove(BANANA))
        world.bus.subscribe(ItemEaten, self._lull)

    def start_life(self) -> None:
        self._next_banana.start(self.level.tuning.banana_every_ticks)

    def _appear(self) -> None:
        tuning = self.level.tuning
        self._next_banana.start(tuning.banana_every_ticks)
        if tiles := self._cleared_tiles():
            tile = self.world.dice.pick(tiles)
            self.world.place(Item(BANANA, tile, tuning.banana_points, sprite=BANANA))
            self._spoil.start(tuning.banana_stays_ticks)

    def _cleared_tiles(self) -> list[Tile]:
        """Where coins were eaten, or any bare tile while none was. Never under Pac-Man."""
        maze, pellets, pacman = self.world.maze, self.world.pellets, self.world.pacman.tile
        eaten = [tile for tile in pellets.differences(maze.pellets) if tile != pacman]
        return eaten or [tile for tile in maze.reachable if tile != pacman and not pellets.at(tile)]

    def _lull(self, event: ItemEaten) -> None:
        if event.kind == BANANA:
            for ghost in self.world.ghosts:
                ghost.enter(Asleep(self.level.tuning.sleep_ticks, ghost))
