"""A medal belongs to what was played: tiles, speeds, times, goal and darkness."""

import shutil

import pytest

from pacman.play.campaign import Campaign
from pacman.storage.home import Home
from pacman.storage.progress import ProgressStore, Record
from tests.content.examples import level, save_pack

WON = frozenset({"finished", "unharmed", "par"})
LEVEL = level(map="maps/1.txt", par=2)


@pytest.fixture
def medals(save):
    """Of a pack's last level, after a run of 1.5 s through `LEVEL`."""
    progress = ProgressStore(Home.default())
    progress.add(
        Campaign(save_pack(save, name=None, levels=[LEVEL])).keys[0], Record(WON, 90, 10), None
    )

    def won_in(pack):
        record = Campaign(pack).records(progress)[-1]
        return record and record.medals

    return won_in


@pytest.mark.parametrize(
    "changes",
    [
        {"levels": [LEVEL], "author": "Ann", "name": "New"},
        {"levels": [LEVEL | {"name": "A", "hint": "B", "area": "pond"}]},
        {"levels": [level(map="maps/2.txt"), LEVEL | {"levelNo": 7}]},
        {"levels": [LEVEL | {"par": 1.5}]},
    ],
)
def test_medals_stay_through_a_change_of_words_or_place(save, medals, changes):
    assert medals(save_pack(save, **changes)) == WON


def test_medals_stay_when_a_nameless_pack_is_zipped_under_any_name(medals, scratch_folder):
    assert medals(scratch_folder / shutil.make_archive("x (1)", "zip", "pack")) == WON


def test_medals_stay_when_the_map_gets_a_title_and_other_line_ends(save, medals, scratch_folder):
    save("The first walk\r\n#P.#\r\n", "pack/maps/1.txt")
    assert medals(scratch_folder / "pack") == WON


def test_a_new_par_judges_only_the_star_again(save, medals):
    assert medals(save_pack(save, levels=[LEVEL | {"par": 1.4}])) == WON - {"par"}


@pytest.mark.parametrize(
    "change",
    [
        {"map": "maps/2.txt"},
        {"dark": True},
        {"pacmanSpeed": 1},
        {"modeLengths": {"chase": 1, "scatter": 1}},
        {"goal": {"type": "rush", "seconds": 5}},
    ],
)
def test_a_level_that_plays_otherwise_starts_without_medals(save, medals, change):
    assert medals(save_pack(save, levels=[LEVEL | change])) is None
