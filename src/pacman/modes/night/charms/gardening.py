"""Charms for one who makes the maze her own, and stays."""

from collections.abc import Mapping

from pacman.model.cell import Cell, Pickup
from pacman.model.clock import ticks
from pacman.model.entity import Item
from pacman.model.garden import SILK, WEB
from pacman.model.geometry import Tile
from pacman.modes.night.charms.charm import Charm, EverySoManyDrops
from pacman.observer.events import Event, ItemEaten, PelletEaten, PowerPelletEaten


class NightBloom(EverySoManyDrops):
    id = "night_bloom"
    drops = 50

    def act(self, tile: Tile) -> None:
        """Plant a moonflower behind the player, so that she chooses when to take it."""
        player = min(self.world.players, key=lambda it: it.tile.manhattan(tile))
        behind = self.world.maze.exits[player.node].get(player.direction.opposite)
        if behind and behind not in self.world.maze.features:
            self.world.place(Item("moonflower", behind, 0, "power"))
            self.show(behind)

    def on_event(self, event: Event) -> None:
        super().on_event(event)
        if isinstance(event, ItemEaten) and event.kind == "moonflower":
            points = self.world.scoreboard.points.power_pellet
            self.world.bus.publish(
                PowerPelletEaten(points=points, tile=event.tile, player_id=event.player_id)
            )


class BorrowedSilk(EverySoManyDrops):
    id = "borrowed_silk"
    drops = 8

    def put_on(self) -> None:
        self._laid: Mapping[Tile, Cell] | None = None

    def act(self, tile: Tile) -> None:
        self.world.lay({**self.world.laid, tile: SILK})
        self._laid = self.world.laid

    def before_move(self) -> None:
        """Every other web becomes the player's silk too."""
        world = self.world
        if world.laid is not self._laid:
            world.lay(dict.fromkeys([*world.maze.places.get(WEB, ()), *world.laid], SILK))
            self._laid = world.laid


class Glare(Charm):
    id = "glare"

    def put_on(self) -> None:
        self.hour.squint.percent -= 15


class Honeysuckle(Charm):
    id = "honeysuckle"
    _sipping = False

    def on_event(self, event: Event) -> None:
        """The player sips a drop through the hedge beside her with every other that she drinks."""
        if not isinstance(event, PelletEaten) or self._sipping or not event.tile:
            return
        world, player, (x, y) = self.world, self.player_of(event), event.tile
        across, down = 2 * player.direction.dy, 2 * player.direction.dx
        for tile in Tile(x + across, y + down), Tile(x - across, y - down):
            if (
                (x + y) % 2 == 0
                and tile in world.maze.exits
                and world.pellets.at(tile) is Cell.PELLET
            ):
                self._sipping = True
                world.eat_pellet(player, tile, Cell.PELLET)
                self._sipping = False


class GlowWorms(Charm):
    id = "glow_worms"
    EVERY_TICKS = ticks(0.8)

    def after_move(self) -> None:
        world = self.world
        if world.clock.now % self.EVERY_TICKS or not world.flying:
            return
        player = world.flying[0]
        if dew := world.pellets.by_pickup[Pickup.PELLET]:
            tile = max(sorted(dew), key=player.tile.manhattan)
            world.remove_all("glow_worm")
            world.items += (Item("glow_worm", tile, 0, "glow_worm", stays=True),)
            world.eat_pellet(player, tile, Cell.PELLET)
