"""Charms for one who keeps ahead and gets out."""

from pacman.model.body import Player, SpeedModifier
from pacman.model.cell import Cell
from pacman.model.clock import Timer, ticks
from pacman.model.geometry import HALF_TILE, Direction, Tile
from pacman.modes.night.charms.charm import SELDOM, Charm
from pacman.observer.events import Event, Flashed, PelletEaten, WayOpened
from pacman.state.waiting import Asleep


class Tailwind(Charm):
    id, family = "tailwind", "runner"
    goes_with = ("kindling", "wisp")
    quiet_ticks = SELDOM

    def before_move(self) -> None:
        """A player lights a tile as she enters it, so it is judged just before."""
        if self.world.clock.now % 3 == 0:
            for player in self.world.players:
                if player.ahead > HALF_TILE:
                    is_lit = self.world.light.at(player.heading)
                    speed = player.speed
                    player.modify_speed(self.id, SpeedModifier(130, 100) if is_lit else None)
                    if player.speed > speed:
                        self.show(player.tile)


class DewRush(Charm):
    id, family = "dew_rush", "runner"
    goes_with = ("honeysuckle",)
    CHAIN, GAP_TICKS = 8, ticks(0.6)

    def put_on(self) -> None:
        self._break = Timer(self.world.clock, self.start_life)

    def start_life(self) -> None:
        self._chain = 0
        self.hurry()

    def on_event(self, event: Event) -> None:
        if isinstance(event, PelletEaten):
            self._chain += 1
            self._break.start(self.GAP_TICKS)
            if self._chain == self.CHAIN:
                self.hurry(120)
                self.show(event.tile)


class OpenDoor(Charm):
    id, family = "open_door", "runner"
    works_at, goes_with = WayOpened, ("glow_worms", "harvest_moon")

    def put_on(self) -> None:
        self.hour.opens_at_percent = 50
        self.hour.quicken_ticks *= 3


class Dandelion(Charm):
    id, family = "dandelion", "runner"
    goes_with = ("dew_rush",)
    EVERY_TICKS, DOZE_TICKS = ticks(10), ticks(2)

    def put_on(self) -> None:
        self._clock = Timer(self.world.clock, self._blow)

    def start_life(self) -> None:
        self._clock.start(self.EVERY_TICKS)

    def _blow(self) -> None:
        for ghost in self.world.ghosts:
            if ghost.behaviour.dangerous:
                ghost.enter(Asleep(self.DOZE_TICKS, ghost))
        self.show(self.world.pacman.tile)
        self.start_life()


class FirstDandelion(Charm):
    """This is the dandelion as the first edition has it."""

    id, family = "dandelion", "runner"

    def on_event(self, event: Event) -> None:
        if isinstance(event, WayOpened):
            for ghost in self.world.ghosts:
                ghost.enter(Asleep(ticks(6), ghost))
            self.show(self.world.pacman.tile)


class Pollen(Charm):
    id, family = "pollen", "runner"
    goes_with = ("close_shave",)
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


class FirstThistledown(Charm):
    """This is the thistledown as the first edition has it: it floats her only when she pushes."""

    id, family = "thistledown", "runner"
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


class Thistledown(FirstThistledown):
    goes_with = ("close_shave",)
    COST, ROOM_TILES, quiet_ticks = 0, 1.5, 0
    _has_saved = False

    def after_move(self) -> None:
        """Once an hour it floats her clear of a catch that no flash has stopped."""
        world = self.world
        for player in world.flying:
            if self._has_saved or not world.is_about_to_be_caught(player):
                continue
            for to in filter(None, (self.landing(player.tile, way) for way in Direction)):
                is_marked = any(to in hazard.marked for hazard in world.hazards)
                if not (is_marked or self.hunters_near(to, self.ROOM_TILES)):
                    self._has_saved = True
                    player.put_at(to)
                    self.show(to)
                    if pellet := world.pellets.at(to):
                        world.eat_pellet(player, to, pellet)
                    break


class SecondWind(Charm):
    id, family = "second_wind", "runner"
    goes_with = ("short_wick",)
    BURST_TICKS = ticks(6)

    def put_on(self) -> None:
        self._burst = Timer(self.world.clock, self.hurry)

    def on_event(self, event: Event) -> None:
        if isinstance(event, Flashed):
            self.hurry(140)
            self._burst.start(self.BURST_TICKS)
            self.show(event.tile)


class CloseShave(Charm):
    id, family = "close_shave", "runner"
    goes_with = ("twin_wick",)
    NEAR_TILES, DROPS, REST_TICKS = 2, 10, ticks(2)
    _ready_at = 0

    def start_life(self) -> None:
        self._near: frozenset[int] = frozenset()

    def after_move(self) -> None:
        """A miss counts once the hunter has gone by, and is still a danger."""
        world, now = self.world, self.world.clock.now
        if now % 6:
            return
        near = (self.hunters_near(player.tile, self.NEAR_TILES) for player in world.flying)
        before, self._near = self._near, frozenset(it.id for each in near for it in each)
        for id in sorted(before - self._near):
            if now >= self._ready_at and world.ghosts[id].behaviour.dangerous:
                self._ready_at = now + self.REST_TICKS
                if self.fill(self.DROPS):
                    self.show(world.ghosts[id].tile)
