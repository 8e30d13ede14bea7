"""The `replay` command: shows a recorded game, or checks its result."""

import argparse
from collections.abc import Callable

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
        from pacman.ui.launch import WindowOptions, run_window

        options = WindowOptions(theme=args.theme)
        return run_window(lambda go_to: go_to.games.show_replay(replay), options)
    if differences := replay.differences():
        message = (
            f"playing it gives another result: it differs in {excerpt(', '.join(differences))}"
        )
        raise InvalidFile.because(args.file, message)
    print(printable(f"{args.file}: ok, {_summary(replay)}"))
    _print_comparison("rules", lambda: _rules(replay.plan))
    if replay.plan.mazes:
        _print_comparison("map", lambda: map_origin(replay.plan, default_catalogue()))
    return 0


def _print_comparison(subject: str, compare: Callable[[], str]) -> None:
    try:
        outcome = compare()
    except InvalidFile as failure:
        outcome = f"not compared, because {failure.first_error.file} cannot be used"
    print(printable(f"  {subject}: {outcome}"))


def _rules(plan: Plan) -> str:
    differences = rule_differences(plan)
    if not differences:
        return "the bundled ones"
    listed = [f"{what} {played} (bundled: {bundled})" for what, played, bundled in differences]
    if more := listed[_MOST_DIFFERENCES:]:
        listed[_MOST_DIFFERENCES:] = [f"and {len(more):,} more"]
    return f"not the bundled ones: {', '.join(listed)}"


def _summary(replay: Replay) -> str:
    plan, state = replay.plan, replay.final_state
    return (
        f"{plan.party.label(plan.mode.name)} on {plan.pack or title_of(plan)}"
        f"{' with endless lives' if plan.endless_lives else ''}"
        f", score {state['score']}, level {state['level']}, "
        f"{state['phase']} after {counted(replay.ticks, 'tick')}"
    )
