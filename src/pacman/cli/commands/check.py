"""The `check` command: sums up each map or config, and lists its problems as a compiler would."""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from unicodedata import combining, east_asian_width

from pacman.cli.options.files import add_legend_option, check_theme, default_catalogue, expanded
from pacman.content.maps.catalogue import MapCatalogue, is_config
from pacman.content.names import name_of
from pacman.content.packs.listing import open_files
from pacman.content.packs.themes import is_theme, open_theme, theme_in
from pacman.content.verdict import LevelSummary, MapSummary, Verdict, check_file
from pacman.content.wording import counted, quoted
from pacman.model.problem import InvalidFile, Problem, printable

_QUOTE_WIDTH, _MOST_SYMBOLS = 100, 64
_INDENT = "    "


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


def verdict_lines(verdict: Verdict) -> Iterator[str]:
    severities = Counter(problem.severity for problem in verdict.problems)
    tally = "".join(f", {counted(severities[kind], kind)}" for kind in sorted(severities))
    outcome = "can be played as guessed" if verdict.guessed else "ok"
    yield printable(f"{verdict.file}: {outcome if verdict.ok else 'cannot be used'}{tally}")
    if credit := " by ".join(filter(None, (verdict.name, verdict.author))):
        yield printable(f"  {credit}")
    if verdict.levels:
        lives = "1 life" if verdict.lives == 1 else f"{verdict.lives} lives"
        yield f"  {counted(verdict.levels, 'level')}, {lives}"
    if verdict.each_level:
        for number, level in enumerate(verdict.each_level, 1):
            yield printable(f"  {number:>3}. {_level_line(level)}")
            yield from _reading_lines(level.map)
    elif verdict.map.legend:
        if is_config(Path(verdict.file)):
            yield printable(f"  map: {verdict.map.map}")
        yield from _map_lines(verdict.map)
        yield from _reading_lines(verdict.map)
    for written, read in verdict.stand_ins.items():
        yield printable(f"  {written} is not there, so {read} was read")
    for problem in verdict.problems:
        yield str(problem)
        yield from _quote_lines(problem)


def _level_line(level: LevelSummary) -> str:
    summary = level.map
    if summary.map is None:
        return f"{level.name or 'no name'}: its map cannot be read"
    return (
        f"{level.name or Path(summary.map).stem}: {level.goal}, "
        f"{summary.width} x {summary.height} tiles, {counted(summary.pellets, name_of('pellet'))}, "
        f"{counted(len(summary.ghosts), name_of('ghost'))}"
    )


def _map_lines(summary: MapSummary) -> Iterator[str]:
    yield (
        f"  {summary.legend} legend, {summary.width} x {summary.height} tiles, "
        f"{counted(summary.pellets, name_of('pellet'))}, "
        f"{counted(summary.power_pellets, name_of('power'))}"
    )
    player, start = name_of("pacman"), summary.pacman
    yield f"  {player} starts at tile ({start.x}, {start.y})" if start else f"  {player}: none"
    ghosts = Counter(map(name_of, summary.ghosts))
    names = (name if count == 1 else f"{name} x {count}" for name, count in ghosts.items())
    yield f"  {name_of('ghost')}s: {', '.join(names) or 'none'}"


def _reading_lines(summary: MapSummary) -> Iterator[str]:
    """What each symbol was taken for, and the maze that came of it."""
    if not summary.symbols:
        return
    yield f"{_INDENT}symbol      tiles  read as"
    for each in summary.symbols[:_MOST_SYMBOLS]:
        symbol, meaning = quoted([str(each["symbol"])]), name_of(str(each["meaning"]))
        yield printable(f"{_INDENT}{symbol:<10} {each['count']:>6,}  {meaning}")
    if more := len(summary.symbols[_MOST_SYMBOLS:]):
        yield f"{_INDENT}and {more:,} more"
    yield "  as read (# hedge, . dewdrop, o moonflower, P Pip, G b s i c hunters, - root arch):"
    yield from ((_INDENT + row).rstrip() for row in summary.rows)
    example = "--legend auto,X=pip" if summary.guessed else "--legend X=hunter"
    yield f"  To correct a symbol X, name its meaning, as in {example}."


def _quote_lines(problem: Problem) -> Iterator[str]:
    """The line, or the part of a long one that is round the place, with a caret under it."""
    if not problem.quote or problem.column is None:
        return
    index = problem.column - 1
    start = 0 if index < _QUOTE_WIDTH else index - _QUOTE_WIDTH // 2
    end = start + _QUOTE_WIDTH
    before = ("..." if start else "") + _shown(problem.quote[start:index])
    after = _shown(problem.quote[index:end]) + ("..." if len(problem.quote) > end else "")
    yield _INDENT + before + after
    yield _INDENT + " " * sum(map(_screen_width, before)) + "^"


def _shown(text: str) -> str:
    return printable(text.replace("\t", " "))


def _screen_width(char: str) -> int:
    if combining(char):
        return 0
    return 2 if east_asian_width(char) in ("W", "F") else 1
