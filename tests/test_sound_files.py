"""The shipped WAV files can be mixed by plain addition without clipping or clicking."""

import wave
from array import array
from functools import cache
from itertools import pairwise
from pathlib import Path

import pytest

FOLDER = Path(__file__).resolve().parents[1] / "src" / "pacman" / "resources" / "sounds"
SAMPLE_RATE = 22050
FULL_SCALE = 32768

MUSIC = [
    f"music_{name}" for name in ("menu", "maze", "tour", "grid", "arcade", "frightened", "asleep")
]
SIRENS = [f"siren_{name}" for name in (0, 1, 2, 3, 4, "eyes")]
EFFECTS = [
    "pellet_0",
    "pellet_1",
    "coin",
    "power_pellet",
    "ghost_eaten",
    "fruit",
    "banana",
    "item_appears",
    "super_pellet",
    "step",
    "extra_life",
    "ready",
    "death",
    "level_cleared",
    "game_over",
    "won",
    "menu_move",
    "menu_select",
    "menu_back",
]
PEAK_LIMITS = (
    dict.fromkeys(MUSIC, 0.22) | dict.fromkeys(SIRENS, 0.08) | dict.fromkeys(EFFECTS, 0.17)
)
LONGEST_SECONDS = {
    "pellet_0": 0.11,
    "pellet_1": 0.11,
    "ready": 1.9,
    "death": 1.6,
    "level_cleared": 1.9,
    "won": 3.0,
}


def open_sound(name):
    return wave.open(str(FOLDER / f"{name}.wav"))


@cache
def samples_of(name):
    with open_sound(name) as file:
        return array("h", file.readframes(file.getnframes()))


def test_the_folder_holds_exactly_the_known_sounds():
    assert {path.stem for path in FOLDER.glob("*.wav")} == set(PEAK_LIMITS)


def test_all_files_together_are_under_four_megabytes():
    assert sum(path.stat().st_size for path in FOLDER.glob("*.wav")) < 4_000_000


@pytest.mark.parametrize("name", PEAK_LIMITS)
def test_format_is_mono_16_bit_at_22050_hz(name):
    with open_sound(name) as file:
        assert file.getparams()[:3] == (1, 2, SAMPLE_RATE)


@pytest.mark.parametrize(("name", "limit"), PEAK_LIMITS.items())
def test_sound_is_audible_centred_and_within_its_peak_limit(name, limit):
    samples = samples_of(name)
    peak = max(max(samples), -min(samples)) / FULL_SCALE
    assert limit / 4 < peak <= limit
    assert abs(sum(samples) / len(samples)) < 1


@pytest.mark.parametrize("name", EFFECTS)
def test_effect_starts_and_ends_at_silence(name):
    samples = samples_of(name)
    assert samples[0] == samples[-1] == 0
    assert max(abs(samples[1]), abs(samples[-2])) < FULL_SCALE / 1000


@pytest.mark.parametrize(("name", "seconds"), LONGEST_SECONDS.items())
def test_effect_fits_the_time_the_game_gives_it(name, seconds):
    assert len(samples_of(name)) / SAMPLE_RATE < seconds


@pytest.mark.parametrize("name", MUSIC + SIRENS)
def test_seam_of_a_loop_is_no_greater_than_the_steps_inside_it(name):
    samples = samples_of(name)
    seam = abs(samples[0] - samples[-1])
    # Only nearby steps count: a drum hit elsewhere in the tune would excuse any click.
    nearby = SAMPLE_RATE // 100
    steps = [*pairwise(samples[:nearby]), *pairwise(samples[-nearby:])]
    assert seam <= max(abs(after - before) for before, after in steps)
