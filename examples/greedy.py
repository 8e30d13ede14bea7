"""A bot that makes for the nearest thing to eat, and never looks at the hunters."""


def move(view):
    here = view.pacman.tile
    food = view.pellets | view.power_pellets | view.seeds | {item.tile for item in view.items}
    # Search outward from Pip, and note for each tile the first step of the way there.
    queue, first_step = [here], {here: None}
    for tile in queue:
        if tile in food:
            return first_step[tile]
        for direction, neighbour in view.exits(tile).items():
            if neighbour not in first_step:
                first_step[neighbour] = first_step[tile] or direction
                queue.append(neighbour)
    return None
