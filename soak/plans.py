"""Games to soak: every mode, on all sorts of maps, with usual and extreme rules."""

from contextlib import suppress
from random import Random

from pacman.content.config.loading import Config, parse_config
from pacman.content.limits import MAX_GHOSTS
from pacman.content.maps.catalogue import MapCatalogue
from pacman.content.maps.generator.generate import MIN_SIDE, generate_text
from pacman.content.maps.legends import known_cells
from pacman.content.maps.loading import parse_map
from pacman.content.maps.playability import layout_problems, pacman_reach
from pacman.model.cell import EDIBLE, Cell
from pacman.model.garden import BRAMBLE, GATES, LOGS, PUDDLE, SEED, WEB
from pacman.model.layout import Layout
from pacman.model.maze import Maze
from pacman.modes.factory import MODES, plan_game
from pacman.modes.mode import BadChoice, ModeOptions, Party, Plan
from pacman.modes.night.charms.roster import CHARMS
from pacman.modes.night.tuning import MOONS
from pacman.modes.visitors import VISITORS

_CATALOGUE = MapCatalogue()
_SPEEDS = (0.01, 0.5, 1.5, 3.0, 4.3, 7.77, 15.9, 16.0)
_SECONDS = (0.001, 0.05, 1.0, 3.0, 20.0)
_GOALS = {"type": "clear"}, {"type": "catch", "count": 5}, {"type": "rush", "seconds": 20}
_LEVELS = (1, 1, 1, 2, 5, 9, 17, 21, 300)


def random_plan(random: Random, *, garden_only: bool = False) -> Plan:
    modes = [mode for mode in MODES.values() if mode.name == mode.rules_name]
    mode = random.choice([mode for mode in modes if mode.uses_map or not garden_only])
    make_maze = random.choice(
        (bundled_maze, generated_maze, odd_maze, odd_maze, garden_maze, garden_maze)
    )
    make_maze = garden_maze if garden_only else make_maze
    plan = plan_game(
        mode.name,
        _CATALOGUE,
        maze=make_maze(random) if mode.uses_map else None,
        config=odd_config(random) if mode.uses_config and random.random() < 0.5 else None,
        seed=random.getrandbits(32),
        ready=random.random() < 0.5,
        options=_night_options(random) if mode.is_a_run else None,
    )
    level = random.choice(_LEVELS)
    plan = plan._replace(
        level=min(level, plan.last_level or level), endless_lives=random.random() < 0.2
    )
    with suppress(BadChoice):  # The mode or the map may be for one player only.
        plan = plan._replace(party=random.choice((Party.SOLO, *Party))).checked()
    return plan


def _night_options(random: Random) -> ModeOptions:
    charms = random.sample(list(CHARMS), random.choice((0, 2, 6, 12, len(CHARMS))))
    return {"moon": random.choice(MOONS), "charms": tuple(charms)}


def bundled_maze(random: Random) -> Maze:
    return _CATALOGUE.bundled(random.choice(_CATALOGUE.entries()).name)


def generated_maze(random: Random) -> Maze:
    width, height = random.randint(MIN_SIDE, 45), random.randint(MIN_SIDE, 45)
    maze = parse_map(generate_text(width, height, random.getrandbits(32)))
    return Maze(maze.rows, name="generated")


def odd_maze(random: Random) -> Maze:
    """Throw cells at random: open edges, stray doors, dead ends, crowds, and sides of one tile."""
    width, height = random.randint(1, 14), random.randint(1, 14)
    weights = {
        Cell.WALL: random.choice((0, 10, 25)),
        Cell.DOOR: random.choice((0, 2, 8)),
        Cell.POWER: random.choice((0, 3, 15)),
        Cell.PELLET: random.choice((0, 10, 30, 30)),
        Cell.FLOOR: 15,
    }
    cells = random.choices(list(weights), list(weights.values()), k=width * height)
    kinds = sorted(cell for cell in known_cells() if cell.is_ghost)
    ghosts = random.choices(kinds, k=random.choice((0, 1, 2, 4, 4, 4, 9, MAX_GHOSTS)))
    pieces = [Cell.PACMAN, *random.sample((Cell.SPECIAL, Cell.BONUS), random.randint(0, 2))]
    places = random.sample(range(len(cells)), len(cells))
    for place, piece in zip(places, pieces + ghosts, strict=False):
        cells[place] = piece

    rows = [cells[start : start + width] for start in range(0, len(cells), width)]
    layout = Layout(rows)
    for x, y in set(layout.find(EDIBLE)).difference(pacman_reach(layout)):
        rows[y][x] = Cell.FLOOR
    return Maze(rows, name="odd")


def garden_maze(random: Random) -> Maze:
    """Throw garden tiles on a maze, and take them off again where `check` finds fault."""
    base = random.choice((odd_maze, odd_maze, _small_bundled_maze))(random)
    rows = [list(row) for row in base.rows]
    places = list(base.find({Cell.FLOOR, Cell.PELLET}))
    pieces = random.sample(LOGS, random.randint(0, len(LOGS))) * 2
    pieces += random.choices([*GATES.values()], k=random.choice((0, 4, 12)))
    pieces += random.choices([PUDDLE, WEB, BRAMBLE, SEED], [3, 3, 3, 1], k=random.randint(0, 16))
    for (x, y), piece in zip(random.sample(places, len(places)), pieces, strict=False):
        rows[y][x] = piece
    while errors := [each for each in layout_problems(Layout(rows)) if each.severity == "error"]:
        layout, at = Layout(rows), errors[0].tile
        assert at
        cell = layout.at(at)
        # What is out of reach goes all at once. A trap is mended by taking away some gate.
        lost = set(layout.find(EDIBLE)).difference(pacman_reach(layout))
        if not lost:
            culprits = [tile for tile, it in layout.features.items() if it is not Cell.DOOR]
            lost = {at if cell is SEED or at in culprits else random.choice(culprits)}
        for x, y in lost:
            rows[y][x] = Cell.FLOOR
    return Maze(rows, name="garden")


def _small_bundled_maze(random: Random) -> Maze:
    return _CATALOGUE.bundled(random.choice(("meadow", "arcade")))


def odd_config(random: Random) -> Config:
    levels = [_odd_level(number, random) for number in range(1, random.randint(2, 5))]
    return parse_config({"numLives": random.choice((1, 3, 9)), "levels": levels})


def _odd_level(number: int, random: Random) -> dict[str, object]:
    moods = ("scatter", "chase", "frightened")
    lengths = {mood: random.choice(_SECONDS) for mood in moods}
    if random.random() < 0.3:
        lengths[random.choice(moods)] = 0
    return {
        "levelNo": number,
        "pacmanSpeed": random.choice(_SPEEDS),
        "ghostSpeed": {mood: random.choice(_SPEEDS) for mood in moods},
        "modeLengths": lengths,
        "dark": random.random() < 0.3,
        "visitor": random.choice((None, None, *VISITORS)),
        "goal": random.choice(_GOALS),
    }
