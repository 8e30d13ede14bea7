"""The `simulate` command: plays without a window, and prints state lines."""

import argparse
import json
import sys
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from pacman.autopilot.pilot import autopilot_for
from pacman.bots.bot import BotFailed
from pacman.bots.pilot import BotPilot, BotProcess
from pacman.cli.options.bots import add_bot_options, bot_from
from pacman.cli.options.files import checked_by
from pacman.cli.options.game import (
    add_game_options,
    add_number,
    add_party_options,
    check_game_output,
    plan_from,
)
from pacman.cli.output import UsageError
from pacman.engine.game import Game
from pacman.model.clock import ticks
from pacman.model.geometry import Direction
from pacman.modes.mode import Plan
from pacman.play.session import Session, SessionOptions
from pacman.plugins import hunters_timed
from pacman.storage.replays.file import Unrecordable, check_length
from pacman.storage.replays.replay import InputLog, Move, parse_moves

DEFAULT_TICKS = ticks(10 * 60)

Player = Callable[[], Direction | None]
"""A player gives the input for the game's next step."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game_options(parser)
    add_party_options(parser)
    about_ticks = "stop at this tick, of 60 a second, if the game lasts (default: %(default)s)"
    add_number(parser, "--ticks", sys.maxsize, about_ticks, DEFAULT_TICKS, least=0)
    players = parser.add_mutually_exclusive_group()
    moves = partial(checked_by, parse_moves)
    players.add_argument("--moves", type=moves, help='the inputs by tick, as in "0:left,130:up"')
    players.add_argument("--autopilot", action="store_true", help="let the autopilot steer")
    add_bot_options(parser, players)
    parser.add_argument("--moves2", type=moves, help="the same as --moves, for the second player")
    parser.add_argument("--trace", action="store_true", help="print a line for every tick")
    parser.add_argument("--record", metavar="FILE", type=Path, help="save the game as a replay")


@hunters_timed()
def run(args: argparse.Namespace) -> int:
    plan, bot = plan_from(args), bot_from(args)
    if args.moves2 is not None and plan.seats == 1:
        raise UsageError("--moves2 steers the second player: add --players 2 or --versus")
    if args.moves2 is not None and args.autopilot:
        raise UsageError("--autopilot steers both players: leave out --moves2")
    if args.record:
        try:
            check_length(args.ticks)
        except Unrecordable as error:
            raise UsageError(f"{error}: lower --ticks, or leave out --record") from error
        check_game_output(args.record, args, plan)
    session = Session(SessionOptions(plan, autopilot=args.autopilot, record=args.record, bot=bot))
    game, status = session.game, 0
    with ExitStack() as cleanup:
        if bot:
            process = cleanup.enter_context(BotProcess(bot, echo=True))
            players: list[Player] = [BotPilot(process, game, until=args.ticks).steer]
        elif args.autopilot:
            players = [autopilot_for(game, seat=seat).steer for seat in range(plan.seats)]
        else:
            scripts = [args.moves, args.moves2][: plan.seats]
            players = [_script(parse_moves(text or ""), plan, game) for text in scripts]
        try:
            while game.tick < args.ticks and not game.over:
                directions = [player() for player in players]
                if args.trace:
                    print(json.dumps(game.describe()))
                session.step(*directions)
        except BotFailed as failure:  # The game so far shows where it went wrong.
            print(failure, file=sys.stderr)
            status = 1
    try:
        print(json.dumps(game.describe()))
    finally:  # Neither result is lost because the other cannot be written.
        session.save_recording()
    return status


def _script(moves: list[Move], plan: Plan, game: Game) -> Player:
    direction_at = dict(moves).get if plan.mode.steps_on_release else InputLog(moves).at
    return lambda: direction_at(game.tick)
