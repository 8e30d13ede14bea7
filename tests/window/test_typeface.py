# ruff: noqa: RUF001 (other scripts are the subject here)

import unicodedata
from pathlib import Path

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pacman
from pacman.ui.render.typeface import Typeface, characters_in
from pacman.ui.theme.theme import SURE_CHARACTERS

OURS = Path(pacman.__file__).parent / "resources/theme/glowhedge.ttf"
PYGAMES = Path(pygame.__file__).with_name(pygame.font.get_default_font())
WHITE, BLACK = (255, 255, 255), (0, 0, 0)
UNKNOWN = "\N{REPLACEMENT CHARACTER}"


@pytest.fixture(autouse=True)
def installed(monkeypatch):
    """The system's fonts by name: none, until a test adds some."""
    fonts = {}
    monkeypatch.setattr(pygame.font, "get_fonts", lambda: list(fonts))
    monkeypatch.setattr(pygame.font, "match_font", lambda name: str(fonts[name]))
    return fonts


@pytest.fixture
def face():
    return Typeface(OURS)


def look(face, text):
    picture = face.render(text, WHITE, 24)
    return picture.get_size(), pygame.image.tobytes(picture, "RGBA")


def letters(first, last):
    return "".join(char for char in map(chr, range(first, last + 1)) if char.isalpha())


@pytest.mark.parametrize(
    "chars",
    [
        "".join(map(chr, range(33, 127))),
        letters(0xC0, 0x17F) + "ȘșȚțƏəƠơƯư" + letters(0x1EA0, 0x1EF9),
        letters(0x386, 0x3CE),
        letters(0x400, 0x45F) + "ҐґҒғҚқҢңҮүӘәӨө",
        "…·×←↑→↓◀▶▲▼★☆✓●○∞",
    ],
    ids=["ascii", "accents", "greek", "cyrillic", "signs"],
)
def test_our_font_draws_without_help(face, chars):
    unknown = look(face, UNKNOWN)
    assert [char for char in chars if look(face, char) == unknown] == []
    assert all(face.render(char, WHITE, 24).get_bounding_rect() for char in chars)


def test_an_accent_typed_apart_joins_its_letter(face):
    name = "Nguyễn Йосип"
    assert look(face, unicodedata.normalize("NFD", name)) == look(face, name)


@pytest.mark.parametrize("char", ["\0", "\x1b", "\ud800", "\ue000", "\U0010ffff", "語"])
def test_what_no_font_has_is_marked_and_the_rest_is_drawn(face, char):
    assert look(face, f"a{char}b") == look(face, f"a{UNKNOWN}b") != look(face, "ab")


def test_any_text_is_drawn_as_wide_as_measured_and_can_be_made_to_fit(face):
    awkward = st.sampled_from("\0\ud800\u0301\u200d\u202e\n\t שم")

    @settings(max_examples=60, derandomize=True, deadline=None)
    @given(st.lists(st.characters() | awkward, max_size=30).map("".join), st.integers(0, 200))
    def check(text, room):
        width = face.width(text, 18)
        assert face.render(text, WHITE, 18).get_width() == width
        assert face.outlined(text, WHITE, 18, BLACK).get_width() > width
        assert face.width(face.shortened(text, room, 18), 18) <= room
        assert all(
            face.width(row, 18) <= room or len(row) == 1 for row in face.wrap(text, room, 18)
        )

    check()


@pytest.mark.parametrize("text", ["W" * 10**6, "e" + "\u0301" * 10**5], ids=["letters", "marks"])
def test_very_long_text_makes_a_picture_of_bounded_size(face, text):
    width, height = face.render(text, WHITE, 40).get_size()
    assert 0 < width <= 16384
    assert height == face.render("x", WHITE, 40).get_height()
    assert face.shortened(text, 200, 40).endswith("…")


def test_text_that_fits_is_not_shortened(face):
    width = face.width("Lantern Walk", 18)
    assert face.shortened("Lantern Walk", width, 18) == "Lantern Walk"
    assert face.shortened("Lantern Walk", face.width("Lant…", 18), 18) == "Lant…"


def test_lines_break_at_spaces_and_newlines(face):
    room = face.width("drinks the", 18)
    assert face.wrap("drinks the dew\n\nPip", room, 18) == ["drinks the", "dew", "", "Pip"]


def test_capitals_stand_in_the_middle_of_the_picture(face):
    picture = face.render("HEH", WHITE, 40)
    assert picture.get_bounding_rect(128).centery == pytest.approx(picture.get_height() / 2, abs=1)


def test_a_system_font_draws_what_the_typeface_lacks(installed):
    char = "\N{LATIN SMALL LETTER E WITH CIRCUMFLEX AND TILDE}"
    alone = Typeface(PYGAMES)
    assert look(alone, char) == look(alone, UNKNOWN)
    installed |= {"missing": OURS.with_name("missing.ttf"), "other": OURS}
    helped = Typeface(PYGAMES)
    assert look(helped, char) != look(alone, char)
    assert helped.width(char, 24) == Typeface(OURS).width(char, 24)
    assert look(helped, "Pip") == look(alone, "Pip")


@pytest.mark.parametrize("length", [0, 10, 100, 400])
def test_a_font_file_that_is_cut_short_has_no_characters(tmp_path, length):
    file = tmp_path / "cut.ttf"
    file.write_bytes(OURS.read_bytes()[:length])
    assert "a" in characters_in(OURS)
    assert "a" not in characters_in(file)


def test_the_own_font_has_every_character_that_is_taken_on_trust():
    assert set(SURE_CHARACTERS) <= set(characters_in(OURS))


def test_text_is_still_drawn_after_pygame_has_quit(face):
    face.render("before", WHITE, 24)
    pygame.quit()
    assert look(face, "after") == look(Typeface(OURS), "after")
