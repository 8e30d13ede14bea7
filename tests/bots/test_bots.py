"""A bot steers from a process of its own, and its faults are told in its own terms."""

import json
import runpy
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from pacman import Direction, new_game, parse_map
from pacman.bots.bot import Bot, BotFailed
from pacman.bots.pilot import BotPilot, BotProcess
from pacman.cli.main import main
from pacman.content.maps.catalogue import MapCatalogue
from pacman.modes.factory import plan_game
from pacman.storage.replays.file import load_replay
from pacman.workshop.playtest import Outcome, play_trial

EXAMPLES = Path(__file__).parents[2] / "examples"
CORRIDOR = "#######\n#P....#\n#######\n"
MOVE = "def move(view):\n    "


def plan_on(drawing=CORRIDOR, seed=1):
    return plan_game("tour", MapCatalogue(), maze=parse_map(drawing), seed=seed)


@pytest.fixture
def bot(save):
    return lambda source, limit=20: Bot(str(save(source, "class/bøt.py")), "bøt", limit)


@pytest.fixture
def running(bot):
    with ExitStack() as processes:
        yield lambda source: processes.enter_context(BotProcess(bot(source)))


@pytest.mark.parametrize(
    ("source", "line", "words"),
    [
        (MOVE + "return veiw", 2, "NameError: name 'veiw' is not defined"),
        (MOVE + "view.exits([1, 1])", 2, "unhashable"),
        (MOVE + "view.score = 9", 2, "FrozenInstanceError"),
        (MOVE + "return move(view)", 2, "RecursionError"),
        (MOVE + "raise SystemExit(0)", 2, "SystemExit"),
        (MOVE + "raise KeyboardInterrupt", 2, "KeyboardInterrupt"),
        (MOVE + "return view.pacman.tile", 1, "or None, not Tile(x=1, y=1)"),
        (MOVE + "return ['up']", 1, "or None, not ['up']"),
        ("\ndef move(view)\n    pass", 2, "SyntaxError"),
        ("\ninput()", 2, "EOFError"),
        ("\ndef move(): pass", 2, "move must take one argument"),
        ("async def move(view): pass", 1, "without async"),
        ("def Move(view): pass", None, "a bot needs a function called move(view)"),
    ],
)
def test_a_mistake_forfeits_the_game_with_its_file_and_line(bot, source, line, words):
    student = bot(source)
    problem = play_trial(plan_on(), student).forfeit.problem
    assert (problem.file, problem.line) == (student.file, line)
    assert words in problem.message


def test_a_forfeit_scores_nothing_and_its_replay_goes_up_to_the_fault(bot):
    source = MOVE + "assert not view.score\n    return 'right'"
    trial = play_trial(plan_on(), bot(source), replay=True)
    assert (trial.outcome, trial.score) == (Outcome.FORFEITED, 0)
    assert trial.replay.final_state["pellets"] == 3
    assert trial.replay.differences() == []


def test_each_game_runs_the_bot_and_its_helpers_afresh_with_seeded_chance(bot):
    student = bot(
        "import notes, random\nnotes.games += 1\nraise Exception(notes.games, random.random())"
    )
    Path(student.file).with_name("notes.py").write_text("games = 0")
    first, other, again = (play_trial(plan_on(seed=seed), student).forfeit for seed in (1, 2, 1))
    assert first == again
    assert first.problem != other.problem
    assert again.problem.message.startswith("Exception: (1, ")


def test_numpys_chance_is_seeded_too(bot):
    numpy = pytest.importorskip("numpy")
    student = bot(MOVE + "import numpy\n    raise Exception(numpy.random.randint(10**9))")
    drawn = numpy.random.RandomState(7).randint(10**9)
    assert play_trial(plan_on(seed=7), student).forfeit.problem.message == f"Exception: {drawn}"


def test_a_bot_that_finds_its_copy_of_the_game_cannot_change_the_score(bot):
    source = "import sys\n" + MOVE + "sys._getframe(1).f_locals['game']._scoreboard.score = 999"
    trial = play_trial(plan_on(), bot(source))
    assert trial.score == 0
    assert "must not change the game" in trial.forfeit.problem.message


def test_a_bot_follows_a_game_that_is_rewound(running):
    game = plan_on()._replace(ready=False).start()
    start = game.snapshot()
    pilot = BotPilot(running(MOVE + "return 'left' if view.score else 'right'"), game)
    while pilot.steer() is Direction.RIGHT:
        game.step(Direction.RIGHT)
    game.restore(start)
    assert pilot.steer() is Direction.RIGHT


def test_a_bot_is_asked_on_each_tick_of_play_and_on_no_other(running):
    game = plan_on().start()
    source = "ticks = []\n" + MOVE + "ticks.append(view.tick)\n    assert len(ticks) < 3, ticks"
    pilot = BotPilot(running(source), game)
    for _ in range(122):
        game.step(pilot.steer())
    with pytest.raises(BotFailed, match=r"\[120, 121, 122\]"):
        pilot.steer()


@pytest.mark.parametrize("name", ["greedy", "careful", "expectimax"])
def test_an_example_clears_a_maze(bot, name):
    student = bot((EXAMPLES / f"{name}.py").read_text())
    ring = plan_on("#######\n#P....#\n#.###.#\n#..o..#\n#######")
    assert play_trial(ring, student).outcome is Outcome.CLEARED


@pytest.mark.parametrize(("name", "way"), [("greedy", "right"), ("careful", "left")])
def test_only_the_careful_example_keeps_away_from_a_hunter(name, way):
    game = new_game(maze=parse_map("###########\n#.   P.b  #\n###########"), ready=False)
    assert runpy.run_path(str(EXAMPLES / f"{name}.py"))["move"](game.view()) == way


def test_the_examples_are_short():
    lengths = [len(path.read_text().splitlines()) for path in EXAMPLES.glob("*.py")]
    assert len(lengths) == 9
    assert max(lengths) < 80


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits a bot's memory")
def test_a_bot_cannot_fill_the_memory(bot):
    problem = play_trial(plan_on(), bot(MOVE + "return bytes(3 * 1024**3)")).forfeit.problem
    assert (problem.line, problem.message) == (2, "MemoryError")


def test_a_bot_that_ends_its_process_gets_a_new_one_for_the_next_game(bot):
    trial = play_trial(plan_on(), bot("import os\nos._exit(0)"))
    assert trial.forfeit.problem.message == "the bot's process ended"
    assert play_trial(plan_on(), bot(MOVE + "return 'right'")).outcome is Outcome.CLEARED


def test_a_bot_that_hangs_at_import_is_stopped_at_its_line(save, command):
    save("import time\ntime.sleep(999)", "hängt.py")
    status, out, err = command("simulate", "--mode=grid", "--bot=hängt.py", "--time-limit=0.2")
    assert (status, json.loads(out)["tick"]) == (1, 0)
    assert err == "hängt.py:2: the time limit of 0.2 seconds ran out\n"


def test_prints_leave_the_json_whole_and_the_game_is_recorded(save, capfd):
    save(CORRIDOR)
    save("import os\nos.write(1, b'hello')\n" + MOVE + "print(end='!')\n    return 'right'", "a.py")
    assert main(["simulate", "maze.txt", "--bot=a.py", "--ticks=140", "--record=a.replay"]) == 0
    out, err = capfd.readouterr()
    assert err.endswith("hello" + "!" * 20)
    assert load_replay("a.replay").final_state == json.loads(out)
    assert json.loads(out)["score"] > 0


def test_a_playtest_counts_forfeits(save, command):
    save(MOVE + "1 / 0", "a.py")
    options = "--mode=grid", "--games=3", "--workers=1", "--seed=4", "--json"
    status, out, err = command("playtest", "--bot=a.py", *options)
    assert status == 0
    assert json.loads(out).items() >= {"bot": "a", "forfeits": 3, "lost": 0}.items()
    assert err == "a.py:2: ZeroDivisionError: division by zero (3 games, first with seed 4)\n"


@pytest.mark.parametrize(
    ("line", "status", "words"),
    [
        ("simulate --bot=none.py", 1, "none.py: cannot be read"),
        ("play --bot=none.py", 1, "none.py: cannot be read"),
        ("simulate --bot=a.py --record=a.py", 1, "it is an input"),
        ("simulate --bot=a.py --autopilot", 2, "not allowed with"),
        ("playtest --bot=a.py --skill=human", 2, "not allowed with"),
        ("simulate --time-limit=1", 2, "there is no --bot"),
        ("simulate --bot=a.py --time-limit=nan", 2, "not a number of seconds"),
    ],
)
def test_a_wrong_command_is_refused_before_the_bot_runs(save, command, line, status, words):
    save("", "a.py")
    result = command(*line.split())
    assert (result.status, result.out) == (status, "")
    assert words in result.err
