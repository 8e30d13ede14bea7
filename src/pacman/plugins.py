"""Ghosts from outside the package: registering them, and running the code that does so."""

import faulthandler
import os
import random
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from importlib.machinery import ModuleSpec, PathFinder
from importlib.metadata import EntryPoints, entry_points
from importlib.util import find_spec
from operator import index
from pathlib import Path
from threading import Event, Thread
from traceback import walk_tb
from types import ModuleType
from typing import TypeVar
from zlib import crc32

from pacman.content.maps.legends import LEGENDS, known_cells
from pacman.content.names import loosely, name_of
from pacman.content.wording import excerpt
from pacman.model.geometry import Direction, Size, Tile
from pacman.model.problem import InvalidFile, Problem
from pacman.strategy.base import Guide, Sight, TargetStrategy, check_strategy, checked_exit
from pacman.strategy.roster import GHOST_NAME, STRATEGIES, add_ghost
from pacman.system.reading import MAX_FILE_BYTES, read_bytes

T = TypeVar("T")

ENTRY_POINT_GROUP = "pacman.plugins"
SAME_SETS = {"PYTHONHASHSEED": "0"}
"""In a Python that starts with this environment, a set has the same order in every run."""
SECONDS_TO_LOAD = 20
SECONDS_TO_ANSWER = 5
_NUMPY_RANDOM = "numpy.random"
_STDERR = 2

_calls: list[object] = []
"""The list has a token for each call that a hunter has yet to answer."""
_files_run: list[str] = []
_entry_points_run: set[str] = set()


def register_ghost(name: str, strategy: TargetStrategy, *, letter: str | None = None) -> None:
    """Add a ghost that maps can have: as `letter` in either case, or by `--legend X=name`."""
    if not (isinstance(name, str) and re.fullmatch(GHOST_NAME, name)):
        raise ValueError(f"a hunter's name is one word of up to 32 characters, not {name!r}")
    for cell in known_cells():
        if loosely(name) in (loosely(cell), loosely(name_of(cell))):
            raise ValueError(f"the name {name!r} is taken by {name_of(cell)}")
    if name_of(name) != name:
        raise ValueError(f"the name {name!r} is taken by {name_of(name)}")
    check_strategy(strategy)
    if letter is not None:
        if not (isinstance(letter, str) and len(letter) == 1 and letter.isalpha()):
            raise ValueError(f"a hunter's letter is one letter, not {letter!r}")
        for legend in LEGENDS.values():
            if meaning := legend.meanings().get(letter):
                owner = f"{name_of(meaning)} in the {legend.name} legend"
                raise ValueError(f"the letter {letter!r} is taken by {owner}")
    add_ghost(name, strategy, letter or "")


def installed_plugins() -> EntryPoints:
    return entry_points(group=ENTRY_POINT_GROUP)


def load_plugins(files: Iterable[str]) -> None:
    """Run the installed plug-ins and then these files, each once. Raises `InvalidFile`."""
    for entry in installed_plugins():
        if entry.value not in _entry_points_run:
            with _loading(f"the installed plug-in {entry.name}"):
                if callable(register := entry.load()):
                    register()
            _entry_points_run.add(entry.value)
    for file in files:
        if (path := os.path.realpath(file)) not in _files_run:
            name = f"plugin_{len(_files_run)}_{Path(path).stem.replace('.', '_')}"
            with _loading(file):
                run_file(file, module_for(file, name))
            _files_run.append(path)


def plugin_files() -> list[str]:
    """List the files that have been run, for another process that needs the same ghosts."""
    return list(_files_run)


def has_plugins() -> bool:
    return bool(_files_run or _entry_points_run)


def module_for(file: str, name: str) -> ModuleType:
    """An empty module for a user's Python file to run in."""
    module = sys.modules[name] = ModuleType(name)  # Dataclasses and pickle look for it there.
    module.__file__ = os.path.realpath(file)
    return module


def run_file(file: str, module: ModuleType) -> None:
    """Run a user's Python file, which can import the files beside it."""
    code = compile(read_bytes(file, MAX_FILE_BYTES), file, "exec")
    _import_from(str(Path(file).resolve().parent))
    exec(code, vars(module))


def _import_from(folder: str) -> None:
    """Put a folder after Python's own modules, before the working folder and other plug-ins'."""
    folders = [*(Path(file).parent for file in _files_run), Path().resolve()]
    others = [str(other) for other in folders if str(other) != folder]
    libraries = [entry for entry in sys.path if entry not in others]
    sys.path[:] = dict.fromkeys([*libraries, folder, *others])
    for name in list(sys.modules):  # Another plug-in may have a helper of the same name.
        package = name.partition(".")[0]
        theirs = PathFinder.find_spec(package, others)
        if theirs and PathFinder.find_spec(package, [folder]):
            file = getattr(sys.modules[name], "__file__", None) or ""
            if any(file.startswith(str(Path(other, package))) for other in others):
                del sys.modules[name]


def failure_in(file: str, error: BaseException) -> InvalidFile:
    """An error in a user's code, placed at their own last line in it, or else in `file`."""
    not_theirs = {"pacman", *sys.stdlib_module_names}
    places = [
        (frame.f_code.co_filename, line)
        for frame, line in walk_tb(error.__traceback__)
        if str(frame.f_globals.get("__name__")).partition(".")[0] not in not_theirs
    ]
    # Their code begins at the first place. Other folders hold the libraries that it calls.
    folders = [Path(name).resolve().parent for name, _ in places]
    own = [place for place, folder in zip(places, folders, strict=True) if folder == folders[0]]
    detail = str(error)
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        own, detail = [(error.filename, error.lineno)], error.msg
    message = f"{type(error).__name__}: {detail}".removesuffix(": ")
    return InvalidFile([Problem("error", message, *(own[-1] if own else (file, None)))])


@contextmanager
def _loading(plugin: str) -> Iterator[None]:
    known = set(STRATEGIES)
    try:
        # Standard output is the command's own.
        with redirect_stdout(sys.stderr), _own_chance(0), time_limit(SECONDS_TO_LOAD, _STDERR):
            yield
    except InvalidFile:
        raise
    except (Exception, SystemExit) as error:
        raise failure_in(plugin, error) from error
    for name in STRATEGIES.keys() - known:
        STRATEGIES[name] = _Guarded(STRATEGIES[name], plugin)


class _Guarded(TargetStrategy):
    """Decorates a plug-in's strategy, so that a fault in play points at the plug-in's own line."""

    def __init__(self, plain: TargetStrategy, plugin: str) -> None:
        self._plain, self._plugin = plain, plugin

    def aim(self, sight: Sight) -> Tile:
        target = self._call(self._plain.aim, sight)
        with suppress(TypeError):
            return Tile(*map(index, target))
        message = f"aim must return a tile of two whole numbers, not {excerpt(repr(target))}"
        raise self._fault_of(self._plain.aim, message)

    def choose_exit(self, sight: Sight, exits: dict[Direction, Tile]) -> Direction | None:
        way = self._call(self._plain.choose_exit, sight, {**exits})
        try:
            return None if way is None else checked_exit(way, exits)
        except ValueError as error:
            raise self._fault_of(self._plain.choose_exit, str(error)) from error

    def guides(self, sight: Sight) -> list[Guide]:
        return self._call(self._plain.guides, sight)

    def scatter_target(self, size: Size) -> Tile:
        return Tile(*self._call(self._plain.scatter_target, size))

    def _fault_of(self, method: object, message: str) -> InvalidFile:
        code = getattr(method, "__code__", None)
        place = (code.co_filename, code.co_firstlineno) if code else (self._plugin, None)
        return InvalidFile([Problem("error", message, *place)])

    def _call(self, method: Callable[..., T], seen: Sight | Size, *others: object) -> T:
        """Chance follows from what is seen, so that clones, bots and replays all draw alike."""
        moment = (*seen[:3], seen.dew.left, seen.others) if isinstance(seen, Sight) else seen
        _calls.append(object())
        try:
            with _own_chance(crc32(repr(moment).encode())):
                return method(seen, *others)
        except (Exception, SystemExit) as error:
            raise failure_in(self._plugin, error) from error
        finally:
            _calls.pop()


def seed_chance(seed: int) -> None:
    """A user's own chance becomes repeatable."""
    random.seed(seed)
    if numpy_random := sys.modules.get(_NUMPY_RANDOM):
        numpy_random.seed(seed % 2**32)
    else:
        sys.meta_path.insert(0, _NumpySeeder(seed % 2**32))


class _NumpySeeder:
    """The seeder waits for numpy's import, which is too slow for code that has no use for it."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name != _NUMPY_RANDOM:
            return None
        sys.meta_path.remove(self)
        spec = find_spec(name)
        if spec and spec.loader:
            load = spec.loader.exec_module

            def load_and_seed(module: ModuleType) -> None:
                load(module)
                if module.__name__ == _NUMPY_RANDOM:
                    module.seed(self._seed)

            spec.loader.exec_module = load_and_seed  # type: ignore[method-assign]
        return spec


@contextmanager
def _own_chance(seed: int) -> Iterator[None]:
    """The block's chance follows from `seed`, and leaves that of a bot in this process alone."""
    numpy_random, finders = sys.modules.get(_NUMPY_RANDOM), [*sys.meta_path]
    state, numpy_state = random.getstate(), numpy_random and numpy_random.get_state()
    seed_chance(seed)
    try:
        yield
    finally:
        random.setstate(state)
        if numpy_random:
            numpy_random.set_state(numpy_state)
        sys.meta_path[:] = [f for f in sys.meta_path if f in finders or type(f) is not _NumpySeeder]


@contextmanager
def hunters_timed(last_words: int = _STDERR) -> Iterator[None]:
    """In this block a hunter that hangs ends the process, after its stack goes to `last_words`."""
    done = Event()

    def watch() -> None:
        """The limit begins afresh unless one call lasts. A limit for each call would be slow."""
        while has_plugins() and not done.is_set():
            with time_limit(SECONDS_TO_ANSWER, last_words):
                calls = [*_calls]
                while not done.wait(SECONDS_TO_ANSWER / 10) and calls and calls == _calls:
                    pass

    (watcher := Thread(target=watch, daemon=True)).start()
    try:
        yield
    finally:
        done.set()
        watcher.join()


@contextmanager
def time_limit(seconds: float, last_words: int) -> Iterator[None]:
    """At the limit, `faulthandler` sends the stack and ends the process, even from within C."""
    faulthandler.dump_traceback_later(seconds, exit=True, file=last_words)
    try:
        yield
    finally:
        faulthandler.cancel_dump_traceback_later()
