"""What every store has in common: a fault becomes a notice, and never stops the game."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import ClassVar, Generic, TypeVar

from pydantic import BaseModel, ValidationError

from pacman.storage.envelope import Envelope, NewerFormat, Unreadable
from pacman.storage.home import set_aside
from pacman.system.atomic import write_atomically
from pacman.system.lock import locked
from pacman.system.reading import MAX_FILE_BYTES, patiently, reason


class Store:
    def __init__(self) -> None:
        self.notices: list[str] = []
        self._told: set[str] = set()

    def take_notices(self) -> list[str]:
        """Hand over what the player has not been told yet."""
        notices, self.notices = self.notices, []
        return notices

    def tell(self, notice: str) -> None:
        """Add a notice once, however often the same fault comes up."""
        if notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)


M = TypeVar("M", bound=BaseModel)


class ModelFile(Store, Generic[M]):
    """This store keeps one pydantic model in a small versioned JSON file.

    No fault of the file or the folder raises. The player is told through `take_notices`.
    """

    envelope: ClassVar[Envelope]
    content: ClassVar[str]
    """What the notices call the file's content, in the plural."""

    def __init__(self, path: Path, empty: M) -> None:
        super().__init__()
        self._path, self.current = path, empty
        self._unsaved: list[Callable[[M], M]] = []
        self.current = self._read() or empty

    @property
    def is_saved(self) -> bool:
        return not self._unsaved

    def apply(self, change: Callable[[M], M]) -> None:
        """The change holds at once. If it cannot be saved now, it is with the next `save`."""
        self.current = change(self.current)
        self._unsaved.append(change)
        self.save()

    def save(self) -> bool:
        """Say whether every change is on disk. What another copy has saved stays in the file."""
        try:
            if self._unsaved:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                with locked(self._path):
                    if stored := self._read():
                        for each in self._unsaved:
                            stored = each(stored)
                        self._write(stored)
                        self._unsaved = []
        except OSError as error:
            self._tell_unsaved(error)
        return self.is_saved

    def _write(self, model: M) -> None:
        document = self.envelope.wrap(model.model_dump())
        write_atomically(self._path, json.dumps(document, indent=2).encode() + b"\n")

    def _read(self) -> M | None:
        """Give what the file holds, or with no file what is in use. None means: leave it alone."""
        try:
            with patiently(lambda: self._path.open("rb")) as file:
                data = file.read(MAX_FILE_BYTES)
            return self._parse(data)
        except (FileNotFoundError, NotADirectoryError):
            return self.current
        except NewerFormat:
            self.tell(f"The {self.content} are from a newer version. They are not used or changed.")
        except OSError as error:
            self._tell_unsaved(error)
        return None

    def _parse(self, data: bytes) -> M:
        """A damaged file is set aside. One wrong value in it does not cost the player the rest."""
        try:
            document = self.envelope.read(data)
        except Unreadable:
            self._set_aside(f"The {self.content} were damaged")
            return self.current
        try:
            return self.current.model_validate(document)
        except ValidationError as error:
            wrong = sorted({str(each["loc"][0]) for each in error.errors()})
        self._set_aside(f"These {self.content} were wrong, and are reset: {', '.join(wrong)}")
        rest = self.current.model_validate({key: document[key] for key in document.keys() - wrong})
        self._write(rest)
        return rest

    def _set_aside(self, why: str) -> None:
        self.tell(f"{why}. The file is kept as {set_aside(self._path).name}.")

    def _tell_unsaved(self, error: OSError) -> None:
        self.tell(f"{self.content.capitalize()} are not saved: {reason(error)}.")
