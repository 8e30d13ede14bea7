"""A bot steers in the window."""

import time

from tests.window.driver import FRAME, Driver


def until(window, condition):
    """The bot's process goes by the real clock."""
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        window.frames(1, 4 * FRAME)


def test_a_failed_bot_can_be_mended_and_restarted_and_keeps_no_score(save, capsys):
    save("def move(view):\n    return veiw", "bot.py")
    window = Driver(["play", save("####\n#P.#\n####"), "--bot=bot.py"])
    until(window, lambda: window.scene_name == "Question")
    assert window.scene.text == "bot.py:2: NameError: name 'veiw' is not defined"
    assert capsys.readouterr().err.count("bot.py:2") == 1
    save("def move(view):\n    return 'right'", "bot.py")
    window.choose("Restart")
    until(window, lambda: window.game.score == 10)
    assert not (window.stage.session.is_scored)
    assert not (window.stage.session.is_players_own)
    window.app.quit()
