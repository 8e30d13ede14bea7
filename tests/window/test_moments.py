"""Effects start from the bus, change nothing in the game, and go with a rewind."""

import pytest

from pacman import GhostEaten, PowerPelletEaten, Tile, parse_map
from pacman.ui.picture.actors import Actors, GhostSprite
from pacman.ui.picture.effects import Bursts, Scores, Shake, Tumble
from pacman.ui.picture.glow import Trails
from pacman.ui.render.planting import HEDGE, LAND, Planting
from tests.window.driver import DOOMED, alike

LANE = "############\n#.  b   oP #\n############"


def effects(player):
    return [sprite for kind in (Trails, Bursts, Scores) for sprite in player.layer(kind).sprites]


def hunter_sprite(player):
    [sprite] = (each for each in player.layer(Actors).sprites if isinstance(each, GhostSprite))
    return sprite


def until_event(player, kind):
    seen = []
    player.game.bus.watch(kind, seen.append)
    player.until(lambda: seen)


def test_a_moonflower_on_the_bus_starts_a_wave_that_reaches_the_hunter(window, map_file):
    player = window("play", map_file(LANE))
    sprite = hunter_sprite(player)
    assert (effects(player), sprite.look.pose) == ([], "walk")
    player.game.bus.publish(PowerPelletEaten(tile=Tile(8, 1), player_id=0))
    assert effects(player)
    assert not sprite.flinch
    player.until(lambda: sprite.flinch, seconds=1)
    assert (hunter_sprite(player), sprite.look.pose) == (sprite, "dazed")


@pytest.mark.parametrize(("motion", "most_lost"), [(True, 5), (False, 0)])
def test_a_catch_holds_the_clock_for_80_ms_at_most(window, map_file, motion, most_lost):
    player = window("play", map_file(LANE), "--seed", 1)
    player.app.user.settings.change(motion=motion)
    until_event(player, GhostEaten)
    assert any(isinstance(each, Tumble) for each in effects(player))
    tick = player.game.tick
    assert bool(list(player.layer(Shake).draw(player.surface, player.frame_now()))) is motion
    player.frames(10)
    assert motion <= tick + 10 - player.game.tick <= most_lost


def test_the_same_game_is_played_with_effects_on_off_and_unseen(window, small_window):
    lines = []
    for motion in True, False:
        player = window("play", "--autopilot", "--seed", 4)
        player.app.user.settings.change(motion=motion)
        while player.game.tick < 900:
            player.frames(1, 5 / 60)
        assert player.stage.session.replay().differences() == []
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
    player.stage.screen.board._laid_out_for = ()
    player.scene.draw(player.surface, True)
    assert alike(by_changes, player.picture())


def test_the_ending_names_the_killer(window, map_file, small_window):
    player = window("play", map_file(DOOMED))
    player.wait(12)
    player.until_ending()
    assert player.scene._finish.verdict == "Caught by Bram"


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
