"""What is drawn, read back from the pixels."""

from itertools import combinations

import pygame
import pytest

from pacman import PowerPelletEaten, new_game
from pacman.cli.main import main
from pacman.content.maps.generator.generate import generate_text
from pacman.model.cell import DEALT_GHOSTS
from pacman.ui.picture.actors import Actors
from pacman.ui.picture.screen import Screen
from pacman.ui.render.art import Art
from pacman.ui.scenes.presentations import presentation_of
from pacman.ui.theme.theme import own_theme
from tests.window.driver import alike, write_config

TOUR_OF_MODES = [["--mode", mode] for mode in ("classic", "arcade", "tour", "grid")]


def bright_box(surface, square):
    """The rectangle round all that is much brighter than a path in `square`."""
    mask = pygame.mask.from_threshold(surface.subsurface(square), (0, 0, 0), (100, 100, 130))
    mask.invert()
    first, *others = mask.get_bounding_rects() or [pygame.Rect(0, 0, 0, 0)]
    return first.unionall(others)


def colour_at(player, tile):
    return pygame.transform.average_color(player.surface, square(player, tile))[:3]


def brightness(player, tile):
    return sum(colour_at(player, tile))


def square(player, tile):
    return player.stage.screen.board.viewport.square(tile)


@pytest.mark.parametrize("options", [*TOUR_OF_MODES, ["--practice"]])
@pytest.mark.parametrize("size", [(640, 400), (200, 170)], ids=["whole maze", "camera"])
def test_drawing_only_the_changes_gives_the_same_picture_as_drawing_it_all(window, options, size):
    player = window("play", "--autopilot", "--seed", 3, *options)
    player.app.user.settings.change(motion=size[0] > 200)  # Weather begins where a camera is.
    player.resize(size)
    for _ in range(5):
        player.frames(45, 2 / 60)
        by_changes = player.picture()
        player.stage.screen.board._laid_out_for = ()
        player.scene.draw(player.surface, True)
        assert alike(by_changes, player.picture())


def test_every_change_is_sent_to_the_screen(window, monkeypatch):
    player = window("play", "--mode", "arcade", "--autopilot", "--seed", 1, "--scale", 1)
    screen = player.surface.copy()
    monkeypatch.setattr(
        pygame.display, "update", lambda rects: [screen.blit(player.surface, r, r) for r in rects]
    )
    player.frames(200, 3 / 60)
    assert pygame.image.tobytes(screen, "RGB") == player.picture()


@pytest.mark.parametrize("scale", [1, 2])
def test_scale_sets_the_size_of_a_tile(window, map_file, scale):
    player = window("play", map_file(generate_text(21, 21, 1)), "--scale", scale)
    assert player.surface.get_width() > player.surface.get_height()
    assert square(player, (0, 0)).size == (16 * scale, 16 * scale)


def test_a_moonflower_is_twice_a_dewdrop_and_centred_and_goes_when_taken(window, map_file):
    player = window("play", map_file("##########\n#.  o   P#\n##########"), "--scale", 3)
    flower = square(player, (4, 1))
    small, large = (
        bright_box(player.surface, square(player, (1, 1))),
        bright_box(player.surface, flower),
    )
    assert large.h == pytest.approx(2 * small.h, rel=0.1)
    assert large.center == pytest.approx((flower.w // 2, flower.h // 2), abs=3)
    _, _, petals_blue, _ = pygame.transform.average_color(player.surface, flower)
    player.until(lambda: player.game.world.pacman.tile == (2, 1))
    _, _, trails_blue, _ = pygame.transform.average_color(player.surface, flower)
    assert trails_blue < petals_blue * 0.7


def test_one_changed_character_changes_both_picture_and_movement(window, map_file):
    seen = {}
    for char in " #":
        top, middle = "#" * 12, f"#   {char}     P#"
        player = window("play", map_file(f"{top}\n{middle}\n##########.#\n{top}"))
        red, green, _ = colour_at(player, (4, 1))
        player.until_playing()
        player.frames(90)
        seen[char] = green > 1.5 * red, player.game.world.pacman.tile.x > 4
    assert seen == {" ": (False, False), "#": (True, True)}


def test_the_hedge_lights_up_beside_drunk_dew_and_nowhere_else(window, map_file):
    player = window("play", map_file("#" * 24 + "\n#" + "." * 21 + "P#\n" + "#" * 24))
    player.app.user.settings.change(motion=False)
    player.frames(1)
    behind, ahead = brightness(player, (19, 2)), brightness(player, (3, 2))
    player.until(lambda: player.game.world.pacman.tile == (11, 1))
    assert brightness(player, (19, 2)) > 1.3 * behind
    assert brightness(player, (3, 2)) == ahead


@pytest.mark.parametrize("options", TOUR_OF_MODES)
@pytest.mark.parametrize("size", [(800, 600), (1366, 768), (2560, 1440)])
def test_the_board_fills_the_window_one_way_or_the_other(window, options, size):
    player = window("play", *options)
    player.resize(size)
    board = player.stage.screen.board.viewport.rect
    assert player.surface.get_rect().contains(board)
    assert max(board.w / size[0], board.h / size[1]) >= 0.83


def test_pip_is_the_brightest_thing_in_the_maze(window):
    player = window("play", "--autopilot", "--seed", 1, "--scale", 1)
    player.wait(6)
    world = player.game.world

    def light_round(tile):
        area = square(player, tile).inflate(12, 12).clip(player.stage.screen.board.viewport.rect)
        return sum(pygame.transform.average_color(player.surface, area)[:3])

    brightest = max(world.maze.reachable, key=light_round)
    assert brightest.manhattan(world.pacman.tile) <= 1


def test_walls_look_the_same_in_either_legend(tmp_path, map_file):
    ascii_map = map_file(generate_text(21, 21, 4))
    main(["convert", ascii_map, "-o", str(tmp_path / "digits.txt"), "--to", "digits"])
    for source, picture in (ascii_map, "a.png"), (str(tmp_path / "digits.txt"), "b.png"):
        assert main(["render", source, "-o", str(tmp_path / picture), "--scale", "2"]) == 0
    assert (tmp_path / "a.png").read_bytes() == (tmp_path / "b.png").read_bytes()
    assert pygame.image.load(tmp_path / "a.png").get_size() == (21 * 32, 21 * 32)


def test_where_tiles_would_be_under_eight_pixels_a_camera_follows_pacman(window, map_file):
    player = window("play", map_file(generate_text(100, 100, 1)), "--autopilot", "--seed", 1)
    player.resize((448, 576))
    for _ in range(8):
        player.wait(1)
        viewport = player.stage.screen.board.viewport
        assert viewport.tile >= 8
        assert viewport.rect.contains(viewport.square(player.game.world.pacman.tile))


def test_a_cleared_maze_lights_up_once_and_the_next_level_has_other_colours(
    window, map_file, tmp_path
):
    player = window(
        "play", write_config(tmp_path, map_file("#" * 9 + "\n#.P    b#\n" + "#" * 9), levels=2)
    )
    player.app.user.settings.change(motion=False)
    far_corner = 8, 0
    first_level, steps = colour_at(player, far_corner), []
    player.until(lambda: player.game.phase == "cleared")
    while player.game.phase == "cleared":
        steps.append(brightness(player, far_corner))
        player.frames(1)
    assert steps[:30] == sorted(steps[:30])
    assert steps[30] > 1.3 * sum(first_level)
    player.frames(30)
    assert colour_at(player, far_corner) != first_level


def outline(picture):
    return pygame.mask.from_surface(picture)


def difference(one, other):
    """The share of two outlines that is not in both."""
    shared = one.overlap_area(other, (0, 0))
    return 1 - shared / (one.count() + other.count() - shared)


def test_a_hunter_that_will_leave_the_nest_dazzled_is_pale_there():
    game = new_game("arcade", seed=1, ready=False)
    board = Screen(game, Art(own_theme()), presentation_of(game).staging).board
    housed = [board.layer(Actors).sprite_of(it) for it in game.world.ghosts if it.state == "housed"]
    assert {sprite.look.pose for sprite in housed} == {"walk"}
    game.bus.publish(PowerPelletEaten(points=50, tile=game.world.pacman.tile, player_id=0))
    board.follow()
    assert {sprite.look.pose for sprite in housed} == {"dazed"}


def test_hunters_differ_in_outline_and_so_do_their_moods():
    art = Art(own_theme())
    walking = [outline(art.actor(name, "walk", 24)) for name in DEALT_GHOSTS]
    assert min(difference(*pair) for pair in combinations(walking, 2)) > 0.15
    for name in DEALT_GHOSTS:
        moods = [outline(art.actor(name, pose, 24)) for pose in ("walk", "dazed", "asleep")]
        assert min(difference(*pair) for pair in combinations(moods, 2)) > 0.15


@pytest.mark.parametrize("setting", ["high_contrast", "colour_blind"])
def test_a_setting_changes_a_game_that_is_already_open(window, setting):
    player = window("play", "--seed", 1)
    hunter = player.game.world.ghosts[0].tile
    usual = colour_at(player, hunter)
    player.app.user.settings.change(**{setting: True})
    player.frames(1, seconds=0)
    assert colour_at(player, hunter) != usual


@pytest.mark.parametrize(("mode", "key"), [("arcade", "tab"), ("grid", "g")])
def test_a_key_switches_the_overlay_or_the_grid_lines(window, mode, key):
    player = window("play", "--mode", mode, "--seed", 1)
    plain = player.picture()
    for is_plain in False, True:
        player.down(key)
        player.up(key)
        player.frames(1, seconds=0)
        assert (player.picture() == plain) is is_plain


def test_only_the_bundled_map_has_its_title(window, map_file):
    namesake = map_file(generate_text(21, 21, 1), "new-map.txt")
    labels = [window("play", *maze).caption().words for maze in ([], [namesake])]
    assert labels == ["Lantern Walk", "new-map"]
