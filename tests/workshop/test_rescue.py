"""The editor's unsaved work outlives its process."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from pacman import Tile
from pacman.content.maps.catalogue import MapCatalogue
from pacman.model.cell import Cell
from pacman.storage.home import Home
from pacman.workshop.editing.document import Document
from pacman.workshop.editing.rescue import RescueCopy
from pacman.workshop.editing.saving import NeedsConsent

CATALOGUE = MapCatalogue()
FIRST_RELEASE = {
    "version": 1,
    "name": "mine",
    "path": None,
    "stamp": None,
    "legend": "ascii",
    "own": {},
    "separator": "",
    "rows": ["#P.b#"],
    "saved_rows": ["#P b#"],
}


@pytest.fixture
def home():
    return Home.default()


@pytest.fixture
def copy(home, save):
    save("W;P;;;G;W\n")
    copy = RescueCopy(home, Document.open(Path("maze.txt"), CATALOGUE, "W=wall,C=pellet"))
    paint(copy, 2)
    copy.update(0)
    yield copy
    copy.close()


def paint(copy, x):
    copy.document.draft.paint([Tile(x, 0)], Cell.PELLET)


def offered(home):
    if found := RescueCopy.abandoned(home, CATALOGUE):
        found.close()
    return found and found.document


def store(home, content):
    home.rescue.mkdir()
    (home.rescue / "a.json").write_text(json.dumps(content))


def test_work_is_offered_after_a_kill_and_not_before(home):
    script = """if True:
        from pacman.workshop.editing.rescue import *
        copy = RescueCopy(Home.default(), Document.new(MapCatalogue()))
        copy.document.draft.resize((5, 4))
        print(copy.update(0), flush=True)
        input()
    """
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as editor:
        assert editor.stdout.readline().strip() == b"None"
        assert offered(home) is None
        editor.kill()
        editor.wait()
    assert offered(home).draft.layout.size == (5, 4)


def test_rescued_work_saves_to_its_own_file_in_its_own_legend(home, copy, tmp_path, monkeypatch):
    paint(copy, 3)
    copy.close()
    monkeypatch.chdir(home.folder)
    document = offered(home)
    assert document.has_unsaved_work
    document.save(document.path)
    assert (tmp_path / "maze.txt").read_text() == "W;P;C;C;G;W\n"


def test_rescued_work_does_not_overwrite_a_file_that_has_changed_since(home, copy, save):
    copy.close()
    save("#P.....b#")
    document = offered(home)
    with pytest.raises(NeedsConsent):
        document.save(document.path)


def test_a_change_is_kept_within_a_second(home, copy):
    [file] = home.rescue.glob("*.json")
    paint(copy, 3)
    for seconds, row in (0.5, "#P. G#"), (0.5, "#P..G#"):
        copy.update(seconds)
        assert json.loads(file.read_bytes())["rows"] == [row]


@pytest.mark.parametrize("ending", ["save", "undo", "discard"])
def test_nothing_is_left_once_no_work_is_unsaved(home, copy, ending):
    document = copy.document
    endings = {"save": lambda: document.save(document.path), "undo": document.draft.undo}
    endings.get(ending, copy.discard)()
    copy.update(0)
    assert list(home.rescue.iterdir()) == []
    copy.close()
    assert offered(home) is None


def test_work_is_offered_until_it_is_discarded(home):
    store(home, FIRST_RELEASE)
    assert [offered(home).name, offered(home).name] == ["mine", "mine"]
    RescueCopy.abandoned(home, CATALOGUE).discard()
    assert list(home.rescue.iterdir()) == []


@pytest.mark.parametrize(
    ("change", "kept_as"),
    [
        ({"version": 3}, "a.json"),
        *(
            (change, "a.json.damaged-1")
            for change in [{"rows": []}, {"rows": ["#", "##"]}, {"legend": "x"}, {"name": 1}]
        ),
    ],
)
def test_a_newer_or_damaged_copy_is_kept_but_not_offered(home, change, kept_as):
    store(home, FIRST_RELEASE | change)
    assert offered(home) is None
    assert json.loads((home.rescue / kept_as).read_bytes()) == FIRST_RELEASE | change


def test_a_copy_that_cannot_be_kept_is_told_once(home):
    home.rescue.write_text("in the way")
    copy = RescueCopy(home, Document.new(CATALOGUE))
    paint(copy, 2)
    assert copy.update(1).startswith("No rescue copy of your work is kept: ")
    assert copy.update(1) is None
