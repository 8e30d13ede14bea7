"""Builds the download for this system in dist/. It needs the extra `download`."""

import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

ROOT = Path(__file__).resolve().parents[1]
PARTS = ROOT / "tools/download"
ICON = ROOT / "src/pacman/resources/theme/pictures/icon.png"
MOST_BYTES = 50_000_000


def version() -> str:
    return (ROOT / "src/pacman/version.py").read_text().split('"')[1]


def freeze(scratch: Path) -> Path:
    Image.open(ICON).save(scratch / "glowhedge.ico")
    places = f"--distpath={scratch}", f"--workpath={scratch / 'work'}"
    command = sys.executable, "-m", "PyInstaller", "--log-level=WARN", *places
    subprocess.run([*command, PARTS / "glowhedge.spec"], check=True)
    folder = scratch / "glowhedge"
    shutil.move(scratch / "licences", folder)
    shutil.copy(PARTS / "libraries.txt", folder / "licences")
    return folder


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
        subprocess.run(["strip", "--strip-debug", *modules], check=True)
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
    systems = {
        "win32": ("windows", "zip", finish_for_windows),
        "linux": ("linux", "gztar", finish_for_linux),
    }
    if sys.platform not in systems:
        sys.exit("there are downloads only for Linux and Windows")
    system, form, finish = systems[sys.platform]
    with TemporaryDirectory() as scratch:
        folder = freeze(Path(scratch))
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
