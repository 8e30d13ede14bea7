"""The options and the progress bar of the commands that play many games."""

import argparse
import sys
from collections.abc import Callable, Sequence

from tqdm import tqdm

from pacman.autopilot.skill import Skill
from pacman.bots.bot import Bot
from pacman.cli.options.game import add_number
from pacman.modes.mode import Plan
from pacman.storage.replays.replay import Replay
from pacman.workshop.playtest import Pairing, PlayedGame, Report, playtest_all
from pacman.workshop.pool import WorkerLost, usable_cores

MAX_GAMES = 100_000
MAX_WORKERS = 256


def add_measuring_options(parser: argparse.ArgumentParser, games: int) -> None:
    about_games = "how many to play for each figure (default: %(default)s)"
    add_number(parser, "--games", MAX_GAMES, about_games, games)
    about_workers = "how many games to play at once (default: one on each core)"
    add_number(parser, "--workers", MAX_WORKERS, about_workers, usable_cores())


def measured(plans: Sequence[Plan], player: Skill | Bot, args: argparse.Namespace) -> list[Report]:
    return played([(plan, player) for plan in plans], args)


def played(
    pairings: Sequence[Pairing],
    args: argparse.Namespace,
    keep: Callable[[int, Replay], object] | None = None,
) -> list[Report]:
    """`keep` gets each game's replay, with the place of its pairing."""

    def after_game(place: int, trial: PlayedGame) -> None:
        bar.update()
        if keep and trial.replay:
            keep(place, trial.replay)

    try:
        # With `disable=None` there is a bar only on a terminal.
        with tqdm(total=args.games * len(pairings), unit="game", leave=False, disable=None) as bar:
            return playtest_all(pairings, args.games, args.workers, after_game, replays=bool(keep))
    except WorkerLost as loss:
        _, seed = loss.task
        print(f"the game with seed {seed}: {loss}; try fewer --workers", file=sys.stderr)
        raise SystemExit(1) from loss
