"""The editor's model: drawing, history and saving."""

import threading
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pacman import InvalidFile, Tile, load_map, parse_map
from pacman.content.maps.catalogue import MapCatalogue
from pacman.content.maps.legends import GARDEN, known_cells
from pacman.content.maps.writing import format_map
from pacman.model.cell import Cell
from pacman.system.jobs import Jobs
from pacman.workshop.editing.document import Document
from pacman.workshop.editing.draft import Checker, Draft, blank_rows
from pacman.workshop.editing.instruments import tiles_between
from pacman.workshop.editing.saving import NeedsConsent

ROOM = "#######\n#P  -b#\n#######\n"
tiles = st.builds(Tile, st.integers(-1, 8), st.integers(-1, 4))


def text_of(draft):
    return format_map(draft.layout.rows, GARDEN)


@pytest.fixture
def draft():
    return Draft(parse_map(ROOM).rows)


@pytest.fixture
def catalogue(tmp_path):
    return MapCatalogue(tmp_path / "maps")


def test_mirror_paints_both_sides_but_never_over_an_actor(draft):
    draft.mirrored = True
    draft.paint([Tile(0, 1), Tile(5, 1)], Cell.PELLET)
    assert text_of(draft) == "#######\n.P  -..\n#######\n"


def test_painting_pacman_moves_him(draft):
    draft.mirrored = True
    draft.paint([Tile(2, 1)], Cell.PACMAN)
    assert text_of(draft) == "#######\n# P -b#\n#######\n"


def test_fill_covers_the_floor_that_pacman_can_reach_and_no_other():
    draft = Draft(parse_map("#########\n#P  - b #\n#########").rows)
    assert draft.fill_with_pellets() == 2
    assert text_of(draft) == "#########\n#P..- b #\n#########\n"


def test_resizing_cuts_or_adds_wall_at_the_right_and_bottom(draft):
    draft.resize((3, 4))
    assert text_of(draft) == "###\n#P \n###\n###\n"
    with pytest.raises(ValueError, match="3 to 256"):
        draft.resize((257, 4))


def test_a_small_draft_is_checked_at_once_and_once(draft):
    check = Checker(draft, Document.new(MapCatalogue()).problems_of, Jobs())
    assert [check.update(), check.update()] == [True, False]
    assert "no dewdrop" in check.problems[0].message


def test_a_large_draft_can_be_painted_while_it_is_checked():
    go_on, jobs = threading.Event(), Jobs()
    jobs.start(lambda: go_on.wait(9))
    document = Document.new(MapCatalogue(), blank_rows((51, 51)))
    draft, check = document.draft, Checker(document.draft, document.problems_of, jobs)
    assert not check.update()
    draft.paint([Tile(1, 1)], Cell.PELLET)
    assert not check.update()
    go_on.set()
    while len(check.problems) != 1:  # The first answer, for the blank map, has two.
        check.update()
        time.sleep(0.001)
    assert [problem.message for problem in check.problems] == ["there is no hunter"]


@given(tiles, tiles)
def test_a_drag_leaves_no_gap(start, end):
    line = tiles_between(start, end)
    assert (line[0], line[-1], len(line)) == (start, end, start.manhattan(end) + 1)


@given(st.lists(st.tuples(st.lists(tiles), st.sampled_from(known_cells()), st.booleans())))
def test_undo_leads_back_to_the_start_and_redo_to_the_end(strokes):
    draft = Draft(parse_map(ROOM).rows)
    for stroke, cell, draft.mirrored in strokes:
        for tile in stroke:
            draft.paint([tile], cell)
        draft.end_stroke()
    end = text_of(draft)
    for step, expected in (draft.undo, ROOM), (draft.redo, end):
        for _ in strokes:
            step()
        assert text_of(draft) == expected


@pytest.mark.parametrize(
    ("name", "text", "legend", "saved"),
    [
        ("a.txt", "61115\n2p0g2\n41113\n", None, "61115\n2p7g2\n41113\n"),
        ("a.txt", "WWWWW\nWP GW\nWWWWW\n", "W=wall,C=pellet", "WWWWW\nWPCGW\nWWWWW\n"),
        ("a.csv", "#,#,#,#\n#,P,,#\n#,#,#,#\n", None, "#,#,#,#\n#,P,.,#\n#,#,#,#\n"),
        ("a.csv", "#;#;#;#\n#;P;;#\n#;#;#;#\n", None, "#;#;#;#\n#;P;.;#\n#;#;#;#\n"),
        ("a.txt", "#\tP\t\t#\n", None, "#\tP\t.\t#\n"),
    ],
)
def test_saving_keeps_the_files_legend_and_separator(
    tmp_path, catalogue, name, text, legend, saved
):
    path = tmp_path / name
    path.write_text(text)
    document = Document.open(path, catalogue, legend)
    document.draft.fill_with_pellets()
    assert document.has_unsaved_work
    document.save(path)
    assert (path.read_text(), document.has_unsaved_work) == (saved, False)


def test_a_bundled_map_is_saved_as_a_copy_in_the_users_folder(catalogue):
    document = Document.open(catalogue.find("arcade"), catalogue)
    assert document.path is None
    document.save(document.path_for(document.unused_name()))
    assert (
        load_map(catalogue.user_folder / "my-arcade.txt").rows == catalogue.bundled("arcade").rows
    )
    assert document.unused_name() == "my-arcade-2"


def test_a_copy_in_the_users_folder_needs_no_legend_of_its_own(save, catalogue):
    document = Document.open(save("WPCGW\n"), catalogue, "W=wall,C=pellet")
    for _ in range(2):
        document.save(document.path_for("copy"))
        assert document.path.read_text() == "#P.G#\n"


def test_a_name_that_is_taken_is_not_overwritten_unasked(catalogue):
    first, second = Document.new(catalogue), Document.new(catalogue)
    first.save(first.path_for("same"))
    with pytest.raises(NeedsConsent):
        second.save(second.path_for("same"))


@pytest.mark.parametrize("name", ["", " ", "../up", "a/b", ".hidden"])
def test_a_name_is_never_a_path(catalogue, name):
    with pytest.raises(InvalidFile):
        Document.new(catalogue).path_for(name)


@pytest.mark.parametrize("name", ["nul", "CON", "com1.old"])
def test_a_map_is_not_saved_under_the_name_of_a_windows_device(catalogue, name):
    document = Document.new(catalogue)
    with pytest.raises(InvalidFile, match="device"):
        document.save(document.path_for(name))


def test_an_unplayable_map_opens_but_one_in_an_unknown_legend_does_not(tmp_path, catalogue):
    path = tmp_path / "a.txt"
    path.write_text("#####\n#.#b#\n#####\n")
    document = Document.open(path, catalogue)
    assert "no Pip" in document.problems_of(document.draft.layout.rows)[0].message
    path.write_text("WWWWW\nWPCGW\nWWWWW\n")
    with pytest.raises(InvalidFile, match="--legend"):
        Document.open(path, catalogue)
