"""The options that say which game to play, shared by the commands that play one."""

import argparse
import sys
from contextlib import suppress
from pathlib import Path

from pacman.cli.options.files import add_legend_option, default_catalogue
from pacman.cli.output import UsageError, warn
from pacman.content.config.loading import Config, config_inputs
from pacman.content.maps.catalogue import MapCatalogue, is_config
from pacman.content.names import map_title
from pacman.model.bounds import MAX_LEVELS
from pacman.model.problem import InvalidFile, printable
from pacman.modes.factory import DEFAULT_MODE, MODES, PACK_MODE, GameRequest, options_of, party_of
from pacman.modes.mode import Plan
from pacman.plugins import plugin_files
from pacman.storage.replays.file import MAX_LEVEL
from pacman.system.atomic import check_output

MAX_SCALE = 8


def add_number(
    parser: argparse.ArgumentParser,
    option: str,
    most: int,
    about: str,
    default: int | None = None,
    least: int = 1,
) -> None:
    def whole_number(text: str) -> int:
        with suppress(ValueError):
            if least <= int(text) <= most:
                return int(text)
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {least} to {most}")

    parser.add_argument(option, type=whole_number, default=default, metavar="N", help=about)


def add_game_options(
    parser: argparse.ArgumentParser, *, many_levels: bool = False, many_maps: bool = False
) -> None:
    """With `many_levels`, a `mode` that is not given is None until `plans_of_levels` is called."""
    add = parser.add_argument
    about_map = "a map file, a bundled map's name, a config or a pack"
    if many_maps:
        about_map += "; may be repeated"
        add("--map", action="append", dest="maps", metavar="MAP", help=about_map)
    else:
        add("map", nargs="?", metavar="MAP", help=about_map)
    about_mode = f"default: {DEFAULT_MODE}"
    if many_levels:
        about_mode += ", or garden for a pack with goals, pars or dark levels"
    add("--mode", choices=MODES, default=None if many_levels else DEFAULT_MODE, help=about_mode)
    add("--config", metavar="FILE", help="a config, or a pack's folder or zip")
    parser.set_defaults(level=1, players=None, versus=False)
    if many_levels:
        about_levels = "a level, a range such as 1-24, or all"
        add("--level", dest="levels", type=_levels, default="1", metavar="N", help=about_levels)
    else:
        add_number(parser, "--level", MAX_LEVEL, "level to start at", default=1)
    add("--seed", type=int, metavar="N", help="the same seed and inputs give the same game")
    add("--moon", type=int, metavar="N", help="in night mode: the moon, from 1 to 5")
    add("--charms", default="", metavar="A,B", help="in night mode: charms to begin with")
    add_legend_option(parser)


def _levels(text: str) -> range:
    """Parse a level or a range of levels. The word "all" gives an empty range."""
    if text == "all":
        return range(0)
    first, dash, last = text.partition("-")
    with suppress(ValueError):
        low, high = int(first), int(last if dash else first)
        if 1 <= low <= high <= MAX_LEVEL and high - low < MAX_LEVELS:
            return range(low, high + 1)
    raise argparse.ArgumentTypeError(
        f"{text!r} is not a level, 'all', or a range such as 1-24 of up to {MAX_LEVELS:,} levels"
    )


def add_party_options(parser: argparse.ArgumentParser) -> None:
    add_number(parser, "--players", 2, "2 for two fireflies together")
    parser.add_argument(
        "--versus", action="store_true", help="two rounds, with one player steering a hunter"
    )


def add_scale_option(parser: argparse.ArgumentParser, default: int | None = None) -> None:
    add_number(parser, "--scale", MAX_SCALE, "draw each tile at N times 16 px", default)


def title_of(plan: Plan) -> str:
    """What people call the map that a game begins on."""
    is_on_a_map = plan.mode.uses_map
    return MapCatalogue().title_of(plan.first_maze) if is_on_a_map else map_title(plan.map_name)


def request_from(args: argparse.Namespace) -> GameRequest:
    party = party_of(args.players, args.versus)
    if party.seats > 1 and vars(args).get("bot"):
        raise UsageError("a bot plays alone: leave out --bot, or --players and --versus")
    options = options_of(args.moon, args.charms)
    request = GameRequest(
        args.mode, None, args.config, args.legend, args.level, args.seed, party, options
    )
    if args.map is not None:
        if args.config is not None and is_config(Path(args.map)):
            raise UsageError(f"two configs: {args.map} and --config {args.config}")
        if args.map in MODES:
            _refuse_mode_as_map(args.map)
        request = request.with_file(args.map)
    if found := told_config(request):  # From here on it counts as named, so it is told once.
        args.config = str(found)
        return request._replace(config=args.config)
    return request


def told_config(request: GameRequest) -> Path | None:
    """The user has not named the working folder's config, and so is told that it is used."""
    if found := request.found_config:
        print(printable(f"using {found.absolute()}"), file=sys.stderr)
    return found


def _refuse_mode_as_map(name: str) -> None:
    """Refuse a mode's name as a MAP, unless a map has that name too."""
    try:
        default_catalogue().find(name)
    except InvalidFile:
        message = f"there is no such file or map; did you mean --mode {name}?"
        raise InvalidFile.because(name, message) from None


def plan_from(args: argparse.Namespace, *, warnings: bool = True) -> Plan:
    """Read the files that the options name, and print their warnings."""
    plan, problems = request_from(args).load(default_catalogue())
    warn(problems if warnings else ())
    return plan


def plans_of_levels(args: argparse.Namespace) -> tuple[list[Plan], Config | None]:
    """Each level that `--level` names gets a plan, and they come with their config."""
    is_chosen, args.mode = args.mode is not None, args.mode or DEFAULT_MODE
    config = request_from(args).load_config()
    if config and config.is_for_medals and not is_chosen:  # It is made for the garden.
        args.mode = PACK_MODE
    if not (args.levels or config):
        raise UsageError(f"--level all is for a config, and {args.mode} mode has none")
    levels = args.levels or range(1, len(config.levels if config else ()) + 1)
    plans, problems = request_from(args).load_levels(default_catalogue(), levels)
    warn(problems)
    return plans, config


def title_of_level(plan: Plan, config: Config | None) -> str:
    return (config.level(plan.level).name if config else None) or title_of(plan)


def check_game_output(path: Path, args: argparse.Namespace, plan: Plan | None) -> None:
    check_output(path, game_inputs(args, plan))


def game_inputs(args: argparse.Namespace, plan: Plan | None) -> list[Path]:
    """There is no `plan` while `--watch` waits for a file to be mended."""
    request, catalogue = request_from(args), default_catalogue()
    names = {maze.name for maze in plan.mazes} if plan else set()
    inputs = [entry.path for entry in catalogue.entries() if entry.bundled and entry.name in names]
    if request.map is not None and isinstance(source := catalogue.source(request.map), Path):
        inputs.append(source)
    if request.config_path:
        inputs += config_inputs(request.config_path)
    given = vars(args)
    code = [given.get("bot"), *given.get("bots", ()), *plugin_files()]
    return inputs + [Path(file) for file in code if file]
