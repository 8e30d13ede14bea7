"""An agent that learns by Q-learning on generated mazes, and is judged on others.

It sees only the planes. Each way is described by a few features, and their weights are learned.
"""

import sys

import gymnasium
import numpy as np

WALLS, DEW, MOONFLOWERS, PIP, DANGEROUS, EDIBLE = 0, 2, 3, 6, 7, 8
STEPS = {1: (-1, 0), 2: (0, -1), 3: (1, 0), 4: (0, 1)}
SIGHT, RATE, DISCOUNT, CURIOSITY, LOST_LIFE = 40, 0.02, 0.8, 0.05, -20
TRAINING_MAZES, TEST_MAZES = range(1, 13), range(1001, 1006)


def features_by_action(planes):
    """How near dew, danger and prey are along each open way."""
    walls, (height, width) = planes[WALLS].tolist(), planes.shape[1:]
    things = planes[DEW] | planes[MOONFLOWERS], planes[DANGEROUS], planes[EDIBLE]
    things = [set(map(tuple, np.argwhere(plane).tolist())) for plane in things]
    start = tuple(np.argwhere(planes[PIP])[0].tolist())
    nearest, queue, seen = {}, [(start, None, 0)], {start}
    for (y, x), first, steps in queue:
        for kind, tiles in enumerate(things):
            if first and (y, x) in tiles:
                nearest[first][kind] = min(nearest[first][kind], steps)
        for action, (dy, dx) in STEPS.items():
            tile = (y + dy) % height, (x + dx) % width
            if steps < SIGHT and tile not in seen and not walls[tile[0]][tile[1]]:
                seen.add(tile)
                nearest.setdefault(first or action, [np.inf] * 3)
                queue.append((tile, first or action, steps + 1))
    return {
        action: np.array([1, 1 / dew, 1 / danger, danger <= 3, 1 / prey])
        for action, (dew, danger, prey) in nearest.items()
    }


def play(env, maze, weights, dice, curiosity, rate):
    """One episode. With a `rate` above 0, the weights are changed as it goes."""
    planes, info = env.reset(seed=maze, options={"map": f"random-{maze}"})
    options, over = features_by_action(planes), False
    while not over:
        action = max(options, key=lambda each: options[each] @ weights)
        if dice.random() < curiosity:
            action = int(dice.choice(list(options)))
        taken, lives = options[action], info["lives"]
        planes, points, ended, cut_short, info = env.step(action)
        options, over = features_by_action(planes), ended or cut_short
        future = max(each @ weights for each in options.values())
        worth = LOST_LIFE if info["lives"] < lives else points / 50 + DISCOUNT * future
        weights += rate * (worth - taken @ weights) * taken
    return info["score"]


def learn(env, mazes=TRAINING_MAZES):
    """The result is a function from the planes to the best action, and it learns no more."""
    weights, dice = np.zeros(5), np.random.default_rng(1)
    for maze in mazes:
        play(env, maze, weights, dice, CURIOSITY, RATE)
    return lambda planes: max(features_by_action(planes).items(), key=lambda it: it[1] @ weights)[0]


def main(training_mazes=TRAINING_MAZES, test_mazes=TEST_MAZES):
    env = gymnasium.make("pacman.gym:Glowhedge-v0", size=(28, 36), max_episode_steps=1500)
    weights, dice = np.zeros(5), np.random.default_rng(1)
    for maze in training_mazes:
        print(f"maze {maze}: {play(env, maze, weights, dice, CURIOSITY, RATE)}", file=sys.stderr)
    learned = np.mean([play(env, maze, weights, dice, 0, 0) for maze in test_mazes])
    random = np.mean([play(env, maze, weights, dice, 1, 0) for maze in test_mazes])
    print(f"Mean score on mazes that it has not seen: {learned:.0f}. At random: {random:.0f}.")
    return learned, random


if __name__ == "__main__":
    main()
