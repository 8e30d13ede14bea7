"""The sound device. Without one, every call does nothing."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import pygame

from pacman.storage.settings import VOLUMES, Settings
from pacman.ui.audio.band import Band
from pacman.ui.audio.effects import Effects
from pacman.ui.audio.mixer import open_mixer


class Music(NamedTuple):
    name: str
    fullness: float = 1
    """At 0 only the piece's first voice is heard, and at 1 all are."""


class Speaker:
    """Leaves all work to a thread of its own, in order.

    Decoding music takes longer than a frame, and SDL locks the mixer meanwhile. So a frame could
    not even start an effect without waiting.
    """

    def __init__(
        self, effects: Mapping[str, Sequence[Path]], music: Mapping[str, Sequence[Path]]
    ) -> None:
        """An effect's files are the steps of its scale, and a piece's files are its voices."""
        self._effects, self._band = Effects(effects), Band(music)
        self._worker: ThreadPoolExecutor | None = None
        self._wanted: Music | None = None
        self._fault: BaseException | None = None

    def start(self) -> None:
        if self._worker:
            return
        if channels := open_mixer(Effects.CHANNELS + self._band.channels_needed):
            self._worker, self._wanted = ThreadPoolExecutor(1, "speaker"), None
            pygame.register_quit(self._stop)  # The mixer must not close under the thread.
            self._later(self._effects.start, channels[: Effects.CHANNELS])
            self._later(self._band.start, channels[Effects.CHANNELS :])

    def set_volumes(self, settings: Settings, muted: bool) -> None:
        step = 0 if muted else 1 / max(VOLUMES)
        for part, volume in (
            (self._band, settings.music_volume),
            (self._effects, settings.effects_volume),
        ):
            if self._worker:
                self._later(part.set_volume, volume * step)
            else:
                part.set_volume(volume * step)

    def play(self, name: str, step: int = 0) -> None:
        """An effect, over whatever else sounds. "MODE.NAME" falls back on "NAME"."""
        if file := self._effects.file_for(name, step):
            self._later(self._effects.play, file)

    def stop_effects(self) -> None:
        self._later(self._effects.stop)

    def loop(self, wanted: Music | None) -> None:
        """Have this music sounding, or none. A piece that was cut short goes on where it was."""
        if wanted != self._wanted:
            self._wanted = wanted
            self._later(self._band.play, *(wanted or (None, 0)))

    def drop_silent_music(self) -> None:
        """To free its memory. It will begin at its beginning."""
        self._later(self._band.drop_silent)

    def wait(self) -> None:
        """Until all that has been asked for is done."""
        if self._worker:
            self._worker.submit(lambda: None).result()
        self._raise_fault()

    def _later(self, job: Callable[..., None], *arguments: object) -> None:
        self._raise_fault()
        if self._worker:
            self._worker.submit(job, *arguments).add_done_callback(self._note_fault)

    def _note_fault(self, job: Future[None]) -> None:
        if not job.cancelled():
            self._fault = self._fault or job.exception()

    def _raise_fault(self) -> None:
        """A bug must not stay hidden in the thread."""
        fault, self._fault = self._fault, None
        if fault:
            raise fault

    def _stop(self) -> None:
        if self._worker:
            self._worker.shutdown(cancel_futures=True)
        self._worker = None
        self._effects.forget()
        self._band.forget()
