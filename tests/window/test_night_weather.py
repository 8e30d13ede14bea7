"""The mist, the fading trail and the dawn are drawn, and leave nothing behind."""

import pygame
import pytest

from pacman import new_game
from pacman.autopilot.pilot import autopilot_for
from pacman.modes.night.finale import Finale
from pacman.ui.picture.actors import Actors
from pacman.ui.picture.screen import Screen
from pacman.ui.picture.things import Visitors
from pacman.ui.render.art import Art
from pacman.ui.scenes.presentations import presentation_of
from pacman.ui.scenes.presentations.night_weather import Dawn, FadingTrail, MistBanks
from pacman.ui.theme.theme import own_theme


class Shown:
    def __init__(self, game):
        art = Art(own_theme())
        art.steady, art.lively = True, False
        self.screen = Screen(game, art, presentation_of(game).staging)
        self.surface = pygame.Surface((800, 450), depth=32)
        self.draw(fresh=True)

    def draw(self, fresh=False):
        self.screen.draw(self.surface, self.surface.get_rect(), 1, 0, fresh)

    def colour_at(self, tile):
        return pygame.transform.average_color(self.surface, self.screen.board.viewport.square(tile))


def test_the_weather_lies_under_every_creature_and_warning():
    kinds = list(presentation_of(new_game("night", seed=1)).staging.layers)
    weather = max(map(kinds.index, (Dawn, FadingTrail, MistBanks)))
    assert weather < min(map(kinds.index, (Visitors, Actors)))


@pytest.mark.parametrize("moon", [1, 5])
def test_daylight_follows_the_dawn_and_goes_when_it_is_rewound(moon):
    game = new_game("night", seed=2, level=9, moon=moon, ready=False)
    game.refund_lost_lives()
    shown, pilot, start = Shown(game), autopilot_for(game), game.snapshot()
    east = [at for at in game.world.maze.exits if at.x > game.world.maze.width * 3 // 4]

    def redness():
        return sum(shown.colour_at(tile)[0] for tile in east) / len(east)

    at_night = redness()
    while game.rule(Finale).turn < 1:
        game.step(pilot.steer())
        shown.screen.follow()
        if game.tick % 10 == 0:
            shown.draw()
    assert redness() > at_night + 30
    game.restore(start)
    shown.screen.follow(smoothly=False)
    shown.draw()
    assert redness() == pytest.approx(at_night, abs=3)
