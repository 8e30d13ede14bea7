"""Editing a pack loses nothing."""

import json
import time
from pathlib import Path

import pytest

from pacman import InvalidFile, load_config, parse_map
from pacman.autopilot.skill import HUMAN
from pacman.content.maps.catalogue import MapCatalogue
from pacman.system.atomic import unused_path
from pacman.ui.theme.custom import theme_problems
from pacman.workshop.editing import pack_analysis
from pacman.workshop.editing.export import copy_pack, export_pack
from pacman.workshop.editing.pack_analysis import PackAnalysis
from pacman.workshop.editing.pack_draft import PackDraft
from pacman.workshop.playtest import playtest_all
from tests.content.examples import ASCII_MAP, level, save_pack
from tests.jobs import InlineJobs

ROWS = parse_map(ASCII_MAP).rows


def stored():
    return json.loads(Path("pack/config.json").read_bytes())


def maps_on_disk():
    return [maze.name for maze in load_config("pack").mazes()]


def test_a_change_keeps_all_that_the_editor_does_not_know(save):
    odd = level(levelNo=10, map="maps/1.txt", music="\ud800 \u00e9", goal={"type": "clear", "x": 1})
    draft = PackDraft(save_pack(save, levels=[odd], website={"a": [1, 2.5]}))
    expected = stored()
    expected["levels"][0]["ghostSpeed"]["chase"] = 3
    draft.set(1, {("ghostSpeed", "chase"): 3})
    assert stored() == expected


def test_levels_are_added_moved_and_removed_and_undo_gives_the_very_bytes_back(save):
    draft = PackDraft(save_pack(save))
    before = Path("pack/config.json").read_bytes()
    draft.add(1, ROWS)
    draft.move(4, 1)
    draft.remove(2)
    assert maps_on_disk() == ["3", "map", "2"]
    for _ in range(3):
        draft.undo()
    assert Path("pack/config.json").read_bytes() == before
    draft.redo()
    assert maps_on_disk() == ["1", "map", "2", "3"]


def test_a_change_that_would_break_the_pack_is_refused(save):
    draft = PackDraft(save_pack(save, count=1))
    before = stored()
    with pytest.raises(InvalidFile, match="1 to 99"):
        draft.set(None, {("numLives",): 0})
    with pytest.raises(InvalidFile):
        draft.remove(1)
    assert (stored(), draft.config.num_lives, draft.history.can_undo) == (before, 3, False)


def test_what_another_program_saves_is_never_written_over(save):
    draft = PackDraft(save_pack(save))
    save("{half", "pack/config.json")
    with pytest.raises(InvalidFile, match="not valid JSON"):
        draft.remove(1)
    save_pack(save, author="Ann")
    with pytest.raises(InvalidFile, match="another program"):
        draft.remove(1)
    draft.remove(1)
    assert (stored()["author"], maps_on_disk()) == ("Ann", ["2", "3"])


def test_a_new_map_is_written_in_the_packs_own_legend(save):
    draft = PackDraft(save_pack(save, legend="digits"))
    draft.add(3, ROWS)
    assert load_config("pack").maze(4).rows == ROWS


@pytest.mark.parametrize(("name", "file"), [("../A b", "a-b"), ("CON", "pack"), ("?", "pack")])
def test_any_name_gives_a_folder_that_every_system_allows(name, file):
    assert unused_path(Path("packs"), name) == Path("packs", file)


def test_a_zip_is_copied_whole_under_a_name_of_its_own(save):
    save("thanks", "pack/CREDITS.txt")
    export_pack(save_pack(save), Path("a.zip"), theme_problems)
    copy = copy_pack(Path("a.zip"), Path("own"))
    assert (copy.config.name, len(copy.config.mazes())) == ("Steps (copy)", 3)
    assert (copy.folder / "CREDITS.txt").read_text() == "thanks"


def test_the_measure_is_a_playtests_and_goes_stale_only_with_the_play(save, monkeypatch):
    monkeypatch.setattr(pack_analysis, "GAMES", 2)
    draft = PackDraft(save_pack(save, count=1))
    save(ASCII_MAP, "pack/maps/1.txt")
    analysis = PackAnalysis(draft, MapCatalogue(), InlineJobs())
    try:
        while not (analysis.report(1) and analysis.report(1).games == 2):
            assert not analysis.playtests.is_broken
            analysis.update(1, 1)
            time.sleep(0.02)
    finally:
        analysis.playtests.close()
    expected = playtest_all([(analysis.plan(1)._replace(seed=1), HUMAN)], 2)[0].describe()
    draft.set(1, {("name",): "A", ("par",): 5})
    assert analysis.report(1).describe() == expected
    draft.set(1, {("pacmanSpeed",): 2})
    assert analysis.report(1) is None
