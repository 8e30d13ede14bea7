"""A pack and its theme go from a designer to a friend, and are kept and removed in the window."""

import json
import shutil
from pathlib import Path
from zipfile import ZipFile

import pygame
import pytest

from pacman.content.names import THEME_FOLDER, own_manifest
from pacman.content.packs.themes import open_theme
from pacman.storage.home import Home
from pacman.ui.theme.choosing import load_theme
from pacman.ui.theme.theme import own_theme
from pacman.workshop.shelf import theme_offer
from tests.support import level_of

pytestmark = pytest.mark.usefixtures("small_window")


@pytest.fixture
def pack(tmp_path):
    folder = tmp_path / "moor"
    (folder / "theme").mkdir(parents=True)
    for number, text in enumerate(["#####\n#.P.#\n#####", "######\n#..P.#\n######"], 1):
        (folder / f"{number}.txt").write_text(text.replace("P.", "P#"))
    levels = [
        {"levelNo": n, "map": f"{n}.txt", "area": "moor", "par": 9, **level_of()} for n in (1, 2)
    ]
    (folder / "config.json").write_text(
        json.dumps({"name": "Moor", "numLives": 1, "levels": levels})
    )
    theme = {
        "names": {"pacman": "Moth"},
        "clips": {"pacman.move": {"file": "moth.png"}},
        "sounds": {"pellet": ["sip.wav"]},
        "palettes": {"moor": {"hedge": ["#400000", "#ff0000"]}},
    }
    (folder / "theme" / "theme.json").write_text(json.dumps(theme))
    shutil.copy(THEME_FOLDER / "pictures" / "lantern.png", folder / "theme" / "moth.png")
    shutil.copy(THEME_FOLDER / "sounds" / "gate.wav", folder / "theme" / "sip.wav")
    (folder / "theme" / "draft.psd").write_bytes(b"private")
    return folder


@pytest.fixture
def zipped(pack, command):
    assert command("pack", str(pack), "-o", str(pack.with_suffix(".zip"))).status == 0
    return pack.with_suffix(".zip")


def test_the_zip_carries_what_the_theme_names_and_check_knows_its_palettes(zipped, command):
    names = {name for name in ZipFile(zipped).namelist() if name.startswith("theme/")}
    assert names == {"theme/theme.json", "theme/moth.png", "theme/sip.wav"}
    assert "area" not in command("check", str(zipped)).out


def test_a_broken_theme_fails_check_and_pack(pack, command):
    (pack / "theme" / "moth.png").write_text("no picture")
    assert "moth.png" in command("check", str(pack)).out
    assert command("pack", str(pack), "-o", str(pack.with_suffix(".zip"))).status == 1
    assert not pack.with_suffix(".zip").exists()


def test_render_draws_any_level_in_the_packs_theme(zipped, command, tmp_path):
    command("render", str(zipped), "--level", "2", "-o", str(tmp_path / "a.png"))
    picture = pygame.image.load(tmp_path / "a.png")
    red, green, _, _ = pygame.transform.average_color(picture, (16, 0, 64, 10))
    assert (picture.get_width(), red > 2 * green) == (6 * 16, True)


def test_a_dropped_pack_is_kept_played_in_its_theme_and_removed_with_its_medals_left(
    window, zipped
):
    player = window()
    player.drop(zipped)
    player.choose("Keep it")
    zipped.unlink()
    assert player.app.art.theme.note("blinky") == "Charges straight at Moth."
    player.tap("return")
    player.until_scene("Results")
    player.tap("escape", "escape")
    assert (player.scene_name, player.app.art.theme) == ("Title", own_theme())
    player = window()
    player.choose("More to Play", "Level Packs", "Moor", "Remove", "Remove")
    home = player.app.user.home
    assert (list(home.packs.iterdir()), player.app.user.progress.is_empty) == ([], False)
    assert [path.name for path in home.removed.iterdir()] == ["moor.zip"]


@pytest.mark.parametrize(
    ("answer", "kept"), [("Cancel", 1), ("Only play it", 1), ("Keep both", 2), ("Replace it", 1)]
)
def test_another_copy_replaces_the_kept_one_only_when_asked(window, pack, zipped, answer, kept):
    player = window()
    player.drop(zipped)
    player.choose("Keep it")
    (pack / "1.txt").write_text("#######\n#....P#\n#######")
    player.drop(pack)
    player.choose(answer)
    packs = player.app.user.home.packs
    assert len(list(packs.iterdir())) == kept
    assert ((packs / "moor.zip").read_bytes() == zipped.read_bytes()) == (answer != "Replace it")


def test_a_dropped_theme_is_kept_and_settings_chooses_among_the_kept(window, pack):
    player = window()
    player.drop(pack / "theme")
    player.choose("Keep it")
    shutil.rmtree(pack)
    player = window()
    assert player.app.art.theme.name("pacman") == "Moth"
    player.choose("Settings", "Theme")
    assert player.app.art.theme is own_theme()


def renamed(pack, name):
    """A zip of that name, of a pack that has none of its own."""
    config = json.loads((pack / "config.json").read_text())
    config.pop("name", None)
    (pack / "config.json").write_text(json.dumps(config | {"author": name}))
    shutil.make_archive(str(pack.with_name(name)), "zip", pack)
    return pack.with_name(f"{name}.zip")


def test_each_of_several_files_dropped_at_once_is_asked_about(window, pack):
    player = window()
    player.drop(*(renamed(pack, name) for name in "abc"))
    for name in "abc":
        assert player.scene.title == f"Keep {name}?"
        player.choose("Keep it")
        player.frames(1)
    assert len(list(player.app.user.home.packs.iterdir())) == 3


NAMES = [
    "Zoe's mazes (2)",
    "a+b",
    "v1.2",
    "Zoe\N{COMBINING DIAERESIS}",
    "मेरा",
    "long name " * 6 + "!",
]


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("kind", ["packs", "themes"])
def test_what_is_kept_is_known_again_whatever_it_is_called(window, pack, name, kind):
    source = renamed(pack, name) if kind == "packs" else (pack / "theme").rename(pack / name)
    player = window()
    player.drop(source)
    player.choose("Keep it")
    player.drop(source)
    assert player.scene_name != "Question"
    (pack / "1.txt").write_text("#..P#")
    (source / "README" if kind == "themes" else pack / "README").write_text("Another version")
    player.drop(source if kind == "themes" else renamed(pack, name))
    player.choose("Replace it")
    assert len(list(getattr(player.app.user.home, kind).iterdir())) == 1


def test_a_sound_that_cannot_be_played_fails_check_and_costs_only_that_sound(window, pack, command):
    (pack / "theme" / "sip.wav").write_bytes(b"RIFF")
    assert command("check", str(pack / "theme")).status == 1
    theme = window("--theme", pack / "theme").app.art.theme
    assert (theme.name("pacman"), theme.sounds["pellet"]) == ("Moth", own_theme().sounds["pellet"])


def test_a_theme_is_named_after_its_pack_only_if_it_lies_in_one(pack, tmp_path):
    (tmp_path / "Downloads").mkdir()
    loose = shutil.make_archive(str(tmp_path / "Downloads" / "theme"), "zip", pack / "theme")
    titles = [theme_offer(Path(it), Home(tmp_path)).title for it in (loose, pack / "theme")]
    assert titles == ["theme", "moor"]


def test_a_copy_of_the_games_own_theme_can_be_kept(window, tmp_path):
    player = window()
    player.drop(shutil.copytree(THEME_FOLDER, tmp_path / "mine"))
    player.choose("Keep it")
    assert (player.app.user.settings.current.theme, player.app.notices.shown) == ("mine.zip", None)
    assert player.app.art.theme is not own_theme()


def test_keeping_a_pack_reads_none_of_its_maps_again(window, zipped, monkeypatch):
    player = window()
    player.drop(zipped)
    monkeypatch.delattr("pacman.play.campaign.played")
    player.choose("Keep it")
    assert player.scene.campaign.path.parent == player.app.user.home.packs


def test_the_garden_finds_a_pack_whose_zip_has_replaced_its_folder(window, pack, pacman_home):
    shutil.copytree(pack, pacman_home / "packs" / "work in progress")
    player = window()
    player.choose("More to Play", "Level Packs", "Moor", "Level by level")
    player.drop(pack)
    assert "folder, which may hold your own work" in player.scene.text
    player.choose("Replace it")
    player = window()
    player.choose("The Garden")
    assert player.scene.campaign.path.name == "work in progress.zip"


def test_a_kept_theme_is_removed_in_settings(window, pack):
    player = window()
    player.drop(pack / "theme")
    player.choose("Keep it", "Settings")
    player.select("Theme")
    player.tap("e")
    player.choose("Remove")
    home = player.app.user.home
    assert (list(home.themes.iterdir()), player.app.art.theme) == ([], own_theme())
    assert [path.name for path in home.removed.iterdir()] == ["moor.zip"]


def test_a_kept_theme_that_is_gone_is_mentioned_once(window, pack):
    player = window()
    player.drop(pack / "theme")
    player.choose("Keep it")
    shutil.rmtree(player.app.user.home.themes)
    assert ["is gone" in str(window().app.notices.shown) for _ in range(2)] == [True, False]


def test_no_sentence_of_a_theme_that_renames_pip_names_her(pack):
    theme, _ = load_theme(open_theme(pack / "theme"))
    assert [key for key in own_manifest()["notes"] if "Pip" in theme.note(key)] == []


def test_a_double_click_on_a_dialogs_button_does_not_paint_beneath_it(window):
    player = window("edit")
    player.resize((800, 500))
    editor = player.scene
    player.tap("r")
    cancel = player.scene._hotspots[-1].rect.center
    player.click(cancel)
    player.click(cancel)
    assert (player.scene, editor.document.has_unsaved_work) == (editor, False)
    player.wait(1)
    player.click(cancel)
    assert editor.document.has_unsaved_work


def test_a_rectangle_is_drawn_copied_and_pasted_by_keys(window):
    player = window("edit")
    draft = player.scene.document.draft
    walls = len(draft.layout.walls)
    for tool, way in ("u", ("right", "down")), ("s", ("left", "up")):
        player.tap(tool)
        player.down("space")
        player.tap(*way * 2)
        player.up("space")
    player.tap("c", mod=pygame.KMOD_LCTRL)
    player.tap(*["left"] * 5)
    player.tap("v", mod=pygame.KMOD_LCTRL)
    assert len(draft.layout.walls) == walls + 16
