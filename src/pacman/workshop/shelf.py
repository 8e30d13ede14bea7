"""The packs and themes that a player keeps in the user's folder. Nothing is ever deleted."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pacman.content.limits import MAX_ZIP_BYTES
from pacman.content.names import MANIFEST, loosely
from pacman.content.packs.files import is_pack, is_zip
from pacman.content.packs.listing import list_packs, pack_entry
from pacman.content.packs.themes import THEME_IN_PACK, open_theme
from pacman.model.problem import InvalidFile
from pacman.storage.home import Home
from pacman.system.atomic import file_stem, move_path, unused_path, write_with_folders
from pacman.system.reading import is_file, read_bytes
from pacman.workshop.editing.export import pack_contents, zip_within_limits


class Offer(NamedTuple):
    """A pack or a theme from elsewhere, as the zip that would be kept."""

    title: str
    data: bytes
    folder: Path
    namesake: Path | None
    """What is kept under the same name already."""

    def twin(self) -> Path | None:
        """The very same zip, if it is kept already under any name."""
        for path in sorted(filter(is_zip, self.folder.glob("*"))):
            with suppress(OSError, InvalidFile):  # Another window may just have moved this one.
                is_alike = is_file(path) and path.stat().st_size == len(self.data)
                if is_alike and read_bytes(path, MAX_ZIP_BYTES) == self.data:
                    return path
        return None


def pack_offer(source: Path, home: Home) -> Offer:
    """Make the offer of a pack, or raise `InvalidFile`."""
    entry = pack_entry(source)
    data = (
        read_bytes(source, MAX_ZIP_BYTES)
        if is_zip(source)
        else zip_within_limits(pack_contents(source), source)
    )
    namesakes = (
        it.path
        for it in list_packs(home.packs)
        if not it.bundled and it.author == entry.author and _are_alike(it.title, entry.title)
    )
    return Offer(entry.title, data, home.packs, next(namesakes, None))


def theme_offer(source: Path, home: Home) -> Offer:
    """Make the offer of a theme, or raise `InvalidFile`."""
    theme = open_theme(source)
    path = theme.folder.resolve()
    is_a_packs = path.name == THEME_IN_PACK and is_pack(path.parent)
    title = theme_title(path.parent if is_a_packs else path)
    namesake = next((it for it in kept_themes(home) if _are_alike(theme_title(it), title)), None)
    return Offer(title, zip_within_limits(theme.contents(), source), home.themes, namesake)


def theme_title(path: Path) -> str:
    return path.stem if is_zip(path) else path.name


def _are_alike(one: str, other: str) -> bool:
    """A kept copy may be known only by its file's name, which cannot hold every name in full."""
    return loosely(file_stem(one)) == loosely(file_stem(other))


def keep(offer: Offer, home: Home, *, replace: bool = False) -> Path:
    """Keep an offer, or raise `InvalidFile` and leave the namesake where it is."""
    path, namesake = unused_path(offer.folder, offer.title, ".zip"), offer.namesake
    write_with_folders(path, offer.data)
    if replace and namesake:
        remove(namesake, home)
        # Under the namesake's name, settings and saved games still find it.
        heir = namesake if is_zip(namesake) else namesake.with_name(f"{namesake.name}.zip")
        with suppress(OSError):
            return path if heir.exists() else path.rename(heir)
    return path


def remove(path: Path, home: Home) -> Path:
    """A pack or a theme may be a designer's only copy, so it is moved. Raises `InvalidFile`."""
    return move_path(path, unused_path(home.removed, path.stem, ".zip" if is_zip(path) else ""))


def kept_themes(home: Home) -> list[Path]:
    with suppress(OSError):
        return sorted(it for it in home.themes.iterdir() if is_zip(it) or is_file(it / MANIFEST))
    return []
