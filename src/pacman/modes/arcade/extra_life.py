from pacman.engine.rules import Rule
from pacman.engine.world import World
from pacman.modes.arcade.tables import ArcadeLevel
from pacman.observer.events import Event, LifeGained

AT_SCORE = 10_000


class ExtraLife(Rule[ArcadeLevel]):
    """One more life, once in a game."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._given = False
        world.bus.subscribe(Event, self._check_score)

    def _check_score(self, _: Event) -> None:
        if not self._given and self.world.scoreboard.score >= AT_SCORE:
            self._given = True
            self.world.bus.publish(LifeGained())
