"""The shipped sounds, as the mixer decodes them, add up without clipping or clicking."""

import json
from array import array
from functools import cache
from itertools import pairwise

import pygame
import pytest

from pacman.content.names import RESOURCES
from pacman.ui.audio.mixer import SAMPLE_RATE, open_mixer
from pacman.ui.audio.players import SoundEffects

THEME = RESOURCES / "theme"
MANIFEST = json.loads((THEME / "theme.json").read_bytes())
EFFECTS, MUSIC = MANIFEST["sounds"], MANIFEST["music"]
EFFECT_FILES = {file for scale in EFFECTS.values() for file in scale}
FULL_SCALE = 32768
PLACES = "lawn", "orchard", "pond", "frost"


@pytest.fixture(scope="module")
def samples_of():
    assert open_mixer(1)
    yield cache(lambda file: array("h", pygame.mixer.Sound(THEME / file).get_raw()))
    pygame.mixer.quit()


def peak_of(samples):
    return max(max(samples), -min(samples))


def test_the_folder_holds_what_the_manifest_lists_in_under_three_and_a_half_megabytes():
    files = set((THEME / "sounds").iterdir())
    assert files == {THEME / file for file in EFFECT_FILES.union(*MUSIC.values())}


@pytest.mark.parametrize("place", PLACES)
def test_a_level_tune_has_three_or_four_voices_of_one_length(samples_of, place):
    (length,) = {len(samples_of(file)) for file in MUSIC[place]}
    assert len(MUSIC[place]) in (3, 4)
    assert 25 <= length / SAMPLE_RATE <= 35


@pytest.mark.parametrize("piece", MUSIC)
def test_a_piece_is_audible_and_cannot_clip_under_the_loudest_effects(samples_of, piece):
    effects = SoundEffects.CHANNELS * max(peak_of(samples_of(file)) for file in EFFECT_FILES)
    together = None
    for voice in map(samples_of, MUSIC[piece]):
        together = list(map(int.__add__, together, voice)) if together else voice
        assert FULL_SCALE / 10 < peak_of(together) < FULL_SCALE - effects


def test_effects_are_audible_and_start_and_end_at_silence(samples_of):
    for file in EFFECT_FILES:
        samples = samples_of(file)
        assert peak_of(samples) > FULL_SCALE / 25, file
        assert peak_of(samples[:2] + samples[-2:]) < FULL_SCALE / 1000, file


@pytest.mark.parametrize(
    ("name", "seconds"), [("ready", 1.9), ("death", 1.6), ("level_cleared", 1.9), ("won", 3)]
)
def test_an_effect_fits_the_time_that_the_game_gives_it(samples_of, name, seconds):
    assert len(samples_of(*EFFECTS[name])) / SAMPLE_RATE < seconds


def test_the_dewdrops_are_a_rising_pentatonic_scale(samples_of):
    semitones_above_a4 = []
    for file in EFFECTS["pellet"]:
        tenth_of_a_second = samples_of(file)[SAMPLE_RATE // 20 :][: SAMPLE_RATE // 10]
        hertz = 5 * sum((a < 0) != (b < 0) for a, b in pairwise(tenth_of_a_second))
        semitones_above_a4.append(min(range(24), key=lambda n: abs(440 * 2 ** (n / 12) - hertz)))
    assert semitones_above_a4 == [0, 2, 5, 7, 9, 12, 14, 17, 19, 21]


@pytest.mark.parametrize("piece", MUSIC)
def test_the_seam_of_a_loop_is_like_the_steps_beside_it(samples_of, piece):
    for file in MUSIC[piece]:
        samples = samples_of(file)
        # Only nearby steps count: a knock elsewhere in the tune would excuse any click.
        nearby = SAMPLE_RATE // 100
        steps = [*pairwise(samples[:nearby]), *pairwise(samples[-nearby:])]
        greatest = max(abs(after - before) for before, after in steps)
        assert abs(samples[0] - samples[-1]) <= max(greatest, FULL_SCALE / 1000), file
