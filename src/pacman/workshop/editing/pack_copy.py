"""Copies a pack that cannot be edited where it is: a zip, or one that comes with the game."""

import os
from contextlib import suppress
from pathlib import Path

from pacman.content.config.loading import read_config
from pacman.content.packs.files import CONFIG_NAME, ZipFiles, inner_name
from pacman.content.packs.listing import file_title, open_files
from pacman.content.packs.themes import theme_in
from pacman.system.reading import MAX_FILE_BYTES, AnyPath, read_bytes
from pacman.workshop.editing.doubts import NeedsConsent
from pacman.workshop.editing.export import notes_in
from pacman.workshop.editing.pack_draft import (
    PackDraft,
    unused_path,
    write_theme,
    write_with_folders,
)


def copy_pack(source: Path, packs_folder: Path) -> PackDraft:
    """Under a name of its own, so that it can be told from the original."""
    files = open_files(source)
    config = read_config(files, file_title(source))
    wanted: dict[str, AnyPath] = {}
    if isinstance(files, ZipFiles):
        wanted |= {name: f for name, f in files.members.items() if len(f.data) <= MAX_FILE_BYTES}
    else:
        wanted |= {path.name: path for path in notes_in(source)}
    for written, file in config.map_files.items():
        if not file.missing:  # Under the name as written: a disk may be stricter than a zip.
            wanted[inner_name(written) or Path(os.fspath(file.path)).name] = file.path
    wanted.pop(CONFIG_NAME, None)
    folder, name = unused_path(packs_folder, config.title), f"{config.title} (copy)"
    if theme := theme_in(files):
        write_theme(theme.contents(), folder)
    # The config comes last, so that half a copy is not taken for a pack.
    for inner, path in *wanted.items(), (CONFIG_NAME, files.config):
        write_with_folders(folder / inner, read_bytes(path, MAX_FILE_BYTES))
    with suppress(NeedsConsent):  # A config in an old code page stays as it is.
        PackDraft(folder).set(None, {("name",): name})
    return PackDraft(folder)
