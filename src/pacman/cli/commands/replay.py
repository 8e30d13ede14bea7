"""The `replay` command: shows a recorded game, or checks its result."""

import argparse
from pathlib import Path

from pacman.cli.options.files import default_catalogue
from pacman.cli.options.game import title_of
from pacman.content.wording import counted, excerpt
from pacman.model.problem import InvalidFile, printable
from pacman.modes.mode import Plan
from pacman.storage.replays.file import load_replay
from pacman.storage.replays.origin import map_origin, rule_differences
from pacman.storage.replays.replay import Replay

_MOST_DIFFERENCES = 8


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a game saved with --record")
    parser.add_argument(
        "--verify", action="store_true", help="play it without a window, and check its result"
    )


def run(args: argparse.Namespace) -> int:
    replay = load_replay(args.file)
    if not args.verify:
        return _watch(replay, args.theme)
    if differences := replay.differences():
        message = (
            f"playing it gives another result: it differs in {excerpt(', '.join(differences))}"
        )
        raise InvalidFile.because(args.file, message)
    print(printable(f"{args.file}: ok, {_summary(replay)}"))
    print(printable(f"  rules: {_rules(replay.plan)}"))
    if replay.plan.mazes:
        print(printable(f"  map: {_map(replay.plan)}"))
    return 0


def _watch(replay: Replay, theme: Path | None) -> int:
    from pacman.ui.launch import WindowOptions, run_window

    return run_window(lambda go_to: go_to.games.show_replay(replay), WindowOptions(theme=theme))


def _rules(plan: Plan) -> str:
    try:
        differences = rule_differences(plan)
    except InvalidFile as failure:
        return _not_compared(failure)
    if not differences:
        return "the bundled ones"
    listed = [f"{what} {played} (bundled: {bundled})" for what, played, bundled in differences]
    if more := listed[_MOST_DIFFERENCES:]:
        listed[_MOST_DIFFERENCES:] = [f"and {len(more):,} more"]
    return f"not the bundled ones: {', '.join(listed)}"


def _map(plan: Plan) -> str:
    try:
        return map_origin(plan, default_catalogue())
    except InvalidFile as failure:
        return _not_compared(failure)


def _not_compared(failure: InvalidFile) -> str:
    return f"not compared, because {failure.first_error.file} cannot be used"


def _summary(replay: Replay) -> str:
    plan, state = replay.plan, replay.final_state
    return (
        f"{plan.party.label(plan.mode.name)} on {plan.pack or title_of(plan)}"
        f"{' with endless lives' if plan.endless_lives else ''}"
        f", score {state['score']}, level {state['level']}, "
        f"{state['phase']} after {counted(replay.ticks, 'tick')}"
    )
