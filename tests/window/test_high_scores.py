"""Which games are stored, and under what name."""

import pygame
import pytest

from pacman.storage.replays.file import load_replay
from tests.window.driver import DOOMED, ONE_PELLET, write_config

pytestmark = pytest.mark.usefixtures("small_window")


@pytest.fixture
def doomed(map_file, tmp_path):
    return write_config(tmp_path, map_file(DOOMED), levels=2, ghost_speed=0.5)


def test_from_the_menu_through_a_game_and_name_entry_back_to_the_menu(window, pacman_home):
    (pacman_home / "maps").mkdir()
    (pacman_home / "maps" / "doomed.txt").write_text("#########\n#b....P.#\n#########\n")
    player = window()
    player.tap("right", "right", "right")
    player.choose("Map Selection", "doomed", "Play")
    player.until_ending()
    score = player.game.score
    player.type("Zoë O'N")
    player.tap("backspace", "return")
    player.choose("Quit to menu")
    player.frames(1)
    assert player.scene_name == "Title"
    assert [(each.name, each.score) for each in player.scene._scores] == [("Zoë O'", score)]
    assert [table[:2] for table in player.app.user.scores.tables()] == [("tour", "doomed")]


def test_the_score_is_stored_under_the_last_name_the_moment_the_game_ends(window, doomed):
    player = window("play", doomed)
    player.app.user.settings.change(name="Ada")
    player.until(lambda: player.game.over)
    assert player.stored_scores() == [("Ada", 20)]


def test_closing_the_window_keeps_a_half_typed_name(window, doomed):
    player = window("play", doomed)
    player.until_ending()
    player.type("Gra")
    player.post(pygame.QUIT)
    player.frames(1)
    assert (player.app.scenes, player.stored_scores()) == ([], [("Gra", 20)])


def test_letters_that_are_bound_to_something_are_text_in_a_name(window, doomed):
    player = window("play", doomed)
    player.until_ending()
    for letter in "mwasdp":
        player.tap(letter)
        player.type(letter)
    player.type("\0\n")
    player.tap("return")
    assert player.stored_scores() == [("mwasdp", 20)]
    assert not player.app.preferences.muted


def test_a_steering_key_still_held_does_not_type_over_the_name(window, doomed):
    player = window("play", doomed)
    player.down("a")
    player.until_ending()
    player.type("a")
    player.tap("return")
    assert player.stored_scores() == [("PLAYER", 20)]


def test_a_name_is_entered_and_the_next_game_started_by_pad_alone(window, doomed):
    player = window("play", doomed)
    player.until_ending()
    player.button(
        "DPAD_UP", "DPAD_UP", "DPAD_RIGHT", "DPAD_UP", "DPAD_RIGHT", "DPAD_UP", "X", "A", "A"
    )
    assert player.stored_scores() == [("BA", 20)]
    assert (player.scene_name, player.game.score) == ("Play", 0)


def test_a_win_is_stored_too(window, map_file, tmp_path):
    player = window("play", write_config(tmp_path, map_file(ONE_PELLET), levels=2))
    player.until_ending()
    assert (player.game.phase, player.stored_scores()) == ("won", [("PLAYER", 20)])


@pytest.mark.parametrize("options", [["--level", 2], ["--autopilot"], ["--practice"], ["--watch"]])
def test_an_aided_game_records_no_score_and_one_key_plays_again(
    window, map_file, tmp_path, options
):
    player = window("play", write_config(tmp_path, map_file(ONE_PELLET), levels=2), *options)
    player.until_ending()
    assert player.stored_scores() == []
    player.tap("return")
    assert player.game.phase == "ready"


def test_a_game_that_was_slowed_for_a_moment_records_no_score(window, doomed):
    player = window("play", doomed)
    player.app.user.settings.change(speed_percent=90)
    player.frames(5)
    player.app.user.settings.change(speed_percent=100)
    player.until_ending()
    assert player.stored_scores() == []


@pytest.mark.parametrize("way_out", ["Restart", "Give up"])
def test_a_game_left_before_its_end_records_nothing(window, doomed, way_out, pacman_home):
    player = window("play", doomed)
    player.until(lambda: player.game.score)
    player.tap("p")
    player.choose(way_out, way_out)
    player.post(pygame.QUIT)
    player.frames(1)
    assert [path for path in pacman_home.rglob("*") if path.is_file()] == []


def test_the_last_game_and_a_top_five_game_can_be_watched(window, doomed):
    player = window("play", doomed)
    player.until_ending()
    ending = player.game.describe()
    assert load_replay(player.app.user.home.last_replay).final_state == ending
    player.tap("return")
    player.choose("Quit to menu", "High Scores")
    player.tap("left", "return")
    player.until(lambda: player.game.over)
    assert (player.scene_name, player.game.describe()) == ("ReplayScene", ending)


def test_a_damaged_score_file_is_kept_aside_and_the_player_told(window, pacman_home):
    (pacman_home / "scores.sqlite").write_bytes(b"not a database" * 100)
    player = window()
    assert "kept aside" in player.app.notices.shown
    assert (pacman_home / "scores.sqlite.damaged-1").exists()


def test_with_no_writable_folder_the_game_plays_and_says_so(window, doomed, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("PACMAN_HOME", str(tmp_path / "file" / "home"))
    player = window("play", doomed)
    player.until_ending()
    assert player.scene._result.remark == "Not stored yet. The game will try again."


def test_a_replay_shows_the_tables_best_score_from_its_start(window, doomed):
    player = window("play", doomed)
    player.until_ending()
    player.choose("Save name", "Watch replay")
    assert (player.game.score, player.scene.options.best_score) == (0, 20)


def test_a_win_in_grid_mode_names_its_time_bonus(window, monkeypatch):
    player = window("play", "--mode=grid", "--autopilot", "--seed=1")
    player.until(lambda: player.game.over)
    drawn, render = [], player.app.art.font.render
    monkeypatch.setattr(
        player.app.art.font, "render", lambda text, *rest: drawn.append(text) or render(text, *rest)
    )
    player.until_ending()
    assert f"with a time bonus of {player.game.score - (200 + 400 + 800 + 1600):,}" in drawn


def test_a_designers_own_map_does_not_get_the_title_of_its_bundled_namesake(window, map_file):
    own = map_file(DOOMED, "new-map.txt")
    window("play", own).until_ending()
    player = window("play", own)
    player.until(lambda: player.game.score)
    player.tap("p")
    player.choose("Save and quit")
    assert player.app.user.saved_games.all()[0].title.endswith(" new-map")
    player.choose("High Scores")
    assert player.scene.map_title == "Lantern Walk"
    player.tap("right")
    assert player.scene.map_title == "new-map"
    player.app.user.settings.change(maps={"classic": own})
    player.tap("escape")
    player.select("Map Selection")
    assert player.scene.menu.current.value == "new-map"


@pytest.mark.parametrize(("flags", "counts"), [([], 1), (["--autopilot"], 0), (["--practice"], 0)])
def test_only_a_game_that_counts_raises_the_best_on_show(window, doomed, flags, counts):
    player = window("play", doomed, *flags)
    player.stage.options.best_score = 5
    player.until(lambda: player.game.score)
    assert player.facts()[0].note == ("A new best!" if counts else "Best 5")
