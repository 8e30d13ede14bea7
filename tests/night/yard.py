"""A night in a maze that the test draws."""

from dataclasses import replace

from pacman import Direction, parse_map
from pacman.modes.factory import bundled_maps, options_of, plan_game

LANE = "#" * 23 + "\n#P" + "." * 20 + "#\n" + "#" * 23


def night(drawing, *, charms=(), drops=50, level=1, seed=1, tuned=(), **figures):
    """With only the hunters that are drawn, unless `hunters` asks for more."""
    plan = plan_game(
        "night", bundled_maps(), seed=1, level=level, ready=False, options=options_of(1, charms)
    )
    figures = {"hunters": 0, "scatter_ticks": 0, **figures}
    hours = tuple(replace(hour, **figures) for hour in plan.tuning.hours)
    tuning = replace(plan.tuning, hours=hours, lantern_drops=drops, **dict(tuned))
    return plan._replace(
        mazes=(parse_map(drawing, legend="garden"),) * 9, tuning=tuning, seed=seed
    ).start()


def to_the_bower(game):
    while game.describe()["night"]["place"] != "bower" or game.phase != "playing":
        game.step(Direction.RIGHT)
    return game


def into_an_alcove(game):
    """She stops at the end of the leftmost, and has not pushed yet."""
    first = next(iter(game.bower.offer))
    while (pip := game.world.pacman).tile != first or pip.ahead:
        exits, view = game.world.maze.exits[pip.tile], game.view()
        way = min(exits, key=lambda it: view.distance(exits[it], first))
        game.step(None if pip.tile == first else way)
