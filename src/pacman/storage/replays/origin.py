"""Compares the rules and maps that a replay brings along with those that come with the game."""

from collections.abc import Iterator
from typing import NamedTuple

from pacman.content.maps.catalogue import MapCatalogue, random_maze_called
from pacman.content.wording import counted
from pacman.model.maze import Maze
from pacman.modes.factory import bundled_maps, default_config
from pacman.modes.mode import Plan
from pacman.storage.fingerprints import plain_tuning


class Difference(NamedTuple):
    what: str
    played: object
    bundled: object


def is_on_bundled_map(plan: Plan) -> bool:
    """Say whether a plan's `map_name` stands for a bundled map, and not for a namesake."""
    if plan.pack:
        return False
    return not plan.mode.uses_map or bundled_maps().title_of(plan.mazes[0]) != plan.map_name


def rule_differences(plan: Plan) -> list[Difference]:
    """List where a plan's rules are not the bundled ones. Raises `InvalidFile`."""
    tuning = plan.mode.tuning(default_config(plan.mode.name) if plan.mode.uses_config else None)
    tuning = plan.mode.played_part(tuning, min(plan.level, plan.mode.last_level(tuning) or 1))
    differences = list(_differences("", plain_tuning(plan.played_tuning), plain_tuning(tuning)))
    if plan.endless_lives:
        differences.insert(0, Difference("endless lives", "on", "off"))
    if not plan.ready:
        differences.append(Difference("opening pause", "off", "on"))
    if plan.level != 1 and not plan.mode.has_medals:
        differences.append(Difference("first level", plan.level, 1))
    return differences


def map_origin(plan: Plan, catalogue: MapCatalogue) -> str:
    """A map is known by its tiles, since any file can have any name."""
    if seeded := plan.mode.seeded_mazes(plan.seed):
        are_its_own = [maze.rows for maze in seeded] == [maze.rows for maze in plan.mazes]
        return f"{'' if are_its_own else 'not '}the mazes that this version makes from its seed"
    if plan.pack and len(plan.mazes) > 1:
        return f"those of the pack {plan.pack}, for {counted(len(plan.mazes), 'level')}"
    if plan.mode.has_medals:
        config = default_config(plan.mode.name)
        if plan.level <= len(config.levels) and config.maze(plan.level).rows == plan.mazes[0].rows:
            return f"level {plan.level} of the bundled pack"
    first, *later = plan.mazes
    origin = _origin(first, catalogue)
    _, *usual = plan.mode.mazes(first, None, catalogue, plan.level)
    if [maze.rows for maze in later] != [maze.rows for maze in usual]:
        return f"{origin}, but the maps after it are not the bundled ones"
    return origin


def _origin(maze: Maze, catalogue: MapCatalogue) -> str:
    for entry in catalogue.entries():
        if (original := catalogue.original_of(entry.name)) and original.rows == maze.rows:
            return f"the bundled {entry.title}"
    namesake, kind = catalogue.original_of(maze.name), "bundled"
    if namesake is None:
        namesake, kind = random_maze_called(maze.name), "generated"
    if namesake is None:
        return "not a bundled one"
    title = f"the {kind} {catalogue.title_of(namesake)}"
    if namesake.size != maze.size:
        return "not {}: {} x {} tiles, not {} x {}".format(title, *maze.size, *namesake.size)
    rows = zip(maze.rows, namesake.rows, strict=True)
    changed = sum(ours is not theirs for pair in rows for ours, theirs in zip(*pair, strict=True))
    return f"not {title}: it differs in {counted(changed, 'tile')}" if changed else title


def _differences(path: str, played: object, bundled: object) -> Iterator[Difference]:
    if isinstance(played, dict) and isinstance(bundled, dict):
        for key in {**bundled, **played}:
            inner = f"{path}.{key}".lstrip(".")
            yield from _differences(inner, played.get(key, "none"), bundled.get(key, "none"))
    elif isinstance(played, list) and isinstance(bundled, list):
        yield from _differences(f"number of {path}", len(played), len(bundled))
        for index, pair in enumerate(zip(played, bundled, strict=False)):
            yield from _differences(f"{path}[{index}]", *pair)
    elif played != bundled:
        yield Difference(path, played, bundled)
