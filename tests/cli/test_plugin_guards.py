"""A plug-in's hunter can neither hang its marking nor make it unrepeatable."""

import json
import random
import subprocess
import sys

import pytest

from tests.cli.test_plugins import MOTH, RING, forget_plugins
from tests.support import level_of

AIM = "return sight.ahead_of_pacman(-3)"
HASTE = "import pacman.plugins\npacman.plugins.SECONDS_TO_ANSWER = 1\n"
GAME = "--config=hunt.json", "--plugin=moth.py", "--seed=1"
DRAWS = {
    "random": '__import__("random").randrange(9), __import__("random").randrange(5)',
    "numpy": '__import__("numpy").random.randint(9, size=2)',
}


@pytest.fixture(autouse=True)
def _files(save, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr("pacman.plugins.SECONDS_TO_ANSWER", 5)  # This undoes `HASTE`.
    level = {"levelNo": 1, **level_of(scatter=0)}
    save(json.dumps({"map": "maze.txt", "numLives": 3, "levels": [level]}), "hunt.json")
    save(RING)
    save("import random\nmove = lambda view: random.choice(['left', 'right', 'down'])", "bot.py")
    yield
    forget_plugins()


def in_a_process(*argv, first="pass"):
    code = f"import pacman.plugins, pacman.cli.main; {first}; pacman.cli.main.run()"
    return subprocess.run(
        [sys.executable, "-c", code, *argv], capture_output=True, text=True, timeout=60
    )


@pytest.mark.parametrize(
    ("argv", "hang"),
    [
        (["playtest", "--workers=1"], "while True: pass"),
        (["playtest", "--workers=2"], "sum(iter(int, 1))"),
        (["tournament", "bot.py", "--workers=1", "--time-limit=0.5"], "while True: pass"),
    ],
)
def test_a_hang_ends_the_marking_with_the_hunters_own_line(command, save, argv, hang):
    save(MOTH.replace(AIM, hang) + HASTE, "moth.py")
    status, out, err = command(*argv, *GAME)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert err.endswith("moth.py:8: a hunter's time limit of 5 seconds ran out\n")


def test_a_slow_bot_does_not_use_up_a_hunters_time(command, save):
    save(MOTH + HASTE, "moth.py")
    save("import time\ntime.sleep(1.5)", "bot.py")
    status, out, _ = command("playtest", *GAME, "--bot=bot.py", "--games=1", "--json")
    assert (status, json.loads(out)["games"]) == (0, 1)


def test_a_hang_ends_a_simulation(save):
    save(MOTH.replace(AIM, "while True: pass") + HASTE, "moth.py")
    result = in_a_process("simulate", *GAME)
    assert result.returncode == 1
    assert 'moth.py", line 8 in aim' in result.stderr


def test_a_hang_as_the_file_loads_ends_the_command(save):
    save("while True: pass", "moth.py")
    result = in_a_process("playtest", *GAME, first="pacman.plugins.SECONDS_TO_LOAD = 0.2")
    assert result.returncode == 1
    assert 'moth.py", line 1 in <module>' in result.stderr


def test_chance_gives_one_report_with_any_number_of_workers(command, save):
    draw = 'random.choice([*{"ab", "c", "def", "ghij"}])'
    save(
        f"import random\nY = random.randrange(5)\n{MOTH}".replace(
            AIM, f"return len({draw}) * 2, Y"
        ),
        "moth.py",
    )
    one, two = (command("playtest", *GAME, "--games=3", f"--workers={n}") for n in (1, 2))
    assert one.status == 0
    assert one == two


@pytest.mark.parametrize("library", DRAWS)
def test_a_bot_and_a_replay_keep_in_step_with_a_hunter_that_draws(command, save, library):
    pytest.importorskip(library)
    save(MOTH.replace(AIM, f"return {DRAWS[library]}"), "moth.py")
    before = random.getstate()
    played = command(
        "simulate", *GAME, "--bot=bot.py", "--ticks=600", "--trace", "--record=a.replay"
    )
    assert played.status == 0
    targets = {str(json.loads(line)["ghosts"][0]["target"]) for line in played.out.splitlines()}
    assert len(targets) > 3
    assert command("replay", "a.replay", "--verify").status == 0
    assert random.getstate() == before
