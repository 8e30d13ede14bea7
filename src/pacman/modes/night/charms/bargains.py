"""Charms that have a price."""

from pacman.model.body import SpeedModifier
from pacman.modes.night.charms.charm import Charm


class HarvestMoon(Charm):
    id = "harvest_moon"

    def put_on(self) -> None:
        self.world.scoreboard.multiply(self.id, 2)
        self.hour.add_hunter()


class ShortWick(Charm):
    id = "short_wick"

    def put_on(self) -> None:
        self.lantern.capacity = self.lantern.capacity // 2
        self.lantern.ring_tiles /= 2


class Wisp(Charm):
    id = "wisp"

    def start_life(self) -> None:
        self.world.dark = not self.world.hazards
        for player in self.world.players:
            player.modify_speed(self.id, SpeedModifier(115, 100))
