"""The window's commands, from their arguments to their exit status."""

import os
import subprocess
import sys

import pygame
import pytest

from pacman.cli.main import main
from pacman.ui import launch


@pytest.fixture
def short_run(monkeypatch):
    """The real loop, with a clock that does not sleep and closes the window after ten frames."""
    frames = []

    def wait(_):
        frames.append(1 / 60)
        if len(frames) == 10:
            pygame.event.post(pygame.event.Event(pygame.QUIT))
        return frames[-1]

    monkeypatch.setattr(launch.FrameClock, "wait", wait)
    monkeypatch.setattr(launch.gc, "freeze", lambda: None)
    return frames


@pytest.mark.parametrize("argv", [[], ["play"], ["play", "--fullscreen"], ["edit", "arcade"]])
def test_the_window_runs_until_it_is_closed(short_run, argv):
    assert (main(argv), len(short_run)) == (0, 10)


def test_a_drawn_seed_is_reported(short_run, capsys):
    main(["play"])
    word, seed = capsys.readouterr().out.split()
    assert (word, seed.isdecimal()) == ("seed", True)


def test_a_broken_config_ends_the_menu_with_its_message(short_run, monkeypatch, tmp_path, capsys):
    (tmp_path / "config.json").write_text('{\n  "map": }')
    monkeypatch.setattr("pacman.modes.mode.bundled_config_path", lambda: tmp_path / "config.json")
    assert main([]) == 1
    assert "config.json:2:10: " in capsys.readouterr().err


@pytest.mark.parametrize(
    "argv",
    [
        ["play", "--mode=grid", "--practice"],
        ["play", "--mode=grid", "--watch"],
        ["play", "--mode=grid", "arcade"],
        ["play", "--mode=tour", "--config=config.json", "--watch"],
        ["play", "--scale=0"],
    ],
)
def test_an_option_that_means_nothing_is_wrong_usage(argv):
    with pytest.raises(SystemExit, match="2"):
        main(argv)


@pytest.mark.parametrize(
    "argv",
    [
        ["play", "nowhere.txt"],
        ["play", "nowhere.txt", "--watch"],
        ["play", "--record", "nowhere/game.replay"],
        ["edit", "nowhere"],
        ["render", "arcade", "-o", "nowhere/map.png"],
    ],
)
def test_a_missing_file_or_folder_is_named(argv, capsys):
    assert main(argv) == 1
    assert capsys.readouterr().err.startswith("nowhere")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so_and_points_to_simulate():
    screens = "SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"
    bare = {name: value for name, value in os.environ.items() if name not in screens}
    run = subprocess.run(
        [sys.executable, "-m", "pacman"], env=bare, capture_output=True, timeout=20
    )
    assert (run.returncode, b"simulate" in run.stderr) == (1, True)


@pytest.mark.parametrize("argv", [[], ["play"]], ids=["menu", "play"])
def test_a_start_loads_nothing_that_it_does_not_use(argv):
    program = """
import sys
from pacman.cli.main import main
from pacman.ui import launch
launch.run_window = lambda begin=None, options=None: launch.open_window(begin, options) and 0
main(sys.argv[1:])
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", program, *argv], text=True).split()
    assert "pacman.ui.launch" in loaded
    later = "content.maps.importing", "ui.theme.custom", "ui.scenes.editor.scene", "workshop.pool"
    assert {"tqdm", "charset_normalizer", "fontTools"}.isdisjoint(loaded)
    assert {f"pacman.{it}" for it in later}.isdisjoint(loaded)
