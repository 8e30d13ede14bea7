from pathlib import Path

import pygame
import pytest

from pacman import load_map
from pacman.model.cell import Cell

ROOM = """
    #########
    #       #
    #       #
    #P     b#
    #########
"""


@pytest.fixture
def room(map_file):
    return Path(map_file(ROOM))


def at(designer, tile):
    return designer.scene.drawing._viewport.square(tile).center


def row(designer, y):
    return designer.scene.document.draft.layout.rows[y]


def save(designer):
    designer.tap("s", mod=pygame.KMOD_LCTRL)


def test_a_map_is_made_tested_saved_and_played(window, pacman_home):
    designer = window()
    designer.choose("Map Selection", "New map")
    designer.tap("m")
    designer.click(at(designer, (3, 3)), to=at(designer, (8, 3)))
    designer.tap("6", "space", "f", "t")
    assert designer.game.world.ghosts[0].tile == (8, 3)
    designer.tap("escape")
    save(designer)
    designer.type("mine")
    designer.tap("return", "escape", "return")
    designer.choose("Play")
    assert designer.game.map_name == "mine"
    saved = (pacman_home / "maps" / "mine.txt").read_text().splitlines()
    assert saved[3] == "#..#####b..........######..#"


def test_the_right_button_erases_and_a_drag_is_one_step_to_undo(window, room):
    designer = window("edit", room)
    designer.click(at(designer, (1, 0)), button=3, to=at(designer, (7, 0)))
    assert row(designer, 0).count(Cell.FLOOR) == 7
    designer.tap("z", mod=pygame.KMOD_LCTRL)
    assert set(row(designer, 0)) == {Cell.WALL}
    designer.tap("y", mod=pygame.KMOD_LCTRL)
    assert row(designer, 0).count(Cell.FLOOR) == 7


def test_holding_space_paints_along_the_cursors_way(window, room):
    designer = window("edit", room)
    designer.tap("tab", "tab")
    designer.down("space")
    designer.tap("right", "right")
    designer.up("space")
    designer.tap("right")
    assert row(designer, 2)[3:8] == (Cell.FLOOR, *[Cell.PELLET] * 3, Cell.FLOOR)


def test_problems_show_live_and_stop_a_test_play(window, room):
    designer = window("edit", room)
    designer.tap("3")
    designer.click(at(designer, (0, 0)))
    assert designer.scene._checker.problems[0].tile == (0, 0)
    designer.tap("t")
    assert (designer.scene_name, "cannot reach" in designer.app.notices.shown) == ("Editor", True)


def test_resize_and_random_maze_are_in_the_menu(window, room):
    designer = window("edit", room)
    designer.button("START")
    designer.choose("Resize")
    designer.tap("right", "down", "left")
    designer.choose("Resize")
    assert designer.scene.document.draft.layout.size == (10, 4)
    designer.tap("g")
    assert designer.scene.document.maze().pellets.left > 0


@pytest.mark.parametrize("way_out", ["escape", pygame.QUIT, pygame.DROPFILE])
def test_leaving_with_unsaved_work_asks_first(window, room, way_out):
    designer = window("edit", room)
    designer.tap("f")
    if way_out == "escape":
        designer.tap(way_out)
    else:
        designer.post(way_out, file=str(room))
        designer.frames(1)
    assert designer.scene_name == "Question"
    designer.choose("Save")
    assert load_map(room).pellets.left == 19
    assert "Editor" not in [type(scene).__name__ for scene in designer.app.scenes]


def test_a_file_changed_on_disk_is_not_overwritten_unasked(window, room):
    designer = window("edit", room)
    designer.tap("f")
    room.write_text("#P.#")
    save(designer)
    assert room.read_text() == "#P.#"
    designer.choose("Overwrite it")
    assert load_map(room).pellets.left == 19


def test_a_failed_save_keeps_the_work_and_offers_another_place(window, tmp_path, pacman_home):
    (tmp_path / "gone").mkdir()
    designer = window("edit", tmp_path / "gone" / "new.txt")
    designer.tap("f")
    (tmp_path / "gone").rmdir()
    designer.tap("escape")
    designer.choose("Save", "Save under another name", "Save")
    assert load_map(pacman_home / "maps" / "new.txt").pellets.left == 26 * 29 - 1


def test_work_that_was_cut_off_is_offered_at_the_next_start(window, room):
    designer = window("edit", room)
    designer.tap("space")
    drawn = designer.scene.document.draft.layout.rows
    designer.app.quit()  # As a signal does: no question is asked.
    designer = window()
    designer.choose("Go on editing")
    assert designer.scene.document.draft.layout.rows == drawn
    designer.tap("escape")
    designer.choose("Leave without saving")
    assert window().scene_name == "Title"


def test_a_stroke_repaints_the_board_as_a_fresh_picture_would(window, room):
    designer = window("edit", room)
    designer.tap("space", "left", "3", "space", "up", "delete")
    by_changes = designer.picture()
    designer.scene.drawing._laid_out_for = ()
    designer.scene.draw(designer.surface, True)
    assert designer.picture() == by_changes
