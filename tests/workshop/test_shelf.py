"""What is kept already is not kept again."""

from pacman.workshop import shelf


def test_a_twin_is_found_though_another_window_has_just_moved_a_neighbour(tmp_path, monkeypatch):
    for name in "a.zip", "b.zip":
        (tmp_path / name).write_bytes(b"the same")
    is_file = shelf.is_file

    def is_file_and_then_moved(path):
        answer = is_file(path)
        (tmp_path / "a.zip").unlink(missing_ok=True)
        return answer

    monkeypatch.setattr(shelf, "is_file", is_file_and_then_moved)
    assert shelf.Offer("A pack", b"the same", tmp_path, None).twin() == tmp_path / "b.zip"
