import pygame
import pytest

from pacman.ui.widgets.canvas import Canvas
from tests.window.driver import DOOMED, write_config


def test_enter_starts_a_classic_game(window):
    player = window()
    player.tap("return")
    assert (player.scene_name, player.game.mode) == ("Play", "classic")


@pytest.mark.parametrize(
    "label", ["Map Selection", "The Garden", "More to Play", "High Scores", "Settings", "Credits"]
)
def test_each_page_opens_and_escape_comes_back(window, label):
    player = window()
    player.choose(label)
    assert len(player.app.scenes) == 2
    player.tap("escape")
    assert player.scene_name == "Title"


def test_escape_in_the_menu_only_points_at_exit(window):
    player = window()
    player.tap("escape", "escape")
    assert player.scene.menu.current.label == "Exit"
    player.tap("return")
    assert player.app.scenes == []


def test_the_mouse_chooses_an_entry(window):
    player = window()
    player.click(Canvas(player.surface, player.app.art).point(60, 85))
    assert player.scene_name == "Play"


def test_a_window_that_opens_under_the_pointer_keeps_play_selected(window):
    player = window()
    player.post(pygame.MOUSEMOTION, pos=player.surface.get_rect().center, rel=(0, 0))
    player.frames(1)
    assert player.scene.menu.current.label == "Play"


def test_the_pad_works_the_menu_and_the_pause(window):
    player = window()
    player.button("DPAD_DOWN", "DPAD_UP", "DPAD_RIGHT", "DPAD_RIGHT", "A", "START")
    assert (player.game.mode, player.scene_name) == ("arcade", "Pause")
    player.button("DPAD_UP", "A")
    assert player.scene_name == "Title"


def test_the_mode_and_map_are_remembered(window):
    player = window()
    player.tap("right", "right")
    player.choose("Map Selection", "Canyon")
    player = window()
    player.tap("return")
    assert (player.game.mode, player.game.map_name) == ("arcade", "canyon")


def test_a_random_maze_is_played_and_remembered(window):
    player = window()
    player.choose("Map Selection", "Random maze", "Play")
    rows = player.game.world.maze.rows
    player = window()
    player.tap("return")
    assert player.game.world.maze.rows == rows
    assert player.game.map_name.startswith("random-")


def test_a_broken_map_is_listed_with_its_problem_and_stops_nothing(window, pacman_home):
    (pacman_home / "maps").mkdir()
    (pacman_home / "maps" / "lonely.txt").write_text("#####\n#b..#\n#####\n")
    (pacman_home / "maps" / "pic\N{GRINNING FACE}.png").write_bytes(bytes(range(256)))
    player = window()
    player.choose("Map Selection", "lonely")
    assert "no Pip" in str(player.scene.failure)
    player.tap("escape")
    player.frames(10)
    assert "no Pip" in player.scene._cards[player.scene.menu.selected].face.caption
    player.choose("Meadow", "Play")
    assert player.game.map_name == "meadow"


def test_a_remembered_map_that_is_gone_gives_way_to_the_usual_one(window, pacman_home):
    window().app.user.settings.change(maps={"arcade": str(pacman_home / "gone.txt")}, mode="arcade")
    player = window()
    assert "gone.txt" in player.app.notices.shown
    player.tap("return")
    assert player.game.map_name == "arcade"


def test_a_still_menu_draws_nothing(window, monkeypatch):
    player, updates = window(), []
    monkeypatch.setattr(pygame.display, "update", updates.append)
    player.frames(60)
    assert updates == []


def test_the_demo_starts_after_twenty_idle_seconds_is_silent_and_any_key_ends_it(window):
    player = window()
    player.wait(19.8)
    assert player.scene_name == "Title"
    player.wait(5)
    assert player.scene_name == "Demo"
    assert player.game.score > 0
    assert (player.sounds, player.scene.music()) == ([], None)
    player.tap("return")
    assert (player.scene_name, player.stored_scores()) == ("Title", [])


def test_settings_are_saved_as_they_change(window):
    player = window()
    player.choose("Settings", "Colour-blind palette", "Reduced flashing", "Fullscreen")
    player.select("Music volume")
    player.tap(*["left"] * 12)
    player.select("Game speed")
    player.tap("left")
    app = window().app
    saved = app.user.settings.current
    assert (saved.colour_blind, saved.reduced_flashing, app.display.fullscreen) == (True,) * 3
    assert (saved.music_volume, saved.speed_percent) == (0, 90)


def test_a_key_is_bound_anew_and_its_rival_gets_the_old_key(window):
    player = window()
    player.choose("Settings", "Keys", "Pause")
    player.tap("m", "escape", "escape")
    player.choose("Play")
    player.tap("m")
    assert (player.scene_name, player.app.preferences.muted) == ("Pause", False)
    player.tap("p")
    assert player.app.preferences.muted


def test_f11_goes_to_fullscreen_and_back_to_the_same_size(window):
    player = window()
    player.resize((500, 400))
    player.tap("f11")
    assert player.app.display.fullscreen
    player.tap("f11")
    assert (player.app.display.fullscreen, player.surface.get_size()) == (False, (500, 400))


def test_a_dropped_map_is_played_even_in_the_middle_of_a_game(window, map_file):
    player = window("play")
    player.post(pygame.DROPFILE, file=map_file(DOOMED, "dropped.txt"))
    player.frames(1)
    assert (player.game.map_name, len(player.app.scenes)) == ("dropped", 2)


def test_a_dropped_config_is_played(window, map_file, tmp_path):
    player = window()
    player.post(pygame.DROPFILE, file=write_config(tmp_path, map_file(DOOMED), lives=7))
    player.frames(1)
    assert player.game.lives == 7


def test_a_dropped_file_that_is_broken_shows_its_problem_and_keeps_the_game(window, map_file):
    player = window("play")
    game = player.game
    player.post(pygame.DROPFILE, file=map_file("###\n#.#\n###"))
    player.frames(1)
    assert "no Pip" in str(player.scene.failure)
    player.tap("escape")
    assert player.game is game


@pytest.mark.parametrize(
    ("steps", "name"),
    [(0, "Lantern Walk"), (1, "Lantern Walk"), (2, "Lost Property"), (3, "Meadow")],
)
def test_map_selection_opens_on_the_map_that_the_menu_names(window, steps, name):
    player = window()
    player.tap(*["right"] * steps)
    player.choose("Map Selection")
    assert player.scene.menu.current.label == name
