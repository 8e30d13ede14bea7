"""Breaks the rules on purpose, one small change at a time, and checks that a test fails each time.

    python tools/mutate.py                        # hunters, scoring, classic, garden, two players
    python tools/mutate.py strategy/clyde.py      # any files or folders under src/pacman
    python tools/mutate.py --rules                # classic's rules, against `pytest -m rules` alone

It works on a temporary copy of the project. The exit status is 1 if a change goes unnoticed.
"""

import argparse
import ast
import copy
import multiprocessing
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from importlib.util import cache_from_source
from pathlib import Path
from typing import NamedTuple

import pytest

# A server that has imported these saves each run the wait.
PROCESSES = multiprocessing.get_context("spawn" if os.name == "nt" else "forkserver")
multiprocessing.set_forkserver_preload(["__main__", "hypothesis", "pydantic.main"])

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = Path("src/pacman")
COPIED = ("src", "tests", "docs", "pyproject.toml", "config.json", "map.txt", "new-map.txt")
TARGETS = (
    *("strategy", "state", "engine/scoring.py", "engine/darkness.py", "engine/comeback.py"),
    *("model/garden.py", "modes/classic.py", "modes/garden.py", "modes/versus.py"),
    "modes/garden_goals.py",
)
SUITES = [
    *("tests/classic", "tests/garden", "tests/couch", "tests/cli/test_plugins.py"),
    *("tests/tour", "tests/arcade", "tests/grid", "tests/engine"),
]
RULES_SUITE = "-m rules"
RULES = (
    *(f"strategy/{name}.py" for name in ("base", "blinky", "pinky", "inky", "clyde", "roster")),
    *(f"state/{name}.py" for name in ("ghost", "roaming", "frightened", "waiting")),
    *(f"engine/{name}.py" for name in ("rules", "scoring", "world")),
    *("model/geometry.py", "modes/classic.py"),
)
"""Where classic's targets, steering, states, moonflower and score are."""
NOT_RULES = {
    "plug-ins": "OtherHunter others Sight.exits Sight.distance Sight.pellets "
    "power_pellets checked_exit check_strategy",
    "the picture": "guides _flashes _flash_ticks FLASH_TICKS USUAL_FLASHES Frightened.look "
    "shows_in_the_dark fright_ticks progress is_down_to_last_drops LAST_DROPS",
    "other modes": "Fear Hunt Asleep Housed GentleMode Ghost.reverse Ghost.prey manhattan multiply "
    "factor drop_factors lay set_maze set_down is_touched place mark remove remove_all _eat_item "
    "_terrain_underfoot _publish_tiles_entered before _has_special_terrain is_about_to_be_caught",
    "packs": "mazes maze_at ClassicMode.level",
}
"""What those files define for others, and `--rules` leaves alone."""
NOT_RULES_BLOCKS = (
    *("if ghost.is_steered", "if event.player_id", "if before"),
    *("if pellet.pickup is Pickup.SEED", "for item in self.items", "for hazard in self.hazards"),
    "if (way := strategy.choose_exit",
)
"""Likewise, by how the statement begins."""
TIME_LIMIT = 60
"""Seconds. A change that makes a test run for ever has been noticed too."""

OPERATORS: dict[type[ast.AST], type[ast.AST]] = {
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.Add,
    ast.Div: ast.Mult,
    ast.FloorDiv: ast.Mult,
    ast.Pow: ast.Mult,
    ast.And: ast.Or,
    ast.Or: ast.And,
    ast.Lt: ast.LtE,
    ast.LtE: ast.Lt,
    ast.Gt: ast.GtE,
    ast.GtE: ast.Gt,
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
    ast.Is: ast.IsNot,
    ast.IsNot: ast.Is,
    ast.In: ast.NotIn,
    ast.NotIn: ast.In,
}
_NAME_PAIRS = {
    "min": "max",
    "x": "y",
    "TOP_LEFT": "TOP_RIGHT",
    "BOTTOM_LEFT": "BOTTOM_RIGHT",
    "dangerous": "edible",
    "manhattan": "distance_squared",
    "scatter": "chase",
    "scatter_speed": "chase_speed",
    "scatter_ticks": "chase_ticks",
    "pellet": "power_pellet",
}
NAMES = _NAME_PAIRS | {second: first for first, second in _NAME_PAIRS.items()}

SLIPS = {
    "state/ghost.py": [
        ("facing, self.tile,", "facing, self.start,"),
        ("Sight(prey.tile,", "Sight(prey.start,"),
        ("blinky.tile if", "blinky.start if"),
        ("prey.direction.dx, prey.direction.dy", "self.direction.dx, self.direction.dy"),
        ("prey.direction.dx, prey.direction.dy", "prey.direction.dx, -prey.direction.dy"),
        ("self.direction.opposite, None", "self.direction, None"),
    ],
    "state/roaming.py": [
        ("strategy.chase_target(sight)", "sight.pacman"),
        ("strategy.chase_target(sight)", "strategy.aim(sight)"),
        ("strategy.chase_target(sight)", "strategy.scatter_target(sight.size)"),
        ("_nearest(exits, self.target(ghost))", "_nearest(exits, ghost.prey.tile)"),
        ("min(exits, key=lambda direction: t", "min(reversed(exits), key=lambda direction: t"),
        ("pace.chase_ticks", "None"),
        ("pace.scatter_ticks", "None"),
    ],
    "state/frightened.py": [("ghost.world.dice.pick(list(exits))", "next(iter(exits))")],
    "strategy/base.py": [(".clamped(sight.size)", "")],
    "modes/classic.py": [
        ("Frightened(self.level.frightened_speed", "Frightened(self.level.chase_speed"),
        ("self.level.frightened_ticks", "self.level.scatter_ticks"),
        ("self.level.pacman_speed", "self.level.chase_speed"),
        ("level.ghost_speed.frightened", "level.ghost_speed.scatter"),
        ("Respawning(self.respawn_ticks)", "Respawning(self.respawn_ticks - 1)"),
        ("self.levels[number - 1]", "self.levels[0]"),
    ],
}
"""Wrong games that no change of one operator or name makes: what is written, and the slip."""

HARMLESS = {
    # Choosing among one exit gives that exit.
    ("state/roaming.py", "if len(exits) >= 1:"),
    # A frightened ghost's timer always runs, so the fallback is only there for the type checker.
    ("state/frightened.py", "divmod((ghost.timer.left or 2) - 1"),
    # Where nothing slows a hunter, its stride is its speed.
    ("state/ghost.py", "self.stride if True"),
    # The circle is symmetric, the square round it may be larger, and no distance is just 3.5.
    ("engine/darkness.py", "Tile(centre.x - dx"),
    ("engine/darkness.py", "centre.y - dy"),
    ("engine/darkness.py", "int(radius) + 2"),
    ("engine/darkness.py", "< radius ** 2"),
    # Each is set again when she falls, before it is read.
    ("engine/comeback.py", "self.ticks_down = 1"),
    ("engine/comeback.py", "-> self._was_alone = True"),
    # Both seats see the same, and there are always three medals.
    ("engine/match.py", "seat: int=1"),
    ("modes/garden.py", "strict=False"),
    # A half in which nobody has been has all its dew.
    ("modes/garden_goals.py", "((1, 0),)"),
    ("modes/garden_goals.py", "((0, 1),)"),
}
"""Changes that break no rule: the file, and a piece of the changed line."""

HARMLESS_IN_CLASSIC = {
    # Only other modes ask whether a hunter roams, flash a lantern, or multiply points and speeds.
    ("state/ghost.py", "roams: ClassVar[bool] = True"),
    ("state/roaming.py", "roams = False"),
    ("engine/scoring.py", "bus.subscribe(Flashed"),
    ("engine/world.py", "drop_factors() -> pass"),
    ("engine/world.py", "reset_speed() -> pass"),
    # One player steers no hunter.
    ("state/ghost.py", "None if False"),
    # Only a goal of catching hunters can be reached by a touch.
    ("engine/world.py", "-> touched ="),
    # Classic's points come from its config, and a moonflower comes before any hunter's points.
    ("engine/scoring.py", "Count = 11"),
    ("engine/scoring.py", "Count = 51"),
    ("engine/scoring.py", "ghosts_in_a_row = 1"),
    # A hunter that is getting up, or is walled in, takes no exit at any speed.
    ("state/ghost.py", "speed = 0 -> speed = 1"),
    ("state/ghost.py", "if direction: -> if True:"),
    # Choosing among one exit gives that exit.
    ("state/roaming.py", "if len(exits) < 1:"),
    # How often a sprite flashes is no rule of classic.
    ("state/frightened.py", "flashes: int=1"),
}
"""Likewise, for `--rules`: these may matter elsewhere, but leave classic's rules as they are."""


class Mutant(NamedTuple):
    line: int
    change: str
    source: str


def replacements(node: ast.AST) -> Iterator[ast.AST]:
    """The wrong things that could have been written in place of `node`."""
    match node:
        case ast.Constant(value=bool(truth)):
            yield ast.Constant(not truth)
        case ast.Constant(value=int(number)):
            yield ast.Constant(number + 1)
        case ast.BinOp(op=op) | ast.BoolOp(op=op) | ast.AugAssign(op=op) if type(op) in OPERATORS:
            yield changed(node, op=OPERATORS[type(op)]())
        case ast.Compare(ops=[op]):
            yield changed(node, ops=[OPERATORS[type(op)]()])
        case ast.Name(id=name, ctx=ast.Load()) if name in NAMES:
            yield changed(node, id=NAMES[name])
        case ast.Attribute(attr=name, ctx=ast.Load()) if name in NAMES:
            yield changed(node, attr=NAMES[name])
        case ast.If() | ast.IfExp() if ast.unparse(node.test) != "TYPE_CHECKING":
            yield changed(node, test=ast.Constant(True))
            yield changed(node, test=ast.Constant(False))
        case ast.Expr(value=ast.Call()):
            yield ast.Pass()


def changed(node: ast.AST, **fields: object) -> ast.AST:
    twin = copy.copy(node)
    vars(twin).update(fields)
    return twin


class Swap(ast.NodeTransformer):
    def __init__(self, old: ast.AST, new: ast.AST) -> None:
        self._old, self._new = old, new

    def visit(self, node: ast.AST) -> ast.AST:
        return self._new if node is self._old else self.generic_visit(node)


def running_code(node: ast.AST) -> Iterator[ast.AST]:
    """Every node but those of type annotations, and of decorators: a cache's size is no rule."""
    yield node
    annotations = getattr(node, "annotation", None), getattr(node, "returns", None)
    for child in ast.iter_child_nodes(node):
        if child not in (*annotations, *getattr(node, "decorator_list", ())):
            yield from running_code(child)


def mutants(source: str) -> Iterator[Mutant]:
    original = ast.parse(source)
    for place, node in enumerate(running_code(original)):
        for replacement in replacements(node):
            tree = ast.parse(source)
            mutated = ast.unparse(Swap(list(running_code(tree))[place], replacement).visit(tree))
            yield Mutant(node.lineno, first_difference(ast.unparse(original), mutated), mutated)


def slips(name: str, source: str) -> Iterator[Mutant]:
    for right, wrong in SLIPS.get(name, ()):
        line = source[: source.index(right)].count("\n") + 1
        yield Mutant(line, f"{right} -> {wrong}", source.replace(right, wrong, 1))


def lines_of_no_rule(node: ast.AST, owner: str = "") -> Iterator[int]:
    """The lines of all that `NOT_RULES` and `NOT_RULES_BLOCKS` name."""
    left_alone = " ".join(NOT_RULES.values()).split()
    for child in ast.iter_child_nodes(node):
        match child:
            case ast.Assign(targets=[target]) | ast.AnnAssign(target=target):
                name = ast.unparse(target).removeprefix("self.")
            case _:
                name = getattr(child, "name", "")
        is_block = isinstance(child, ast.stmt) and ast.unparse(child).startswith(NOT_RULES_BLOCKS)
        if is_block or name in left_alone or f"{owner}.{name}" in left_alone:
            yield from range(child.lineno, child.end_lineno + 1)
        else:
            yield from lines_of_no_rule(child, name)


def first_difference(before: str, after: str) -> str:
    pairs = zip(before.splitlines(), after.splitlines(), strict=False)
    return next(f"{old.strip()} -> {new.strip()}" for old, new in pairs if old != new)


def copy_project(to: Path) -> None:
    for name in COPIED:
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, to / name, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(ROOT / name, to / name)


def run_suite(project: Path, suite: str) -> None:
    os.chdir(project)
    sys.path.insert(0, str(project / "src"))
    sys.dont_write_bytecode = False
    with Path(os.devnull).open("w") as nowhere:
        os.dup2(nowhere.fileno(), 1)
    sys.exit(pytest.main(["-x", "--failed-first", "--tb=no", "-W=ignore", *suite.split()]))


def tests_pass(project: Path) -> bool:
    """Suite by suite, and those that failed before first, since most changes are caught early."""
    for suite in SUITES:
        run = PROCESSES.Process(target=run_suite, args=(project, suite))
        run.start()
        run.join(TIME_LIMIT / 3 if suite == RULES_SUITE else TIME_LIMIT)
        run.kill()
        run.join()
        if run.exitcode:
            SUITES.sort(key=suite.__ne__)
            return False
    return True


def rewrite(path: Path, source: str) -> None:
    path.write_text(source, encoding="utf-8")
    # Python would trust its cache of a file with the same size and the same second.
    Path(cache_from_source(str(path))).unlink(missing_ok=True)


def is_among(changes: set[tuple[str, str]], name: str, mutant: Mutant) -> bool:
    return any(name == file and piece in mutant.change for file, piece in changes)


def check_file(project: Path, name: str, only_rules: bool) -> Iterator[str]:
    """Try each mutant of one file, and give the verdict on it."""
    path = project / PACKAGE / name
    source = path.read_text(encoding="utf-8")
    skipped = set(lines_of_no_rule(ast.parse(source))) if only_rules else set()
    for mutant in *mutants(source), *slips(name, source):
        if mutant.line in skipped:
            continue
        if is_among(HARMLESS, name, mutant):
            verdict = "harmless"
        else:
            rewrite(path, mutant.source)
            verdict = "MISSED" if tests_pass(project) else "caught"
            if only_rules and verdict == "MISSED" and is_among(HARMLESS_IN_CLASSIC, name, mutant):
                verdict = "harmless"
        print(f"{verdict:8} {name}:{mutant.line}: {mutant.change}", flush=True)
        yield verdict
    rewrite(path, source)


def files_in(target: Path) -> list[str]:
    paths = sorted(target.rglob("*.py")) if target.is_dir() else [target]
    return [path.relative_to(ROOT / PACKAGE).as_posix() for path in paths]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("targets", nargs="*", help=f"paths under {PACKAGE}")
    parser.add_argument("--rules", action="store_true", help="try the graders' command alone")
    parser.add_argument(
        "--tests", nargs="+", default=SUITES, help="fewer suites, for a quicker run"
    )
    args = parser.parse_args()
    SUITES[:] = [RULES_SUITE] if args.rules else args.tests
    usual = RULES if args.rules else TARGETS
    targets = [ROOT / PACKAGE / target for target in args.targets or usual]
    if missing := [str(target) for target in targets if not target.exists()]:
        parser.error(f"there is no {', '.join(missing)}")
    with tempfile.TemporaryDirectory(prefix="pacman-mutants-") as folder:
        project = Path(folder)
        copy_project(project)
        if not tests_pass(project):
            sys.exit("The tests fail before anything is broken.")
        names = [name for target in targets for name in files_in(target)]
        verdicts = [verdict for name in names for verdict in check_file(project, name, args.rules)]
    print(", ".join(f"{verdicts.count(each)} {each}" for each in ("caught", "harmless", "MISSED")))
    return int("MISSED" in verdicts)


if __name__ == "__main__":
    sys.exit(main())
