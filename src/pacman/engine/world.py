"""The entities in a maze, and the two halves of a tick: `move_and_eat`, and then `collide`."""

from collections.abc import Mapping, Sequence

from pacman.engine.meetings import meetings_on
from pacman.engine.scoring import Scoreboard
from pacman.model.body import Body, Player
from pacman.model.cell import Cell, Pickup
from pacman.model.clock import Clock
from pacman.model.dice import Dice
from pacman.model.entity import Entity, Hazard, Item
from pacman.model.geometry import Tile
from pacman.model.layout import GhostStart
from pacman.model.light import Light
from pacman.model.maze import Maze
from pacman.model.pellets import Pellets
from pacman.model.stateful import Stateful
from pacman.observer.bus import EventBus
from pacman.observer.events import (
    BramblesWithered,
    GhostEaten,
    ItemAppeared,
    ItemEaten,
    LifeLost,
    PelletEaten,
    PowerPelletEaten,
    SeedTaken,
    TileEntered,
)
from pacman.state.ghost import Ghost, Transitions
from pacman.strategy.base import TargetStrategy
from pacman.strategy.roster import is_blinky


class World(Stateful):
    """The world moves its entities and publishes what happens. The rules say what follows."""

    transitions: Transitions
    pellets: Pellets
    light: Light

    def __init__(self, bus: EventBus, dice: Dice, scoreboard: Scoreboard) -> None:
        self.bus = bus
        self.dice = dice
        self.scoreboard = scoreboard
        self.clock = Clock()

    def move_and_eat(self) -> None:
        """Play the first half of a tick: all move, timers ring, and the players eat."""
        before = self._terrain_underfoot() if self._has_special_terrain else None
        for entity in self.entities:
            entity.move()
        if before:
            self._publish_tiles_entered(before)
        self.clock.tick()
        for player in self.flying:
            tile = player.tile
            if pellet := self.pellets.rows[tile.y][tile.x]:
                self.eat_pellet(player, tile, pellet)

    def eat_pellet(self, player: Player, tile: Tile, pellet: Cell) -> None:
        self.pellets = self.pellets.with_cell(tile, None)
        points, publish = self.scoreboard.points, self.bus.publish
        if pellet.pickup is Pickup.SEED:
            publish(SeedTaken(points=points.power_pellet, tile=tile, player_id=player.id))
            if not self.pellets.seeds and self.maze.opened is not self.maze:
                self.set_maze(self.maze.opened)
                publish(BramblesWithered())
            return
        self.light = self.light.with_lit(tile)
        if pellet.pickup is Pickup.POWER:
            publish(PowerPelletEaten(points=points.power_pellet, tile=tile, player_id=player.id))
        else:
            publish(PelletEaten(points=points.pellet, tile=tile, player_id=player.id))

    def collide(self) -> bool:
        """Play the second half: players take items and meet ghosts. Say whether any did."""
        touched = False
        for player in self.flying:
            for item in self.items:
                if item.tile == player.tile and not item.stays:
                    self._eat_item(player, item)
                    touched = True
            if met := self._meetings.touching(player, self.ghosts):
                self._meet(player, met)
                touched = True
            for hazard in self.hazards:
                if player.tile in hazard.striking and not (player.down or player.invincible):
                    struck = LifeLost(ghost=hazard.name, player_id=player.id, tile=player.tile)
                    self.bus.publish(struck)
        return touched

    def load(
        self,
        maze: Maze,
        players: Sequence[Player],
        strategies: Mapping[str, TargetStrategy],
        dark: bool,
    ) -> None:
        """Lay out a stage."""
        self.scoreboard.drop_factors()
        self.maze = maze
        self.laid: Mapping[Tile, Cell] = {}
        """Slow ground that rules have put over the maze's own."""
        self.hazards: tuple[Hazard, ...] = ()
        self._strategies = strategies
        self.dark = dark
        self.pellets = maze.pellets
        self.light = Light(maze.width)
        self.players = tuple(players)
        self.seats: tuple[Body, ...] = self.players
        """The body that each seat steers."""
        self.ghosts: tuple[Ghost, ...] = ()
        self.blinky: Ghost | None = None
        for start in maze.ghost_starts:
            self.add_ghost(start)
        self._meetings = meetings_on(maze.size)
        self._has_special_terrain = any(cell.terrain.kind for cell in maze.cells)

    def add_ghost(self, start: GhostStart, strategy: TargetStrategy | None = None) -> None:
        """Add a ghost to the stage, before a life starts. Without a strategy it has its name's."""
        strategy = strategy or self._strategies[start.name]
        self.ghosts += (Ghost(len(self.ghosts), start, strategy, self),)
        if self.blinky is None and is_blinky(start.name):
            self.blinky = self.ghosts[-1]

    def lay(self, laid: Mapping[Tile, Cell]) -> None:
        """Lay slow ground over the maze's own, in place of all that was laid before."""
        self.laid = laid
        for mover in {body.mover for body in self.bodies}:
            over = {tile: cell.terrain.speed_percent(mover) for tile, cell in laid.items()}
            percents = {**self.maze.slow_tiles[mover], **over}
            slow = {tile: percent for tile, percent in percents.items() if percent != 100}
            for body in self.bodies:
                if body.mover is mover:
                    body.slow_tiles = slow

    def set_maze(self, maze: Maze) -> None:
        """Go on in the same maze with more ways open."""
        self.maze = maze
        for body in self.bodies:
            body.set_maze(maze)
        self.lay(self.laid)

    def reset(self) -> None:
        """Put the actors back and end every effect. Eaten pellets stay eaten."""
        self.clock.stop_all()
        self.items: tuple[Item, ...] = ()
        for body in self.bodies:
            body.return_to_start()
            body.reset_speed()
        self.flying = self.players
        """The players who are not down."""

    def set_down(self, player: Player, down: bool) -> None:
        player.down = down
        self.flying = tuple(each for each in self.players if not each.down)

    def is_touched(self, fallen: Player) -> bool:
        """Whether a flying player touches this fallen one."""
        return any(self._meetings.touching(player, [fallen]) for player in self.flying)

    @property
    def pacman(self) -> Player:
        """The player in the first seat."""
        return self.players[0]

    @property
    def pellets_left(self) -> int:
        return self.pellets.left

    @property
    def bodies(self) -> tuple[Body, ...]:
        return *self.players, *self.ghosts

    @property
    def entities(self) -> tuple[Entity, ...]:
        """Everything that is about in the maze, in the order in which it moves."""
        return self.flying + self.ghosts + self.hazards + self.items

    def parts(self) -> tuple[Stateful, ...]:
        """List all of the world that changes during play."""
        return self, self.clock, *self.bodies, *self.hazards

    def place(self, item: Item) -> None:
        self.items = (*self.items, item)
        self.bus.publish(ItemAppeared(kind=item.kind, tile=item.tile))

    def remove(self, item: Item) -> None:
        self.items = tuple(each for each in self.items if each is not item)

    def remove_all(self, kind: str) -> None:
        self.items = tuple(item for item in self.items if item.kind != kind)

    def mark(self, kind: str, *tiles: Tile) -> None:
        """Show a sign that nobody can take on those tiles, in place of all signs of its kind."""
        self.remove_all(kind)
        self.items += tuple(Item(kind, tile, 0, kind, stays=True) for tile in tiles)

    def is_about_to_be_caught(self, player: Player) -> bool:
        """Whether `collide` would take the player's life, asked between the halves of a tick."""
        for ghost in self.touching(player):
            if ghost.behaviour.dangerous:
                return not player.invincible
        for hazard in self.hazards:
            if player.tile in hazard.striking:
                return not player.invincible
        return False

    def touching(self, player: Player) -> list[Ghost]:
        return self._meetings.touching(player, self.ghosts)

    def bowl_over(self, player: Player, ghost: Ghost) -> None:
        """Have a player eat a ghost."""
        points = self.scoreboard.next_ghost_points
        self.bus.publish(GhostEaten.between(player, ghost, ghost.tile, points))
        ghost.behaviour.on_eaten(ghost)

    def _terrain_underfoot(self) -> list[tuple[str, Tile | None]]:
        """List the kind of terrain that each flying player is on, and the log that she has left."""
        return [(self.maze.terrain(player.tile).kind, player.emerged) for player in self.flying]

    def _publish_tiles_entered(self, before: list[tuple[str, Tile | None]]) -> None:
        for player, (was_on, had_emerged) in zip(self.flying, before, strict=True):
            tile = player.tile
            if player.emerged and player.emerged != had_emerged:
                tile = player.emerged
            elif tile in self.maze.jumps or self.maze.terrain(tile).kind in ("", was_on):
                continue
            kind = self.maze.terrain(tile).kind
            self.bus.publish(TileEntered(kind=kind, tile=tile, player_id=player.id))

    def _eat_item(self, player: Player, item: Item) -> None:
        self.remove(item)
        eaten = ItemEaten(kind=item.kind, points=item.points, tile=item.tile, player_id=player.id)
        self.bus.publish(eaten)

    def _meet(self, player: Player, ghosts: list[Ghost]) -> None:
        """Every edible ghost is eaten before a dangerous one kills."""
        killer = next((ghost for ghost in ghosts if ghost.behaviour.dangerous), None)
        for ghost in ghosts:
            if ghost.behaviour.edible:
                self.bowl_over(player, ghost)
        if killer and not player.invincible:
            self.bus.publish(LifeLost.between(player, killer, player.tile))
