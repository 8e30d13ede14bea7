"""The packs and themes that a player keeps in the user's folder. Nothing is ever deleted."""

import shutil
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pacman.content.limits import MAX_ZIP_BYTES
from pacman.content.names import loosely
from pacman.content.packs.files import is_zip
from pacman.content.packs.listing import list_packs, pack_entry
from pacman.content.packs.themes import MANIFEST, THEME_IN_PACK, open_theme
from pacman.model.problem import InvalidFile
from pacman.storage.home import Home
from pacman.system.reading import is_file, read_bytes, reason
from pacman.workshop.editing.export import pack_contents, zip_within_limits
from pacman.workshop.editing.pack_draft import unused_path, write_with_folders


class Offer(NamedTuple):
    """A pack or a theme from elsewhere, as the zip that would be kept."""

    title: str
    data: bytes
    folder: Path
    older: Path | None
    """What is kept under the same name already."""

    @property
    def is_kept(self) -> bool:
        """Whether the older one is the very same."""
        return bool(
            self.older
            and is_file(self.older)
            and read_bytes(self.older, MAX_ZIP_BYTES) == self.data
        )


def pack_offer(source: Path, home: Home) -> Offer:
    """Raises `InvalidFile`."""
    entry = pack_entry(source)
    data = (
        read_bytes(source, MAX_ZIP_BYTES)
        if is_zip(source)
        else zip_within_limits(pack_contents(source), source)
    )
    own = (each for each in list_packs(home.packs) if not each.bundled)
    same = [
        it.path
        for it in own
        if (loosely(it.title), it.author) == (loosely(entry.title), entry.author)
    ]
    offers = [Offer(entry.title, data, home.packs, older) for older in [*same, None]]
    return next((offer for offer in offers if offer.is_kept), offers[0])


def theme_offer(source: Path, home: Home) -> Offer:
    """Raises `InvalidFile`."""
    theme = open_theme(source)
    title = theme.folder.stem if is_zip(source) else theme.folder.resolve().name
    title = theme.folder.resolve().parent.name if title == THEME_IN_PACK else title
    older = next((it for it in kept_themes(home) if loosely(it.stem) == loosely(title)), None)
    return Offer(title, zip_within_limits(theme.contents(), source), home.themes, older)


def keep(offer: Offer, home: Home, *, replace: bool = False) -> Path:
    """Raises `InvalidFile`, and then the older one is still there."""
    path = unused_path(offer.folder, offer.title, ".zip")
    write_with_folders(path, offer.data)
    if not (replace and offer.older):
        return path
    remove(offer.older, home)
    with suppress(OSError):  # Under the older one's name, the settings still find it.
        return path.rename(offer.older) if is_zip(offer.older) else path
    return path


def remove(path: Path, home: Home) -> Path:
    """It may be a designer's only copy, so it is moved. Raises `InvalidFile`."""
    aside = unused_path(home.removed, path.stem, ".zip" if is_zip(path) else "")
    try:
        home.removed.mkdir(parents=True, exist_ok=True)
        shutil.move(path, aside)
    except OSError as error:
        raise InvalidFile.because(path, f"cannot be moved: {reason(error)}") from error
    return aside


def kept_themes(home: Home) -> list[Path]:
    with suppress(OSError):
        return sorted(it for it in home.themes.iterdir() if is_zip(it) or is_file(it / MANIFEST))
    return []
