import pygame
import pytest

from pacman.cli.main import main
from pacman.storage.replays.file import load_replay
from pacman.ui.scenes.game.practice import predicted_paths
from tests.window.driver import DOOMED, write_config


def hold(player, key, frames):
    player.down(key)
    player.frames(frames)
    player.up(key)


def test_practice_starts_from_the_menu_at_the_chosen_level(window):
    player = window()
    player.choose("More to Play")
    player.select("Practice")
    player.tap("right", "right", "return")
    assert (player.scene_name, player.game.level) == ("Practice", 3)


def test_lives_are_endless(window, map_file, tmp_path):
    player = window("play", write_config(tmp_path, map_file(DOOMED), lives=1), "--practice")
    player.wait(20)
    assert player.sounds.count("classic.death") > 1
    assert not player.game.over


def test_rewinding_goes_back_through_a_death_and_play_goes_on(window, map_file, tmp_path):
    player = window("play", write_config(tmp_path, map_file(DOOMED)), "--practice")
    player.until(lambda: player.game.phase == "dying")
    player.frames(20)
    hold(player, "r", 15)
    assert player.game.phase == "playing"
    hold(player, "right", 20)
    assert player.game.world.pacman.tile == (5, 1)


def test_rewinding_reaches_thirty_seconds_back_and_no_further(window):
    player = window("play", "--mode", "arcade", "--practice", "--seed", 1, "--scale", 1)
    player.tap("tab")
    player.wait(40)
    present = player.game.tick
    player.down("r")
    player.wait(20)
    assert present - player.game.tick == pytest.approx(30 * 60, abs=2)


def test_slow_motion_halves_the_speed(window):
    player = window("play", "--practice")
    player.tap("f")
    before = player.game.tick
    player.frames(40)
    assert player.game.tick == before + 20


def test_the_predicted_paths_come_true_and_predicting_changes_nothing(window):
    player = window("play", "--mode", "arcade", "--seed", 1)
    player.until_playing()
    before, heard = player.game.describe(), len(player.sounds)
    path = predicted_paths(player.game, None)[0]
    assert (player.game.describe(), len(player.sounds)) == (before, heard)
    walked = [player.game.world.ghosts[0].tile]
    for _ in range(90):
        player.frames(1)
        walked.append(player.game.world.ghosts[0].tile)
    assert list(dict.fromkeys(walked)) == path
    assert len(path) > 5


@pytest.mark.parametrize("options", [[], ["--practice"], ["--mode", "grid"]])
def test_a_game_recorded_in_the_window_verifies(window, tmp_path, options):
    file = tmp_path / "game.replay"
    player = window("play", "--record", file, *options)
    for key in "right", "up", "r", "left", "down":
        hold(player, key, 45)
    player.post(pygame.QUIT)
    last = player.game.describe()
    player.frames(1)
    assert load_replay(file).final_state == last
    assert main(["replay", str(file), "--verify"]) == 0


def test_playing_again_does_not_replace_a_recording_of_a_whole_game(window, map_file, tmp_path):
    file = tmp_path / "game.replay"
    player = window("play", write_config(tmp_path, map_file(DOOMED)), "--record", file)
    player.until_ending()
    player.tap("return", "return")
    player.app.quit()
    assert load_replay(file).final_state["phase"] == "game_over"


@pytest.fixture
def viewer(window, tmp_path):
    file = str(tmp_path / "tour.replay")
    main(["simulate", "--mode=tour", "--autopilot", "--seed=1", "--ticks=3000", "--record", file])
    return window("replay", file)


@pytest.mark.parametrize(("keys", "ticks"), [([], 40), (["down"] * 5, 10), (["up"] * 5, 320)])
def test_a_replay_runs_from_a_quarter_to_eight_times_the_speed(viewer, keys, ticks):
    viewer.tap(*keys)
    before = viewer.game.tick
    viewer.frames(40)
    assert viewer.game.tick == before + ticks


def test_a_paused_replay_steps_one_tick_either_way(viewer):
    viewer.frames(9)
    viewer.tap("space", "right", "right", "left")
    viewer.frames(5)
    assert viewer.game.tick == 11


def test_seeking_anywhere_and_playing_on_ends_in_the_recorded_state(viewer, tmp_path):
    for key in "end", "left", "left", "home", "right":
        viewer.tap(key)
        viewer.until(lambda: viewer.stage.seeking_to is None)
    assert viewer.game.tick == 300
    bar = viewer.stage.footer().bar(viewer.stage._footer_rect)
    viewer.click((bar.left + bar.w * 9 // 10, bar.centery))
    viewer.until(lambda: viewer.stage.seeking_to is None)
    assert viewer.game.tick == pytest.approx(2700, abs=20)
    viewer.wait(8)
    assert viewer.game.describe() == load_replay(tmp_path / "tour.replay").final_state


def test_a_long_seek_shows_its_progress_frame_by_frame_and_escape_stops_it(viewer, monkeypatch):
    monkeypatch.setattr(
        "pacman.ui.scenes.game.replay._SEEK_SECONDS_A_FRAME", -1
    )  # One tick a frame.
    viewer.tap("end")
    first = viewer.game.tick
    viewer.frames(10)
    assert viewer.game.tick == first + 10
    assert "Seeking" in [hint.key for hint in viewer.stage.footer().hints]
    viewer.tap("escape")
    assert (viewer.scene_name, viewer.stage.seeking_to) == ("ReplayScene", None)


@pytest.mark.parametrize("mode", ["classic", "arcade", "tour"])
@pytest.mark.parametrize("way_out", ["Give up", "Restart"])
def test_giving_up_a_game_first_says_that_its_score_is_lost(window, mode, way_out):
    player = window("play", "--mode", mode, "--scale", 1)
    player.until(lambda: player.game.score)
    game = player.game
    player.tap("p")
    player.choose(way_out)
    assert f"This one has {game.score} points" in player.scene.text
    player.choose(way_out)
    assert all(getattr(scene, "game", None) is not game for scene in player.app.scenes)
    assert player.stored_scores() == []


def test_a_restart_keeps_the_overlay_and_the_speed_as_the_player_set_them(window):
    player = window("play", "--practice")
    player.tap("tab", "f", "p")
    player.choose("Restart")
    assert (player.scene.options.shows_thoughts, player.scene.speed) == (False, 0.5)
