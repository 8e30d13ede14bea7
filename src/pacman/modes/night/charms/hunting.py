"""Charms for one who lures a crowd and flies straight at it."""

from pacman.model.clock import ticks
from pacman.model.geometry import Direction, Tile
from pacman.modes.night.charms.charm import Charm
from pacman.observer.events import Event, Flashed, GhostEaten
from pacman.state.frightened import Frightened
from pacman.state.ghost import Ghost, StateName
from pacman.state.roaming import Targeting
from pacman.state.waiting import Asleep


class Sunburst(Charm):
    id, family = "sunburst", "hunter"
    works_at, goes_with = Flashed, ("slow_ember", "nectar")

    def put_on(self) -> None:
        self.lantern.ring_tiles *= 2.5


class SlowEmber(Charm):
    id, family = "slow_ember", "hunter"
    works_at, goes_with = Flashed, ("second_wind",)

    def put_on(self) -> None:
        self.lantern.dazzle_ticks = ticks(6)


class TwinWick(Charm):
    id, family = "twin_wick", "hunter"
    goes_with = ("nectar", "kindling", "last_light")

    def put_on(self) -> None:
        self.lantern.flashes = 2

    def on_event(self, event: Event) -> None:
        if isinstance(event, Flashed) and self.lantern.drops:
            self.show(event.tile)


class Nectar(Charm):
    id, family = "nectar", "hunter"
    goes_with = ("skittles", "chain_spark")

    def on_event(self, event: Event) -> None:
        if isinstance(event, GhostEaten):
            self.lantern.pour(self.lantern.capacity // 5)
            self.show(self.player_of(event).tile)


class Lullaby(Charm):
    id, family = "lullaby", "hunter"
    goes_with = ("skittles", "night_bloom")
    SLEEP_TICKS = ticks(6)
    _fallen: tuple[int, ...] = ()

    def on_event(self, event: Event) -> None:
        if isinstance(event, GhostEaten) and event.ghost_id is not None:
            self._fallen += (event.ghost_id,)

    def before_move(self) -> None:
        """The fallen ghosts are back at their starts by now."""
        for id in self._fallen:
            ghost = self.world.ghosts[id]
            ghost.enter(Asleep(self.SLEEP_TICKS, ghost))
            self.show(ghost.tile)
        self._fallen = ()


class Skittles(Charm):
    id, family = "skittles", "hunter"
    ROLL_TILES, TICKS_A_TILE = 16, 3

    def start_life(self) -> None:
        self._balls: tuple[tuple[Tile, Direction, int, int], ...] = ()
        """Each ball has its tile, its way, the tiles that it has yet to roll, and its bowler."""

    def on_event(self, event: Event) -> None:
        if isinstance(event, GhostEaten) and event.tile:
            player = self.player_of(event)
            self._balls += ((event.tile, player.direction, self.ROLL_TILES, player.id),)

    def after_move(self) -> None:
        if self._balls and self.world.clock.now % self.TICKS_A_TILE == 0:
            balls, self._balls = self._balls, ()
            reached = [self._roll(*ball) for ball in balls]
            self.world.mark("ball", *filter(None, reached))

    def _roll(self, tile: Tile, way: Direction, left: int, player_id: int) -> Tile | None:
        """Roll a ball straight on where it can go, or else round the corner, and say where to."""
        world = self.world
        exits = world.maze.exits.get(tile, {})
        onward = [each for each in (way, *exits) if each in exits and each is not way.opposite]
        if not (left and onward) or world.players[player_id].down:
            return None
        to = exits[onward[0]]
        self._balls += ((to, onward[0], left - 1, player_id),)
        for ghost in world.ghosts:
            if ghost.behaviour.roams and ghost.tile in (tile, to):
                world.bowl_over(world.players[player_id], ghost)
                self.show(to)
        return to


class Lured(Targeting):
    """A lured ghost chases a false light."""

    name = StateName.CHASE

    def __init__(self, speed: int, light: Tile, duration: int) -> None:
        self.speed, self._light, self.duration = speed, light, duration

    def target(self, ghost: Ghost) -> Tile:
        return self._light

    def on_timeout(self, ghost: Ghost) -> None:
        ghost.calm_down()


class Afterglow(Charm):
    id, family = "afterglow", "hunter"
    goes_with = ("short_wick",)
    GLOW_TICKS = ticks(9)

    def start_life(self) -> None:
        self._light: Tile | None = None

    def on_event(self, event: Event) -> None:
        if isinstance(event, Flashed) and event.tile:
            self._light, self._until = event.tile, self.world.clock.now + self.GLOW_TICKS
            self.world.mark("false_light", event.tile)
            self.show(event.tile)

    def before_move(self) -> None:
        if self._light is None or self.world.clock.now % 10:
            return
        if (left := self._until - self.world.clock.now) <= 0:
            self._light = None
            self.world.remove_all("false_light")
            return
        for ghost in self.world.ghosts:
            if ghost.behaviour.patrols and ghost.target != self._light:
                ghost.enter(Lured(self.level.chase_speed, self._light, left))


class ChainSpark(Charm):
    id, family = "chain_spark", "hunter"
    goes_with = ("slow_ember",)
    TILES = 4

    def start_life(self) -> None:
        self._sparks: tuple[Tile, ...] = ()

    def on_event(self, event: Event) -> None:
        if isinstance(event, GhostEaten) and event.tile:
            self._sparks += (event.tile,)

    def before_move(self) -> None:
        """A spark waits for the next tick, so that it changes no meeting that is under way."""
        for spark in self._sparks:
            dazzled = Frightened(self.level.frightened_speed, self.lantern.dazzle_ticks)
            for ghost in self.hunters_near(spark, self.TILES):
                ghost.behaviour.on_fright(ghost, dazzled)
                self.show(ghost.tile)
        self._sparks = ()
