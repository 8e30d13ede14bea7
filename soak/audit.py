"""Looks in a user folder for everything that its writers said they had stored."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from pacman.content.maps.catalogue import MapCatalogue
from pacman.model.problem import InvalidFile
from pacman.storage.diary import DiaryStore
from pacman.storage.home import Home
from pacman.storage.progress import ProgressStore
from pacman.storage.replays.file import load_replay
from pacman.storage.saved_games import SavedGames
from pacman.storage.scores import TABLE_LENGTH, ScoreStore
from pacman.storage.settings import SettingsStore
from pacman.workshop.editing.rescue import RescueCopy
from soak.games import day_of, level_of
from soak.writer import CONTESTED, OWN_SETTINGS, Step


def lost_scores(home: Home, steps: Sequence[Step]) -> Iterator[str]:
    store = ScoreStore(home)
    for step in steps:
        ids = [score.id for score in store.top(step.table) if score.name == step.label]
        if [store.replay(score_id) for score_id in ids] != [step.content]:
            yield f"the score or the replay of {step.label} is lost"
    best = sorted((step.number for step in steps), reverse=True)[:TABLE_LENGTH]
    kept = [score.score for score in store.top(CONTESTED)]
    if len(kept) < len(best) or any(map(int.__lt__, kept, best)):
        yield f"the full table holds {kept}, though {best} were stored"
    yield from store.take_notices()


def lost_progress(home: Home, steps: Sequence[Step]) -> Iterator[str]:
    store = ProgressStore(home)
    runs = store.runs()
    for step in steps:
        if not any(step.copy in run.record.medals for run in runs[step.level]):
            yield f"the medal of {step.label} is lost"
        elif store.replay(step.level) not in (Step(c, step.number).content for c in OWN_SETTINGS):
            yield f"the best run of {step.label} is lost or torn"
    yield from store.take_notices()


def lost_nights(home: Home, steps: Sequence[Step]) -> Iterator[str]:
    store = DiaryStore(home)
    for label in {step.label for step in steps}.difference(store.current.days):
        yield f"the night of {label} is lost"
    yield from store.take_notices()


def lost_drawings(home: Home, last_steps: Sequence[Step]) -> Iterator[str]:
    """Each copy's unsaved work must be offered, from its last step or the next."""
    offered = []
    while rescue := RescueCopy.abandoned(home, MapCatalogue()):
        offered.append(rescue.document.draft.layout.rows)
        rescue.discard()
    for step in last_steps:
        if step.drawing not in offered and Step(step.copy, step.number + 1).drawing not in offered:
            yield f"the unsaved drawing of {step.label} is lost"


def lost_saved_games(home: Home, steps: Sequence[Step]) -> Iterator[str]:
    """Each game can still be continued, or has its whole result stored. None has scored twice."""
    store, scores, runs = SavedGames(home), ScoreStore(home), ProgressStore(home).runs()
    waiting = {each.title for each in store.all() if not each.replay().differences()}
    days, tables = DiaryStore(home).current.days, {it.map: it for it in scores.tables()}
    for step in steps:
        is_whole = bool(runs[level_of(step.game)])
        if day := day_of(step.game):
            counted = len(scores.top(tables[str(day)])) if str(day) in tables else 0
            is_whole = counted > 0 and str(day) in days
            if counted > 1:
                yield f"the game of {step.label} was counted {counted} times"
        if not is_whole and str(step.game) not in waiting:
            yield f"the game of {step.label} is lost, or a part of its result"
    yield from store.take_notices()


def lost_zips(home: Home, steps: Sequence[Step]) -> Iterator[str]:
    """Each version of a pack or a theme is kept, or has been moved aside, exactly once."""
    folders = home.packs, home.themes, home.removed
    found = Counter(path.read_bytes() for folder in folders for path in folder.glob("*.zip"))
    for step in steps:
        for chief in "config.json", "theme.json":
            if (count := found[step.zip_of(chief)]) != 1:
                yield f"the zip with the {chief} of {step.label} is there {count} times"


def lost_files(home: Home, last: Step) -> Iterator[str]:
    own_map, shared_replay = last.files(home)
    if not _is_as_new(_whole_label(own_map), last):
        yield f"the map of {last.label} is lost or torn"
    if not (_whole_label(shared_replay) or _is_a_replay(shared_replay)):
        yield "the last replay is lost or torn"


def lost_settings(home: Home, last: Step) -> Iterator[str]:
    store = SettingsStore(home)
    value = getattr(store.current, OWN_SETTINGS[last.copy])
    if not _is_as_new(value, last):
        yield f"the setting of {last.label} is lost: it is {value!r}"
    yield from store.take_notices()


def _is_a_replay(path: Path) -> bool:
    """Each finished game writes its own replay there too."""
    try:
        return not load_replay(path).differences()
    except InvalidFile:
        return False


def _whole_label(path: Path) -> str:
    """The label of the step that wrote all of this file, or nothing."""
    content = path.read_bytes() if path.exists() else b""
    copy, _, number = content.partition(b"\n")[0].decode(errors="replace").partition(" ")
    if number.isdecimal() and content == Step(copy, int(number)).content:
        return f"{copy} {number}"
    return ""


def _is_as_new(label: str, last: Step) -> bool:
    """A step that was killed half way may have written the value since."""
    copy, _, number = label.partition(" ")
    return copy == last.copy and number.isdecimal() and int(number) >= last.number
