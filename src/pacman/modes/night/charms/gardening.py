"""Charms for one who makes the maze her own, and stays."""

from collections.abc import Mapping
from dataclasses import replace

from pacman.model.cell import Cell, Pickup
from pacman.model.clock import ticks
from pacman.model.entity import Item
from pacman.model.garden import SILK, WEB
from pacman.model.geometry import Tile
from pacman.modes.classic import ClassicLevel
from pacman.modes.night.charms.charm import SELDOM, Charm, EverySoManyDrops
from pacman.observer.events import Event, ItemEaten, PelletEaten, PowerPelletEaten
from pacman.state.waiting import Asleep


class NightBloom(EverySoManyDrops):
    id, family = "night_bloom", "gardener"
    goes_with = ("moon_orchid",)
    drops, flower = 50, "moonflower"

    def act(self, tile: Tile) -> None:
        """Plant a moonflower behind the player, so that she chooses when to take it."""
        player = min(self.world.players, key=lambda it: it.tile.manhattan(tile))
        behind = self.world.maze.exits[player.node].get(player.direction.opposite)
        if behind and behind not in self.world.maze.features:
            self.world.place(Item(self.flower, behind, 0, "power"))
            self.show(behind)

    def on_event(self, event: Event) -> None:
        super().on_event(event)
        if isinstance(event, ItemEaten) and event.kind == self.flower:
            points = self.world.scoreboard.points.power_pellet
            eaten = PowerPelletEaten(points=points, tile=event.tile, player_id=event.player_id)
            self.world.bus.publish(eaten)


class BorrowedSilk(EverySoManyDrops):
    id, family = "borrowed_silk", "gardener"
    goes_with = ("glare",)
    quiet_ticks = SELDOM
    drops = 8
    _laid: Mapping[Tile, Cell] | None = None

    def act(self, tile: Tile) -> None:
        self.world.lay({**self.world.laid, tile: SILK})
        self._laid = self.world.laid
        self.show(tile)

    def before_move(self) -> None:
        """Every other web becomes the player's silk too."""
        world = self.world
        if world.laid is not self._laid:
            world.lay(dict.fromkeys([*world.maze.places.get(WEB, ()), *world.laid], SILK))
            self._laid = world.laid


class Glare(Charm):
    id, family = "glare", "gardener"
    goes_with = ("bindweed", "glow_worms")
    quiet_ticks = SELDOM

    def put_on(self) -> None:
        self.hour.squint.percent -= 15

    def start_life(self) -> None:
        self._squinting: tuple[bool, ...] = (False,) * len(self.world.ghosts)

    def after_move(self) -> None:
        if (now := self.hour.squint.squinting) is not self._squinting:
            for ghost, squints, did in zip(self.world.ghosts, now, self._squinting, strict=True):
                if squints and not did:
                    self.show(ghost.tile)
            self._squinting = now


class Honeysuckle(Charm):
    id, family = "honeysuckle", "gardener"
    goes_with = ("night_bloom",)
    quiet_ticks = SELDOM
    _sipping = False

    def on_event(self, event: Event) -> None:
        """The player sips a drop through the hedge beside her with every other that she drinks."""
        if not isinstance(event, PelletEaten) or self._sipping or not event.tile:
            return
        world, player, (x, y) = self.world, self.player_of(event), event.tile
        across, down = 2 * player.direction.dy, 2 * player.direction.dx
        for tile in Tile(x + across, y + down), Tile(x - across, y - down):
            is_dew = tile in world.maze.exits and world.pellets.at(tile) is Cell.PELLET
            if is_dew and (x + y) % 2 == 0:
                self._sipping = True
                world.eat_pellet(player, tile, Cell.PELLET)
                self._sipping = False
                self.show(tile)


class GlowWorms(Charm):
    id, family = "glow_worms", "gardener"
    quiet_ticks = SELDOM
    EVERY_TICKS = ticks(0.8)

    def after_move(self) -> None:
        world = self.world
        if world.clock.now % self.EVERY_TICKS or not world.flying:
            return
        player = world.flying[0]
        if dew := world.pellets.by_pickup[Pickup.PELLET]:
            tile = max(sorted(dew), key=player.tile.manhattan)
            world.mark("glow_worm", tile)
            world.eat_pellet(player, tile, Cell.PELLET)
            self.show(tile)


class Bindweed(Charm):
    id, family = "bindweed", "gardener"
    goes_with = ("honeysuckle",)
    TILES, HOLD_TICKS, REST_TICKS = 3, ticks(4), ticks(5)
    _ready_at = 0

    def before_move(self) -> None:
        world, now = self.world, self.world.clock.now
        if now % 6 or now < self._ready_at:
            return
        for player in world.flying:
            for ghost in self.hunters_near(player.tile, self.TILES):
                if world.light.at(ghost.tile):
                    ghost.enter(Asleep(self.HOLD_TICKS, ghost))
                    self._ready_at = now + self.REST_TICKS
                    self.show(ghost.tile)
                    return


class MoonOrchid(Charm):
    id, family = "moon_orchid", "gardener"
    works_at, goes_with = PowerPelletEaten, ("lullaby",)

    @classmethod
    def adjusted(cls, level: ClassicLevel) -> ClassicLevel:
        return replace(level, frightened_ticks=level.frightened_ticks * 2)


class Kindling(Charm):
    id, family = "kindling", "gardener"
    quiet_ticks = SELDOM

    def start_life(self) -> None:
        self._headings = tuple(player.heading for player in self.world.players)

    def after_move(self) -> None:
        """A tile counts as she sets off for it, which is before she could light it herself."""
        before = self._headings
        self.start_life()
        for player in self.world.flying:
            tile = player.heading
            if tile != before[player.id] and self.world.light.at(tile) and self.fill(1):
                self.show(player.tile)
