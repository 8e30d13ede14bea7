"""Lays out what `check` found, as a compiler would."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from unicodedata import combining, east_asian_width

from pacman.content.maps.catalogue import is_config
from pacman.content.names import name_of
from pacman.content.verdict import LevelSummary, MapSummary, Verdict
from pacman.content.wording import counted, quoted
from pacman.model.problem import Problem, printable

_QUOTE_WIDTH, _MOST_SYMBOLS = 100, 64
_INDENT = "    "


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
