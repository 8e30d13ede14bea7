"""What must be installed to build a download. This module itself needs only Python."""

import tomllib
from importlib import metadata
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PYGAME_CE = "2.5.9"
"""No file name shows what is linked into its DLLs, so check notices.py against a newer one."""
TOOLS = "pyinstaller>=6.10", "pillow"
"""PyInstaller makes the icon for Windows with Pillow."""


def of_the_game() -> list[str]:
    """The project's dependencies, with pygame-ce whichever of the two an install would take."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    others = [it for it in project["dependencies"] if not it.startswith("pygame")]
    return [f"pygame-ce=={PYGAME_CE}", *others]


def has_pygame_ce_alone() -> bool:
    installed = {
        (name, it.version)
        for name in ("pygame", "pygame-ce")
        for it in metadata.distributions(name=name)
    }
    return installed == {("pygame-ce", PYGAME_CE)}
