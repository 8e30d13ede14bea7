"""What garden levels look and sound like."""

import json

import pygame
import pytest

from pacman.ui.picture.hud import Count
from tests.support import CRAWL, level_of
from tests.window.driver import alike

YARD = """
    #################
    #k.x.>...5#5...o#
    #.###.###.#.###.#
    #~~..P..<.#....k#
    ##+########+#####
    ##..........b####
    #################
"""


@pytest.fixture
def level(window, map_file, tmp_path):
    def play(text, *options, figures=None, **keys):
        entry = {"levelNo": 1, **level_of(**figures or {}), **keys}
        config = {"map": map_file(text, "a.garden"), "numLives": 9, "levels": [entry]}
        (path := tmp_path / "pack.json").write_text(json.dumps(config))
        player = window("play", "--mode", "garden", "--config", path, "--seed", 1, *options)
        player.resize((480, 300))
        return player

    return play


@pytest.mark.parametrize("dark", [False, True])
def test_drawing_only_the_changes_gives_the_whole_picture_and_each_tile_sounds(level, dark):
    goal = {"type": "catch", "count": 99}
    player = level(YARD, "--autopilot", dark=dark, goal=goal, name="Yard", hint="Mind the web.")
    for _ in range(6):
        player.frames(40, 4 / 60)
        by_changes = player.picture()
        player.stage.screen.board._laid_out_for = ()
        player.scene.draw(player.surface, True)
        assert alike(by_changes, player.picture())
    heard = {name.removeprefix("garden.") for name in player.sounds}
    assert heard >= {"gate", "log", "puddle", "web", "seed", "bramble"}


def test_the_dark_hides_the_maze_and_who_is_in_it_even_from_the_overlay(level):
    def board(far_part):
        rows = "#" * 17, f"#.P     {far_part}#", "#" * 17
        player = level("\n".join(rows), dark=True, figures={"ghost_speed": CRAWL})
        player.tap("tab")
        player.frames(2)
        shown = player.surface.subsurface(player.stage.screen.board.viewport.rect)
        return pygame.image.tobytes(shown, "RGB")

    assert board(" .o x b.") == board("k  ~. i ") != board("b.o x  .")


def test_the_status_follows_the_goal_and_the_area_gives_the_music(level):
    player = level("#..P   #", goal={"type": "rush", "seconds": 7}, par=500, area="frost")
    player.wait(4.4)
    assert {Count("20", "Par 500"), Count("0:05", "left")} <= {*player.facts()}
    assert (player.stage.music().name, player.sounds.count("garden.hurry")) == ("frost", 1)


@pytest.mark.parametrize("seats", [1, 2])
def test_tick_by_tick_the_picture_is_never_more_than_a_clock_behind(level, seats):
    rush = {"type": "rush", "seconds": 60}
    player = level(YARD, "--autopilot", "--players", seats, dark=True, goal=rush)
    player.frames(120)
    for _ in range(25):
        player.frames(13)
        board = player.surface.subsurface(player.stage.screen.board.viewport.rect)
        shown = player.surface if player.game.tick % 6 == 0 else board  # A tenth of a second.
        by_changes = pygame.image.tobytes(shown, "RGB")
        player.scene.draw(player.surface, True)
        assert by_changes == pygame.image.tobytes(shown, "RGB")


def test_the_caption_gives_a_levels_name_and_its_hint(level):
    player = level("#P..o#", name="Lane", hint="Fly right.")
    assert (player.caption().words, player.caption().hint) == ("Lane", "Fly right.")


@pytest.mark.parametrize("dark", [False, True])
def test_dew_that_grows_back_is_in_the_very_next_picture(level, dark):
    lane = "#" * 26 + "\n#" + "." * 23 + "P#\n" + "#" * 26
    player = level(lane, dark=dark, goal={"type": "rush", "seconds": 60})
    player.until(lambda: "garden.regrow" in player.sounds)
    board = player.surface.subsurface(player.stage.screen.board.viewport.rect)
    by_changes = pygame.image.tobytes(board, "RGB")
    player.stage.screen.board._laid_out_for = ()
    player.scene.draw(player.surface, True)
    assert by_changes == pygame.image.tobytes(board, "RGB")
