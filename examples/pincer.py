"""Two of these hunters close in on Pip from different sides. They are an answer to exercise 2."""

from pacman import Corner, TargetStrategy, register_ghost


def route(sight, start, closed):
    """The route is the tiles from `start` to Pip, by the shortest way that is not `closed`."""
    routes, seen = [[start]], {start, *closed}
    for tiles in routes:
        if tiles[-1] == sight.pacman:
            return tiles
        for tile in sight.exits(tiles[-1]).values():
            if tile not in seen:
                seen.add(tile)
                routes.append([*tiles, tile])
    return []


class Pincer(TargetStrategy):
    corner = Corner.TOP_LEFT

    def aim(self, sight):
        return sight.pacman

    def choose_exit(self, sight, exits):
        """The nearer hunter takes the shortest way, and the other keeps off the end of that way."""
        own = len(route(sight, sight.ghost, ())), sight.ghost
        theirs = [route(sight, it.tile, ()) for it in sight.others if it.state == "chase"]
        taken = {tiles[-2] for tiles in theirs if tiles[1:] and (len(tiles), tiles[0]) < own}
        # Two on one tile must part, or they would choose alike for ever.
        taken |= {exits.get(it.direction) for it in sight.others if it.tile == sight.ghost}
        for closed in {sight.ghost, *taken}, ():
            steps = {
                way: len(tiles)
                for way, tile in exits.items()
                if tile not in closed and (tiles := route(sight, tile, closed))
            }
            if steps:
                return min(steps, key=steps.get)
        return None


register_ghost("moth", Pincer(), letter="u")
