"""What is drawn, read back from the pixels."""

import pygame
import pytest

from pacman.cli.main import main
from pacman.ui.graphics.colours import BACKGROUND
from pacman.ui.graphics.font import Font
from pacman.workshop.generator import generate_text
from tests.window.driver import ONE_PELLET, write_config

TOUR_OF_MODES = [["--mode", mode] for mode in ("classic", "arcade", "tour", "grid")]


def lit_box(surface, square):
    """The rectangle round all that is not background in `square`."""
    mask = pygame.mask.from_threshold(surface.subsurface(square), BACKGROUND, (60, 60, 60))
    mask.invert()
    first, *others = mask.get_bounding_rects() or [pygame.Rect(0, 0, 0, 0)]
    return first.unionall(others)


def square(player, tile):
    return player.stage.view.viewport.square(tile)


@pytest.mark.parametrize("options", [*TOUR_OF_MODES, ["--practice"]])
@pytest.mark.parametrize("size", [(448, 576), (150, 170)], ids=["whole maze", "camera"])
def test_drawing_only_the_changes_gives_the_same_picture_as_drawing_it_all(window, options, size):
    player = window("play", "--autopilot", "--seed", 3, *options)
    player.resize(size)
    for _ in range(12):
        player.frames(45, 2 / 60)
        by_changes = player.picture()
        player.stage.view._area = None
        player.scene.draw(player.surface, True)
        assert by_changes == player.picture()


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
    player = window("play", map_file(generate_text(28, 31, 1)), "--scale", scale)
    assert player.surface.get_size() == (max(448 * scale, 480), 576 * scale)
    assert square(player, (0, 0)).size == (16 * scale, 16 * scale)


def test_a_power_pellet_is_twice_a_pellet_and_centred_and_goes_when_eaten(window, map_file):
    player = window("play", map_file("##########\n#.  o   P#\n##########"), "--scale", 3)
    power = square(player, (4, 1))
    small, large = lit_box(player.surface, square(player, (1, 1))), lit_box(player.surface, power)
    assert large.w == pytest.approx(2 * small.w, abs=2)
    assert large.center == (power.w // 2, power.h // 2)
    player.until(lambda: player.game.world.pacman.tile == (2, 1))
    assert lit_box(player.surface, power).w == 0


def test_one_changed_character_changes_both_picture_and_movement(window, map_file):
    seen = {}
    for char in " #":
        player = window("play", map_file(f"########\n#   {char} P#\n######.#\n########"))
        drawn = lit_box(player.surface, square(player, (4, 1))).w > 0
        player.until_playing()
        player.frames(30)
        seen[char] = drawn, player.game.world.pacman.tile.x > 4
    assert seen == {" ": (False, False), "#": (True, True)}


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
        viewport = player.stage.view.viewport
        assert viewport.tile >= 8
        assert viewport.rect.contains(viewport.square(player.game.world.pacman.tile))


def wall_colours_while_cleared(window, map_file, tmp_path, **settings):
    player = window("play", write_config(tmp_path, map_file(ONE_PELLET), levels=2))
    player.app.settings.change(**settings)
    player.until(lambda: player.game.phase == "cleared")
    colours = []
    while player.game.phase == "cleared":
        colours.append(pygame.transform.average_color(player.surface, square(player, (0, 0))))
        player.frames(1)
    after = pygame.transform.average_color(player.surface, square(player, (0, 0)))
    changes = sum(colours[frame] != colours[frame - 1] for frame in range(1, len(colours)))
    return changes, colours[0], after


def test_a_cleared_maze_flashes_under_three_times_a_second(window, map_file, tmp_path):
    changes, first_level, second_level = wall_colours_while_cleared(window, map_file, tmp_path)
    assert 4 <= changes <= 2 * 3 * 1.5
    assert first_level != second_level


def test_with_reduced_flashing_a_cleared_maze_lights_up_once(window, map_file, tmp_path):
    assert wall_colours_while_cleared(window, map_file, tmp_path, reduced_flashing=True)[0] == 1


def test_frightened_asleep_and_dangerous_ghosts_differ_in_shape(window):
    sprites = window().app.kit.sprites
    outlines = {
        pygame.image.tobytes(pygame.mask.from_surface(sprites.frame(name, 24)).to_surface(), "RGB")
        for name in ("ghost", "ghost_frightened", "ghost_asleep")
    }
    assert len(outlines) == 3


@pytest.mark.parametrize(("mode", "key"), [("arcade", "tab"), ("grid", "g")])
def test_a_key_switches_the_overlay_or_the_grid_lines(window, mode, key):
    player = window("play", "--mode", mode, "--seed", 1)
    plain = player.picture()
    for is_plain in False, True:
        player.down(key)
        player.up(key)
        player.frames(1, seconds=0)
        assert (player.picture() == plain) is is_plain


@pytest.mark.parametrize(
    "text", ["", "\0\n\t", "\ud800", "名前", "e\N{COMBINING ACUTE ACCENT}" * 300]
)
def test_any_text_is_drawn_and_kept_within_its_room(text):
    font = Font()
    assert font.render(font.shortened(text, 50, 2), (255, 255, 255), 2).get_width() <= 50
    assert all(font.width(line) <= 40 for line in font.wrap(text, 40))
