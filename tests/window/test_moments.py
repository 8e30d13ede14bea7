"""Effects start from the bus, change nothing in the game, and go with a rewind."""

import pytest

from pacman import GhostEaten, PowerPelletEaten, Tile, parse_map
from pacman.ui.render.planting import HEDGE, LAND, Planting
from pacman.ui.views.effects import Tumble
from tests.window.driver import DOOMED, alike

LANE = "############\n#.  b   oP #\n############"


def effects(player):
    return [sprite for sprite, _ in player.stage.view.renderer._passing]


def until_event(player, kind):
    seen = []
    player.game.bus.watch(kind, seen.append)
    player.until(lambda: seen)


def test_a_moonflower_on_the_bus_starts_a_wave_that_reaches_the_hunter(window, map_file):
    player = window("play", map_file(LANE))
    renderer = player.stage.view.renderer
    assert not effects(player)
    player.game.bus.publish(PowerPelletEaten(tile=Tile(8, 1), player_id=0))
    assert effects(player)
    assert not renderer.flinch(0)
    player.until(lambda: renderer.flinch(0), seconds=1)


@pytest.mark.parametrize(("motion", "most_lost"), [(True, 5), (False, 0)])
def test_a_catch_holds_the_clock_for_80_ms_at_most(window, map_file, motion, most_lost):
    player = window("play", map_file(LANE), "--seed", 1)
    player.app.user.settings.change(motion=motion)
    until_event(player, GhostEaten)
    assert any(isinstance(each, Tumble) for each in effects(player))
    tick, renderer = player.game.tick, player.stage.view.renderer
    assert any(renderer.jolt(tick + 1, 200)) is motion
    player.frames(10)
    assert motion <= tick + 10 - player.game.tick <= most_lost


def test_the_same_game_is_played_with_effects_on_off_and_unseen(window, small_window):
    lines = []
    for motion in True, False:
        player = window("play", "--autopilot", "--seed", 4)
        player.app.user.settings.change(motion=motion)
        while player.game.tick < 900:
            player.frames(1, 5 / 60)
        assert player.stage.session.replay().verify()
        lines.append(list(player.stage.session.inputs[0].before(900)))
    assert lines[0] == lines[1]


def test_a_rewind_takes_back_the_effects_and_the_light_in_that_frame(window, map_file):
    player = window("play", map_file(LANE), "--practice", "--seed", 1)
    until_event(player, PowerPelletEaten)
    taken_at = player.game.tick
    player.frames(4)
    player.down("r")
    player.until(lambda: player.game.tick < taken_at)
    assert all(each.raised < taken_at for each in effects(player))
    by_changes = player.picture()
    player.stage.view._laid_out_for = ()
    player.scene.draw(player.surface, True)
    assert alike(by_changes, player.picture())


def test_the_ending_names_the_killer(window, map_file, small_window):
    player = window("play", map_file(DOOMED))
    player.wait(12)
    player.until_ending()
    assert player.stage.view.verdict == "Caught by Bram"


def test_landscape_is_hedge_far_from_any_path_and_joined_to_the_edge():
    rows = ["#" * 12, "#......P####", *["#.#####.####"] * 5, "#.......####", "#" * 12]
    planting = Planting(parse_map("\n".join(rows)), plain=False)
    assert [planting.at(x, 4) for x in (4, 8, 9, 11)] == [HEDGE, HEDGE, LAND, LAND]


def test_a_new_tile_is_introduced_once(window, small_window):
    gates = "play", "--mode", "garden", "--level", 7
    player = window(*gates, newcomer=True)
    assert (player.scene_name, player.scene.subject, player.game.tick) == (
        "Introduction",
        "gate",
        0,
    )
    player.tap("return")
    assert window(*gates, newcomer=True).scene_name == "Play"


def test_a_pad_button_is_bound_anew_and_swaps_with_its_rival(window, small_window):
    player = window()
    player.choose("Settings", "Gamepad", "Pause")
    player.button("Y")
    player.tap("escape", "escape")
    player.choose("Play")
    player.button("START")
    assert player.scene_name == "Play"
    player.button("Y")
    assert player.scene_name == "Pause"
