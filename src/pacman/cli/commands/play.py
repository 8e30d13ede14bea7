"""The `play` command: starts a game at once."""

from __future__ import annotations

import argparse
import os
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pacman.bots.bot import Bot
from pacman.cli.options.bots import add_bot_options, bot_from
from pacman.cli.options.files import default_catalogue
from pacman.cli.options.game import (
    add_game_options,
    add_party_options,
    add_scale_option,
    check_game_output,
    plan_from,
    request_from,
)
from pacman.cli.output import OutputFailed, UsageError
from pacman.content.packs.listing import GARDEN
from pacman.model.problem import InvalidFile
from pacman.modes.factory import MODES, draw_seed
from pacman.modes.mode import Plan
from pacman.play.campaign import Campaign
from pacman.play.session import SessionOptions
from pacman.workshop.editing.watcher import Watcher

if TYPE_CHECKING:
    from pacman.ui.scenes.menus.routes import Routes


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game_options(parser)
    add_party_options(parser)
    flag = partial(parser.add_argument, action="store_true")
    players = parser.add_mutually_exclusive_group()
    players.add_argument("--autopilot", action="store_true", help="watch the autopilot play")
    add_bot_options(parser, players)
    flag("--practice", help="with rewind, slow motion and endless lives")
    flag("--watch", help="restart the level whenever the map or the config is saved")
    parser.add_argument("--record", type=Path, metavar="FILE", help="save the game as a replay")
    add_scale_option(parser)
    flag("--fullscreen", help="fill the screen")
    flag("--mute", help="start without sound")


def run(args: argparse.Namespace) -> int:
    mode = MODES[args.mode]
    if not mode.has_mazes and (args.practice or args.watch):
        option = "--practice" if args.practice else "--watch"
        raise UsageError(f"{option} is for the maze modes, and {args.mode} has no maze")
    if args.watch and not mode.uses_map:
        raise UsageError(f"--watch follows a map's file, and {args.mode} mode has none")
    if args.watch and args.versus:
        raise UsageError(
            "--watch restarts one level, and a match is two whole games: leave one out"
        )
    bot, keeps_seed = bot_from(args), args.seed is not None
    if not keeps_seed:
        args.seed = draw_seed()
    plan = _plan_if_sound(args) if args.watch else plan_from(args)
    if args.record:
        check_game_output(args.record, args, plan)
    files = plan if plan and not args.watch else Watcher(request_from(args), default_catalogue())

    from pacman.ui.launch import WindowOptions, run_window

    options = WindowOptions(args.scale, args.fullscreen, args.mute, args.theme)
    return run_window(partial(_begin, args, files, keeps_seed, bot), options)


def _plan_if_sound(args: argparse.Namespace) -> Plan | None:
    try:
        return plan_from(args, warnings=False)
    except InvalidFile as failure:
        if not os.path.lexists(failure.first_error.file):
            raise  # There is nothing to watch. Any other problem shows in the window.
        return None


def _begin(
    args: argparse.Namespace,
    files: Plan | Watcher,
    keeps_seed: bool,
    bot: Bot | None,
    go_to: Routes,
) -> None:
    def options_for(plan: Plan) -> SessionOptions:
        return SessionOptions(
            plan, keeps_seed, args.autopilot, args.practice, args.watch, record=args.record, bot=bot
        )

    if not keeps_seed:
        with suppress(OutputFailed):  # A game needs no terminal.
            print(f"seed {args.seed}", flush=True)
    request = request_from(args)
    if isinstance(files, Watcher):
        go_to.watch_files(files, options_for)
    elif files.mode.has_medals and not (request.map or request.legend):
        campaign = Campaign(request.config_path or GARDEN, files.party)
        campaign.at, place = files.level, campaign.place(files.level)
        go_to.level_map(campaign)
        go_to.games.start(options_for(files)._replace(place=place))
    else:
        pack = Path(request.config).absolute() if request.config else None
        go_to.games.start(options_for(files)._replace(pack=pack))
