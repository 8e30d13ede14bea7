import pytest

from pacman.cli.main import main


@pytest.fixture(autouse=True)
def _scratch_folders(tmp_path, monkeypatch):
    monkeypatch.setenv("PACMAN_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def save(tmp_path):
    """Write text or bytes, exactly as given, to a file in the working folder."""

    def write(content, name="maze.txt"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


@pytest.fixture
def command(capsys):
    """Run a command, and give its exit status, standard output and standard error."""

    def run(*argv):
        try:
            status = main(argv)
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run
