"""A plug-in may use pygame too. Each game has a process of its own, since a fault is a crash."""

import subprocess
import sys
from textwrap import dedent

import pytest

GAME = """
    import sys
    import pygame
    from tests.jobs import hear_out
    from tests.window.driver import Driver

    exec(sys.argv[1])
    player = Driver(["play", "--autopilot", "--seed=1", "--scale=1"])
    player.app.speaker.start()
    player.until_playing()
    hear_out(player.app.speaker)
    tick = player.stage.update

    def meddle_once(seconds):
        player.stage.update = tick
        exec(sys.argv[2])
        tick(seconds)

    player.stage.update = meddle_once
    player.frames(1)
    if player.app.scenes:
        player.tap("p", "p")
        player.wait(0.5)
        hear_out(player.app.speaker)
        assert pygame.mixer.Channel(4).get_busy(), "no music"
        assert player.surface.get_flags() & pygame.RESIZABLE
    player.app.quit()
    pygame.quit()
    sys.exit(player.app.exit_status)
"""


@pytest.fixture
def play(pytestconfig):
    def run(at_first="", in_play=""):
        command = [sys.executable, "-c", dedent(GAME), at_first, in_play]
        return subprocess.run(
            command, cwd=pytestconfig.rootpath, capture_output=True, text=True, timeout=120
        )

    return run


@pytest.mark.parametrize(
    "code",
    [
        "pygame.init()",
        "pygame.mixer.init(48_000, 32, 6, allowedchanges=0)",
        "pygame.mixer.init(8000, 8, 1); pygame.display.set_mode((922, 576), pygame.NOFRAME)",
        "pygame.init(); pygame.quit()",
    ],
)
def test_the_game_plays_whatever_a_plugin_has_opened(play, code):
    result = play(at_first=code)
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize(
    "code", ["pygame.mixer.quit(); pygame.font.quit()", "pygame.mixer.quit(); pygame.init()"]
)
def test_sound_and_text_come_back_if_a_plugin_closes_them_in_play(play, code):
    result = play(in_play=code)
    assert result.returncode == 0, result.stderr


def test_a_plugin_that_closes_the_window_in_play_ends_the_game_with_a_message(play):
    result = play(in_play="pygame.quit()")
    assert result.returncode == 1
    assert result.stderr.endswith("closed pygame's window, so the game has ended\n")
