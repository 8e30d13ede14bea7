"""What every charm has."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Protocol

from pacman.engine.rules import Rule
from pacman.model.body import Player, SpeedModifier
from pacman.model.clock import ticks
from pacman.model.geometry import Tile
from pacman.modes.classic import ClassicLevel
from pacman.modes.night.hour import Hour
from pacman.observer.events import CharmWorked, Event, PelletEaten
from pacman.state.ghost import Ghost

SELDOM = ticks(6)
"""A charm that works all the time is shown no more often than this."""
_UNSEEN_IN_FIRST_EDITION = {
    *("sunburst", "slow_ember", "twin_wick", "skittles", "tailwind", "open_door", "borrowed_silk"),
    *("glare", "honeysuckle", "glow_worms", "harvest_moon", "short_wick", "wisp"),
}
"""The first edition only counts these, because its replays lack their events."""


class Night(Protocol):
    """The part of a night that a charm may use."""

    @property
    def is_first_edition(self) -> bool: ...

    def tally(self, id: str) -> None: ...


class Charm(Rule[ClassicLevel]):
    """A charm is a rule that Pip has chosen, and that holds for the rest of the night.

    It is made anew for each hour. It changes that hour's figures in `put_on`, or acts in one of a
    rule's hooks, and calls `show` when it has worked. `roster.py` lists all charms.
    """

    id: ClassVar[str]
    family: ClassVar[str] = ""
    """A bargain has no family."""
    goes_with: ClassVar[tuple[str, ...]] = ()
    """Only one charm of a pair names the other. `roster.partners` asks both."""
    price_in_lives: ClassVar[int] = 0
    quiet_ticks: ClassVar[int] = ticks(0.5)
    """After it has been shown, the charm works unseen for this long."""
    works_at: ClassVar[type[Event] | None] = None
    """A charm that only changes figures is shown at each event of this kind."""
    _quiet_until = 0

    def __init__(self, hour: Hour, night: Night) -> None:
        super().__init__(hour.world)
        self.hour, self.lantern, self._night = hour, hour.lantern, night
        self.put_on()

    @classmethod
    def is_worth_offering(cls, lives: int, clear_hours: int) -> bool:
        """`clear_hours` counts the hours to come that are not dark and have no visitor."""
        return lives > cls.price_in_lives or not cls.price_in_lives

    @classmethod
    def adjusted(cls, level: ClassicLevel) -> ClassicLevel:
        """Change the figures that all of the hour's rules get."""
        return level

    def put_on(self) -> None:
        """Change the hour's figures, before it begins."""

    def on_event(self, event: Event) -> None:
        if type(event) is self.works_at:
            self.show(event.tile)

    def show(self, tile: Tile | None) -> None:
        """Count that the charm has worked, and let the player see it."""
        night, now = self._night, self.world.clock.now
        night.tally(self.id)
        if night.is_first_edition and self.id in _UNSEEN_IN_FIRST_EDITION:
            return
        if night.is_first_edition or now >= self._quiet_until:
            self._quiet_until = now + self.quiet_ticks
            self.world.bus.publish(CharmWorked(kind=self.id, tile=tile))

    def hurry(self, percent: int = 100) -> None:
        """Have every player fly at that percentage of her speed."""
        for player in self.world.players:
            player.modify_speed(self.id, SpeedModifier(percent, 100))

    def fill(self, drops: int) -> bool:
        """Pour dew into the lantern, and say whether it had room for any."""
        before = self.lantern.drops
        self.lantern.pour(drops)
        return self.lantern.drops > before

    def player_of(self, event: Event) -> Player:
        return self.world.players[event.player_id or 0]

    def hunters_near(self, tile: Tile, tiles: float) -> Sequence[Ghost]:
        """List the dangerous hunters within so many tiles, in a straight line."""
        return [
            ghost
            for ghost in self.world.ghosts
            if ghost.behaviour.dangerous and ghost.tile.distance_squared(tile) <= tiles * tiles
        ]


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
