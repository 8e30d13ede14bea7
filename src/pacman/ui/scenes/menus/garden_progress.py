"""What the garden's card says of the player's progress."""

from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path

from pacman.content.packs.listing import GARDEN, pack_entry
from pacman.content.wording import counted
from pacman.model.problem import InvalidFile
from pacman.play.campaign import Campaign
from pacman.storage.progress import ProgressStore
from pacman.system.jobs import Jobs


class GardenProgress:
    """Counting medals takes reading every map, so that is done behind the frames."""

    def __init__(self, jobs: Jobs, progress: ProgressStore) -> None:
        self._jobs, self._progress, self._garden = jobs, progress, Campaign()
        self._reading: Future[Campaign] | None = None
        self.words, self.is_new = "", False

    def read(self, pack: Path) -> None:
        """Of another pack it gives only the title."""
        entry, self.is_new = pack_entry(pack), self._progress.is_empty
        self.words = counted(entry.levels, "level") if entry.path == GARDEN else entry.title
        self._reading = None
        if not self._progress.is_saved:
            self.words = "Medals not stored yet"
        elif entry.path == GARDEN and not self.is_new:
            self._reading = self._jobs.start(self._garden.read)

    def update(self) -> bool:
        """Says whether the words have changed."""
        if not (self._reading and self._reading.done()):
            return False
        reading, self._reading = self._reading, None
        with suppress(InvalidFile):  # Choosing the card says what is wrong.
            garden = reading.result()
            self.words = "{} of {} medals".format(
                *garden.medal_count(garden.records(self._progress))
            )
        return True
