"""The `scores` command: prints every top-five table."""

import argparse
import json
from collections import Counter
from collections.abc import Iterator, Mapping

from pacman.cli.output import warn
from pacman.content.names import map_title
from pacman.model.problem import InvalidFile, Problem, printable
from pacman.storage.home import Home
from pacman.storage.scores import Score, ScoreStore, ScoreTable

_SCORE_KEYS = ("name", "score", "level", "date")
_SHORT_FINGERPRINT = 8

Tables = Mapping[ScoreTable, list[Score]]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the tables as JSON")


def run(args: argparse.Namespace) -> int:
    home = Home.default()
    store = ScoreStore(home)
    tables = {table: scores for table in store.tables() if (scores := store.top(table))}
    if store.failed:
        raise InvalidFile.because(home.scores, " ".join(store.take_notices()))
    warn(Problem("warning", notice, str(home.scores)) for notice in store.take_notices())
    if args.json:
        print(json.dumps([_as_json(table, scores) for table, scores in tables.items()]))
    else:
        print("\n\n".join(_as_paragraphs(tables, store)) or "No scores yet.")
    return 0


def _as_json(table: ScoreTable, scores: list[Score]) -> dict[str, object]:
    rows = [{key: getattr(score, key) for key in _SCORE_KEYS} for score in scores]
    return {**table._asdict(), "scores": rows}


def _title(table: ScoreTable, store: ScoreStore) -> str:
    name = map_title(table.map) if store.is_on_bundled_map(table) else table.map
    return f"{table.mode} on {name}"


def _as_paragraphs(tables: Tables, store: ScoreStore) -> Iterator[str]:
    titles = {table: _title(table, store) for table in tables}
    namesakes = Counter(titles.values())
    for table, scores in tables.items():
        title = titles[table]
        if namesakes[title] > 1:
            title += f" (version {table.fingerprint[:_SHORT_FINGERPRINT]})"
        # The name comes last, because its width on a terminal cannot be known.
        rows = (
            f"  {place}. {score.score:>9,}  level {score.level:<3} {score.date}  {score.name}"
            for place, score in enumerate(scores, 1)
        )
        yield "\n".join(map(printable, (title, *rows)))
