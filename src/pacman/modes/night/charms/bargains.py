"""Charms that have a price."""

from pacman.model.clock import ticks
from pacman.modes.classic import ClassicLevel
from pacman.modes.night.charms.charm import SELDOM, Charm
from pacman.observer.events import Flashed, GhostEaten


class HarvestMoon(Charm):
    id = "harvest_moon"
    goes_with = ("skittles",)
    works_at, quiet_ticks = GhostEaten, SELDOM

    def put_on(self) -> None:
        self.world.scoreboard.multiply(self.id, 2)
        self.hour.add_hunter()


class ShortWick(Charm):
    id = "short_wick"
    works_at, goes_with = Flashed, ("twin_wick",)

    def put_on(self) -> None:
        self.lantern.capacity = max(self.lantern.capacity // 2, 1)

    def start_level(self, level: ClassicLevel) -> None:
        """The price comes after every other charm is put on, whatever their order."""
        super().start_level(level)
        self.lantern.dazzle_ticks //= 2


class FirstShortWick(Charm):
    """This is the short wick as the first edition has it."""

    id, works_at = "short_wick", Flashed

    def put_on(self) -> None:
        self.lantern.capacity = self.lantern.capacity // 2
        self.lantern.ring_tiles /= 2


class Wisp(Charm):
    id = "wisp"
    _has_told = False

    @classmethod
    def is_worth_offering(cls, lives: int, clear_hours: int) -> bool:
        return clear_hours > 0

    def start_life(self) -> None:
        self.world.dark = not self.world.hazards
        self.hurry(115)

    def before_move(self) -> None:
        if not self._has_told:
            self._has_told = True
            self.show(self.world.pacman.tile)


class LastLight(Charm):
    id = "last_light"
    price_in_lives, quiet_ticks = 1, SELDOM
    TICKS_A_DROP = ticks(0.1)

    def after_move(self) -> None:
        if self.world.clock.now % self.TICKS_A_DROP == 0 and self.fill(1):
            self.show(self.world.pacman.tile)
