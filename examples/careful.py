"""A bot that goes only where it gets before the hunters do, and chases those that are dazed."""


def move(view):
    here = view.pacman.tile
    food = view.pellets | view.power_pellets | view.seeds | {item.tile for item in view.items}
    hunters = {it.tile for it in view.ghosts if it.state in ("scatter", "chase", "setup")}
    food |= {it.tile for it in view.ghosts if it.state == "frightened"}

    def danger(tile):
        """The steps that the nearest hunter needs to get there."""
        steps = [view.distance(hunter, tile) for hunter in hunters]
        return min((each for each in steps if each is not None), default=999)

    queue, seen = [(here, None, 0)], {here}
    for tile, first_step, steps in queue:
        if tile in food and first_step:
            return first_step
        for direction, neighbour in view.exits(tile).items():
            if neighbour not in seen and danger(neighbour) > steps + 3:
                seen.add(neighbour)
                queue.append((neighbour, first_step or direction, steps + 1))
    exits = view.exits(here)  # No food is safe to reach, so run.
    return max(exits, key=lambda direction: danger(exits[direction]), default=None)
