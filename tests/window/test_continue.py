"""Putting a game down, and taking it up again."""

import json

import pygame
import pytest

from pacman.content.config.loading import load_config
from pacman.content.maps.catalogue import MapCatalogue
from pacman.content.packs.listing import GARDEN
from pacman.modes.factory import MODES, plan_game
from pacman.storage.replays.file import load_replay
from tests.storage.examples import content_of, sealed, with_value
from tests.window.driver import DOOMED, ONE_PELLET, write_config

pytestmark = pytest.mark.usefixtures("small_window")


@pytest.fixture
def doomed(map_file, tmp_path):
    return write_config(tmp_path, map_file(DOOMED), ghost_speed=0.5)


def begun(window, *arguments):
    player = window("play", *arguments)
    while player.game.phase == "ready":
        player.stage.tick()
    player.tap("left")
    player.wait(0.4)
    return player


def close_window(player):
    player.post(pygame.QUIT)
    player.frames(1)


def go_on(player):
    player.choose("Continue")
    player.tap("return")


def saved(player):
    return player.app.user.saved_games.all()


@pytest.mark.parametrize("arguments", [*(["--mode", mode] for mode in MODES), ["--practice"]])
def test_continue_is_first_and_resumes_exactly_after_a_countdown(window, arguments):
    player = begun(window, *arguments)
    state, kind = player.game.describe(), player.scene_name
    player.tap("p")
    player.choose("Save and quit")
    player.tap("return")
    player.wait(2.8)
    assert (player.stage.options.announcement, player.game.describe()) == ("1", state)
    player.wait(0.4)
    assert player.scene_name == kind
    assert player.game.tick > state["tick"]


@pytest.mark.parametrize("stop", [close_window, lambda player: player.app.quit()])
def test_closing_the_window_or_a_signal_saves_and_the_replay_is_whole(window, doomed, stop):
    player = begun(window, doomed)
    stop(player)
    assert player.app.scenes == []
    player = window()
    go_on(player)
    player.until_ending()
    assert (player.stored_scores(), saved(player)) == ([("PLAYER", 20)], [])
    assert load_replay(player.app.user.home.last_replay).differences() == []


def test_a_countdown_does_not_run_in_a_window_without_focus(window, doomed):
    close_window(begun(window, doomed))
    player = window()
    player.down("return")
    player.post(pygame.WINDOWFOCUSLOST)
    player.frames(1)
    assert player.scene_name == "Pause"


def test_a_game_that_has_not_begun_or_is_not_the_players_is_not_saved(window, doomed):
    for player in window("play", doomed), begun(window, doomed, "--autopilot"):
        close_window(player)
        assert (player.app.scenes, saved(player)) == ([], [])


def test_a_game_that_is_being_played_is_not_offered_in_another_window(window, doomed):
    begun(window, doomed).tap("p")
    assert window().scene.entries()[0].label == "Play"


def test_of_two_windows_that_continue_one_game_only_the_first_gets_it(window, doomed):
    close_window(begun(window, doomed))
    one, two = window(), window()
    go_on(one)
    two.choose("Continue")
    assert two.scene.title == "This game has moved on"
    two.tap("return")
    assert two.scene.entries()[0].label == "Play"


def test_continue_finds_a_game_that_another_window_has_saved_again(window, doomed):
    close_window(begun(window, doomed))
    one, two = window(), window()
    go_on(one)
    one.frames(3)
    state = one.game.describe()
    one.app.quit()
    two.choose("Continue")
    assert two.stage.session.saved.replay().final_state == state


def test_saving_does_not_clean_a_slowed_game(window, doomed):
    player = window("play", doomed)
    player.app.user.settings.change(speed_percent=90)
    player.until(lambda: player.game.score)
    player.app.user.settings.change(speed_percent=100)
    close_window(player)
    player = window()
    go_on(player)
    player.until_ending()
    assert player.stored_scores() == []


def test_a_resumed_game_keeps_its_file_until_it_is_knowingly_given_up(window, doomed):
    close_window(begun(window, doomed, "--practice"))
    player = window()
    player.tap("return", "escape")
    player.choose("Give up")
    assert player.scene.text == "Its saved game will be deleted."
    assert len(list(player.app.user.home.saved_games.glob("*.save"))) == 1
    player.choose("Give up")
    assert (player.scene.entries()[0].label, saved(player)) == ("Play", [])


def test_a_fourth_game_replaces_the_oldest_only_when_the_player_says_so(window, doomed):
    def seeds():
        return [each.replay().plan.seed for each in saved(player) if each.is_saved_by_player]

    for seed in 1, 2, 3, 4:
        close_window(player := begun(window, doomed, "--seed", seed))
    assert (player.scene.title, seeds()) == ("Replace a saved game?", [3, 2, 1])
    player.choose("Replace the oldest")
    assert (player.app.scenes, seeds()) == ([], [4, 3, 2])
    begun(window, doomed, "--seed", 5).app.quit()
    assert seeds() == [5, 4, 3, 2]
    player = window()
    player.tap("right", "return")
    assert player.game.seed == 4


def test_a_game_that_cannot_be_saved_says_so_before_the_window_closes(window, doomed, pacman_home):
    (pacman_home / "saved").touch()
    close_window(player := begun(window, doomed))
    assert player.scene.title == "The game is not saved"
    player.choose("Leave without saving")
    assert player.app.scenes == []


@pytest.mark.parametrize(
    ("path", "value"), [(["final_state", "score"], 999), (["mode"], "another")]
)
def test_a_game_that_does_not_play_back_is_refused_and_kept(window, doomed, path, value):
    close_window(player := begun(window, doomed))
    [game] = saved(player)
    content = json.loads(game.path.read_bytes())
    del content["digest"]
    content["replay"] = json.loads(sealed(with_value(content_of(game.replay()), path, value)))
    game.path.write_bytes(sealed(content))
    player = window()
    player.tap("return")
    assert (player.scene.title, game.path.exists()) == ("This game cannot go on", True)
    player.choose("Take it off the menu")
    assert player.scene.entries()[0].label == "Play"
    assert len(list(game.path.parent.glob("*.damaged-1"))) == 1


def test_after_a_game_over_one_can_go_on_unscored_and_then_start_afresh(window, map_file, tmp_path):
    config = write_config(tmp_path, map_file("#######\n#b..P.#\n#######"), levels=3)
    player = window("play", config)
    player.game.level = 2
    player.until_ending()
    scores = player.stored_scores()
    player.choose("Save name", "Go on from level 2")
    assert (player.game.level, player.game.score, player.game.lives) == (2, 0, 1)
    player.until_ending()
    assert player.game.score
    assert player.stored_scores() == scores
    player.choose("Play again")
    assert player.game.level == 1


def test_going_on_in_a_tour_keeps_to_its_series_of_maps(window):
    plan = plan_game("tour", window().app.user.catalogue)
    later = plan.going_on_from(3)
    for level in range(3, 16):
        assert later.mode.level(later, level).maze is plan.mode.level(plan, level).maze


def test_going_on_in_a_run_through_a_pack_keeps_each_level_its_map():
    plan = plan_game("classic", MapCatalogue(), config=load_config(GARDEN), seed=1)
    for level in 2, 24:
        later = plan.going_on_from(level)
        assert later.start().world.maze is plan.mazes[level - 1]
        assert later.mode.maze_at(later, 24) is plan.mazes[23]


def test_a_pause_saves_by_itself_and_never_pushes_out_the_players_saves(
    window, after_a_kill, doomed
):
    for seed in 1, 2, 3:
        close_window(begun(window, doomed, "--seed", seed))
    player = begun(window, doomed, "--seed", 4)
    player.tap("p")
    assert player.scene_name == "Pause"
    newest, *others = saved(after_a_kill())
    assert (newest.is_autosave, newest.replay().final_state) == (True, player.game.describe())
    assert [each.replay().plan.seed for each in others] == [3, 2, 1]


def test_each_new_level_saves_by_itself(window, after_a_kill, map_file, tmp_path):
    player = window("play", write_config(tmp_path, map_file(ONE_PELLET), levels=3))
    player.until(lambda: player.game.level == 2)
    assert [(each.level, each.score) for each in saved(after_a_kill())] == [(2, 10)]


@pytest.mark.parametrize("ticks_later", [0, 60, 119, 125])
def test_a_kill_during_the_last_death_leaves_a_save_or_a_score(
    window, after_a_kill, doomed, ticks_later
):
    player = window("play", doomed)
    player.until(lambda: player.game.phase == "dying")
    player.frames(ticks_later)
    player = after_a_kill()
    if saved(player):
        go_on(player)
        player.until_ending()
    assert (player.stored_scores(), saved(player)) == ([("PLAYER", 20)], [])
