"""The `check` command: a summary of each map or config, and every problem in it."""

import argparse
import json
from contextlib import suppress
from pathlib import Path

from pacman.cli.options.game import default_catalogue
from pacman.cli.options.legend import add_legend_option
from pacman.cli.options.themes import check_theme
from pacman.cli.options.wildcards import expanded
from pacman.cli.text.verdict import verdict_lines
from pacman.content.maps.catalogue import MapCatalogue, is_config
from pacman.content.packs.listing import open_files
from pacman.content.packs.themes import is_theme, open_theme, theme_in
from pacman.content.verdict import Verdict, check_file
from pacman.model.problem import InvalidFile


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        metavar="FILE",
        nargs="+",
        help="a map's path or name, a config (.json), a pack's folder or zip, or a theme's folder",
    )
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    add_legend_option(parser)


def run(args: argparse.Namespace) -> int:
    catalogue = default_catalogue()
    verdicts = [_check(file, catalogue, args.legend) for file in expanded(args.files)]
    if args.json:
        print(json.dumps([_as_json(verdict) for verdict in verdicts]))
    else:
        print("\n\n".join("\n".join(verdict_lines(verdict)) for verdict in verdicts))
    return 0 if all(verdict.ok for verdict in verdicts) else 1


def _check(file: str, catalogue: MapCatalogue, legend: str | None) -> Verdict:
    """A folder may be both a pack and a theme, and a pack may hold one."""
    path, theme = Path(file), None
    verdict = Verdict(file, []) if is_theme(path) else check_file(file, catalogue, legend)
    with suppress(InvalidFile):
        theme = theme_in(open_files(path)) if is_config(path) else None
    with suppress(InvalidFile):
        theme = theme or open_theme(path)
    return verdict._replace(problems=[*verdict.problems, *check_theme(theme)]) if theme else verdict


def _as_json(verdict: Verdict) -> dict[str, object]:
    """Every key is there for every file, so that a script need not test for them."""
    problem_keys = ("severity", "file", "line", "column", "message")
    return {
        "file": verdict.file,
        "ok": verdict.ok,
        **verdict.map._asdict(),
        "guessed": verdict.guessed,
        "levels": verdict.levels,
        "lives": verdict.lives,
        "name": verdict.name,
        "author": verdict.author,
        "each_level": [
            {"name": level.name, "goal": level.goal, **level.map._asdict()}
            for level in verdict.each_level
        ],
        "problems": [
            {key: getattr(problem, key) for key in problem_keys} for problem in verdict.problems
        ],
    }
