"""Small helpers for tests that draw a maze and tell one story in it.

A ghost walled into a cell of its own cannot move or kill, which makes its clock easy to watch.
A pellet behind Pac-Man's back keeps the level from being cleared.
"""

from itertools import groupby

from pacman import Direction, LifeLost, parse_config, parse_map
from pacman.content.maps.catalogue import MapCatalogue
from pacman.model.geometry import TILE
from pacman.modes.factory import plan_game

UP, LEFT, DOWN, RIGHT = Direction.UP, Direction.LEFT, Direction.DOWN, Direction.RIGHT
SECOND = 60
"""In ticks."""
TICKS_PER_TILE = 8
"""At the speed of 4.0 that `level_of` gives everybody."""
CRAWL = 0.001
"""A config speed at which a ghost stays on its tile for the length of a test."""
MAZE_MODES = ("classic", "arcade", "tour")

_CATALOGUE = MapCatalogue()
BUNDLED_MAPS = [entry.name for entry in _CATALOGUE.entries()]
bundled = _CATALOGUE.bundled


def level_of(*, pacman_speed=4, ghost_speed=4, scatter=7, chase=20, frightened=5, **speeds):
    """One level of a config. `chase_speed=2` and the like set one mode's speed apart."""
    lengths = {"scatter": scatter, "chase": chase, "frightened": frightened}
    ghost_speeds = {mode: speeds.pop(f"{mode}_speed", ghost_speed) for mode in lengths}
    assert not speeds, f"unknown figures: {speeds}"
    return {"pacmanSpeed": pacman_speed, "ghostSpeed": ghost_speeds, "modeLengths": lengths}


def config_of(*levels, lives=3, **other_keys):
    """A config of the test's own, so that no rule test depends on config.json."""
    numbered = [{"levelNo": number, **level} for number, level in enumerate(levels, 1)]
    return parse_config({"numLives": lives, "levels": numbered, **other_keys})


def start(mode, maze, *, level=1, seed=1, ready=False, config=None):
    """`new_game` on a maze or a drawing of one, but the bundled maps are read only once."""
    if isinstance(maze, str):
        maze = parse_map(maze)
    if mode == "classic" and config is None:
        config = config_of(level_of(), level_of())
    plan = plan_game(
        mode, _CATALOGUE, maze=maze, config=config, level=level, seed=seed, ready=ready
    )
    return plan.start()


def classic(maze, *, seed=1, lives=3, **figures):
    """A classic game of two levels, both with the `figures` that `level_of` takes."""
    level = level_of(**figures)
    return start("classic", maze, seed=seed, config=config_of(level, level, lives=lives))


def play(game, ticks, direction=None):
    """Play some ticks, and return their events."""
    return [event for _ in range(ticks) for event in game.step(direction)]


def ticks_until(game, condition, direction=None, *, limit=60 * SECOND):
    """Play until `condition()` holds, and say how long that took."""
    for elapsed in range(limit + 1):
        if condition():
            return elapsed
        game.step(direction)
    raise AssertionError(f"it did not happen in {limit} ticks: {game.describe()}")


def play_until(game, kind, direction=None, *, limit=60 * SECOND):
    """Play to the end of the next tick that has an event of this kind, and return that event."""
    for _ in range(limit):
        if found := only(kind, game.step(direction)):
            return found[0]
    raise AssertionError(f"no {kind.__name__} in {limit} ticks: {game.describe()}")


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]


def watch(game, observe, ticks, direction=None):
    """What `observe()` gives now and after each step: `ticks` values in all."""
    seen = [observe()]
    for _ in range(ticks - 1):
        game.step(direction)
        seen.append(observe())
    return seen


def spells(values):
    """`a a a b` becomes `[(a, 3), (b, 1)]`."""
    return [(value, len(list(run))) for value, run in groupby(values)]


def timeline(game, ghost, seconds, direction=None):
    """The ghost's states from now on, each with the seconds that it lasted."""
    seen = watch(game, lambda: ghost.state, round(seconds * SECOND), direction)
    return [(state, length / SECOND) for state, length in spells(seen)]


def trail(game, actor, tiles, direction=None):
    """The first tiles that the actor is on, beginning with the present one."""
    visited = [actor.tile]
    while len(visited) < tiles:
        ticks_until(game, lambda: actor.tile != visited[-1], direction)
        visited.append(actor.tile)
    return visited


def position(actor):
    """In tiles, whole at a tile's centre."""
    x, y = actor.position
    return x / TILE, y / TILE


def tiles_per_second(game, actor, direction=None):
    """Measured over the next tick, which must not cross an edge."""
    x, y = actor.position
    game.step(direction)
    new_x, new_y = actor.position
    return (abs(new_x - x) + abs(new_y - y)) * SECOND / TILE


def ghost_named(game, name):
    return next(ghost for ghost in game.world.ghosts if ghost.name == name)


def states(game):
    return [ghost.state for ghost in game.world.ghosts]


def lose_a_life(game):
    """Kill Pac-Man where no ghost could, and play up to the start of his next life."""
    game.bus.publish(LifeLost(ghost="blinky"))
    ticks_until(game, lambda: game.phase == "playing")
