"""The pages that explain each mode."""

import pytest

from pacman.model.cell import DEALT_GHOSTS
from pacman.ui.theme.theme import own_theme


def page_for(window, steps):
    player = window()
    player.tap(*["right"] * steps)
    player.choose("How to Play")
    player.until(lambda: all(lesson.is_ready for lesson in player.scene.lessons))
    return player


@pytest.mark.parametrize(("steps", "mode"), [(0, "classic"), (2, "arcade")])
def test_each_hunter_is_shown_hunting_in_a_real_game_of_that_mode(window, steps, mode):
    player = page_for(window, steps)
    for name, lesson in zip(DEALT_GHOSTS, player.scene.lessons, strict=True):
        [hunter] = (ghost for ghost in lesson.game.world.ghosts if ghost.name == name)
        assert (lesson.game.mode, hunter.state) == (mode, "chase")


def test_classic_and_arcade_share_a_page_and_the_night_is_next(window):
    player = page_for(window, 2)
    assert player.scene.topic.title == "Classic and arcade"
    player.tap("right")
    assert player.scene.topic.title == "The Long Night"


def test_the_lessons_move_and_never_stop(window):
    player = page_for(window, 0)
    for _ in range(3):
        before = player.picture()
        player.wait(5)
        assert player.picture() != before
        assert all(lesson.game.phase == "playing" for lesson in player.scene.lessons)


@pytest.mark.parametrize(
    ("mode", "things"),
    [
        ("classic", ["dewdrop", "moonflower"]),
        ("arcade", ["dewdrop", "moonflower", "lost thing"]),
        ("tour", ["coin", "fruit", "special coin", "banana"]),
        ("grid", ["moonflower"]),
    ],
)
def test_everything_to_collect_is_listed(mode, things):
    theme = own_theme()
    assert [theme.name(each, mode) for each in theme.things(mode)] == things


def test_the_demo_names_the_cast(window, monkeypatch):
    player = window()
    player.until_scene("Demo")
    font, written = player.app.art.font, set()
    render = font.render
    monkeypatch.setattr(
        font, "render", lambda text, *rest: written.add(text) or render(text, *rest)
    )
    player.frames(1)
    assert written >= {"Pip", "Bram", "Sedge", "Ivo", "Cobble"}
