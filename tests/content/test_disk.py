import os
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from pacman.system import reading
from pacman.system.atomic import write_atomically, write_output
from pacman.system.reading import read_bytes, read_text
from tests.content.examples import errors_of

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files")


def test_missing_file_and_folder_are_invalid_files(tmp_path):
    assert "cannot be read" in errors_of(read_bytes, tmp_path / "gone", 10)[0].message
    assert "folder" in errors_of(read_bytes, tmp_path, 10)[0].message


@posix_only
def test_pipe_is_refused_without_waiting_for_it():
    os.mkfifo("pipe")
    assert "pipe" in errors_of(read_bytes, Path("pipe"), 10)[0].message


def test_binary_file_is_told_to_be_saved_as_text(save):
    assert "CSV" in errors_of(read_text, save(b"PK\3\4\x14\0\6\0workbook"))[0].message


@posix_only
def test_writing_through_a_link_keeps_the_link_and_the_mode(save):
    target, link = save("old"), Path("link")
    target.chmod(0o640)
    link.symlink_to(target)
    write_atomically(link, b"new")
    assert link.is_symlink()
    assert (target.read_bytes(), target.stat().st_mode & 0o777) == (b"new", 0o640)


def test_failed_write_leaves_the_old_file_and_nothing_else(save, monkeypatch):
    def fail(_):
        raise OSError("disk full")

    path = save("old")
    monkeypatch.setattr(os, "fsync", fail)
    assert "disk full" in errors_of(write_output, path, b"new")[0].message
    assert (path.read_text(), list(path.parent.iterdir())) == ("old", [path])


@posix_only
def test_standard_output_is_written_not_replaced(capfd):
    write_atomically(Path("/dev/stdout"), b"maze")
    assert capfd.readouterr().out == "maze"


def test_a_file_that_is_open_elsewhere_for_a_moment_is_still_replaced(save, monkeypatch):
    path, replace = save("old"), Path.replace
    attempts = iter([Mock(side_effect=PermissionError)] * 2 + [replace])
    monkeypatch.setattr(reading, "RETRIES", 2)
    monkeypatch.setattr(Path, "replace", lambda draft, target: next(attempts)(draft, target))
    write_atomically(path, b"new")
    assert path.read_text() == "new"


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows has such names")
def test_a_devices_name_is_no_file_but_a_bare_nul_discards():
    assert "device" in errors_of(write_output, Path("nul.txt"), b"maze")[0].message
    write_output(Path("NUL"), b"maze")
    assert list(Path().iterdir()) == []


def test_output_in_a_missing_folder_says_so():
    assert "folder does not exist" in errors_of(write_output, Path("no/file"), b"")[0].message
