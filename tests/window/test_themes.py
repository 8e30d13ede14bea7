"""A designer's theme, laid over the game's own."""

import json
import struct

import pygame
import pytest

from pacman.cli.main import main
from pacman.ui.first_pictures import SKETCH
from pacman.ui.theme.custom import load_theme
from pacman.ui.theme.theme import OWN_FOLDER, own_theme

RED = 255, 0, 0


@pytest.fixture
def theme(tmp_path):
    folder = tmp_path / "theme"
    folder.mkdir()
    picture = pygame.Surface((32, 16))
    picture.fill(RED)
    pygame.image.save(picture, folder / "red.png")
    pygame.image.save(picture, tmp_path / "outside.png")
    pygame.image.save(pygame.Surface((20, 16)), folder / "odd.png")
    (folder / "huge.png").write_bytes(b"\x89PNG" + bytes(12) + struct.pack(">II", 60_000, 60_000))
    (folder / "words.txt").write_text("not a picture, a sound or a font")

    def write(manifest):
        text = manifest if isinstance(manifest, str) else json.dumps(manifest, indent=1)
        (folder / "theme.json").write_text(text)
        return folder

    return write


def test_our_own_theme_passes_the_check_that_a_designers_does():
    assert load_theme(OWN_FOLDER)[1] == []


def test_our_own_theme_names_every_file_in_its_folder():
    theme = own_theme()
    named = {theme.font, *theme.pictures.values(), *(clip.file for clip in theme.clips.values())}
    named |= {file for each in theme.palettes.values() for file in each[:2]}
    named |= {file for files in (*theme.sounds.values(), *theme.music.values()) for file in files}
    named |= {SKETCH, OWN_FOLDER / "theme.json"}
    assert set(OWN_FOLDER.rglob("*.*")) == named


def test_what_a_theme_sets_is_used_and_the_rest_falls_back(window, theme):
    folder = theme({"names": {"pacman": "Zoë"}, "clips": {"pacman.move": {"file": "red.png"}}})
    player = window("play", "--theme", folder)
    pip = player.stage.view.viewport.square(player.game.world.pacman.tile)
    assert player.surface.get_at(pip.center)[:3] == pytest.approx(RED, abs=6)
    assert [player.app.art.theme.name(each) for each in ("pacman", "blinky")] == ["Zoë", "Bram"]


@pytest.mark.parametrize(
    ("manifest", "line", "cause"),
    [
        ('{\n"names": {"pacman": "A",}\n}', 2, "comma"),
        ({"version": 2}, 2, "version"),
        ({"clips": {"pellet": {"file": "gone.png"}}}, 4, "gone.png"),
        ({"clips": {"pellet": {"file": "../outside.png"}}}, 4, "inside its own folder"),
        ({"clips": {"pellet": {"file": "odd.png"}}}, 4, "square frames"),
        ({"clips": {"pellet": {"file": "huge.png"}}}, 4, "4096"),
        ({"clips": {"pellet": {"size": 0}}}, 4, "size"),
        ({"clips": {"moth.walk": {"size": 1}}}, 3, "needs a"),
        ({"pictures": {"logo": "words.txt"}}, 3, "PNG or JPEG"),
        ({"sounds": {"pellet": ["words.txt"]}}, 4, "WAV"),
        ({"font": "words.txt"}, 2, "font"),
        ({"colours": {"paper": {"text": "red"}}}, 4, "not a colour"),
        ({"level_palettes": ["lwan"]}, 3, "lawn"),
    ],
)
def test_check_points_at_the_cause(theme, capsys, manifest, line, cause):
    assert main(["check", "--json", str(theme(manifest))]) == 1
    [problem] = json.loads(capsys.readouterr().out)[0]["problems"]
    assert problem["line"] == line
    assert cause in problem["message"]


def test_a_misspelt_key_is_only_a_warning(theme, capsys):
    assert main(["check", str(theme({"nmaes": {}}))]) == 0
    assert "names" in capsys.readouterr().out


@pytest.mark.parametrize("command", [[], ["play"], ["edit"]])
def test_with_a_broken_theme_the_game_says_so_and_goes_on_in_its_own(window, theme, command):
    player = window(*command, "--theme", theme({"font": 3}))
    assert "theme.json:2:" in player.app.notices.shown
    assert player.app.art.theme is own_theme()


def test_render_takes_a_theme(theme, tmp_path):
    folder, picture = theme({"palettes": {"lawn": {"hedge": ["#ff0000"] * 2}}}), tmp_path / "a.png"
    assert main(["render", "new-map", "--theme", str(folder), "-o", str(picture)]) == 0
    assert pygame.image.load(picture).get_at((2, 2))[:3] == pytest.approx(RED, abs=6)
