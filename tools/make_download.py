"""Builds the download for this system in dist/. It installs nothing in your Python."""

import argparse
import platform
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

from download import needs

ROOT = Path(__file__).resolve().parents[1]
PARTS = ROOT / "tools/download"
ICON = ROOT / "src/pacman/resources/theme/pictures/icon.png"
MOST_BYTES = 50_000_000


def version() -> str:
    return (ROOT / "src/pacman/version.py").read_text().split('"')[1]


def scratch_python(folder: Path) -> Path:
    """The download has pygame-ce, which must never be installed beside the user's pygame."""
    venv.create(folder, with_pip=True, symlinks=sys.platform != "win32")
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    run(python, "-I", "-m", "pip", "install", "--quiet", *needs.of_the_game(), *needs.TOOLS)
    return python


def freeze(python: Path, scratch: Path) -> Path:
    places = f"--distpath={scratch}", f"--workpath={scratch / 'work'}"
    run(python, "-m", "PyInstaller", "--log-level=WARN", *places, PARTS / "glowhedge.spec")
    return scratch / "glowhedge"


def run(*command: str | Path) -> None:
    if status := subprocess.run(command).returncode:
        sys.exit(status)  # The command has said what is wrong.


def finish_for_windows(folder: Path) -> dict[str, str]:
    # A terminal tries .com before .exe, so there `glowhedge` is the one that has a console.
    (folder / "glowhedge-console.exe").rename(folder / "glowhedge.com")
    (folder / "glowhedge-console.pkg").unlink()  # Both now find their code in glowhedge.pkg.
    return {
        "program": "glowhedge.exe",
        "command": "glowhedge",
        "more": 'It is not signed, so Windows may ask first: choose "More info", "Run anyway".',
        "needs": "64-bit Windows 10 or later",
    }


def finish_for_linux(folder: Path) -> dict[str, str]:
    # A Python that was built from source carries more for debuggers than for running.
    modules = [*folder.rglob("libpython*"), *folder.rglob("lib-dynload/*.so")]
    if shutil.which("strip"):
        run("strip", "--strip-debug", *modules)
    shutil.copy(ICON, folder / "glowhedge.png")
    for name in "glowhedge.desktop", "add-to-menu.sh":
        Path(shutil.copy(PARTS / name, folder)).chmod(0o755)
    return {
        "program": "glowhedge",
        "command": "./glowhedge",
        "more": "Run add-to-menu.sh to put it in your desktop's menu.",
        "needs": f"Linux on {platform.machine()} with glibc 2.{newest_glibc(folder)} or later",
    }


def newest_glibc(folder: Path) -> int:
    """That any of the libraries asks for. It depends on the system that they were built on."""
    libraries = (file.read_bytes() for file in folder.rglob("*.so*") if file.is_file())
    return max(int(minor) for data in libraries for minor in re.findall(rb"GLIBC_2\.(\d+)", data))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--here", action="store_true", help="build with this Python's packages, and fetch none"
    )
    here = parser.parse_args().here
    if here and not needs.has_pygame_ce_alone():
        sys.exit(f"--here needs a Python that has pygame-ce {needs.PYGAME_CE}, and no pygame")
    systems = {
        "win32": ("windows", "zip", finish_for_windows),
        "linux": ("linux", "gztar", finish_for_linux),
    }
    if sys.platform not in systems:
        sys.exit("there are downloads only for Linux and Windows")
    system, form, finish = systems[sys.platform]
    with TemporaryDirectory() as scratch:
        python = Path(sys.executable) if here else scratch_python(Path(scratch, "venv"))
        folder = freeze(python, Path(scratch))
        page = (PARTS / "README.txt").read_text().format(version=version(), **finish(folder))
        (folder / "README.txt").write_text(page)
        name = ROOT / "dist" / f"glowhedge-{version()}-{system}"
        owner = {"owner": "root", "group": "root"}
        archive = Path(shutil.make_archive(str(name), form, scratch, folder.name, **owner))
    size = archive.stat().st_size
    print(f"{archive.name}: {size / 1e6:.1f} MB")
    if size > MOST_BYTES:
        sys.exit(f"that is more than {MOST_BYTES / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
