"""Picks the command, and turns whatever goes wrong into a message and an exit status."""

import argparse
import gc
import os
import signal
import subprocess
import sys
import warnings
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from pacman.bots.pilot import SAFE_PATH
from pacman.cli.options.game import told_config
from pacman.cli.output import OutputFailed, UsageError, guard_streams, warn
from pacman.content.names import GAME
from pacman.model.problem import InvalidFile, printable
from pacman.modes.factory import GameRequest, bundled_maps
from pacman.modes.mode import BadChoice
from pacman.plugins import SAME_SETS, installed_plugins, load_plugins
from pacman.system.jobs import UNNOTICED_SECONDS, Meter
from pacman.system.signals import Stopped, unwind_on_signals
from pacman.version import __version__

if TYPE_CHECKING:
    from tqdm import tqdm

COMMANDS = {
    "play": "start a game at once",
    "simulate": "play without a window, and print the state as JSON",
    "check": "check maps, configs, packs and themes, and print every problem",
    "render": "draw a map to a PNG file",
    "convert": "write a map in another legend",
    "playtest": "let the autopilot or a bot play a map many times, and report how hard it is",
    "tournament": "rank bots by their scores on the same games",
    "generate": "write a new maze",
    "pack": "check a pack's folder, and write it as a zip",
    "edit": "open the editor of maps and packs",
    "replay": "watch or verify a recorded game",
    "scores": "print the top-five tables",
}
_THEMED = "play", "edit", "replay", "render"
_THEME_HELP = "a folder of your own pictures, sounds and names"
_SCRIPTS = ("glowhedge", "pacman-game")
_PLUGIN_HELP = "--plugin FILE.py, on any command, first runs a file that adds hunters of your own."
INTERRUPTED = 130
PIPE_CLOSED = 141


def refuse_second_values(parser: argparse.ArgumentParser, given: dict[str, object]) -> None:
    """Make the options that are added next refuse a second value, where argparse drops the first.

    The parsers of one command line share `given`.
    """

    class StoreOnce(argparse.Action):
        def __call__(
            self,
            parser: argparse.ArgumentParser,
            namespace: argparse.Namespace,
            value: object,
            option: str | None = None,
        ) -> None:
            if option and given.setdefault(self.dest, value) != value:
                raise argparse.ArgumentError(self, "is given twice, and can have only one value")
            setattr(namespace, self.dest, value)

    parser.register("action", None, StoreOnce)


class TerminalMeter(Meter):
    """A terminal's bar shows how far a slow loop has come, such as the reading of a pack."""

    _bar: "tqdm[NoReturn] | None" = None

    def note(self, done: int, total: int) -> None:
        if self._bar is None:
            from tqdm import tqdm  # It is slow to load, and most runs have no slow loop.

            # With `disable=None` there is a bar only on a terminal.
            self._bar = tqdm(total=total, delay=UNNOTICED_SECONDS, leave=False, disable=None)
        self._bar.update(done - self._bar.n)
        if done == total:
            self._bar.close()
            self._bar = None


def _program() -> str:
    """The command as it was typed."""
    script = Path(sys.argv[0]).stem
    return script if script in _SCRIPTS else "python -m pacman"


def _open_menu(args: argparse.Namespace) -> int:
    from pacman.ui.launch import WindowOptions, run_window

    told_config(request := GameRequest())
    _, problems = request.load(bundled_maps())  # A broken config.json is better read here.
    warn(problems)
    return run_window(options=WindowOptions(theme=args.theme))


def _parse(argv: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog=_program(),
        description=f"{GAME}, a maze-chase game in a hedge garden at dusk. "
        "With no command, opens the menu.",
        epilog=_PLUGIN_HELP,
    )
    given: dict[str, object] = {}
    refuse_second_values(parser, given)
    parser.add_argument("--version", action="version", version=f"{GAME} {__version__}")
    parser.add_argument("--theme", type=Path, metavar="FOLDER", help=_THEME_HELP)
    parser.set_defaults(run=_open_menu, parser=parser)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(
            name, help=summary, description=summary.capitalize() + ".", epilog=_PLUGIN_HELP
        )
        if name not in argv:  # Loading every command would hold up the start.
            continue
        module = import_module(f"pacman.cli.commands.{name}")
        refuse_second_values(command, given)
        command.set_defaults(run=module.run, parser=command)
        if name in _THEMED:
            command.add_argument(
                "--theme", type=Path, metavar="FOLDER", default=argparse.SUPPRESS, help=_THEME_HELP
            )
        module.add_arguments(command)
    return parser.parse_args(argv)


def _split_plugins(argv: Sequence[str]) -> tuple[list[str], Sequence[str]]:
    """Plug-ins are loaded first, because other options may name the hunters that they add."""
    parser = argparse.ArgumentParser(prog=_program(), add_help=False, allow_abbrev=False)
    parser.add_argument("--plugin", action="append", default=[], metavar="FILE.py")
    known, others = parser.parse_known_args(argv)
    return known.plugin, others


def _mend_pygame() -> str:
    """pygame and pygame-ce share a folder, so removing one of them breaks the other."""
    import platform
    from importlib.metadata import distributions

    has_no_wheel = sys.version_info >= (3, 14) or platform.machine() == "ARM64"
    name = "pygame-ce" if has_no_wheel or any(distributions(name="pygame-ce")) else "pygame"
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    return f"{python} -m pip install --force-reinstall {name}"


def main(argv: Sequence[str]) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    warnings.filterwarnings("ignore", module="pygame.pkgdata")
    plugins, argv = _split_plugins(argv)
    try:
        load_plugins(plugins)
        args = _parse(argv)
        return int(TerminalMeter().measure(lambda: args.run(args)))
    except (UsageError, BadChoice) as error:
        args.parser.error(printable(str(error)))
    except InvalidFile as error:
        print(error, file=sys.stderr)
    except (ImportError, AttributeError) as error:  # What is left of pygame may import, empty.
        if "pygame" not in str(error) or hasattr(sys.modules.get("pygame"), "init"):
            raise
        print(f"pygame is missing or damaged. To mend it, run:\n{_mend_pygame()}", file=sys.stderr)
    return 1


def _start_again_for_plugins() -> None:
    """A hunter may loop over a set of names, whose order can be fixed only as Python starts."""
    is_left_to_chance = sys.flags.hash_randomization and not os.environ.items() >= SAME_SETS.items()
    if is_left_to_chance and (_split_plugins(sys.argv[1:])[0] or installed_plugins()):
        os.environ.update(SAME_SETS)
        command = [sys.executable, *sys.orig_argv[1:]]
        if sys.platform != "win32":
            os.execv(sys.executable, command)
        # On Windows, `execv` would hand the terminal back at once.
        signal.signal(signal.SIGINT, lambda number, frame: None)
        sys.exit(subprocess.call(command))


def run() -> None:
    """The process's entry point."""
    _start_again_for_plugins()
    os.environ[SAFE_PATH] = "1"  # For every Python that this one starts, or a library in it.
    gc.freeze()  # The modules so far stay for good, and need not be searched for garbage.
    guard_streams()
    unwind_on_signals()
    try:
        try:
            status = main(sys.argv[1:])
        finally:  # Also after --help, which exits by itself.
            sys.stdout.flush()
    except KeyboardInterrupt:
        status = INTERRUPTED
    except Stopped as stop:
        status = stop.status
    except BrokenPipeError:  # Of an output that was named, such as /dev/stdout.
        status = PIPE_CLOSED
    except OutputFailed as failure:
        status = PIPE_CLOSED if failure.pipe_closed else 1
        if not failure.pipe_closed:
            print(failure, file=sys.stderr)
    sys.exit(status)
