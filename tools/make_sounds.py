"""Make all of the game's music and effects: python tools/make_sounds.py (needs the tools extra)."""

from collections.abc import Callable
from pathlib import Path

from sound import night
from sound.effects import effects
from sound.mastering import master_effect, master_piece, write_ogg, write_wav
from sound.music import PIECES
from sound.samples import SAMPLE_RATE, Samples, peak_of, rms_of

FOLDER = Path(__file__).resolve().parents[1] / "src" / "pacman" / "resources" / "theme" / "sounds"


def record(
    name: str, suffix: str, sounds: list[Samples], write: Callable[[Path, Samples], None]
) -> None:
    """The voices of a piece and the steps of a scale are numbered from 1."""
    for number, samples in enumerate(sounds, 1):
        file = f"{name}_{number}{suffix}" if len(sounds) > 1 else name + suffix
        write(FOLDER / file, samples)
        seconds = len(samples) / SAMPLE_RATE
        print(f"{file:18}{seconds:6.2f} s  peak {peak_of(samples):.3f}  RMS {rms_of(samples):.3f}")


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, steps in effects().items():
        record(name, ".wav", [master_effect(step) for step in steps], write_wav)
    for name, piece in (PIECES | night.PIECES).items():
        record(name, ".ogg", master_piece(piece.play()), write_ogg)


if __name__ == "__main__":
    main()
