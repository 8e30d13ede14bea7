"""Which licence texts go with each native library and font. Any other stops the build."""

import json
import re
import shutil
import sys
from collections.abc import Collection, Iterable
from fnmatch import fnmatchcase
from pathlib import Path, PurePath

TEXTS = Path(__file__).with_name("licences")
ALWAYS = "Python-parts", "bzip2", "Expat", "liblzma", "zlib", "SDL_gfx", "LGPL-2.1"
"""These may be compiled into Python and pygame-ce themselves, and so have no file to find."""
LIBRARIES: dict[str, tuple[str, ...]] = {
    # The game's font is its own work.
    "glowhedge.ttf": (),
    # These come with Python.
    "libpython3*": ("Python-parts",),
    "python3*.dll": ("Python-parts",),
    "libmpdec.*": ("Python-parts",),
    "libbz2.*": ("bzip2",),
    "libcrypto.so.1.1": ("OpenSSL-1.1",),
    "libssl.so.1.1": ("OpenSSL-1.1",),
    "libcrypto[.-]*3*": ("Apache-2.0",),
    "libssl[.-]*3*": ("Apache-2.0",),
    "libexpat.*": ("Expat",),
    "libffi[.-]*": ("libffi",),
    "ffi-*.dll": ("libffi",),
    "liblzma.*": ("liblzma",),
    "libsqlite3.*": ("SQLite",),
    "sqlite3.dll": ("SQLite",),
    "libz.*": ("zlib",),
    "zlib*.dll": ("zlib",),
    "vcruntime140*.dll": ("Microsoft-runtime",),
    # These come with pygame-ce on Windows, where each has others linked into it.
    "SDL2.dll": ("SDL",),
    "SDL2_image.dll": ("SDL_image",),
    "SDL2_mixer.dll": ("SDL_mixer",),
    "SDL2_ttf.dll": ("SDL_ttf", "FreeType", "HarfBuzz"),
    "libjpeg-*.dll": ("libjpeg-turbo", "MinGW-w64"),
    "libpng16-*.dll": ("libpng", "zlib", "MinGW-w64"),
    # These come with it on Linux, where SDL does not load unless every one is there.
    "libSDL2-*.so*": ("SDL",),
    "libSDL2_image-*.so*": ("SDL_image",),
    "libSDL2_mixer-*.so*": ("SDL_mixer",),
    "libSDL2_ttf-*.so*": ("SDL_ttf",),
    "libbrotli*.so*": ("Brotli",),
    "libFLAC-*.so*": ("FLAC",),
    "libfluidsynth-*.so*": ("FluidSynth", "LGPL-2.1"),
    "libfreetype-*.so*": ("FreeType",),
    "libharfbuzz-*.so*": ("HarfBuzz",),
    "libjpeg-*.so*": ("libjpeg-turbo",),
    "libmpg123-*.so*": ("mpg123", "LGPL-2.1"),
    "libogg-*.so*": ("Ogg",),
    "libopus-*.so*": ("Opus",),
    "libopusfile-*.so*": ("opusfile",),
    "libpng16-*.so*": ("libpng",),
    "libsharpyuv-*.so*": ("WebP",),
    "libsndfile-*.so*": ("libsndfile", "LGPL-2.1", "Apache-2.0"),
    "libtiff-*.so*": ("libtiff",),
    "libvorbis*.so*": ("Vorbis",),
    "libwavpack-*.so*": ("WavPack",),
    "libwebp*.so*": ("WebP",),
    "libxmp-*.so*": ("libxmp", "LGPL-2.1"),
}
CRATE_TEXTS = {
    "Apache-2.0": "Apache-2.0",
    "MIT": "MIT",
    "Zlib": "zlib",
    "Unicode-3.0": "Unicode-3.0",
}
"""The text of each licence that a Rust crate may have. Of several on offer, the first is taken."""
_ONLY_FOR_COMPILING = {"unicode-ident"}
_LIBRARY_OR_FONT = re.compile(r"(?i)\.(so(\.\d\w*)*|dll|pyd|[ot]t[fc]|woff2?)$")
_MODULE = re.compile(r"\.(pyd|(cpython-[\w-]+|abi3)\.so)$")


def texts_for(files: Iterable[PurePath], packages: Collection[str]) -> dict[str, tuple[str, ...]]:
    """The texts of each library and font. The `packages` bring their own, for their modules."""
    found, unknown = {}, set()
    for file in files:
        if not _LIBRARY_OR_FONT.search(file.name) or _is_module_of(packages, file):
            continue
        for pattern, texts in LIBRARIES.items():
            if fnmatchcase(file.name.lower(), pattern.lower()):
                found[file.name] = texts
                break
        else:
            unknown.add(file.name)
    if unknown:
        raise SystemExit(
            f"there is no licence text for {', '.join(sorted(unknown))}: "
            "add one in tools/download/notices.py, or leave the file out in contents.py"
        )
    return found


def texts_of_crates(sbom: str) -> dict[str, tuple[str, ...]]:
    """The texts of the Rust crates inside a module, as its CycloneDX file lists them."""
    found = {}
    for crate in json.loads(sbom)["components"]:
        if crate["name"] in _ONLY_FOR_COMPILING:
            continue
        authors = re.sub(r" ?<.*?>", "", crate.get("author", "its authors"))
        terms = " AND ".join(each["expression"] for each in crate["licenses"]).split(" AND ")
        offers = [re.findall(r"[\w.-]+", term) for term in terms]
        texts = [next((CRATE_TEXTS[it] for it in CRATE_TEXTS if it in ids), "") for ids in offers]
        if not all(texts):
            raise SystemExit(f"there is no licence text for the crate {crate['name']}: add one")
        found[f"the Rust crate {crate['name']}, by {authors}"] = tuple(texts)
    return found


def _is_module_of(packages: Collection[str], file: PurePath) -> bool:
    is_pythons = file.name.partition(".")[0] in sys.stdlib_module_names
    is_top_level = file.parent.name in ("", "lib-dynload")
    is_known = is_pythons if is_top_level else file.parts[0] in packages
    return is_known and bool(_MODULE.search(file.name))


def write(folder: Path, libraries: dict[str, tuple[str, ...]]) -> None:
    """Copy the texts that those libraries need, with a page that says which is whose."""
    rows = {"Python and pygame-ce": ALWAYS, **dict(sorted(libraries.items()))}
    for name in {name for texts in rows.values() for name in texts}:
        shutil.copy(TEXTS / f"{name}.txt", folder)
    table = "\n".join(f"{file}: {', '.join(texts)}" for file, texts in rows.items() if texts)
    page = (TEXTS / "README.txt").read_text(encoding="utf-8")
    (folder / "README.txt").write_text(page.format(table=table), encoding="utf-8")
