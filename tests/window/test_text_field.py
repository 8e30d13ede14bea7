"""Entering a line of text."""

import pygame
import pytest

from pacman.ui.widgets import text_field


@pytest.fixture
def typist(window):
    driver = window("edit", "--pack")
    driver.type("walks")
    return driver


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        (["left"], "walkXs"),
        (["home"], "Xwalks"),
        (["home", "end"], "walksX"),
        (["home", "right", "delete"], "wXlks"),
        (["left", "backspace"], "walXs"),
        (["home", "backspace", "left"], "Xwalks"),
        (["right", "delete"], "walksX"),
    ],
)
def test_typing_goes_where_the_cursor_is(typist, keys, text):
    typist.tap(*keys)
    typist.type("X")
    assert typist.scene.text_field.text == text


def test_pasted_lines_become_one_and_stop_at_the_limit(typist, monkeypatch):
    monkeypatch.setattr(text_field, "clipboard_text", lambda: "by\r\nnight" + "!" * 99)
    typist.tap("home")
    typist.tap("v", mod=pygame.KMOD_LCTRL)
    assert typist.scene.text_field.text == "by night".ljust(35, "!") + "walks"


def test_an_input_method_has_the_keys_while_it_composes(typist):
    before = typist.picture()
    typist.post(pygame.TEXTEDITING, text="ni", start=2, length=0)
    typist.tap("backspace", "return")
    assert (typist.scene.text_field.text, typist.picture() != before) == ("walks", True)
    typist.type("é")
    typist.tap("return")
    assert typist.scene.heading() == "walksé"


def test_text_input_stops_with_the_field(typist, monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("start"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("stop"))
    typist.tap("escape")
    assert calls == ["stop"]
