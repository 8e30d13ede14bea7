"""The public Python API, and the state line."""

import json
import subprocess
import sys

import pytest

import pacman
from pacman import Event, PelletEaten, Tile, new_game, parse_map
from pacman.observer import events
from tests.support import LEFT, classic, config_of, level_of, play, play_until, position

FUNCTIONS = {
    "register_ghost",
    "chase_target",
    "scatter_target",
    "load_map",
    "parse_map",
    "load_config",
    "parse_config",
    "new_game",
}
TYPES = {
    "Corner",
    "Sight",
    "TargetStrategy",
    "View",
    "Config",
    "Direction",
    "Game",
    "InvalidFile",
    "Maze",
    "Tile",
}


def test_the_public_names_are_the_functions_their_types_and_every_event():
    event_classes = {
        name
        for name, value in vars(events).items()
        if isinstance(value, type) and issubclass(value, Event) and not name.startswith("_")
    }
    assert set(pacman.__all__) == FUNCTIONS | TYPES | event_classes - {"StageEnded"}
    assert [getattr(pacman, name).__name__ for name in pacman.__all__] == pacman.__all__


def test_an_unknown_name_is_an_attribute_error():
    assert not hasattr(pacman, "ms_pacman")


def test_the_api_plays_every_mode_without_importing_pygame():
    script = (
        "import sys; from pacman import *\n"
        "for mode in 'classic', 'arcade', 'tour', 'grid': new_game(mode).run(None, 3)\n"
        "print('pygame' in sys.modules)"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (run.stdout, run.stderr) == ("False\n", "")


def test_a_tile_equals_its_tuple():
    assert Tile(x=3, y=4) == (3, 4)


def test_the_default_game_is_classic_at_level_1_and_opens_with_ready():
    line = new_game().describe()
    assert [line[key] for key in ("mode", "level", "phase", "tick")] == ["classic", 1, "ready", 0]


def test_without_a_seed_one_is_drawn_and_reported():
    games = [new_game("grid") for _ in range(3)]
    assert len({game.seed for game in games}) > 1
    assert new_game("grid", seed=games[0].describe()["seed"]).describe() == games[0].describe()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (
            {"mode": "maze"},
            "there is no mode 'maze': choose from classic, gentle, arcade, tour, grid",
        ),
        ({"mode": "grid", "maze": parse_map("#P.#")}, "grid mode .* takes no map"),
        ({"mode": "tour", "config": config_of(level_of())}, "a config is for classic mode"),
        ({"mode": "arcade", "config": config_of(level_of())}, "a config is for classic mode"),
        ({"mode": "grid", "level": 2}, "there is no level 2: this game has only 1"),
        ({"mode": "arcade", "level": 0}, "there is no level 0: this game has 1 and up"),
        ({"config": config_of(level_of(), level_of()), "level": 3}, "no level 3: .* has 1 to 2"),
    ],
)
def test_an_option_that_means_nothing_gets_a_clear_error(options, message):
    with pytest.raises(ValueError, match=message):
        new_game(**options)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"maze": "new-map.txt"}, "maze must come from load_map or parse_map"),
        ({"config": {"numLives": 3}}, "config must come from load_config or parse_config"),
        ({"mode": "arcade", "level": 1.5}, "level must be a whole number"),
        ({"seed": "7"}, "seed must be a whole number"),
    ],
)
def test_an_option_of_the_wrong_type_gets_a_clear_error(options, message):
    with pytest.raises(TypeError, match=message):
        new_game(**options)


def test_a_direction_may_be_given_by_its_name():
    game = classic("#P #")
    game.step("right")
    assert position(game.world.pacman) == (1.125, 0)
    with pytest.raises(ValueError, match="'north' is not a valid Direction"):
        game.step("north")


def test_run_plays_sixty_ticks_a_second():
    game = classic("#P#")
    game.run(LEFT, seconds=1.5)
    assert game.tick == 90


def test_the_state_line_describes_the_game_at_the_end_of_its_tick():
    game = classic("#o  .P#c #", seed=7)
    play_until(game, PelletEaten)
    assert json.loads(json.dumps(game.describe())) == {
        "tick": 5,
        "mode": "classic",
        "map": "map",
        "seed": 7,
        "phase": "playing",
        "level": 1,
        "score": 10,
        "lives": 3,
        "pellets": 1,
        "pacman": {"tile": [4, 0], "pos": [4.375, 0], "direction": "left", "invincible": False},
        "ghosts": [
            {
                "name": "clyde",
                "tile": [8, 0],
                "pos": [7.625, 0],
                "direction": "right",
                "state": "scatter",
                "target": [0, 0],
            }
        ],
        "items": [],
        "events": [{"type": "pellet_eaten", "points": 10}],
    }


def test_ghosts_are_listed_in_reading_order_and_plain_ones_are_dealt_names_in_turn():
    names = [ghost.name for ghost in classic("#GcGGGG P#").world.ghosts]
    assert names == ["blinky", "clyde", "pinky", "inky", "clyde", "blinky"]


def test_a_watcher_on_the_bus_hears_each_event_after_the_rules_have_acted():
    game, heard = classic("#b#oP.#"), []
    game.bus.watch(Event, lambda event: heard.append((event.type, game.world.ghosts[0].state)))
    play(game, 10)
    assert heard == [("power_pellet_eaten", "frightened")]


def test_a_snapshot_of_another_game_is_refused():
    with pytest.raises(ValueError, match="another game"):
        classic("#P#").restore(classic("#P#").snapshot())


def test_a_strategy_must_be_a_target_strategy():
    with pytest.raises(TypeError, match="must be a TargetStrategy, not function"):
        pacman.new_game(strategies={"pinky": lambda sight: sight.pacman})
