"""What must hold after every tick of every game. None of it asks the engine for its own verdict."""

from collections import Counter
from collections.abc import Callable, Sequence
from math import inf

from pacman.engine.game import Game, MazeGame, Phase
from pacman.model.body import Body, Player
from pacman.model.clock import ticks
from pacman.model.garden import BRAMBLE, GATES, LOGS, SEED
from pacman.model.geometry import HALF_TILE, MAX_SPEED, TILE, Size, Tile
from pacman.modes.garden import GardenGame
from pacman.modes.grid import BLOCKS
from pacman.modes.night.mode import NightGame
from pacman.modes.versus import Match
from pacman.observer.events import (
    DOT_EVENTS,
    CharmWorked,
    Event,
    GhostBanished,
    GhostEaten,
    ItemEaten,
    LevelCleared,
    LifeGained,
    LifeLost,
    LifeSpent,
    Regrown,
    Revived,
)
from pacman.state.ghost import Ghost, StateName

Position = tuple[int, int]

_NEXT_PHASES = {
    Phase.READY: {Phase.PLAYING},
    Phase.PLAYING: {Phase.DYING, Phase.CLEARED, Phase.WON, Phase.GAME_OVER},
    Phase.DYING: {Phase.READY, Phase.GAME_OVER, Phase.WON},
    Phase.CLEARED: {Phase.READY, Phase.WON},
}
_GATE_WAYS = {gate: way for way, gate in GATES.items()}
_MOST_STILL_TICKS = 2
"""Bouncing off the end of a passage can bring a ghost back to the very same place."""


class Broken(Exception):
    """An invariant does not hold."""


def require(holds: object, invariant: str) -> None:
    if not holds:
        raise Broken(invariant)


def referee_for(game: Game, *, endless_lives: bool) -> "Referee":
    kind = MazeReferee if isinstance(game, MazeGame) else GridReferee
    return kind(game, endless_lives)


class Referee:
    """The referee keeps its own books from the events, and compares the game with them."""

    def __init__(self, game: Game, endless_lives: bool) -> None:
        self._game = game
        self._death_cost = 0 if endless_lives else 1
        self._score, self._lives, self._phase = game.score, game.lives, game.phase
        self._first_lives, self._flyer = game.lives, 0

    def check(self, events: Sequence[Event]) -> None:
        """Check the game after each step. Raises `Broken`."""
        game = self._game
        if self._begins_a_round():
            self._score, self._lives = 0, self._first_lives
        for event in events:
            self._score += event.points
            self._lives += isinstance(event, LifeGained) - isinstance(event, LifeSpent)
            self._lives -= min(isinstance(event, LifeLost) * self._death_cost, self._lives)
        require(game.score == self._score, "every point is in some event")
        require(
            isinstance(game, Match) or game.seats == 1 or sum(game.scores) == game.score,
            "every point is some player's",
        )
        require(game.lives == self._lives >= 0, "lives change only by events")
        require(
            game.phase is self._phase or game.phase in _NEXT_PHASES[self._phase],
            "the phases come in order",
        )
        if self._phase is Phase.DYING and game.over:
            require((game.phase is Phase.WON) == isinstance(game, Match), "only a match is won so")
        self._check_board(events)
        self._phase = game.phase

    def _begins_a_round(self) -> bool:
        if not isinstance(self._game, Match) or self._game.flyer == self._flyer:
            return False
        self._flyer += 1
        require(self._phase is Phase.CLEARED or not self._lives, "a round is played to its end")
        return True

    def _check_board(self, events: Sequence[Event]) -> None: ...


class DistantReferee(Referee):
    """This referee need not see every tick: only those with an event or a new phase."""

    def _check_board(self, events: Sequence[Event]) -> None:
        if isinstance(game := self._game, MazeGame) and not events:
            world = game.world
            for actor in *world.players, *world.ghosts:
                require(actor.tile in world.maze.passages, "nobody is in a wall")
                facing = _GATE_WAYS.get(world.maze.at(actor.tile), actor.direction)
                require(actor.direction is facing, "on a gate everyone faces its way")


class GridReferee(Referee):
    def _check_board(self, events: Sequence[Event]) -> None:
        pacman, ghosts = self._game.world.pacman, self._game.world.ghosts
        for x, y in pacman.tile, *(ghost.tile for ghost in ghosts):
            require(0 <= x < BLOCKS and 0 <= y < BLOCKS, "nothing leaves the board")
        if not (pacman.invincible or self._game.over):
            require(all(ghost.tile != pacman.tile for ghost in ghosts), "sharing a block is deadly")
        require(pacman.invincible != bool(self._game.world.items), "the super pellet protects")


class MazeReferee(Referee):
    def __init__(self, game: Game, endless_lives: bool) -> None:
        super().__init__(game, endless_lives)
        assert isinstance(game, MazeGame)
        self._world = game.world
        self._pellets, self._now = self._world.pellets_left, self._world.clock.now
        self._start_life()

    def _start_life(self) -> None:
        actors = *self._world.players, *self._world.ghosts
        self._fell_at: dict[Body, int] = {}
        self._safe_until: dict[Body, int] = {}
        self._positions: dict[Body, Position] = {actor: actor.position for actor in actors}
        self._tiles: dict[Body, Tile] = {actor: actor.tile for actor in actors}
        maze = self._world.maze
        logs = [list(maze.find({log})) for log in maze.cells.intersection(LOGS)]
        self._logs = [(_centre(a), _centre(b)) for ends in logs for a, b in (ends, ends[::-1])]
        self._still_ticks: Counter[Ghost] = Counter()
        self._homing_units: Counter[Ghost] = Counter()

    def _check_board(self, events: Sequence[Event]) -> None:
        world = self._world
        if self._game.phase is Phase.READY and self._phase is not Phase.READY:
            if world.pacman not in self._positions:  # A level or a round begins.
                self._pellets = world.maze.pellets.left
            self._start_life()
        self._check_pellets(events)
        self._had_lives = self._game.lives > sum(isinstance(it, LifeGained) for it in events)
        before = self._positions
        self._positions = {actor: actor.position for actor in before}
        if world.clock.now == self._now:
            require(self._positions == before, "nobody moves while the clock stands still")
            return
        require(self._phase is Phase.PLAYING, "timers run only while playing")
        self._now = world.clock.now
        self._follow_falls(events, before)
        for player in world.players:
            self._check_player(player, before[player])
        for ghost in world.ghosts:
            self._check_ghost(ghost, before[ghost], events)
            for player in world.players:
                self._check_meeting(player, ghost, events)
        self._tiles = {actor: actor.tile for actor in before}

    def _follow_falls(self, events: Sequence[Event], before: dict[Body, Position]) -> None:
        players, now = self._world.players, self._now
        for event in events:
            player = players[event.player_id or 0]
            if isinstance(event, Revived):
                waited, self._safe_until[player] = now - self._fell_at.pop(player), now + ticks(2)
                if not event.rescued:
                    require(waited >= ticks(3), "she comes back by herself only after 3 s")
                    require(player.tile == player.start, "and then at the start")
                    before[player], self._tiles[player] = player.position, player.tile
            elif isinstance(event, CharmWorked) and event.kind == "thistledown":
                before.update({it: it.position for it in players if it.tile == event.tile})
            elif event.player_id is not None:
                require(player not in self._fell_at, "nothing happens to a player who is down")
                if isinstance(event, LifeLost):
                    require(now >= self._safe_until.get(player, 0), "nobody is caught while safe")
                    self._fell_at[player] = now
        is_dying = self._game.phase is Phase.DYING
        require(is_dying == (len(self._fell_at) == len(players)), "play goes on while one flies")

    def _check_pellets(self, events: Sequence[Event]) -> None:
        eaten = sum(isinstance(event, DOT_EVENTS) for event in events)
        eaten -= sum(map(_takes_planted_moonflower, events))
        self._pellets -= eaten
        game, world = self._game, self._world
        goal = game.rules.goal if isinstance(game, GardenGame) else "clear"
        if isinstance(game, NightGame):
            goal = "night"
            self._check_night(game)
        if goal != "clear" and any(isinstance(event, Regrown) for event in events):
            self._pellets = sum(
                world.pellets.at(tile) is not SEED for tile in world.pellets.tiles()
            )
        require(world.pellets_left == self._pellets, "pellets go only by being eaten")
        cleared = any(isinstance(event, LevelCleared) for event in events)
        if goal == "clear":
            require(cleared == (eaten and not self._pellets), "the last pellet clears the level")
        if world.maze.planted.cells >= {SEED, BRAMBLE}:
            standing = BRAMBLE in world.maze.cells
            require(standing == (world.pellets.seeds > 0), "brambles stand until the last seed")

    def _check_night(self, game: NightGame) -> None:
        line, (drunk, of) = game.describe()["night"], game.progress
        require(0 <= line["lantern"] <= 1, "the lantern is between empty and full")
        arches = [item.tile for item in game.world.items if item.kind == "arch"]
        if line["place"] == "maze" and drunk * 100 >= of * 70:
            require(
                len(arches) == 1 and arches[0] in game.world.maze.reachable, "there is a way out"
            )

    def _check_way(self, actor: Body, before: Position) -> None:
        maze, position, came_from = actor.maze, self._positions[actor], self._tiles[actor]
        # A corner that is cut counts on both axes.
        ways = [max(_gaps(before, position, maze.size)), self._through_a_log(before, position, max)]
        require(min(ways) <= MAX_SPEED, "nobody jumps, but through a log")
        dx, dy = position[0] - before[0], position[1] - before[1]
        for way, gate in GATES.items():
            if maze.at(actor.tile) is gate:
                require(actor.direction is way, "on a gate everyone faces its way")
            if maze.at(came_from) is gate and abs(dx) + abs(dy) <= MAX_SPEED and not self._logs:
                require(dx * way.dx + dy * way.dy >= 0, "nobody goes backwards through a gate")

    def _through_a_log(
        self, one: Position, other: Position, measure: Callable[[tuple[int, int]], int]
    ) -> float:
        size = self._world.maze.size
        ways = (
            measure(_gaps(one, a, size)) + measure(_gaps(b, other, size)) for a, b in self._logs
        )
        return min(ways, default=inf)

    def _check_player(self, pacman: Player, before: Position) -> None:
        maze, position = self._world.maze, self._positions[pacman]
        require(pacman.down == (pacman in self._fell_at), "a player is down from a catch on")
        if self._now > self._fell_at.get(pacman, inf):
            require(position == before, "a player who is down lies still")
            is_due = self._now > self._fell_at[pacman] + ticks(3) and self._had_lives
            require(not is_due, "she comes back after 3 s, if there is a life")
            return
        require(
            pacman.node in maze.reachable or pacman.tile in maze.jumps,
            "Pip is never in a wall or behind a door",
        )
        require(_is_in(position, pacman.tile), "Pip's tile holds her centre")
        require(not self._world.pellets.at(pacman.tile), "Pip takes what she stands on")
        self._check_way(pacman, before)

    def _check_ghost(self, ghost: Ghost, before: Position, events: Sequence[Event]) -> None:
        maze, position = ghost.maze, self._positions[ghost]
        require(ghost.tile in maze.passages, "a ghost is never in a wall")
        require(_is_in(position, ghost.tile), "a ghost's tile holds its centre")
        # One that is felled, or has no way home, is put there. Its state may change in that tick.
        felled = any(
            isinstance(it, GhostEaten | GhostBanished) and it.ghost_id == ghost.id for it in events
        )
        put_home = (felled or self._homing_units[ghost]) and position == _centre(ghost.start)
        if ghost.state is not StateName.RESPAWNING and not put_home:
            self._check_way(ghost, before)

        can_move = ghost.speed and (ghost.tile in maze.way_out or maze.exits.get(ghost.tile))
        still = self._still_ticks[ghost] + 1 if can_move and position == before else 0
        self._still_ticks[ghost] = still
        require(still <= _MOST_STILL_TICKS, "a ghost with an exit moves")

        homing = self._homing_units[ghost] + ghost.stride if ghost.state is StateName.EYES else 0
        self._homing_units[ghost] = homing
        require(homing <= (len(maze.passages) + 2) * TILE, "eyes get home")

    def _check_meeting(self, player: Player, ghost: Ghost, events: Sequence[Event]) -> None:
        catches = ghost.behaviour.dangerous and self._now >= self._safe_until.get(player, 0)
        can_meet = self._game.phase is Phase.PLAYING and player not in self._fell_at
        # Pip's meetings are over by the time that Luma takes a planted moonflower.
        too_late = any(
            _takes_planted_moonflower(it) and (it.player_id or 0) > player.id for it in events
        )
        if can_meet and (catches or (ghost.behaviour.edible and not too_late)):
            pacman = self._positions[player]
            dx, dy = _gaps(pacman, self._positions[ghost], ghost.maze.size)
            require(dx * dx + dy * dy > HALF_TILE**2, "actors half a tile apart have met")
            in_a_log = self._through_a_log(pacman, self._positions[ghost], sum)
            require(in_a_log > HALF_TILE, "actors meet inside a log")


def _takes_planted_moonflower(event: Event) -> bool:
    return isinstance(event, ItemEaten) and event.kind in ("moonflower", "wildflower")


def _centre(tile: Tile) -> Position:
    return tile.x * TILE, tile.y * TILE


def _is_in(position: Position, tile: tuple[int, int]) -> bool:
    (x, y), (column, row) = position, tile
    return abs(x - column * TILE) <= HALF_TILE and abs(y - row * TILE) <= HALF_TILE


def _gaps(one: Position, other: Position, size: Size) -> tuple[int, int]:
    """Measure the gap on each axis, the shorter way round."""
    dx, dy = abs(one[0] - other[0]), abs(one[1] - other[1])
    return min(dx, size[0] * TILE - dx), min(dy, size[1] * TILE - dy)
