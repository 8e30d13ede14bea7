"""Synthesise all of the game's sounds: python tools/make_sounds.py (needs numpy)."""

from collections.abc import Iterator
from pathlib import Path

from sound.effects import EFFECTS
from sound.mastering import master_effect, master_music, master_siren, peak_of, rms_of, write_wav
from sound.music import TUNES
from sound.sirens import SIRENS
from sound.synthesiser import SAMPLE_RATE, Samples

SOUNDS_FOLDER = Path(__file__).resolve().parents[1] / "src" / "pacman" / "resources" / "sounds"


def mastered_sounds() -> Iterator[tuple[str, Samples]]:
    for name, (score, rms) in TUNES.items():
        yield name, master_music(score.loop(), rms)
    for name, (loop, peak) in SIRENS.items():
        yield name, master_siren(loop, peak)
    for name, (effect, peak) in EFFECTS.items():
        yield name, master_effect(effect, peak)


def main() -> None:
    SOUNDS_FOLDER.mkdir(parents=True, exist_ok=True)
    for name, samples in mastered_sounds():
        write_wav(SOUNDS_FOLDER / f"{name}.wav", samples)
        seconds = len(samples) / SAMPLE_RATE
        print(f"{name:18}{seconds:6.2f} s  peak {peak_of(samples):.3f}  RMS {rms_of(samples):.3f}")


if __name__ == "__main__":
    main()
