"""Which modules and libraries go into a download, and the licences that go with them."""

import pkgutil
import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from . import needs, notices

TOP_LEVEL_FILES = "config.json", "map.txt", "new-map.txt"
_NOT_FOR_BOTS = {
    "antigravity",
    "distutils",
    "ensurepip",
    "idlelib",
    "lib2to3",
    "test",
    "turtledemo",
}
"""Python's own tools and tests."""
_UNUSED_MODULES = (
    *("tkinter", "_tkinter", "turtle", "curses", "_curses", "_curses_panel", "readline"),
    *("crypt", "_crypt", "nis", "_dbm", "_gdbm", "_uuid", "_zstd"),
    *("pygame.freetype", "pygame._freetype", "pygame.ftfont", "pygame.midi", "pygame.pypm"),
)
"""Each would bring libraries that no game or bot has a use for. uuid works without its own."""
_UNUSED_FILES = re.compile(
    r"freesansbold\.ttf|(freetype|portmidi|lib(ogg|opus|tiff|wavpack|webp|xmp).*)\.dll"
)
"""On Windows, SDL loads these only for formats that a theme cannot have. It reads Vorbis itself."""
_SYSTEMS_OWN = re.compile(r"(?i)lib(stdc\+\+|gcc_s)\.so|ucrtbase\.dll|api-ms-win-")
"""A newer driver fails with an older copy of the first two, and Windows 10 has the rest."""
_LICENCE = re.compile(r"(?i)licen[cs]e|copying|notice|lgpl")


def standard_library() -> list[str]:
    """A bot or a plug-in may import any of it, except what is left out."""
    return [name for top in sorted(sys.stdlib_module_names) for name in _modules_in(top)]


def _modules_in(name: str, folders: Iterable[str] | None = None) -> Iterator[str]:
    if name in _UNUSED_MODULES or name.rpartition(".")[2] in {*_NOT_FOR_BOTS, "tests", "__main__"}:
        return
    if folders is None:
        if not (spec := find_spec(name)):
            return
        folders = spec.submodule_search_locations or ()
    yield name
    for folder in folders:
        for module in pkgutil.iter_modules([folder]):
            yield from _modules_in(f"{name}.{module.name}", [str(Path(folder, module.name))])


def distributions() -> dict[str, metadata.Distribution]:
    """Those that the game needs, and that they need in turn."""
    found, wanted = {}, needs.of_the_game()
    for requirement in map(Requirement, wanted):
        name, marker = canonicalize_name(requirement.name), requirement.marker
        if name not in found and (not marker or marker.evaluate({"extra": ""})):
            found[name] = metadata.distribution(name)
            wanted += found[name].requires or ()
    return found


def packages() -> set[str]:
    """The names by which those distributions are imported."""
    needed = set(distributions())
    return {
        name
        for name, owners in metadata.packages_distributions().items()
        if needed.intersection(map(canonicalize_name, owners))
    }


def left_out() -> list[str]:
    """What is not used, and whatever else is installed, which a library might import."""
    installed = {it.name for it in pkgutil.iter_modules([sysconfig.get_path("purelib")])}
    others = installed.intersection(metadata.packages_distributions()) - packages()
    return [*_UNUSED_MODULES, *sorted(others - {"pacman", "PyInstaller"})]


def is_wanted(file: str) -> bool:
    name = Path(file).name
    return not (_UNUSED_FILES.fullmatch(name) or _SYSTEMS_OWN.match(name))


def write_licences(folder: Path, bundled: Iterable[Path]) -> None:
    sbom = next((it for it in metadata.files("pydantic_core") or () if "sboms" in it.parts), None)
    if sbom is None:
        raise SystemExit("this pydantic-core does not list its Rust crates: install a newer one")
    libraries = notices.texts_for(bundled, packages()) | notices.texts_of_crates(sbom.read_text())
    texts = {"python": [_pythons_licence()]}
    for name, dist in {
        **distributions(),
        "pyinstaller": metadata.distribution("pyinstaller"),
    }.items():
        files = (Path(file.locate()) for file in dist.files or () if _LICENCE.search(file.name))
        texts[name] = [file for file in files if file.suffix not in (".py", ".pyc")]
        if not texts[name]:
            raise SystemExit(f"{name} is installed without its licence")
    for name, files in texts.items():
        (folder / name).mkdir(parents=True)
        for file in files:
            shutil.copyfile(file, folder / name / file.name)
    notices.write(folder, libraries)


def _pythons_licence() -> Path:
    folders = sysconfig.get_path("stdlib"), sys.base_prefix
    return next(file for folder in folders for file in Path(folder).glob("LICENSE*"))
