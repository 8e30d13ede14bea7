"""Which modules and libraries go into a download, and the licences that go with them."""

import pkgutil
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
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
_SYSTEMS_OWN = re.compile(
    r"lib(stdc\+\+|gcc_s|GL|EGL|drm|gbm|X|xcb|asound|readline|fontconfig|freetype|glib|gthread)"
    r"(?!.*-[0-9a-f]{8})"
)
"""A newer driver fails with an older copy of these. Those of a wheel have a hash in their names."""
_LICENCE = re.compile(r"(?i)licen[cs]e|copying|notice|lgpl")


def standard_library() -> list[str]:
    """A bot or a plug-in may import any of it."""
    return [name for top in sorted(sys.stdlib_module_names) for name in _modules_in(top)]


def _modules_in(name: str, folders: Iterable[str] | None = None) -> Iterator[str]:
    if name.rpartition(".")[2] in {*_NOT_FOR_BOTS, "tests", "__main__"}:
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
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    found, wanted = {}, list(project["dependencies"])
    for requirement in map(Requirement, wanted):
        name, marker = canonicalize_name(requirement.name), requirement.marker
        if name not in found and (not marker or marker.evaluate({"extra": ""})):
            found[name] = metadata.distribution(name)
            wanted += found[name].requires or ()
    return found


def left_out() -> list[str]:
    """Whatever else is installed, which a library might import if it were there."""
    needed, owners = {"pacman", "pyinstaller", *distributions()}, metadata.packages_distributions()
    installed = pkgutil.iter_modules([sysconfig.get_path("purelib")])
    return [
        name
        for _, name, _ in installed
        if name in owners and needed.isdisjoint(map(canonicalize_name, owners[name]))
    ]


def is_the_systems_own(library: str) -> bool:
    return bool(_SYSTEMS_OWN.match(Path(library).name))


def write_licences(folder: Path, libraries: Iterable[Path]) -> None:
    texts = {"python": [_pythons_licence()]}
    for name, dist in {
        **distributions(),
        "pyinstaller": metadata.distribution("pyinstaller"),
    }.items():
        files = (Path(file.locate()) for file in dist.files or () if _LICENCE.search(file.name))
        texts[name] = [file for file in files if file.suffix not in (".py", ".pyc")]
        if not texts[name]:
            raise SystemExit(f"{name} is installed without its licence")
    for package in _system_packages(libraries):
        texts[package] = [Path("/usr/share/doc", package, "copyright")]
    for name, files in texts.items():
        (folder / name).mkdir(parents=True)
        for file in files:
            shutil.copyfile(file, folder / name / file.name)


def _pythons_licence() -> Path:
    folders = sysconfig.get_path("stdlib"), sys.base_prefix
    return next(file for folder in folders for file in Path(folder).glob("LICENSE*"))


def _system_packages(libraries: Iterable[Path]) -> set[str]:
    """On Debian and Ubuntu, those from which Python takes a library."""
    packages = set()
    for library in libraries:
        if library.is_relative_to("/lib") or library.is_relative_to("/usr/lib"):
            command = "dpkg-query", "--search", f"*/{library.resolve().name}"
            with suppress(OSError, subprocess.CalledProcessError):
                packages.add(subprocess.check_output(command, text=True).partition(":")[0])
    return packages
