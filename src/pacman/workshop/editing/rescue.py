"""A copy of the editor's unsaved work, which outlives the process."""

import os
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Self

from pacman.content.maps.catalogue import MapCatalogue
from pacman.content.maps.legends import spell_entries
from pacman.model.cell import Rows
from pacman.model.problem import InvalidFile
from pacman.storage.envelope import Envelope, NewerFormat, compact_json
from pacman.storage.home import Home, set_aside
from pacman.system.atomic import write_atomically
from pacman.system.lock import locked_until_closed
from pacman.system.reading import MAX_FILE_BYTES, read_bytes, reason, stamp_of
from pacman.workshop.editing.document import Document, StoredDocument
from pacman.workshop.editing.level_document import LevelDocument

ENVELOPE = Envelope(2)
SECONDS_BETWEEN_WRITES = 1.0


class RescueCopy:
    """The file is there for as long as the document has unsaved work.

    Its editor holds a lock on it, so that another running copy does not take it for abandoned.
    """

    def __init__(self, home: Home, document: Document) -> None:
        self.document = document
        self._path = home.rescue / f"{os.urandom(8).hex()}.json"
        self._lock: ExitStack | None = None
        self._kept: Rows | None = None
        self._wait = 0.0
        self._last_fault: str | None = None
        self._closed = False

    @classmethod
    def abandoned(cls, home: Home, catalogue: MapCatalogue) -> Self | None:
        """The latest work that no editor has open. It is the caller's until `close`."""
        try:
            paths = list(home.rescue.glob("*.json"))
        except OSError:
            return None
        for path in sorted(paths, key=lambda path: stamp_of(path) or (), reverse=True):
            with suppress(OSError, InvalidFile), locked_until_closed(path, path.exists) as lock:
                if document := _read(path, catalogue):
                    copy = cls(home, document)
                    copy._path, copy._lock = path, lock.pop_all()
                    copy._kept = document.draft.layout.rows
                    return copy
        return None

    def update(self, seconds: float) -> str | None:
        """Keep the copy up to date each frame. If that fails, say once what to tell the user."""
        self._wait -= seconds
        if self._wait > 0 and self.document.has_unsaved_work:
            return None
        return self._keep()

    def close(self) -> None:
        """Leave any unsaved work, to its last stroke, for the next start."""
        self._keep()
        self._unlock()
        self._closed = True

    def discard(self) -> None:
        """The designer has chosen to lose the work."""
        self._remove()
        self._closed = True

    def _keep(self) -> str | None:
        rows = self.document.draft.layout.rows
        if not self.document.has_unsaved_work:
            self._remove()
        elif rows != self._kept and not self._closed:
            self._wait = SECONDS_BETWEEN_WRITES
            try:
                self._write()
            except OSError as error:
                told, self._last_fault = self._last_fault, reason(error)
                if told != self._last_fault:
                    return f"No rescue copy of your work is kept: {self._last_fault}."
            else:
                self._kept, self._last_fault = rows, None
        return None

    def _write(self) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        self._lock = self._lock or locked_until_closed(self._path, self._path.exists)
        content = ENVELOPE.wrap(self.document.stored().model_dump())
        write_atomically(self._path, compact_json(content) + b"\n")

    def _remove(self) -> None:
        if self._lock:
            with suppress(OSError):  # At worst it is offered once more.
                self._path.unlink()
            self._kept = None
            self._unlock()

    def _unlock(self) -> None:
        if self._lock:
            self._lock.close()
            self._lock = None


def _read(path: Path, catalogue: MapCatalogue) -> Document | None:
    """A damaged file is set aside, and one from a newer version is left alone."""
    data = read_bytes(path, MAX_FILE_BYTES)
    try:
        content = ENVELOPE.read(data)
        stored = StoredDocument.model_validate(content)
        if content["version"] == 1:  # It has only what the option came to.
            stored.option = f"{stored.legend},{spell_entries(stored.own)}"
        return (LevelDocument if stored.pack else Document).restored(stored, catalogue)
    except NewerFormat:
        return None
    except ValueError:
        set_aside(path)
        return None
