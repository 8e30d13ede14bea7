"""The `generate` command: writes a new maze."""

import argparse
import re
import sys
from pathlib import Path

from pacman.autopilot.skill import HUMAN
from pacman.cli.commands.playtest import cleared_text, percent
from pacman.cli.options.game import add_number, told_config
from pacman.cli.options.measuring import add_measuring_options, measured
from pacman.cli.output import UsageError
from pacman.content.config.loading import config_inputs, load_config
from pacman.content.limits import MAX_SIDE
from pacman.content.maps.catalogue import bundled_config_path
from pacman.content.maps.generator.generate import MIN_SIDE, generate_text
from pacman.content.maps.legends import ASCII
from pacman.content.maps.loading import parse_map
from pacman.content.maps.writing import format_map, separator_for
from pacman.content.names import name_of
from pacman.content.wording import counted
from pacman.model.bounds import MAX_LEVELS
from pacman.model.geometry import Size
from pacman.model.maze import Maze
from pacman.modes.factory import DEFAULT_MODE, GameRequest, bundled_maps, draw_seed, plan_game
from pacman.system.atomic import check_output, write_output
from pacman.workshop.aiming import DIFFICULTIES, Aimed, aim
from pacman.workshop.playtest import Report

_GAMES = 40
_PERCENT = re.compile(r"([0-9]{1,3})%")
_SIZE = re.compile(r"\s*(\d{1,9})\s*[xX\N{MULTIPLICATION SIGN}]\s*(\d{1,9})\s*")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("-o", "--output", metavar="FILE", type=Path, required=True, help="the file to write")
    add("--size", type=_size, default="28x31", metavar="WxH", help="in tiles (default: 28x31)")
    add("--seed", type=int, metavar="N", help="the same seed and size give the same maze")
    add(
        "--difficulty",
        type=_share,
        metavar="AIM",
        help=f"{', '.join(DIFFICULTIES)}, or the share of games to be cleared, such as 45%%",
    )
    add("--config", metavar="FILE", help="the rules to measure under (default: classic's)")
    add_number(parser, "--level", MAX_LEVELS, "the level of those rules")
    add_measuring_options(parser, _GAMES)


def run(args: argparse.Namespace) -> int:
    if args.difficulty is None and (args.config or args.level):
        raise UsageError("--config and --level say what --difficulty measures under; give it too")
    check_output(args.output)
    width, height = args.size
    seed = draw_seed() if args.seed is None else args.seed
    maze, remarks = parse_map(generate_text(width, height, seed)), []
    if args.difficulty is not None:
        aimed = _aimed(maze, seed, args)
        maze, remarks = aimed.maze, _remarks(aimed, args.difficulty)
    write_output(args.output, format_map(maze.rows, ASCII, separator_for(args.output)).encode())
    for remark in [f"drew seed {seed}"] * (args.seed is None) + remarks:
        print(remark, file=sys.stderr)  # Not on standard output, where the maze may be going.
    return 0


def _aimed(maze: Maze, seed: int, args: argparse.Namespace) -> Aimed:
    path = Path(args.config or told_config(GameRequest()) or bundled_config_path())
    check_output(args.output, config_inputs(path)[:2] if path.is_dir() else [path])
    plan = plan_game(
        DEFAULT_MODE, bundled_maps(), maze=maze, config=load_config(path), level=args.level or 1
    )

    def measure(candidate: Maze, first_seed: int) -> Report:
        return measured([plan._replace(mazes=(candidate,), seed=first_seed)], HUMAN, args)[0]

    return aim(maze, args.difficulty, seed, measure)


def _remarks(aimed: Aimed, share: float) -> list[str]:
    (hunters, moonflowers), report = aimed.stock, aimed.report
    low, high = report.interval
    remarks = [
        f"aimed at {percent(share)} cleared, with {counted(hunters, name_of('ghost'))} "
        f"and {counted(moonflowers, name_of('power'))}",
        f"measured on level {report.plan.level} from seed {report.plan.seed}: "
        f"the {report.player.name} autopilot cleared {cleared_text(report)}",
    ]
    if not low <= share <= high:
        way = "easier" if share < low else "harder"
        remarks.append(f"that is {way} than asked; try more --games, or another --seed or --level")
    return remarks


def _share(text: str) -> float:
    if text in DIFFICULTIES:
        return DIFFICULTIES[text]
    if (match := _PERCENT.fullmatch(text)) and int(match[1]) <= 100:
        return int(match[1]) / 100
    raise argparse.ArgumentTypeError(
        f"{text!r} is not {', '.join(DIFFICULTIES)}, or the share of games to be cleared, as in 45%"
    )


def _size(text: str) -> Size:
    match = _SIZE.fullmatch(text)
    if not (match and all(MIN_SIDE <= int(side) <= MAX_SIDE for side in match.groups())):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a width and a height from {MIN_SIDE} to {MAX_SIDE}, as in 28x31"
        )
    return int(match[1]), int(match[2])
