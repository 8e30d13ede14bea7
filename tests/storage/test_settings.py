import json

import pytest
from platformdirs import user_data_path

from pacman.storage.home import Home
from pacman.storage.settings import Settings, SettingsStore

# As the first release wrote it. It must open, whole, in every later one.
VERSION_1 = {
    "version": 1,
    "music_volume": 3,
    "effects_volume": 10,
    "muted": True,
    "fullscreen": True,
    "window_scale": 2,
    "keys": {"up": 105},
    "colour_blind": True,
    "reduced_flashing": True,
    "speed_percent": 70,
    "mode": "tour",
    "maps": {"tour": "canyon"},
    "name": "Zoë",
}


@pytest.fixture
def home(pacman_home):
    return Home(pacman_home)


def test_a_version_1_file_opens_whole(home):
    home.settings.write_text(json.dumps(VERSION_1))
    opened = {"version": 1, **SettingsStore(home).current.model_dump()}
    assert opened == Settings().model_dump() | VERSION_1


def test_high_contrast_is_kept(home):
    SettingsStore(home).change(high_contrast=True)
    assert SettingsStore(home).current.high_contrast is True


def test_nothing_is_written_until_something_changes(home):
    assert SettingsStore(home).current == Settings()
    assert list(home.folder.iterdir()) == []


def test_two_running_copies_keep_each_others_changes(home):
    one, other = SettingsStore(home), SettingsStore(home)
    one.change(music_volume=1)
    other.change(name='"\0\ud800')
    assert SettingsStore(home).current == Settings(music_volume=1, name='"\0\ud800')


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b"\xff\xfe{",
        b"[]",
        b"[" * 100_000,
        b'{"music_volume": 3}',
        b'{"version": 1, "speed_percent": 0}',
        b'{"version": 1, "muted": "no"}',
        b'{"version": 1, "keys": {"up": "w"}}',
    ],
    ids=lambda damage: damage[:30].decode("latin-1").encode("ascii", "replace").decode(),
)
def test_damaged_settings_are_kept_aside_and_defaults_apply(home, damage):
    home.settings.write_bytes(damage)
    store = SettingsStore(home)
    assert store.current == Settings()
    assert "settings.json.damaged-1" in store.take_notices()[0]
    assert (home.folder / "settings.json.damaged-1").read_bytes() == damage


def test_a_newer_file_is_left_untouched(home):
    home.settings.write_text('{"version": 2, "muted": 7}')
    store = SettingsStore(home)
    store.change(muted=True)
    assert store.current.muted
    assert home.settings.read_text() == '{"version": 2, "muted": 7}'
    assert ["newer" in notice for notice in store.take_notices()] == [True]


def test_without_a_folder_changes_hold_for_the_run_and_the_player_is_told_once(home):
    (home.folder / "file").touch()
    store = SettingsStore(Home(home.folder / "file" / "home"))
    store.change(muted=True)
    store.change(music_volume=2)
    assert store.current == Settings(muted=True, music_volume=2)
    assert ["not saved" in notice for notice in store.take_notices()] == [True]


@pytest.mark.parametrize("data_home", [None, "data"])
def test_the_usual_folder_is_the_one_that_the_system_names(monkeypatch, tmp_path, data_home):
    monkeypatch.delenv("PACMAN_HOME")
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    monkeypatch.setenv("HOME", str(tmp_path))
    if data_home:
        monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / data_home))
    assert Home.default().folder == user_data_path("pacman-game", appauthor=False)
