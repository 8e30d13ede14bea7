# What PyInstaller bundles. tools/make_download.py runs it.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules

here = Path(SPECPATH)
root = here.parents[1]
sys.path[:0] = str(here.parent), str(root / "src")
from download import contents

analysis = Analysis(
    [str(here / "start.py")],
    pathex=[str(root / "src")],
    datas=[
        (str(root / "src/pacman/resources"), "pacman/resources"),
        *((str(root / name), "pacman/resources") for name in contents.TOP_LEVEL_FILES),
    ],
    hiddenimports=[
        *collect_submodules("pacman", filter=lambda name: not name.startswith("pacman.gym")),
        *contents.standard_library(),
    ],
    excludes=contents.left_out(),
)
analysis.binaries = [it for it in analysis.binaries if contents.is_wanted(it[0])]
analysis.datas = [it for it in analysis.datas if contents.is_wanted(it[0])]

# A frozen program ignores PYTHONHASHSEED, and a bot's sets must have one order in every run.
options = [("hash_seed=0", None, "OPTION"), ("u", None, "OPTION")]
archive = PYZ(analysis.pure)


def program(name, **more):
    return EXE(archive, analysis.scripts, options, name=name, exclude_binaries=True, **more)


if sys.platform == "win32":
    icon = str(root / "src/pacman/resources/theme/pictures/icon.png")
    programs = [
        program("glowhedge", console=False, icon=icon, append_pkg=False),
        program("glowhedge-console", console=True, icon=icon, append_pkg=False),
    ]
else:
    programs = [program("glowhedge")]
COLLECT(*programs, analysis.binaries, analysis.datas, name="glowhedge")

# The check reads the finished folder, so that it misses nothing that PyInstaller has put there.
inside = Path(DISTPATH, "glowhedge/_internal")
bundled = [file.relative_to(inside) for file in inside.rglob("*")]
contents.write_licences(inside.with_name("licences"), bundled)
