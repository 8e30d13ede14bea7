"""How a frightened ghost warns that its time is running out."""

import pytest

from pacman import PowerPelletEaten
from pacman.state.ghost import Look
from tests.support import SECOND, classic, play_until, spells, watch


def looks_during_fright(seconds):
    game = classic("#b#oP.#", frightened=seconds)
    play_until(game, PowerPelletEaten)
    blinky = game.world.ghosts[0]
    return spells(watch(game, lambda: blinky.look, round(seconds * SECOND) + 1))


def test_the_frightened_sprite_flashes_five_times_in_the_last_two_seconds():
    flash = [(Look.FLASH_OFF, 12), (Look.FLASH_ON, 12)]
    assert looks_during_fright(10) == [(Look.FRIGHTENED, 8 * SECOND), *flash * 5, (Look.NORMAL, 1)]


@pytest.mark.parametrize(("seconds", "flashes"), [(2 / 60, 1), (0.5, 1), (1, 1), (2, 2), (3, 3)])
def test_a_short_fright_flashes_less_often_but_at_least_once(seconds, flashes):
    assert [look for look, _ in looks_during_fright(seconds)].count(Look.FLASH_ON) == flashes
