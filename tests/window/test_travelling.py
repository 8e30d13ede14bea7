"""A pack and its theme go from a designer to a friend, and are kept and removed in the window."""

import json
import shutil
from zipfile import ZipFile

import pygame
import pytest

from pacman.content.packs.themes import open_theme
from pacman.ui.theme.custom import load_theme
from pacman.ui.theme.theme import OWN_FOLDER, own_manifest, own_theme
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
    shutil.copy(OWN_FOLDER / "pictures" / "life.png", folder / "theme" / "moth.png")
    shutil.copy(OWN_FOLDER / "sounds" / "gate.wav", folder / "theme" / "sip.wav")
    (folder / "theme" / "draft.psd").write_bytes(b"private")
    return folder


@pytest.fixture
def zipped(pack, command):
    assert command("pack", str(pack), "-o", str(pack.with_suffix(".zip"))).status == 0
    return pack.with_suffix(".zip")


def drop(player, path):
    player.post(pygame.DROPFILE, file=str(path))
    player.frames(2)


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
    drop(player, zipped)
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
def test_a_newer_copy_replaces_the_older_only_when_asked(window, pack, zipped, answer, kept):
    player = window()
    drop(player, zipped)
    player.choose("Keep it")
    (pack / "1.txt").write_text("#######\n#....P#\n#######")
    drop(player, pack)
    player.choose(answer)
    packs = player.app.user.home.packs
    assert len(list(packs.iterdir())) == kept
    assert ((packs / "moor.zip").read_bytes() == zipped.read_bytes()) == (answer != "Replace it")


def test_a_dropped_theme_is_kept_and_settings_chooses_among_the_kept(window, pack):
    player = window()
    drop(player, pack / "theme")
    player.choose("Keep it")
    shutil.rmtree(pack)
    player = window()
    assert player.app.art.theme.name("pacman") == "Moth"
    player.choose("Settings", "Theme")
    assert player.app.art.theme is own_theme()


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
