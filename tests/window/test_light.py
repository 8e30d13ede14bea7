"""A maze begins dim and ends aglow, and nothing hides play."""

from itertools import combinations
from statistics import fmean, median

import pygame
import pytest

from pacman import GhostEaten, new_game
from pacman.autopilot.pilot import autopilot_for
from pacman.ui.picture.actors import Actors
from pacman.ui.picture.effects import Bursts, Scores
from pacman.ui.picture.glow import Trails
from pacman.ui.picture.screen import Screen
from pacman.ui.picture.things import Visitors, Weather
from pacman.ui.render.art import Art
from pacman.ui.scenes.presentations import presentation_of
from pacman.ui.scenes.presentations.night import NightSigns
from pacman.ui.theme.theme import own_theme

LINEAR = [it / 3294.6 if it <= 10 else ((it / 255 + 0.055) / 1.055) ** 2.4 for it in range(256)]


def brightness(surface, rect=None):
    """Each pixel's luminance, in linear light."""
    data = pygame.image.tobytes(surface.subsurface(rect or surface.get_rect()), "RGB")
    pixels = zip(data[::3], data[1::3], data[2::3], strict=True)
    return [0.2126 * LINEAR[r] + 0.7152 * LINEAR[g] + 0.0722 * LINEAR[b] for r, g, b in pixels]


def shown(game, size=(480, 300), **staging):
    screen = Screen(game, Art(own_theme()), presentation_of(game).staging._replace(**staging))
    surface = pygame.Surface(size, depth=32)
    screen.draw(surface, surface.get_rect(), 1, 0, True)
    return screen, surface


@pytest.mark.parametrize("area", ["lawn", "orchard", "pond", "frost", "heather"])
@pytest.mark.parametrize("options", [{"mode": "classic"}, {"mode": "garden", "level": 2}], ids=str)
def test_the_light_outshines_the_dusk(area, options):
    game = new_game(**options, seed=1, ready=False)
    game.refund_lost_lives()
    world, pilot = game.world, autopilot_for(game)
    _, at_first = shown(game, area=lambda _: area)
    while world.pellets.left * 5 > world.maze.pellets.left * 2:
        game.step(pilot.steer())
    screen, later = shown(game, area=lambda _: area)
    board = screen.board.viewport
    lit = median(fmean(brightness(later, board.square(it))) for it in world.light.tiles())
    unlit = median(median(brightness(later, board.square(it))) for it in world.pellets.tiles())
    land = fmean(brightness(later, (0, 290, 480, 10)))
    assert lit >= 8 * unlit
    assert lit > land
    assert fmean(brightness(later)) >= 1.6 * fmean(brightness(at_first))


@pytest.mark.parametrize("size", [(800, 600), (1280, 720), (600, 900)])
@pytest.mark.parametrize("mode", ["classic", "garden", "night", "grid", "tour"])
def test_no_words_lie_over_the_maze_or_over_each_other(mode, size):
    screen, _ = shown(new_game(mode, seed=1), size)
    places = [screen.board.viewport.rect, *screen.places]
    assert [pair for pair in combinations(places, 2) if pair[0].colliderect(pair[1])] == []


def test_creatures_and_warnings_are_drawn_above_every_effect():
    layers = presentation_of(new_game("night", seed=1)).staging.layers
    highest_effect = max(map(layers.index, (Trails, Weather, Bursts, Scores)))
    assert highest_effect < min(map(layers.index, (Visitors, NightSigns, Actors)))


def test_a_chain_of_catches_is_one_counter_that_grows():
    game = new_game(seed=1, ready=False)
    screen, _ = shown(game)
    for ghost, points in zip(game.world.ghosts, (200, 400, 800), strict=False):
        game.bus.publish(GhostEaten.between(game.world.pacman, ghost, ghost.tile, points))
    [scores] = (layer for layer in screen.board.layers if isinstance(layer, Scores))
    assert [sprite._text for sprite in scores.sprites] == ["1,400  \N{MULTIPLICATION SIGN}3"]


def test_the_legend_goes_once_the_hunters_have_been_met(window):
    player = window("play", "--seed", 1)
    assert player.stage.options.shows_legend
    player.fly_until(lambda: player.game.tick >= 40 * 60)
    player.frames(1)
    assert not player.stage.options.shows_legend
    assert not window("play").stage.options.shows_legend
