"""The sound device. Without one, every call does nothing."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future, wait
from functools import partial
from typing import NamedTuple

import pygame

from pacman.storage.settings import VOLUMES, Settings
from pacman.system.jobs import Jobs
from pacman.system.reading import AnyPath
from pacman.ui.audio.mixer import has_channels, open_mixer
from pacman.ui.audio.players import MusicPlayer, SoundEffects


class Music(NamedTuple):
    name: str
    fullness: float = 1
    """At 0 only the piece's first voice is heard, and at 1 all are."""
    cued: bool = False
    """Whether it is only got ready, in silence."""


class Speaker:
    """The speaker does all its work in `Jobs` of its own, in the order asked.

    Decoding music takes longer than a frame, and SDL locks the mixer meanwhile. So a frame could
    not even start an effect without waiting.
    """

    def __init__(
        self, effects: Mapping[str, Sequence[AnyPath]], music: Mapping[str, Sequence[AnyPath]]
    ) -> None:
        """An effect's files are the steps of its scale, and a piece's files are its voices."""
        self._effects, self._music_player = SoundEffects(effects), MusicPlayer(music)
        self._channel_count = SoundEffects.CHANNELS + self._music_player.channels_needed
        self._jobs = Jobs()
        self._asked: deque[Future[None]] = deque()
        self._is_open = False
        self._wanted: Music | None = None

    def start(self) -> None:
        if not self._is_open and (channels := open_mixer(self._channel_count)):
            self._is_open, self._wanted = True, None
            pygame.register_quit(self._stop)  # The mixer must not close under a job.
            self._ask(self._effects.start, channels[: SoundEffects.CHANNELS])
            self._ask(self._music_player.start, channels[SoundEffects.CHANNELS :])

    def change_files(
        self, effects: Mapping[str, Sequence[AnyPath]], music: Mapping[str, Sequence[AnyPath]]
    ) -> None:
        """Take another theme's sounds. The volumes stay."""
        if (effects, music) == (self._effects.scales, self._music_player.pieces):
            return
        was_open = self._is_open
        self._stop()
        self._effects.scales, self._music_player.pieces = effects, music
        self._channel_count = SoundEffects.CHANNELS + self._music_player.channels_needed
        if was_open:
            self.start()

    def set_volumes(self, settings: Settings, muted: bool) -> None:
        step = 0 if muted else 1 / max(VOLUMES)
        self._jobs.start(partial(self._music_player.set_volume, settings.music_volume * step))
        self._jobs.start(partial(self._effects.set_volume, settings.effects_volume * step))

    def play(self, name: str, step: int = 0) -> None:
        """Play an effect over whatever else sounds. "MODE.NAME" falls back on "NAME"."""
        if file := self._effects.file_for(name, step):
            self._ask(self._effects.play, file)

    def stop_effects(self) -> None:
        self._ask(self._effects.stop)

    def loop(self, wanted: Music | None) -> None:
        """Have this music sounding, or none. A piece that was cut short goes on where it was."""
        before, self._wanted = self._wanted, wanted
        if wanted == before:
            return
        if wanted is None:
            self._ask(self._music_player.play, None, 0)
        elif wanted.cued:
            self._ask(self._music_player.cue, wanted.name)
        else:
            self._ask(self._music_player.play, wanted.name, wanted.fullness)

    def drop_silent_music(self) -> None:
        """Free the memory of pieces that are not playing. They will begin at their beginning."""
        self._ask(self._music_player.drop_silent)

    def _ask(self, work: Callable[..., None], *arguments: object) -> None:
        if self._is_open and not has_channels(self._channel_count):  # A plug-in has closed it.
            self._stop()
            self.start()
        while self._asked and self._asked[0].done():
            self._asked.popleft().result()  # A bug must not stay hidden in the job.
        if self._is_open:
            self._asked.append(self._jobs.start(partial(work, *arguments)))

    def _stop(self) -> None:
        self._is_open = False
        wait([job for job in self._asked if not job.cancel()])
        self._asked.clear()
        self._effects.forget()
        self._music_player.forget()
