"""Keeps every test away from the player's files, the screen and the speakers."""

import gc
import os
import signal
from contextlib import suppress
from typing import NamedTuple

import pytest

from pacman.cli.main import main
from tests import marking

# Set on import, because a test module may start pygame while it is being collected.
os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
# A background job ignores Ctrl-C, and so would the commands that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

with suppress(ModuleNotFoundError):
    from hypothesis import settings

    settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
    settings.load_profile("repeatable")

OPTIONAL_PACKAGES = {"hypothesis", "gymnasium", "numpy"}


class ModuleThatMaySkip(pytest.Module):
    """A test file that is skipped if it imports an optional package which is not installed."""

    def collect(self):
        try:
            return super().collect()
        except self.CollectError as error:
            cause = error.__cause__
            if isinstance(cause, ModuleNotFoundError) and cause.name in OPTIONAL_PACKAGES:
                pytest.skip(f'{self.nodeid} needs {cause.name}: pip install -e ".[test]"')
            raise


def pytest_configure(config):
    config.pluginmanager.register(marking)


def pytest_pycollect_makemodule(module_path, parent):
    return ModuleThatMaySkip.from_parent(parent, path=module_path)


@pytest.fixture(autouse=True, scope="module")
def _frozen_heap():
    """As the game does at its start, because it collects garbage whenever a scene closes."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def pacman_home(tmp_path_factory, monkeypatch):
    """An empty folder of the test's own for scores, settings, replays and maps."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("PACMAN_HOME", str(home))
    return home


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    """An empty working folder."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def save(scratch_folder):
    """Write text or bytes, exactly as given, to a file in the working folder."""

    def write(content, name="maze.txt"):
        path = scratch_folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def command(scratch_folder, capsys):
    """Run a command in this process."""

    def run(*argv):
        try:
            status = main(argv)
        except SystemExit as stop:
            status = stop.code
        return Result(status, *capsys.readouterr())

    return run
