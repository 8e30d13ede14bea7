"""At the largest text size, no words on any page run into each other."""

from itertools import combinations
from random import Random

import pytest

from pacman.ui.scenes.menus.routes import Routes
from pacman.ui.widgets.canvas import Canvas
from soak.entrances import ENTRANCES


@pytest.mark.parametrize("enter", ENTRANCES)
def test_words_keep_apart(window, enter, monkeypatch, tmp_path):
    player, written, write = window(), [], Canvas.text

    def noted(canvas, text, *place, **how):
        rect = write(canvas, text, *place, **how)
        written.append((canvas, text, rect.inflate(-2, -rect.h // 3)))
        return rect

    (tmp_path / "map.txt").write_text("#####\n#P.b#\n#####\n")
    app = player.app
    app.user.settings.change(text_percent=150)
    player.resize((800, 500))
    enter(app, Routes(app, app.user, app.preferences), Random(1), tmp_path)
    player.frames(2)
    monkeypatch.setattr(Canvas, "text", noted)
    player.scene.draw(player.surface, True)
    on_top = [(text, rect) for canvas, text, rect in written if canvas is written[-1][0]]
    assert [
        (a, b) for (a, one), (b, other) in combinations(on_top, 2) if one.colliderect(other)
    ] == []
