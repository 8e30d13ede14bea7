"""The sound device. Without one, every call does nothing."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from threading import Event, Thread
from typing import NamedTuple

import pygame

from pacman.storage.settings import VOLUMES, Settings
from pacman.ui.audio.band import Band
from pacman.ui.audio.effects import Effects
from pacman.ui.audio.mixer import has_channels, open_mixer


class Music(NamedTuple):
    name: str
    fullness: float = 1
    """At 0 only the piece's first voice is heard, and at 1 all are."""
    cued: bool = False
    """Whether it is only got ready, in silence."""


class Speaker:
    """Leaves slow work to a thread of its own. What is asked for meanwhile waits its turn there.

    Decoding music takes longer than a frame, and SDL locks the mixer meanwhile. So a frame could
    not even start an effect without waiting.
    """

    def __init__(
        self, effects: Mapping[str, Sequence[Path]], music: Mapping[str, Sequence[Path]]
    ) -> None:
        """An effect's files are the steps of its scale, and a piece's files are its voices."""
        self._effects, self._band = Effects(effects), Band(music)
        self._channel_count = Effects.CHANNELS + self._band.channels_needed
        self._worker: Thread | None = None
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._jobs_given = self._jobs_done = 0
        self._wanted: Music | None = None
        self._fault: Exception | None = None

    def start(self) -> None:
        if self._worker:
            return
        if channels := open_mixer(self._channel_count):
            self._worker, self._wanted = Thread(target=self._work, daemon=True), None
            self._worker.start()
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
            self._soon(self._effects.play, file)

    def stop_effects(self) -> None:
        self._later(self._effects.stop)

    def loop(self, wanted: Music | None) -> None:
        """Have this music sounding, or none. A piece that was cut short goes on where it was."""
        before, self._wanted = self._wanted, wanted
        if wanted == before:
            return
        if wanted is None:
            self._later(self._band.play, None, 0)
        elif wanted.cued:
            self._later(self._band.cue, wanted.name)
        else:
            goes_on = before and not before.cued and before.name == wanted.name
            (self._soon if goes_on else self._later)(self._band.play, wanted.name, wanted.fullness)

    def drop_silent_music(self) -> None:
        """To free its memory. It will begin at its beginning."""
        self._later(self._band.drop_silent)

    def wait(self) -> None:
        """Until all that has been asked for is done."""
        if self._worker:
            self._later((done := Event()).set)
            done.wait()
        self._raise_fault()

    def _soon(self, job: Callable[..., None], *arguments: object) -> None:
        """For a job that takes less time than waking the thread would."""
        self._regain_mixer()
        if self._worker and self._jobs_done == self._jobs_given:
            job(*arguments)
        else:
            self._later(job, *arguments)

    def _later(self, job: Callable[..., None], *arguments: object) -> None:
        self._regain_mixer()
        self._raise_fault()
        if self._worker:
            self._jobs_given += 1
            self._jobs.put(partial(job, *arguments))

    def _regain_mixer(self) -> None:
        """A plug-in may have closed it in play, or opened it anew with fewer channels."""
        if self._worker and not has_channels(self._channel_count):
            self._stop()
            self._fault = None
            self.start()

    def _work(self) -> None:
        while job := self._jobs.get():
            try:
                if self._worker:  # Or it is being stopped.
                    job()
            except Exception as fault:
                self._fault = self._fault or fault
            self._jobs_done += 1

    def _raise_fault(self) -> None:
        """A bug must not stay hidden in the thread."""
        fault, self._fault = self._fault, None
        if fault:
            raise fault

    def _stop(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            self._jobs.put(None)
            worker.join()
        self._effects.forget()
        self._band.forget()
