"""What every charm has."""

from abc import ABC, abstractmethod
from typing import ClassVar

from pacman.engine.rules import Rule
from pacman.model.body import Player
from pacman.model.geometry import Tile
from pacman.modes.classic import ClassicLevel
from pacman.modes.night.hour import Hour
from pacman.observer.events import CharmWorked, Event, PelletEaten


class Charm(Rule[ClassicLevel]):
    id: ClassVar[str]

    def __init__(self, hour: Hour) -> None:
        super().__init__(hour.world)
        self.hour, self.lantern = hour, hour.lantern
        self.put_on()

    def put_on(self) -> None:
        """Change the hour's figures, before it begins."""

    def show(self, tile: Tile | None) -> None:
        """Let the player see the charm at work."""
        self.world.bus.publish(CharmWorked(kind=self.id, tile=tile))

    def player_of(self, event: Event) -> Player:
        return self.world.players[event.player_id or 0]


class EverySoManyDrops(Charm, ABC):
    drops: ClassVar[int]
    _drunk = 0

    @abstractmethod
    def act(self, tile: Tile) -> None: ...

    def on_event(self, event: Event) -> None:
        if isinstance(event, PelletEaten) and event.tile:
            self._drunk += 1
            if self._drunk % self.drops == 0:
                self.act(event.tile)
