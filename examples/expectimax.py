"""A bot that searches from junction to junction, and averages over what luck may bring."""

from statistics import mean

CAUGHT, CLEARED, STEP, TICK, FLOWER_SAVED, PREY_BESIDE = -5000, 1000, -4, -0.3, 250, 180
NEAR_STEPS, DEPTH_WHEN_NEAR, SAMPLES_IN_A_FRIGHT = 6, 2, 2

decided_at, decision = None, None


def move(view):
    """She thinks on each new tile, but in a corridor only while a hunter is near."""
    global decided_at, decision
    here, back = view.pacman.tile, view.pacman.direction.opposite
    if (here, view.lives, view.level) != decided_at:
        decided_at, ways = (here, view.lives, view.level), list(view.exits(here))
        gaps = (view.distance(here, ghost.tile) for ghost in view.ghosts)
        is_near = any(gap is not None and gap <= NEAR_STEPS for gap in gaps)
        if len(ways) == 2 and back in ways and not is_near:
            ways.remove(back)
        decision = best(view, ways, DEPTH_WHEN_NEAR if is_near else 1)
    return decision


def best(view, ways, depth):
    if len(ways) < 2:
        return next(iter(ways), None)
    # Dazzled hunters roam by chance, so those futures are tried more than once.
    futures = [view.lookahead() for _ in range(SAMPLES_IN_A_FRIGHT if view.fright_ticks else 1)]
    return max(ways, key=lambda way: mean(value(game, way, depth, view) for game in futures))


def value(game, way, depth, start):
    """Of going that way, and then the best ways at the junctions after it."""
    game = game.clone()
    game.advance(way)
    spent = game.tick - start.tick
    if game.lives < start.lives:
        return CAUGHT + spent  # A later end leaves time to think again.
    gain = game.score - start.score + TICK * spent
    if game.phase != "playing":
        return gain + CLEARED
    view = game.view()
    if depth == 1:
        return gain + promise(view, is_hungry=game.score == start.score)
    back = view.pacman.direction.opposite
    onward = [each for each in view.exits(view.pacman.tile) if each != back] or [back]
    return max(value(game, each, depth - 1, start) for each in onward)


def promise(view, is_hungry):
    """A guess at what is still to come."""

    def steps_to(tiles):
        steps = (view.distance(view.pacman.tile, tile) for tile in tiles)
        return min((each for each in steps if each is not None), default=99)

    prey = [ghost.tile for ghost in view.ghosts if ghost.fright_ticks > 45]
    worth = sum(PREY_BESIDE * 0.92 ** steps_to([tile]) for tile in prey)
    worth += FLOWER_SAVED * len(view.power_pellets) if view.pellets else 0
    food = (view.pellets or view.power_pellets) | view.seeds | {it.tile for it in view.items}
    return worth + (STEP * steps_to(food) if is_hungry else 0)
