"""What the downloads rest on, as far as it shows without a build."""

import json
import os
import subprocess
import sys
import tomllib
from itertools import chain, product
from pathlib import Path, PurePath

import pytest
from packaging.requirements import Requirement

from tools.download import needs, notices, start

PACKAGES = {"pygame", "pydantic_core"}


def texts_for(*files):
    return notices.texts_for(map(PurePath, files), PACKAGES)


@pytest.mark.parametrize(
    "file",
    [
        "libelf-1a2b3c4d.so.1",
        "pygame_ce.libs/libelf-1a2b3c4d.0.so.0.190",
        "pygame/libavif-16.dll",
        "MSVCP140.DLL",
        "pygame/freesansbold.ttf",
        "numpy/random/_common.cp312-win_amd64.pyd",
        "_cffi_backend.cpython-312-x86_64-linux-gnu.so",
    ],
)
def test_a_library_or_font_with_no_licence_text_stops_the_build(file):
    with pytest.raises(SystemExit, match=f"no licence text for {PurePath(file).name}:"):
        texts_for("SDL2.dll", file)


def test_data_and_the_modules_of_known_packages_need_no_text_of_their_own():
    assert not texts_for(
        "pacman/resources/map.txt",
        "pygame/font.cp312-win_amd64.pyd",
        "select.pyd",
        "python3.12/lib-dynload/_json.cpython-312-x86_64-linux-gnu.so",
    )


def test_a_library_brings_the_texts_of_those_that_are_linked_into_it(tmp_path):
    notices.write(tmp_path, texts_for("pygame/SDL2_ttf.dll"))
    assert "SDL2_ttf.dll: SDL_ttf, FreeType, HarfBuzz" in (tmp_path / "README.txt").read_text()
    assert "Behdad Esfahbod" in (tmp_path / "HarfBuzz.txt").read_text(encoding="utf-8")
    assert not (tmp_path / "FLAC.txt").exists()


def crate_texts(expression):
    crate = {
        "name": "tap",
        "author": "Ann <a@example.org>",
        "licenses": [{"expression": expression}],
    }
    return notices.texts_of_crates(json.dumps({"components": [crate]}))


def test_a_rust_crate_needs_a_text_for_each_licence_that_it_demands():
    assert crate_texts("Unlicense OR MIT") == {"the Rust crate tap, by Ann": ("MIT",)}
    assert [*crate_texts("(MIT OR Apache-2.0) AND Zlib").values()] == [("Apache-2.0", "zlib")]
    with pytest.raises(SystemExit, match="the crate tap"):
        crate_texts("MIT AND MPL-2.0")


def test_every_text_that_is_named_is_kept_and_no_other():
    named = {"README", *notices.ALWAYS, *chain(*notices.LIBRARIES.values())}
    named |= {*notices.CRATE_TEXTS.values()}
    assert {file.stem for file in notices.TEXTS.glob("*.txt")} == named


SYSTEMS = [
    ("linux", "x86_64"),
    ("linux", "aarch64"),
    ("darwin", "arm64"),
    ("win32", "AMD64"),
    ("win32", "ARM64"),
]


@pytest.mark.parametrize(("python", "system"), list(product(["3.11", "3.13", "3.14"], SYSTEMS)))
def test_an_install_takes_pygame_where_it_has_a_wheel_and_otherwise_pygame_ce(python, system):
    project = tomllib.loads((needs.ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    place = {"python_version": python, "sys_platform": system[0], "platform_machine": system[1]}
    pygames = [Requirement(it) for it in project["dependencies"] if it.startswith("pygame")]
    has_wheel = python != "3.14" and system != ("win32", "ARM64")
    taken = [it.name for it in pygames if it.marker.evaluate(place)]
    assert taken == ["pygame" if has_wheel else "pygame-ce"]


def test_a_download_takes_pygame_ce_alone():
    names = [Requirement(it).name for it in needs.of_the_game()]
    assert [name for name in names if "pygame" in name] == ["pygame-ce"]


def test_it_refuses_to_build_beside_pygame(save):
    save("Name: pygame\nVersion: 2.6.1\n", "pygame-2.6.1.dist-info/METADATA")
    tools = needs.ROOT / "tools"
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(map(str, [Path.cwd(), tools]))}
    command = sys.executable, tools / "make_download.py", "--here"
    result = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert result.returncode == 1
    assert "and no pygame" in result.stderr


@pytest.mark.parametrize(
    ("given", "left"),
    [
        ({"LD_LIBRARY_PATH": "/game"}, {}),
        (
            {"LD_LIBRARY_PATH": "/game:/mine", "LD_LIBRARY_PATH_ORIG": "/mine"},
            {"LD_LIBRARY_PATH": "/mine"},
        ),
    ],
)
def test_other_programs_get_the_players_own_library_path(monkeypatch, given, left):
    monkeypatch.setattr(os, "environ", environment := dict(given))
    start.restore_library_path()
    assert environment == {**left, "PYINSTALLER_RESET_ENVIRONMENT": "1"}
