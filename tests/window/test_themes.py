"""A designer's theme, laid over the game's own."""

import io
import json
import os
import shutil
import struct
from array import array
from pathlib import Path

import pygame
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.misc.psCharStrings import T2CharString
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables.TupleVariation import TupleVariation

from pacman.cli.main import main
from pacman.content.names import THEME_FOLDER
from pacman.content.packs.themes import open_theme
from pacman.ui.audio.mixer import decode, open_mixer
from pacman.ui.theme import media
from pacman.ui.theme.choosing import load_theme
from pacman.ui.theme.custom import theme_problems
from pacman.ui.theme.theme import own_theme
from tests.jobs import hear_out

RED = 255, 0, 0
PNG_START = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"


def wav(samples, bits, rate=44_100, codec=1, extensible=False):
    form = struct.pack(
        "<HHIIHH", 0xFFFE if extensible else codec, 1, rate, rate * bits // 8, bits // 8, bits
    )
    if extensible:
        form += struct.pack("<HHII", 22, bits, 4, codec) + bytes.fromhex("00001000800000aa00389b71")
    chunks = (b"fmt ", form), (b"data", samples)
    body = b"WAVE" + b"".join(name + struct.pack("<I", len(data)) + data for name, data in chunks)
    return b"RIFF" + struct.pack("<I", len(body)) + body


def variable_font(true_type):
    """Its A is a square of half an em, which grows wider with the weight."""
    names, builder = [".notdef", "A"], FontBuilder(1000, isTTF=true_type)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({ord("A"): "A"})
    builder.setupNameTable({"familyName": "Square", "styleName": "Regular"})
    builder.setupFvar([("wght", 400, 400, 900, "Weight")], [])
    if true_type:
        pen = TTGlyphPen(None)
        pen.moveTo((0, 0))
        for corner in (0, 500), (500, 500), (500, 0):
            pen.lineTo(corner)
        pen.closePath()
        builder.setupGlyf(dict.fromkeys(names, pen.glyph()))
        moves = [(0, 0)] * 2 + [(200, 0)] * 2 + [(0, 0)] * 4
        builder.setupGvar({"A": [TupleVariation({"wght": (0, 1, 1)}, moves)]})
    else:
        square = [0, 0, "rmoveto", 500, 200, 1, "blend", 500, -500, -200, 1, "blend", "hlineto"]
        glyphs = {name: T2CharString(program=square[:]) for name in names}
        builder.setupCFF2(glyphs, regions=[{"wght": (0, 1, 1)}])
    builder.setupHorizontalMetrics(dict.fromkeys(names, (800, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupOS2()
    builder.setupPost()
    builder.save(file := io.BytesIO())
    return file.getvalue()


@pytest.fixture
def theme(tmp_path):
    folder = tmp_path / "theme"
    folder.mkdir()
    picture = pygame.Surface((32, 16))
    picture.fill(RED)
    pygame.image.save(picture, folder / "red.png")
    pygame.image.save(picture, tmp_path / "outside.png")
    pygame.image.save(pygame.Surface((20, 16)), folder / "odd.png")
    (folder / "huge.png").write_bytes(PNG_START + struct.pack(">II", 60_000, 60_000) + bytes(9))
    (folder / "cut.png").write_bytes((folder / "red.png").read_bytes()[:40])
    (folder / "long.wav").write_bytes(wav(bytes(1210), bits=8, rate=10))
    (folder / "short.wav").write_bytes(wav(bytes(10), bits=8, rate=10))
    (folder / "full.wav").write_bytes(wav(bytes(1200), bits=8, rate=10))
    (folder / "words.txt").write_text("not a picture, a sound or a font")

    def write(manifest):
        text = manifest if isinstance(manifest, str) else json.dumps(manifest, indent=1)
        (folder / "theme.json").write_text(text)
        return folder

    return write


def test_our_own_theme_passes_the_check_that_a_designers_does():
    assert load_theme(open_theme(THEME_FOLDER))[1] == []


def test_our_own_theme_names_every_file_in_its_folder():
    theme = own_theme()
    named = {theme.font, *theme.pictures.values(), *(clip.file for clip in theme.clips.values())}
    named |= {file for each in theme.palettes.values() for file in (*each[:2], each.landscape)}
    named |= {file for files in (*theme.sounds.values(), *theme.music.values()) for file in files}
    named |= {THEME_FOLDER / "theme.json"}
    assert set(THEME_FOLDER.rglob("*.*")) == set(map(Path, named))


def test_what_a_theme_sets_is_used_and_the_rest_falls_back(window, theme):
    folder = theme({"names": {"pacman": "Zoë"}, "clips": {"pacman.move": {"file": "red.png"}}})
    player = window("play", "--theme", folder)
    pip = player.stage.screen.board.viewport.square(player.game.world.pacman.tile)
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
        ({"sounds": {"pellet": ["long.wav"]}}, 4, "lasts 121 s"),
        ({"pictures": {"logo": "cut.png"}}, 3, "damaged"),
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


@pytest.mark.parametrize(
    ("table", "key", "meant"),
    [
        ("clips", "pip.move", "pacman.move"),
        ("clips", "pacman.mvoe", "pacman.move"),
        ("clips", "Bram.walk", "blinky.walk"),
        ("clips", "blinkey.walk", "blinky.walk"),
        ("clips", "sedge.burrow", "pinky.burrow"),
        ("clips", "tour.dewdrop", "tour.pellet"),
        ("names", "bram", "blinky"),
        ("names", "moonflower", "power"),
        ("notes", "ivo", "inky"),
        ("maps", "Lantern Walk", "new-map"),
        ("clips", "blinky.burrow", None),
        ("clips", "arcade.pellet", None),
        ("clips", "moss.walk", None),
        ("names", "moss", None),
        ("names", "garden.blinky", None),
    ],
)
def test_an_entry_that_would_do_nothing_is_told_its_identifier(theme, table, key, meant):
    entry = {"file": "red.png"} if table == "clips" else "Moth"
    problems = theme_problems(open_theme(theme({table: {key: entry}})))
    advice = [problem.message.partition("; ")[2] for problem in problems]
    assert advice == ([f"did you mean {meant!r}?"] if meant else [])


def test_a_new_clip_that_a_palette_names_gets_no_advice(theme):
    manifest = {"clips": {"moor.props": {"file": "red.png"}}}
    manifest["palettes"] = {"moor": {"props": "moor.props"}}
    assert theme_problems(open_theme(theme(manifest))) == []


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
    red = pygame.mask.from_threshold(pygame.image.load(picture), RED, (6, 6, 6))
    assert red.count() > 10_000


@pytest.mark.parametrize("extensible", [False, True])
@pytest.mark.parametrize(
    ("codec", "half_scale"),
    [(1, b"\0\x40"), (1, b"\0\0\x40"), (1, b"\0\0\0\x40"), (3, struct.pack("<f", 0.5))],
    ids=["16-bit", "24-bit", "32-bit", "float"],
)
def test_a_wav_of_any_depth_sounds_the_same(theme, codec, half_scale, extensible):
    folder = theme({"sounds": {"pellet": ["a.wav"]}})
    content = wav(half_scale * 44_100, 8 * len(half_scale), codec=codec, extensible=extensible)
    (folder / "a.wav").write_bytes(content)
    open_mixer(1)
    samples = array("h", decode(*load_theme(open_theme(folder))[0].sounds["pellet"]).get_raw())
    pygame.mixer.quit()
    assert (len(samples), samples[10_000]) == pytest.approx((22_050, 16_384), rel=0.01)


SECOND = wav(bytes(88_200), bits=16)
OPEN_ENDED = b"RIFF\xff\xff\xff\xff" + SECOND[8:40] + b"\xff" * 4 + SECOND[44:]
OGG = min(THEME_FOLDER.rglob("*.ogg")).read_bytes()
SOUNDS = {
    "streamed": (OPEN_ENDED, True),
    "cut short": (SECOND[:5000], True),
    "A-law": (wav(bytes(8000), bits=8, codec=6), True),
    "Vorbis": (OGG, True),
    "64-bit float": (wav(bytes(8000), bits=64, codec=3), False),
    "64-bit": (wav(bytes(8000), bits=64), False),
    "empty": (wav(b"", bits=16), False),
    "no rate": (wav(bytes(8000), bits=16, rate=0), False),
    "half a header": (SECOND[:24], False),
    "damaged Vorbis": (OGG[:300] + bytes(50) + OGG[350:], False),
}


@pytest.mark.parametrize(("content", "plays"), SOUNDS.values(), ids=SOUNDS)
def test_check_accepts_just_what_the_mixer_plays(theme, command, content, plays):
    folder = theme({"sounds": {"pellet": ["sound"]}})
    (folder / "sound").write_bytes(content)
    assert (command("check", str(folder)).status == 0) is plays
    open_mixer(1)
    assert bool(decode(folder / "sound")) is plays
    pygame.mixer.quit()


def test_check_needs_no_sound_device_and_leaves_the_choice_of_one_alone(theme, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    assert theme_problems(open_theme(theme({"sounds": {"pellet": ["short.wav"]}}))) == []
    assert (os.environ["SDL_AUDIODRIVER"], pygame.mixer.get_init()) == ("absent", None)


SLOW_WAV = wav(bytes(50_000), bits=8, rate=1)
SLOW_OGG = OGG[:40] + struct.pack("<I", 1) + OGG[44:]


@pytest.mark.parametrize(
    "content",
    [SLOW_WAV, SLOW_WAV + SECOND[12:], SLOW_OGG, OGG + SLOW_OGG + OGG],
    ids=["WAV", "WAV with two headers", "Vorbis", "chained Vorbis"],
)
def test_a_small_file_that_lasts_for_hours_is_refused_undecoded(theme, monkeypatch, content):
    monkeypatch.delattr(media, "decode")
    folder = theme({"sounds": {"pellet": ["sound"]}})
    (folder / "sound").write_bytes(content)
    [problem] = theme_problems(open_theme(folder))
    assert "120 s" in problem.message


@pytest.mark.parametrize("true_type", [True, False], ids=["TrueType", "CFF2"])
def test_freetype_gets_only_the_default_style_of_a_variable_font(theme, monkeypatch, true_type):
    folder, opened, font = theme({"font": "a.font"}), [], pygame.font.Font
    (folder / "a.font").write_bytes(variable_font(true_type))
    monkeypatch.setattr(
        pygame.font, "Font", lambda file, size: opened.append(file.getvalue()) or font(file, size)
    )
    kept = load_theme(open_theme(folder))[0].font.data
    assert opened == [kept]
    assert not {"fvar", "gvar"} & set(TTFont(io.BytesIO(kept)).keys())
    letter = font(io.BytesIO(kept), 100).render("A", True, RED)
    assert letter.get_bounding_rect(128).size == (50, 50)


def test_a_font_that_is_cut_short_is_refused(theme):
    folder = theme({"font": "a.ttf"})
    (folder / "a.ttf").write_bytes(variable_font(true_type=True)[:400])
    [problem] = theme_problems(open_theme(folder))
    assert "not a whole TrueType" in problem.message


def test_a_tune_whose_files_differ_in_length_gets_a_warning(theme):
    music = {"lawn": ["short.wav", "full.wav"], "menu": ["full.wav", "full.wav"]}
    [warning] = load_theme(open_theme(theme({"music": music})))[1]
    assert "music.lawn: its files last from 1.000 to 120.000 s" in warning.message


@pytest.mark.parametrize(
    "harm",
    [Path.unlink, lambda file: file.write_bytes(b"spoilt")],
    ids=["deleted", "damaged"],
)
def test_the_game_looks_the_same_whatever_happens_to_its_themes_files(window, tmp_path, harm):
    def pictures(folder, meddle):
        player = window("--theme", shutil.copytree(THEME_FOLDER, folder))
        for file in folder.rglob("*.*"):
            meddle(file)
        player.app.speaker.start()
        player.resize((500, 330))
        menu = player.picture()
        player.tap("return", "return")
        player.resize((520, 340))
        hear_out(player.app.speaker)
        return menu, player.picture()

    assert pictures(tmp_path / "harmed", harm) == pictures(tmp_path / "whole", Path.exists)


def test_a_renamed_cast_is_in_our_notes_and_in_copies_of_them_but_not_in_a_themes_own(theme):
    notes = {"blinky": own_theme().note("blinky"), "pinky": "Pip is my name for her."}
    renamed, _ = load_theme(open_theme(theme({"names": {"pacman": "Zoë"}, "notes": notes})))
    assert [renamed.note(each) for each in ("web", "blinky", "pinky")] == [
        "Slows Zoë, and not the hunters.",
        "Charges straight at Zoë.",
        "Pip is my name for her.",
    ]
    assert renamed.retold("Pip, mind the Pipes!") == "Zoë, mind the Pipes!"
