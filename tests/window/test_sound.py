import threading
import wave
from array import array

import pygame
import pytest

from pacman.storage.settings import Settings
from pacman.ui.audio import players
from pacman.ui.audio.mixer import SAMPLE_RATE
from pacman.ui.audio.players import SoundEffects
from pacman.ui.audio.speaker import Music, Speaker
from tests.jobs import hear_out
from tests.window.driver import DOOMED, write_config

FEAST = """
    ###########
    #.   b o.P#
    ###########
"""
LOUDEST = Settings(music_volume=10, effects_volume=10)
LENGTH = 20_000


def effects_of(player):
    names = (name.rpartition(".")[2] for name in player.sounds)
    return [name for name in names if name not in ("ready", "step")]


def corridor(row):
    return "\n".join(["#" * (len(row) + 2), f"#{row}#", "#" * (len(row) + 2)])


def test_each_thing_that_happens_has_its_effect(window, map_file, tmp_path):
    player = window("play", write_config(tmp_path, map_file(FEAST), ghost_speed=0.1))
    player.until_ending()
    heard = ["pellet", "power_pellet", "ghost_eaten", "pellet", "level_cleared", "won"]
    assert effects_of(player) == heard
    assert "classic.pellet" in player.sounds


def test_her_fall_sounds_half_a_second_after_she_is_caught(window, map_file, tmp_path):
    player = window("play", write_config(tmp_path, map_file(DOOMED)))
    player.until(lambda: player.game.lives == 0)
    caught = player.game.tick
    player.until(lambda: "classic.death" in player.sounds)
    assert player.game.tick - caught == pytest.approx(30, abs=1)
    player.until_ending()
    assert effects_of(player)[-2:] == ["death", "game_over"]


def test_dew_in_a_row_climbs_and_a_pause_starts_it_again(window, map_file, tmp_path):
    player = window("play", write_config(tmp_path, map_file(corridor("..        .. ...P"))))
    asked = []
    player.app.speaker.play = lambda name, step=0: asked.append((name, step))
    player.until_ending()
    assert [step for name, step in asked if name == "classic.pellet"] == [0, 1, 2, 3, 4, 0, 1]


def test_music_differs_between_menu_level_and_fright(window, map_file):
    assert window().scene.music() == Music("menu")
    player = window("play", map_file(FEAST))
    assert player.scene.music() == Music("lawn", cued=True)
    player.until_playing()
    assert player.scene.music() == Music("lawn", 0)
    player.until(lambda: player.game.score > 10)
    assert player.scene.music() == Music("frightened")


def test_music_is_as_full_as_the_share_of_dew_drunk(window, map_file):
    player = window("play", map_file(corridor("....P")))
    player.until_playing()
    shares = set()
    while music := player.scene.music():
        shares.add(music.fullness)
        player.frames(1)
    assert shares == {0, 0.25, 0.5, 0.75}


@pytest.mark.parametrize("mode", ["classic", "arcade", "tour", "grid"])
def test_a_game_plays_through_the_real_mixer(window, mode):
    player = window("play", "--mode", mode, "--autopilot", "--seed", 2)
    player.app.speaker.start()
    player.until_playing()
    player.wait(1)
    hear_out(player.app.speaker)
    assert voices()
    assert any(name.startswith(f"{mode}.") for name in player.sounds)


def test_m_mutes_all_that_is_sounding_and_is_remembered(window):
    player = window()
    player.app.speaker.start()
    player.frames(1)
    hear_out(player.app.speaker)
    (music,) = voices()
    assert 0 < music.get_volume() < 0.75
    player.tap("m")
    hear_out(player.app.speaker)
    assert music.get_volume() == 0
    assert window().app.preferences.muted


def test_the_mute_flag_holds_for_one_run_only(window):
    assert window("play", "--mute").app.preferences.muted
    assert not window().app.preferences.muted


def test_with_no_sound_device_the_game_runs_silently(window, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    player = window()
    player.app.speaker.start()
    player.tap("down", "up", "return", "m", "p", "p")
    player.wait(3)
    assert pygame.mixer.get_init() is None
    assert player.game.score > 0


def sounding(channels):
    return [each.get_sound() for each in map(pygame.mixer.Channel, channels) if each.get_busy()]


def voices():
    return sounding(range(SoundEffects.CHANNELS, pygame.mixer.get_num_channels() - 1))


def first_samples(sounds):
    return [array("h", sound.get_raw())[0] for sound in sounds]


@pytest.fixture
def ramp(tmp_path):
    """A file whose samples count up from `first`, so a sample tells both file and place."""

    def write(first, length=LENGTH):
        path = tmp_path / f"{first}.wav"
        with wave.open(str(path), "wb") as file:
            file.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
            file.writeframes(array("h", range(first, first + length)))
        return path

    return write


@pytest.fixture
def speaker():
    def start(effects=None, music=None):
        made = Speaker(effects or {}, music or {})
        made.set_volumes(LOUDEST, muted=False)
        made.start()
        return made

    pygame.init()
    pygame.mixer.quit()
    yield start
    pygame.quit()


def loop(speaker, *pieces):
    for piece in pieces:
        speaker.loop(piece)
    hear_out(speaker)
    return voices()


def test_a_cued_piece_is_silent_and_then_begins_at_its_beginning(speaker, ramp):
    file = ramp(1)
    speaker = speaker(music={"menu": [ramp(5000)], "lawn": [file]})
    assert loop(speaker, Music("menu"), Music("lawn", cued=True)) == []
    speaker.drop_silent_music()
    file.unlink()  # It has been read already.
    assert first_samples(loop(speaker, Music("lawn"))) == [1]


def test_an_effect_falls_back_on_its_plain_name_or_is_silent(speaker, ramp):
    speaker = speaker({"pellet": [ramp(1)], "tour.pellet": [ramp(2)], "grid.pellet": []})
    for name in "tour.pellet", "classic.pellet", "grid.pellet", "classic.step":
        speaker.play(name)
    hear_out(speaker)
    assert first_samples(sounding(range(SoundEffects.CHANNELS))) == [2, 1]
    speaker.stop_effects()
    hear_out(speaker)
    assert not pygame.mixer.get_busy()


def test_a_run_of_short_effects_does_not_cut_a_long_one(speaker, ramp):
    speaker = speaker({"long": [ramp(1, 30_000)], "short": [ramp(2, 5000)]})
    for name in ["long"] + ["short"] * 10:
        speaker.play(name)
    hear_out(speaker)
    assert 1 in first_samples(sounding(range(SoundEffects.CHANNELS)))


@pytest.mark.parametrize("notes", [1, 2, 10])
def test_a_scale_is_climbed_and_then_wandered_over(notes):
    effects = SoundEffects({"dew": range(notes)})
    run = [effects.file_for("dew", step) for step in range(100)]
    assert run[:notes] == list(range(notes))
    assert len(set(run[-16:])) == min(notes, 7)


def test_voices_come_in_one_by_one(speaker, ramp):
    speaker = speaker(music={"tune": [ramp(1), ramp(2), ramp(3), ramp(4)]})
    for fullness, heard in (0, 1), (0.25, 2), (0.5, 3), (0.75, 4), (1, 4):
        volumes = [voice.get_volume() for voice in loop(speaker, Music("tune", fullness))]
        assert volumes == [1] * heard + [0] * (4 - heard)
    assert 0 < loop(speaker, Music("tune", 0.15))[1].get_volume() < 1


@pytest.mark.parametrize("between", [[None], [Music("a"), Music("b"), None]])
def test_a_tune_that_was_cut_short_goes_on_where_it_was(speaker, ramp, monkeypatch, between):
    clock = [0]
    monkeypatch.setattr(players, "monotonic", lambda: clock[0])
    speaker = speaker(music={"tune": [ramp(1), ramp(2)], "a": [ramp(3)], "b": [ramp(4)]})
    loop(speaker, Music("tune"))
    clock[0] = 1
    assert loop(speaker, *between) == []
    clock[0] = 5
    place = SAMPLE_RATE % LENGTH
    first, second = loop(speaker, Music("tune"))
    assert array("h", first.get_raw()).tolist() == [
        1 + (place + sample) % LENGTH for sample in range(LENGTH)
    ]
    assert first_samples([second]) == [2 + place]


def test_a_new_tune_takes_the_memory_of_the_last(speaker, ramp):
    speaker = speaker(music={"one": [ramp(1), ramp(2)], "two": [ramp(3), ramp(4)]})
    before = loop(speaker, Music("one"))
    assert loop(speaker, Music("two"), Music("one"))[0] is not before[0]


def test_files_that_cannot_be_decoded_are_silent(speaker, ramp, tmp_path):
    (tmp_path / "noise.ogg").write_bytes(b"OggS and then nonsense")
    broken = [tmp_path / "noise.ogg", tmp_path / "missing.wav", tmp_path, ramp(1, length=0)]
    speaker = speaker({"effect": broken}, {"tune": [*broken, ramp(2)], "none": broken})
    for step in range(len(broken)):
        speaker.play("effect", step)
    assert first_samples(loop(speaker, Music("tune"))) == [2]
    loop(speaker, Music("none"), Music("unlisted"))
    assert not pygame.mixer.get_busy()


def test_the_caller_does_not_wait_while_music_is_decoded(speaker, ramp, monkeypatch):
    returned, decode = threading.Event(), players.decode
    monkeypatch.setattr(players, "decode", lambda file: decode(file) if returned.wait(2) else None)
    speaker = speaker({"effect": [ramp(1)]}, {"tune": [ramp(2)]})
    speaker.loop(Music("tune"))
    speaker.play("effect")
    returned.set()
    assert first_samples(loop(speaker)) == [2]


def test_a_bug_in_the_speakers_thread_is_raised(speaker, ramp, monkeypatch):
    monkeypatch.setattr(players, "decode", lambda file: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        loop(speaker(music={"tune": [ramp(1)]}), Music("tune"))
