"""Hunters from outside the package."""

import json
import re
import sys

import pytest

from pacman import Corner, TargetStrategy, load_map, new_game, parse_map, plugins, register_ghost
from pacman.content.maps.catalogue import MapCatalogue
from pacman.content.maps.legends import known_cells
from pacman.modes.factory import plan_game
from pacman.storage.scores import table_for
from pacman.strategy import roster
from pacman.ui.theme.theme import own_theme
from tests.support import MAZE_MODES, classic, config_of, level_of

MOTH = """\
from pacman import Corner, TargetStrategy, register_ghost


class Tail(TargetStrategy):
    corner = Corner.TOP_LEFT

    def aim(self, sight):
        return sight.ahead_of_pacman(-3)


register_ghost("moth", Tail(), letter="u")
"""
CORRIDOR = f"{'#' * 20}\n#P{'.' * 16}u#\n{'#' * 20}\n"
RING = f"{'#' * 9}\n#P......#\n#.#.#.#.#\n#...u...#\n{'#' * 9}\n"


class Fixed(TargetStrategy):
    corner = Corner.TOP_LEFT

    def aim(self, sight):
        self.sight = sight
        return 2, 0


def forget_plugins():
    for table in roster.STRATEGIES, roster.LETTERS:
        for name in table.keys() - roster.BUILT_IN:
            del table[name]
    plugins._files_run.clear()
    plugins._entry_points_run.clear()


@pytest.fixture(autouse=True)
def _files(save, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    save(MOTH, "moth.py")
    save(CORRIDOR)
    yield
    forget_plugins()


@pytest.mark.parametrize("mode", MAZE_MODES)
def test_a_plugins_hunter_plays_in_every_maze_mode(command, mode):
    result = command("simulate", "maze.txt", "--plugin", "moth.py", "--mode", mode, "--ticks=180")
    [moth] = json.loads(result.out)["ghosts"]
    assert moth["name"] == "moth"
    assert moth["tile"][0] < 18


def test_it_aims_three_tiles_behind_pacman():
    exec(MOTH, {})
    assert classic("#.P      #U#", scatter=0).world.ghosts[0].target == (5, 0)
    assert "moth" in known_cells()  # The editor's brushes.


def test_a_legend_can_name_it_and_the_option_can_stand_anywhere(command, save):
    save(CORRIDOR.replace("u", "X"))
    result = command("--plugin=moth.py", "check", "maze.txt", "--legend", "X=moth", "--json")
    assert json.loads(result.out)[0]["ghosts"] == ["moth"]


@pytest.mark.parametrize("target", ["garden_moth", "garden_moth:register"])
def test_an_installed_package_needs_no_option(command, save, monkeypatch, target):
    late = MOTH.replace('register_ghost("moth"', 'register = lambda: register_ghost("moth"')
    folder = save(late if ":" in target else MOTH, "site/garden_moth.py").parent
    save("Name: moth\nVersion: 1\n", "site/moth-1.dist-info/METADATA")
    save(f"[pacman.plugins]\nmoth = {target}\n", "site/moth-1.dist-info/entry_points.txt")
    monkeypatch.syspath_prepend(folder)
    result = command("check", "maze.txt", "--json")
    del sys.modules["garden_moth"]
    assert json.loads(result.out)[0]["ghosts"] == ["moth"]


@pytest.mark.parametrize(
    ("name", "letter", "said"),
    [
        ("pinky", "u", "taken by Sedge"),
        ("Bram", "u", "taken by Bram"),
        ("wall", "u", "taken by hedge"),
        ("two words", "u", "one word"),
        ("moth", "B", "taken by Bram"),
        ("moth", "z", "taken by moonflower in the digits legend"),
        ("moth", "uu", "one letter"),
    ],
)
def test_a_clash_is_an_error_and_registers_nothing(name, letter, said):
    before = known_cells()
    with pytest.raises(ValueError, match=said):
        register_ghost(name, Fixed(), letter=letter)
    assert known_cells() == before


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("(-3)", "(1 // 0)", "moth.py:8: ZeroDivisionError: "),
        ("(-3)", "(None)", "moth.py:8: TypeError: unsupported operand"),
        ("return sight", "sight", "moth.py:7: aim must return a tile of two whole numbers, not"),
        ("sight):", "sight)", "moth.py:7: SyntaxError: expected ':'"),
        ('"u"', '"b"', "moth.py:11: ValueError: the letter 'b' is taken by Bram"),
        ("Tail(),", "Tail,", "moth.py:11: TypeError: a strategy is an object"),
        ("corner =", "home =", "moth.py:11: TypeError: Tail needs a corner"),
        ("from pacman", "raise SystemExit(0)\nfrom pacman", "moth.py:1: SystemExit: 0"),
    ],
)
def test_a_fault_is_one_line_with_the_plugins_own_place(command, save, old, new, said):
    save(MOTH.replace(old, new), "moth.py")
    save(RING)
    level = {"levelNo": 1, **level_of(scatter=0)}
    save(json.dumps({"map": "maze.txt", "numLives": 1, "levels": [level]}), "hunt.json")
    status, out, err = command("simulate", "hunt.json", "--plugin", "moth.py")
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert err.startswith(said)


def test_a_missing_file_is_named(command):
    status, _, err = command("scores", "--plugin", "mouth.py")
    assert (status, err.split(":")[0]) == (1, "mouth.py")


def test_a_replay_names_the_hunter_that_it_needs_whatever_its_letter(command, save):
    command("simulate", "maze.txt", "--plugin", "moth.py", "--record", "a.replay")
    forget_plugins()
    status, _, err = command("replay", "a.replay", "--verify")
    assert status == 1
    assert "needs the hunter 'moth'; give the plug-in with --plugin" in err
    save(MOTH.replace('"u"', '"q"'), "moth.py")
    assert command("replay", "a.replay", "--verify", "--plugin", "moth.py").status == 0


def test_each_hunter_has_its_own_score_table():
    def table(meaning):
        maze = parse_map(CORRIDOR, legend=f"u={meaning}")
        return table_for(plan_game("arcade", MapCatalogue(), maze=maze))

    register_ghost("moth", Fixed())
    register_ghost("wasp", Fixed())
    assert len({table("moth"), table("wasp"), table("blinky")}) == 3


def test_each_hunter_has_a_colour_of_its_own():
    register_ghost("moth", Fixed())
    register_ghost("wasp", Fixed())
    assert len(set(map(own_theme().cast_colour, roster.STRATEGIES))) == 6


def test_the_workers_of_a_playtest_have_the_hunter_too(command):
    result = command("playtest", "maze.txt", "--plugin", "moth.py", "--games", "2", "--json")
    assert (result.status, json.loads(result.out)["games"]) == (0, 2)


def test_strategies_swaps_one_for_a_game_and_a_sight_knows_the_maze():
    def pinky(**options):
        maze, config = parse_map("#.P.#\n###-#\n###s#\n#####"), config_of(level_of(scatter=0))
        return new_game(maze=maze, config=config, **options).world.ghosts[0]

    fixed = Fixed()
    assert (pinky(strategies={"pinky": fixed}).target, pinky().target) == ((2, 0), (0, 0))
    assert fixed.sight.exits((1, 0)) == {"right": (2, 0)}
    assert fixed.sight.distance((3, 1), (1, 0)) == 3
    assert fixed.sight.distance((1, 0), (3, 1)) is None
    with pytest.raises(ValueError, match="no ghost is called 'sedge'"):
        pinky(strategies={"sedge": fixed})


def test_load_map_takes_a_bundled_name_unless_a_file_has_it(save):
    assert load_map("Lantern Walk").rows == load_map("new-map").rows
    save("#P.b#", "meadow")
    assert load_map("meadow").size == (5, 1)


class Chooser(Fixed):
    def __init__(self, way):
        self.way = way

    def choose_exit(self, sight, exits):
        self.sight, self.exits = sight, exits
        return self.way


def crossroads(strategy):
    """Sedge starts on a junction, with Bram shut in beside it."""
    maze = parse_map("#########\n#P.s.o#b#\n###.#####\n#########")
    config = config_of(level_of(scatter=0))
    return new_game(maze=maze, config=config, ready=False, strategies={"pinky": strategy})


@pytest.mark.parametrize(("way", "taken"), [("down", "down"), ("right", "right"), (None, "left")])
def test_a_strategy_may_choose_its_exit_or_leave_that_to_its_aim(way, taken):
    game = crossroads(chooser := Chooser(way))
    game.step(None)
    assert game.world.ghosts[0].direction == taken
    assert chooser.exits == {"left": (2, 1), "down": (3, 2), "right": (4, 1)}


def test_a_sight_shows_the_dew_and_the_other_hunters():
    crossroads(chooser := Chooser(None)).step(None)
    sight = chooser.sight
    assert (sight.pellets, sight.power_pellets) == ({(2, 1), (4, 1), (3, 2)}, {(5, 1)})
    assert [(it.name, it.tile, it.state) for it in sight.others] == [("blinky", (7, 1), "chase")]


def test_an_exit_that_is_not_open_is_refused_at_the_plugins_own_line(save, command):
    save(
        MOTH.replace("    def aim", "    choose_exit = lambda *_: 'sideways'\n    def aim"), "x.py"
    )
    save("###########\n#P#       #\n#.# # # # #\n#.#   u   #\n###########\n")
    status, _, err = command("simulate", "maze.txt", "--plugin=x.py", "--seed=1")
    assert status == 1
    assert re.search(r"x.py:7: choose_exit must return None or one of .*'sideways'", err)
