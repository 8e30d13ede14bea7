"""Charms for one who keeps ahead and gets out."""

from pacman.model.body import Player, SpeedModifier
from pacman.model.cell import Cell
from pacman.model.clock import Timer, ticks
from pacman.model.geometry import HALF_TILE, Direction, Tile
from pacman.modes.night.charms.charm import Charm
from pacman.observer.events import Event, PelletEaten, WayOpened
from pacman.state.waiting import Asleep


class Tailwind(Charm):
    id = "tailwind"

    def before_move(self) -> None:
        """A player lights a tile as she enters it, so it is judged just before."""
        if self.world.clock.now % 3 == 0:
            for player in self.world.players:
                if player.ahead > HALF_TILE:
                    is_lit = self.world.light.at(player.heading)
                    player.modify_speed(self.id, SpeedModifier(130, 100) if is_lit else None)


class DewRush(Charm):
    id = "dew_rush"
    CHAIN, GAP_TICKS = 8, ticks(0.6)

    def put_on(self) -> None:
        self._break = Timer(self.world.clock, self.start_life)

    def start_life(self) -> None:
        self._chain = 0
        self._set_speed(None)

    def on_event(self, event: Event) -> None:
        if isinstance(event, PelletEaten):
            self._chain += 1
            self._break.start(self.GAP_TICKS)
            if self._chain == self.CHAIN:
                self._set_speed(SpeedModifier(120, 100))
                self.show(event.tile)

    def _set_speed(self, modifier: SpeedModifier | None) -> None:
        for player in self.world.players:
            player.modify_speed(self.id, modifier)


class OpenDoor(Charm):
    id = "open_door"

    def put_on(self) -> None:
        self.hour.opens_at_percent = 50
        self.hour.quicken_ticks *= 3


class Dandelion(Charm):
    id = "dandelion"

    def on_event(self, event: Event) -> None:
        if isinstance(event, WayOpened):
            for ghost in self.world.ghosts:
                ghost.enter(Asleep(ticks(6), ghost))
            self.show(self.world.pacman.tile)


class Pollen(Charm):
    id = "pollen"
    REST_TICKS, SNEEZE_TICKS = ticks(3), ticks(3)
    _ready_at = 0

    def after_move(self) -> None:
        world = self.world
        if world.clock.now % 3 or world.clock.now < self._ready_at:
            return
        for player in world.flying:
            (x, y), way = player.tile, player.direction
            behind = (x - way.dx, y - way.dy), (x - 2 * way.dx, y - 2 * way.dy)
            for ghost in world.ghosts:
                if ghost.direction is way and ghost.tile in behind and ghost.behaviour.dangerous:
                    ghost.enter(Asleep(self.SNEEZE_TICKS, ghost))
                    self._ready_at = world.clock.now + self.REST_TICKS
                    self.show(ghost.tile)


class Thistledown(Charm):
    id = "thistledown"
    PUSH_TICKS, COST = 4, 2
    """A player must push for that long, and it takes so many drops from the lantern."""

    def start_life(self) -> None:
        self._pushed = (0,) * len(self.world.players)

    def landing(self, tile: Tile, way: Direction) -> Tile | None:
        """Where pushing that way would float her to."""
        maze = self.world.maze
        hedge, beyond = (Tile(tile.x + n * way.dx, tile.y + n * way.dy) for n in (1, 2))
        is_open = beyond in maze.reachable and beyond not in maze.features
        can_pay = self.lantern.drops >= self.COST
        return beyond if is_open and can_pay and maze.at(hedge) is Cell.WALL else None

    def before_move(self) -> None:
        for player in self.world.flying:
            is_pushing = not player.ahead and player.wanted is player.direction
            if is_pushing or self._pushed[player.id]:
                self._push(player, (self._pushed[player.id] + 1) * is_pushing)

    def _push(self, player: Player, pushed: int) -> None:
        if pushed >= self.PUSH_TICKS and (to := self.landing(player.tile, player.direction)):
            self.lantern.pour(-self.COST)
            player.put_at(to)
            self.show(to)
            pushed = 0
        self._pushed = *self._pushed[: player.id], pushed, *self._pushed[player.id + 1 :]
