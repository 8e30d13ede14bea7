import pygame
import pytest

from pacman.files.catalogue import RESOURCES
from tests.window.driver import DOOMED, write_config

FEAST = """
    ###########
    #.   b o.P#
    ###########
"""


def test_each_thing_that_happens_has_its_effect(window, map_file, tmp_path):
    player = window("play", write_config(tmp_path, map_file(FEAST), ghost_speed=0.1))
    player.until_scene("Ending")
    heard = [name for name in player.sounds if name != "ready"]
    assert heard == ["pellet_0", "power_pellet", "ghost_eaten", "pellet_1", "level_cleared", "won"]


def test_a_death_sounds_and_so_does_the_end(window, map_file, tmp_path):
    player = window("play", write_config(tmp_path, map_file(DOOMED)))
    player.until_scene("Ending")
    assert player.sounds[-2:] == ["death", "game_over"]


def test_music_differs_between_menu_level_and_fright(window, map_file):
    menu = window().scene.loops()
    player = window("play", map_file(FEAST))
    player.until_playing()
    level = player.scene.loops()
    player.until(lambda: player.game.score > 10)
    assert len({menu, level, player.scene.loops(), (None, None)}) == 4


def test_the_arcade_siren_rises_as_the_dots_run_out(window, map_file):
    player = window(
        "play", map_file("#" * 23 + "\n#" + "." * 20 + "P#\n" + "#" * 23), "--mode=arcade"
    )
    player.until_playing()
    sirens = []
    while player.game.phase == "playing":
        sirens.append(player.scene.loops()[1])
        player.frames(1)
    assert list(dict.fromkeys(sirens)) == [f"siren_{pitch}" for pitch in range(5)]


@pytest.mark.parametrize("mode", ["classic", "arcade", "tour", "grid"])
def test_a_game_plays_through_the_real_mixer(window, mode):
    player = window("play", "--mode", mode, "--autopilot", "--seed", 2)
    player.app.start_devices()
    player.wait(20)
    assert pygame.mixer.get_busy()
    assert all((RESOURCES / "sounds" / f"{name}.wav").exists() for name in set(player.sounds))


def test_m_mutes_all_that_is_sounding_and_is_remembered(window):
    player = window()
    player.app.start_devices()
    player.frames(1)
    music = pygame.mixer.Channel(0).get_sound()
    assert 0 < music.get_volume() < 0.75
    player.tap("m")
    assert music.get_volume() == 0
    assert window().app.preferences.muted


def test_the_mute_flag_holds_for_one_run_only(window):
    assert window("play", "--mute").app.preferences.muted
    assert not window().app.preferences.muted


def test_with_no_sound_device_the_game_runs_silently(window, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    player = window()
    player.app.start_devices()
    player.tap("down", "up", "return", "m", "p", "p")
    player.wait(3)
    assert pygame.mixer.get_init() is None
    assert player.game.score > 0
