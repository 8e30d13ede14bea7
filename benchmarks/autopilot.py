"""The autopilot's strength and speed, and the playtest's. Run `python -m benchmarks.autopilot`."""

import sys
from statistics import quantiles
from time import perf_counter, process_time

from benchmarks.figure import Figure, report
from pacman import parse_map
from pacman.autopilot.pilot import autopilot_for
from pacman.autopilot.skill import EXPERT, HUMAN
from pacman.content.maps.catalogue import MapCatalogue
from pacman.content.maps.generator.generate import MAX_SIDE, generate_text
from pacman.engine.game import Phase
from pacman.model.clock import TICKS_PER_SECOND, ticks
from pacman.modes.factory import plan_game
from pacman.modes.mode import Plan
from pacman.workshop.playtest import playtest_all

GAMES = 100
TIMED_TICKS = ticks(180)
"""Long enough to take in changes of level."""
ROUNDS = 3
FRAME_BUDGET_MS = 2
WORST_CALL_BUDGET_MS = 4
PLAYTEST_BUDGET_SECONDS = 60


def steering_times(plan: Plan) -> list[float]:
    """CPU milliseconds for each call during play."""
    game = plan.start()
    pilot = autopilot_for(game)
    times = []
    while game.tick < TIMED_TICKS and not game.over:
        began = process_time()
        direction = pilot.steer()
        if game.phase is Phase.PLAYING:
            times.append((process_time() - began) * 1000)
        game.step(direction)
    return times


def frame_figures(name: str, plan: Plan) -> list[Figure]:
    """Every round plays the same game, so each call's best time is free of the machine's noise."""
    rounds = [steering_times(plan._replace(endless_lives=True)) for _ in range(ROUNDS)]
    times = [min(same_call) for same_call in zip(*rounds, strict=True)]
    usual = quantiles(times, n=100)[-1]
    return [
        Figure(f"Autopilot, {name}: 99th percentile call", usual, FRAME_BUDGET_MS, "ms", 1),
        Figure(f"Autopilot, {name}: worst call", max(times), WORST_CALL_BUDGET_MS, "ms", 1),
    ]


def headless_figure(plan: Plan) -> Figure:
    began = process_time()
    game = plan.start()
    pilot = autopilot_for(game)
    played = 0
    while game.tick < TIMED_TICKS and not game.over:
        played += game.phase is Phase.PLAYING
        game.step(pilot.steer())
    rate = played / (process_time() - began)
    name = f"Autopilot, {plan.mode.name}: against real time"
    return Figure(name, rate, TICKS_PER_SECOND, "ticks/s", 100, higher_is_better=True)


def strength_figure(plan: Plan) -> Figure:
    cleared = playtest_all([(plan, EXPERT)], GAMES)[0].cleared
    name = f"Autopilot, {plan.mode.name}: level 1 cleared"
    return Figure(name, cleared, GAMES, "games", 0.95, higher_is_better=True)


def playtest_figure(plan: Plan) -> Figure:
    began = perf_counter()
    playtest_all([(plan, HUMAN)], GAMES, workers=2)
    seconds = perf_counter() - began
    return Figure(f"Playtest, {GAMES} games on two cores", seconds, PLAYTEST_BUDGET_SECONDS, "s", 1)


def figures() -> list[Figure]:
    catalogue = MapCatalogue()
    modes = "classic", "arcade", "tour", "grid"
    plans = {mode: plan_game(mode, catalogue, seed=1) for mode in modes}
    largest_maze = parse_map(generate_text(MAX_SIDE, MAX_SIDE, 1))
    largest = plan_game("classic", catalogue, maze=largest_maze, seed=1)
    return [
        strength_figure(plans["classic"]),
        strength_figure(plans["arcade"]),
        *(headless_figure(plan) for plan in plans.values()),
        *(figure for name, plan in plans.items() for figure in frame_figures(name, plan)),
        *frame_figures(f"{MAX_SIDE} x {MAX_SIDE}", largest),
        playtest_figure(plans["classic"]),
    ]


if __name__ == "__main__":
    sys.exit(not report(figures()))
